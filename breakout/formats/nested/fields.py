"""`--fields`, which says what the keys or the columns of a list of bricks mean."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from breakout.formats.nested.records import meaning_of_key
from breakout.formats.options import OptionValues
from breakout.formats.syntax.tree import Value, one_spelling


def rename_fields(root: Value, fields: Mapping[str, str]) -> set[str]:
    """Give the records the usual keys. Returns the fields that some record has."""
    used: set[str] = set()
    first_texts: dict[int, str] = {}
    for record in list(root.groups()):
        by_name = {item.name: item for item in record.items[:100]}
        by_name |= {str(column): item for column, item in enumerate(record.items[:100], 1)}
        found = {field: by_name.get(one_spelling(source)) for field, source in fields.items()}
        given = {field: item for field, item in found.items() if item}
        places = [found[axis] for axis in "xy" if axis in found]
        if given and all(item and item.number is not None for item in places):
            # A position that is given takes the place of any other.
            taken = {*given, *(("column", "row") if places else ())}
            columns = enumerate(record.items, 1)
            others = {column: item for column, item in columns if item not in given.values()}
            kept = [one for one in others.values() if one.key and meaning_of_key(one) not in taken]
            if places or any(meaning_of_key(item) in ("x", "column", "place") for item in kept):
                # A column that has no name is worth a warning only if it tells bricks apart.
                for column, item in others.items():
                    if not item.key and first_texts.setdefault(column, item.text) != item.text:
                        kept.append(replace(item, key=str(column)))
                record.items = [replace(item, key=field) for field, item in given.items()] + kept
                used |= given.keys()
    return used


def positions_to_try(root: Value) -> Iterator[OptionValues]:
    """For a list of records whose first two numbers tell them all apart. x is the wider."""
    for group in root.groups():
        records = group.items if not group.is_record else []
        numbers = [[each for each in one.items if each.number is not None][:2] for one in records]
        keys = {tuple(each.key for each in pair) for pair in numbers}
        places = {tuple(each.number for each in pair) for pair in numbers}
        if len(keys) == 1 and len(places) == len(records) > 1 and len(set(*keys) - {""}) == 2:
            spans = [len(set(axis)) for axis in zip(*places, strict=True)]
            x, y = keys.pop()[:: 1 if spans[0] >= spans[1] else -1]
            yield {"fields": f"x={x},y={y}"}

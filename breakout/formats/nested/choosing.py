"""Choosing the levels among the layouts that were found, and naming each doubt about them."""

import re
from itertools import islice

from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS
from breakout.formats.nested.grids import reads_as_words
from breakout.formats.nested.search import LAYOUT_WORDS, Found, Likelihood, has_word, search
from breakout.formats.options import OptionValues
from breakout.formats.report import FileReport
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.wording import listed, quoted

_MOST_LISTS = 3 * MAX_LEVELS
"""A level may have some lists beside its layout."""
_OF_A_GAME = re.compile("(?i)brick|paddle|breakout|arkanoid")
_CHANGED = "but is never run, so this may not be the finished level; write out its rows"


def choose_layouts(report: FileReport, root: Value) -> list[Found]:
    """Those that `--layer` names, or else the likeliest, with a warning for each rival."""
    everything = list(islice(search((root,), report), _MOST_LISTS + 1))
    rivals = [found for found in everything if found.bricks or "x" not in report.options.fields]
    chosen = (
        _named(report, rivals) if report.options.layers and rivals else _likeliest(report, rivals)
    )
    if len(chosen) > MAX_LEVELS or len(everything) > _MOST_LISTS:
        report.stop(everything[MAX_LEVELS].value.place, TOO_MANY_LEVELS)
    if all(found.value.step.isdecimal() and found.keys == chosen[0].keys for found in chosen):
        chosen.sort(key=lambda found: found.value.step.zfill(9))  # As in `levels[2] = ...`.
    return chosen


def name_doubts(report: FileReport, found: Found) -> None:
    if found.doubt:
        offers = [OptionValues(columns=width) for width in found.widths]
        report.warn(found.value.place, found.doubt, *offers, stops=found.is_flat)
    is_operand = any(value.form is Form.COMPUTED for value in found.path[-3:-1])
    if is_operand or any(value.is_changed for value in (*found.path, *found.rows)):
        report.warn(found.value.place, f"code changes or repeats {found.label}, {_CHANGED}")


def _named(report: FileReport, everything: list[Found]) -> list[Found]:
    report.used.add("layer")
    names = {key.casefold(): key for found in everything for key in found.keys}
    wanted = {name.casefold(): name for name in report.options.layers}
    for name in wanted.keys() - names.keys():
        choices = f"use one of: {listed(list(names.values()))}" if names else "leave it out"
        message = f"--layer {quoted(wanted[name])} names no grid; {choices}"
        report.stop(everything[0].value.place, message)
    return [found for found in everything if wanted.keys() & map(str.casefold, found.keys)]


def _likeliest(report: FileReport, everything: list[Found]) -> list[Found]:
    text = report.text
    best = max([Likelihood.DOUBTFUL, *(found.likelihood for found in everything)])
    chosen = [found for found in everything if found.likelihood == best]
    roles = {found.role for found in chosen}
    if best == Likelihood.NAMED:
        # What stands in the same position as a level is one, however odd it looks.
        alike = (found for found in everything if found.role in roles)
        chosen = [found for found in alike if not (found.is_flat and found.value.key)]
    else:
        chosen = [found for found in chosen if not _is_blank_layer(found)] or chosen
    is_explained = report.options.lines or report.options.fields
    is_any_program = report.format == "source" and not (is_explained or _OF_A_GAME.search(text))
    lines_in_file = text.count("\n") - text.endswith("\n") if is_any_program else 0
    # A grid of the same height as a level's may hold its colours or its power-ups.
    heights, taken = {len(found.rows) for found in chosen if found.rows}, set(chosen)
    for found in everything:
        offers = [OptionValues(layer=key) for key in found.keys[:1]]
        is_size = found.value.is_group and found.value.text  # As in `new int[2, 3]`.
        is_alike = len(found.rows) in heights or (found.role in roles and not is_size)
        least = Likelihood.DOUBTFUL if is_alike else Likelihood.UNNAMED
        if found not in taken and least <= found.likelihood < best:
            message = f"{found.label} is left out, as other lists are more like levels"
            report.warn(found.value.place, message, *offers)
        elif found in taken and not (found.is_flat or is_explained):
            is_last_resort = best == Likelihood.DOUBTFUL and found.keys
            if is_last_resort or (is_any_program and _is_mere_data(found, lines_in_file)):
                message = f"took {found.label} as a layout, though nothing says that it is one"
                report.warn(found.value.place, message, *offers)
    _warn_of_missing_levels(report, chosen)
    return chosen


def _is_blank_layer(found: Found) -> bool:
    cells = {cell for row in found.rows for cell in [each.text for each in row.items] or row.text}
    return bool(found.value.key) and len(cells) == 1 and cells <= {"", " ", "_", ".", "-", "0"}


def _is_mere_data(found: Found, lines_in_file: int) -> bool:
    """Any program has lists. A level is called one, or else is most of its file."""
    names = " ".join([*found.keys, *(value.text for value in found.path if value.items)])
    lines = [found.value, *found.rows][-1].line - found.value.line + 2
    is_most = 2 * lines > lines_in_file
    is_called_else = found.by_name < Likelihood.NAMED and any(map(str.isidentifier, found.keys))
    return not has_word(names, "level lvl stage layout wall progmem") and (
        is_called_else or not is_most
    )


def _warn_of_missing_levels(report: FileReport, chosen: list[Found]) -> None:
    """A list of levels may have some that code makes, or be one level that lacks a comma."""
    taken = {value for found in chosen for value in found.path}
    for value in dict.fromkeys(value for found in chosen for value in found.path[:-1]):
        is_list = has_word(value.key, LAYOUT_WORDS) and not value.is_record
        for item in value.items if is_list else ():
            is_row = item.form is Form.STRING and item.text[2:] and not reads_as_words([item])
            if item not in taken and (item.items or item.is_call or is_row):
                report.warn(item.place, "this is left out: it has no layout written out")

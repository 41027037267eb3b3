"""What the names and properties of a tile or an object say about it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from breakout.formats.colors import parse_color
from breakout.formats.legend import (
    ENTRY_KEYS,
    Entry,
    kind_names,
    numbered_brick,
    parse_entry,
    refine,
)
from breakout.formats.report import FileReport, Place
from breakout.formats.tiled.fields import Properties
from breakout.formats.values import from_text
from breakout.formats.wording import listed, suggestion, words_of
from breakout.game.kinds import COLORS

_BRICK_WORD = re.compile("(?:brick|block)(?!er|ed|ing|ade)", re.IGNORECASE)
_WALL_WORDS = frozenset(("wall", "walls", "obstacle", "obstacles"))
_UNBREAKABLE = frozenset(("unbreakable", "indestructible"))
_ACTORS = frozenset(("paddle", "ball", "bat", "player"))
_WITH_ALPHA = re.compile("#[0-9a-fA-F]{2}([0-9a-fA-F]{6})")


def says_brick(text: str) -> bool:
    return _BRICK_WORD.search(text) is not None


def says_wall(text: str) -> bool:
    words = set(words_of(text))
    return bool(words & _UNBREAKABLE or (words & _WALL_WORDS and not says_brick(text)))


@dataclass(frozen=True)
class Traits:
    """Names and classes, the most specific first, and custom properties."""

    labels: tuple[str, ...] = ()
    properties: Properties = field(default_factory=dict)
    gid: int = 0
    image: str = ""

    def refined(self, labels: tuple[str, ...], properties: Properties) -> "Traits":
        """These traits, as inherited by something that has its own."""
        if not any(labels) and not properties:
            return self
        return Traits(labels + self.labels, {**self.properties, **properties}, self.gid, self.image)

    @cached_property
    def _texts(self) -> list[str]:
        return [*self.labels, *self.properties.values()]

    @cached_property
    def is_brick(self) -> bool:
        flags = (name for name, value in self.properties.items() if value != "false")
        return any(map(says_brick, (*self._texts, *flags)))

    @cached_property
    def is_actor(self) -> bool:
        """Whether this is the paddle or the ball, which the game brings itself."""
        texts = [text for text in self._texts if text != self.properties.get("drop")]
        return not self.is_brick and not _ACTORS.isdisjoint(_words(texts))

    @cached_property
    def is_wall(self) -> bool:
        return any(map(says_wall, self.labels)) or self.properties.get("kind") == "wall"

    def entry(
        self, inherited: Properties, place: Place, report: FileReport, among_walls: bool
    ) -> Entry:
        """The brick with these traits. `inherited` are the properties of its layer."""
        properties = {**inherited, **self.properties}
        if "colour" in properties:
            properties.setdefault("color", properties["colour"])
        table = {key: from_text(properties[key]) for key in ENTRY_KEYS if key in properties}
        if "kind" not in table or says_brick(str(table["kind"])):
            named = (label.lower() for label in self.labels if label.lower() in kind_names())
            table["kind"] = next(named, "wall" if among_walls else "plain")
        if with_alpha := _WITH_ALPHA.fullmatch(str(table.get("color"))):
            table["color"] = f"#{with_alpha[1]}"
        if table["kind"] == "plain" and "color" not in table:
            table |= self._implied_color(has_hits="hits" in table)
        # Without its kind, hits or drop a brick would be another, but the rest only adorns it.
        essence: dict[str, object] = {
            key: table.pop(key) for key in ("kind", "hits", "drop") if key in table
        }
        entry = parse_entry(essence, lambda _, why: report.error(place, why))
        return refine(entry, table, lambda _, why: report.warn(place, f"left out: {why}"))

    def idle_properties(self, inherited: Properties) -> list[str]:
        """Those that say nothing about the brick, not even that it is one."""
        return [
            name
            for name, value in {**inherited, **self.properties}.items()
            if name not in (*ENTRY_KEYS, "colour")
            and not says_brick(f"{name} {value}")
            and not any(map(parse_color, words_of(value)))
        ]

    def _implied_color(self, *, has_hits: bool) -> dict[str, object]:
        words = _words([*self._texts, self.image])
        if names := [word for word in words if word in COLORS] or list(filter(parse_color, words)):
            return {"color": names[0]}
        return {"color": numbered_brick(self.gid - 1).color} if self.gid and not has_hits else {}


def no_effect(properties: list[str], known: Iterable[str]) -> str:
    subject = "property {} has" if len(properties) == 1 else "properties {} have"
    return f"{subject.format(listed(properties))} no effect; {suggestion(properties[0], known)}"


def _words(texts: list[str]) -> list[str]:
    return [word for text in texts for word in words_of(text)]

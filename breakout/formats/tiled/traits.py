"""What the names and properties of a tile or an object say about it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from breakout.formats.legend import Entry, kind_names, numbered_brick, parse_color, parse_entry
from breakout.formats.report import FileReport
from breakout.formats.tiled.node import Node
from breakout.formats.wording import quoted
from breakout.game.kinds import COLORS
from breakout.game.level import brick_spec

BRICK_PROPERTIES = ("kind", "hits", "color", "drop")

_BRICK_WORD = re.compile("(?:brick|block)(?!er|ed|ing|ade)", re.IGNORECASE)
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ACTORS = frozenset(("paddle", "ball", "bat", "player"))
_WITH_ALPHA = re.compile("#[0-9a-fA-F]{2}([0-9a-fA-F]{6})")
_SMALL_NUMBER = re.compile(r"[0-9]{1,9}(?:\.0*)?")


def says_brick(text: str) -> bool:
    return _BRICK_WORD.search(text) is not None


@dataclass(frozen=True)
class Traits:
    """Names and classes, the most specific first, and custom properties."""

    labels: tuple[str, ...] = ()
    properties: Mapping[str, object] = field(default_factory=dict)
    gid: int = 0
    image: str = ""

    def refined(self, labels: tuple[str, ...], properties: Mapping[str, object]) -> "Traits":
        """These traits, as inherited by something that has its own."""
        if not any(labels) and not properties:
            return self
        return Traits(labels + self.labels, {**self.properties, **properties}, self.gid, self.image)

    @cached_property
    def _texts(self) -> list[str]:
        return [*self.labels, *(text for text in self.properties.values() if isinstance(text, str))]

    @cached_property
    def is_brick(self) -> bool:
        flags = (name for name, value in self.properties.items() if value not in (False, "false"))
        return any(map(says_brick, (*self._texts, *flags)))

    @cached_property
    def is_actor(self) -> bool:
        """Whether this is the paddle or the ball, which the game brings itself."""
        texts = [text for text in self._texts if text != self.properties.get("drop")]
        return not self.is_brick and not _ACTORS.isdisjoint(_words(texts))

    def entry(self, inherited: Mapping[str, object], node: Node, report: FileReport) -> Entry:
        """The brick with these traits. `inherited` are the properties of its layer."""
        properties = {**inherited, **self.properties}
        if "colour" in properties:
            properties.setdefault("color", properties["colour"])
        table = {key: properties[key] for key in BRICK_PROPERTIES if key in properties}
        if "kind" not in table or says_brick(str(table["kind"])):
            named = (label.lower() for label in self.labels if label.lower() in kind_names())
            table["kind"] = next(named, "plain")
        if isinstance(hits := table.get("hits"), str) and _SMALL_NUMBER.fullmatch(hits.strip()):
            table["hits"] = float(hits)
        if written := table.pop("color", None):
            with_alpha = _WITH_ALPHA.fullmatch(str(written))
            if color := parse_color(f"#{with_alpha[1]}" if with_alpha else written):
                table["color"] = color
            else:
                report.warn(node.place, f"unknown color {quoted(written)}, left out; use #rrggbb")
        brick, drop = parse_entry(table, lambda _, message: report.error(node.place, message))
        if brick and brick.kind == "plain" and "color" not in table:
            names = [word for word in _words([*self._texts, self.image]) if word in COLORS]
            if names:
                brick = brick_spec(color=COLORS[names[0]], hits=brick.hits)
            elif self.gid and "hits" not in table:
                brick = numbered_brick(self.gid - 1)
        return Entry(brick, drop)


def _words(texts: list[str]) -> list[str]:
    return [word.lower() for text in texts for word in _WORD.findall(text)]

"""The one shape that JSON, XML, source code and tables are all parsed into."""

import dataclasses
import re
from collections.abc import Container, Iterator
from enum import Enum, auto

from breakout.formats.report import Place

_NUMBER = re.compile(
    r"""(?! (?=\w{6}$) \d+[eE]\d\d )  # This is a colour, such as 00e500.
        ( [-+]? (?:\d++\.?\d*+|\.\d++) (?:[eE][-+]?\d++)? ) (?:[fFdDuUlL]{0,2}|px)""",
    re.VERBOSE,
)
_MAKES_A_LIST = re.compile(
    r"list|array|vec$|row|seq|tuple|^u?int|char|byte|^str|of$|return|_t$", re.I
)

APPEND = "+"
UNNAMED = "?"
"""A step or an owner that the code does not name in a way that can be followed."""


class Form(Enum):
    WORD = auto()
    """A number or a name."""
    STRING = auto()
    GROUP = auto()
    """A list, a record, an element, a block of code, or the arguments of a call."""
    COMPUTED = auto()
    """An expression, whose value only running it would tell."""


@dataclasses.dataclass(slots=True, eq=False)
class Value:
    form: Form
    line: int
    column: int
    """For a string, that of its first character."""
    text: str = ""
    """For a group, the name before its bracket, as in `Brick(1, 2)`."""
    key: str = ""
    items: list["Value"] = dataclasses.field(default_factory=list)
    owner: str = ""
    """The variable that a statement sets or adds to: `self.maps[1]` for `self.maps[1][0] = `."""
    step: str = ""
    """The part of it that is set: a subscript, APPEND for a new item, or nothing for all."""
    is_changed: bool = False
    """Whether code does something to it that was not followed."""

    @property
    def place(self) -> Place:
        return self.line, self.column

    @property
    def is_group(self) -> bool:
        return self.form is Form.GROUP

    @property
    def is_record(self) -> bool:
        return any(item.key for item in self.items)

    @property
    def is_call(self) -> bool:
        """Whether these are the arguments of a function, and not of one that makes a list."""
        return (
            self.is_group
            and bool(self.text)
            and not (self.items and _MAKES_A_LIST.search(self.text))
        )

    @property
    def name(self) -> str:
        return one_spelling(self.key)

    @property
    def number(self) -> float | None:
        found = _NUMBER.fullmatch(self.text.strip())
        return float(found[1]) if found else None

    def groups(self) -> Iterator["Value"]:
        """Itself, and all inside it that have items."""
        yield self
        for item in self.items:
            if item.items:
                yield from item.groups()

    def field(self, names: Container[str]) -> "Value | None":
        """The first item with one of these names that is no group."""
        # Settings stand at either end of a long list, and each of its levels looks for them.
        items = self.items if len(self.items) < 200 else [*self.items[:100], *self.items[-100:]]
        fields = (item for item in items if item.key and not item.is_group)
        return next((item for item in fields if item.name in names), None)

    def count(self, names: Container[str]) -> int | None:
        """The value of such a field, if it is a whole number from 0 up."""
        field = self.field(names)
        number = field.number if field else None
        return int(number) if number is not None and number >= 0 and number.is_integer() else None


def one_spelling(key: str) -> str:
    """The same for `hitPoints` and `HIT_POINTS`."""
    return key.lower().replace("_", "").replace("-", "")

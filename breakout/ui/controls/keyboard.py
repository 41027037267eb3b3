"""The keyboard, made to act the same on every system and with every layout.

A key has a symbol, which says what is printed on it, and most also have a place (see `system`).
Shortcuts such as Ctrl+Z go by the symbol. Bindings go by a name, which is one of these:

    "place:a"       the physical key that types "a" in the US layout
    "P", "LEFT"     whichever key has that symbol of `arcade.key`
    "user_key(26)"  pyglet's name for a key that it does not know
"""

import re
from functools import cache

from arcade import key
from pyglet.window.key import ROPTION, symbol_string

from breakout.language import spoken, tr_in
from breakout.ui.system import SCAN_CODES, System

_PLACE = "place:"
_USER_KEY = re.compile(r"user_key\(([0-9a-f]{1,4})\)")
_FIRST_USER_KEY = 1 << 32
MODIFIER_KEYS = range(key.LSHIFT, ROPTION + 1)
"""arcade has another number for ROPTION, which no event carries."""
_ALT_GR = key.MOD_CTRL | key.MOD_ALT
_CHARACTERS = {symbol_string(code): chr(code) for code in range(ord("!"), ord("~") + 1)}
_LAST_IN_THE_FONT = "\u04ff"
"""It has Latin, Greek and Cyrillic."""


class Keyboard:
    def __init__(self, system: System) -> None:
        self._system = system
        self.held: set[int] = set()
        """Symbols. Kept here and not in a screen, so that a release is seen whichever is up."""
        self._pressed_at: dict[int, str | None] = {}
        self.read_layout()

    def read_layout(self) -> None:
        self.typed_at = {place: self._system.character_at(place) for place in SCAN_CODES}
        self._place_typing = {typed: place for place, typed in self.typed_at.items()}

    def press(self, symbol: int | None, modifiers: int) -> tuple[int, int] | None:
        """The symbol and modifiers that screens should see, or None if it is no key to them."""
        place = self._system.place_of_event()
        self.read_layout()  # No system tells pyglet of a change.
        if place and (symbol is None or symbol >= _FIRST_USER_KEY):
            symbol = ord(place)  # A key such as "ö" or "ф" stands for the US key in its place.
        if symbol is None:
            return None
        self._pressed_at[symbol] = place
        self.held.add(symbol)
        # Windows reports AltGr as the left Ctrl with the right Alt.
        if modifiers & key.MOD_CTRL and (modifiers & key.MOD_ALT or key.RALT in self.held):
            modifiers &= ~_ALT_GR
            self.held.discard(key.LCTRL)
        # macOS sends no release while Cmd is down, so nothing may count as held under it.
        if modifiers & key.MOD_COMMAND:
            self.held.intersection_update(MODIFIER_KEYS)
        return symbol, modifiers

    def release(self, symbol: int | None) -> None:
        """By its place too, since Shift or a new layout may have changed the key's symbol."""
        place = self._system.place_of_event()
        self.held -= {
            held
            for held in self.held
            if held == symbol or (place and self._pressed_at.get(held) == place)
        }

    def name_of(self, symbol: int) -> str:
        """The settled name of the key that last gave this symbol."""
        place = self._pressed_at.get(symbol)
        return _PLACE + place if place else self.settle(symbol_string(symbol))

    def settle(self, name: str) -> str:
        """The one name that all of a key's names come to: its place, if it has one."""
        place = None
        if user_key := _USER_KEY.fullmatch(name):
            place = self._system.place_of_user_key(int(user_key[1], 16))
        elif character := _CHARACTERS.get(name):
            place = self._place_typing.get(character, character)
        return _PLACE + place if place and place in SCAN_CODES else name

    def label(self, name: str) -> str:
        """What is printed on the key."""
        name = self.settle(name)
        if not name.startswith(_PLACE):
            return key_label(name)
        place = name.removeprefix(_PLACE)
        typed = self.typed_at.get(place, "")
        typed = typed if "!" <= typed <= _LAST_IN_THE_FONT and typed.isprintable() else place
        return typed.upper() if len(typed.upper()) == 1 else typed


def key_label(name: str) -> str:
    """By its name in `arcade.key`."""
    return _labels(spoken()).get(name) or name.replace("_", " ").title().strip()


@cache
def _labels(language: str) -> dict[str, str]:
    """Kept for each language, since every button asks in every frame."""
    return {
        "SPACE": tr_in("key", "Space"),
        "LEFT": tr_in("key", "Left"),
        "RIGHT": tr_in("key", "Right"),
        "UP": tr_in("key", "Up"),
        "DOWN": tr_in("key", "Down"),
        "COMMA": tr_in("key", "Comma"),
        "PERIOD": tr_in("key", "Period"),
        "LSHIFT": "Shift",
        "RSHIFT": tr_in("key", "Right Shift"),
        "LCTRL": "Ctrl",
        "RCTRL": tr_in("key", "Right Ctrl"),
    }


def names_a_place(name: str) -> bool:
    return name.startswith(_PLACE)

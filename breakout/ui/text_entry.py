"""A line of text, typed on the keyboard or spelled with a controller."""

from string import ascii_uppercase, digits

import arcade

from breakout.ui.controls.commands import Command

SPELLING_HINT = "Up and down pick a letter; right adds one"
_LETTERS = ascii_uppercase + digits + " "


class TextEntry:
    def __init__(self, suggestion: str, longest: int) -> None:
        """Typing replaces the suggestion."""
        self.text, self._longest = suggestion[:longest], longest
        self._suggested = True

    def on_key(self, symbol: int) -> bool:
        """Whether the key belongs to the text. Only those that end it do not."""
        if symbol == arcade.key.BACKSPACE:
            self._set(self.text[:-1])
        return symbol not in (arcade.key.ENTER, arcade.key.NUM_ENTER, arcade.key.ESCAPE)

    def on_text(self, text: str) -> None:
        # A Space that was meant to serve must not wipe the suggestion.
        if text.isprintable() and (text.strip() or not self._suggested):
            self._set(("" if self._suggested else self.text) + text)

    def spell(self, command: Command) -> None:
        if command is Command.LEFT:
            self._set(self.text[:-1])
        elif command is Command.RIGHT or not self.text:
            self._set(self.text + "A")
        else:
            index = _LETTERS.find(self.text[-1].upper()) + (1 if command is Command.DOWN else -1)
            self._set(self.text[:-1] + _LETTERS[index % len(_LETTERS)])

    def _set(self, text: str) -> None:
        self.text, self._suggested = text[: self._longest], False

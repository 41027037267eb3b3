"""Parsing XML that may be hostile, with the place of each element."""

from collections.abc import Callable
from xml.parsers import expat

from breakout.formats.limits import MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_MANY_VALUES
from breakout.formats.report import WHOLE_FILE, Place, PlacedError


class XmlParser:
    def __init__(self, text: str) -> None:
        # Blank lines before the declaration are not XML, but they do no harm.
        self._body = text.lstrip()
        self._skipped_lines = text.count("\n", 0, len(text) - len(self._body))
        self._parser = expat.ParserCreate()
        self._texts: list[list[str]] = []

    @property
    def place(self) -> Place:
        """Where the tag that is being handled starts."""
        parser = self._parser
        return parser.CurrentLineNumber + self._skipped_lines, parser.CurrentColumnNumber + 1

    def parse(
        self, start: Callable[[str, dict[str, str]], None], end: Callable[[str], None]
    ) -> None:
        """`start` gets an element's tag and attributes, and `end` its text. Raises PlacedError."""
        if self._body.count("<") - self._body.count("</") > MAX_VALUES:
            raise PlacedError(WHOLE_FILE, TOO_MANY_VALUES)
        parser, texts = self._parser, self._texts

        def open_element(tag: str, attributes: dict[str, str]) -> None:
            if len(texts) > MAX_DEPTH:
                raise PlacedError(self.place, TOO_DEEP)
            texts.append([])
            start(tag, attributes)

        parser.buffer_text = True
        parser.StartElementHandler = open_element
        parser.EndElementHandler = lambda _tag: end("".join(texts.pop()))
        parser.CharacterDataHandler = lambda data: texts[-1].append(data)
        parser.EntityDeclHandler = parser.AttlistDeclHandler = self._refuse_declaration
        try:
            parser.Parse(self._body, True)
        except expat.ExpatError as error:
            message = f"not valid XML: {expat.ErrorString(error.code)}; mend it, or save it again"
            place = error.lineno + self._skipped_lines, error.offset + 1
            raise PlacedError(place, message) from None

    def _refuse_declaration(self, *_: object) -> None:
        # A few lines of these can expand to gigabytes.
        raise PlacedError(self.place, "a level needs no XML declarations like this one; remove it")

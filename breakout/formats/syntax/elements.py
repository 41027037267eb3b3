"""Parsing XML, which may be hostile, into the shape that the same data would have in JSON."""

from xml.parsers import expat

from breakout.formats.limits import MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_TALL, too_many_parts
from breakout.formats.report import WHOLE_FILE, Place, PlacedError
from breakout.formats.syntax.tree import Form, Value
from breakout.game.level import MAX_ROWS

_ALWAYS_LISTED = ("row", "line", "brick", "block", "cell")


def parse_elements(text: str, top: int = 1, most: int = MAX_VALUES) -> Value:
    """Attributes and children are an element's fields, and children of one tag make one list.

    An element that has only text is a string. `top` is the number of the first line.
    """
    if max(text.count('="') + text.count("='"), text.count("<") - text.count("</")) > most:
        raise PlacedError(WHOLE_FILE, too_many_parts(most))
    body = text.lstrip()  # Blank lines before the declaration are not XML, but they do no harm.
    above = top - 1 + text.count("\n", 0, len(text) - len(body))
    parser = expat.ParserCreate()
    stack: list[tuple[Value, list[Value], list[str]]] = [(Value(Form.GROUP, *WHOLE_FILE), [], [])]

    def place() -> Place:
        return parser.CurrentLineNumber + above, parser.CurrentColumnNumber + 1

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Value(Form.GROUP, *place(), key=tag.rpartition(":")[2])
        if len(stack) > MAX_DEPTH:
            raise PlacedError(element.place, TOO_DEEP)
        element.items = [
            Value(Form.STRING, element.line, element.column, value, key)
            for key, value in attributes.items()
            if ":" not in key and key != "xmlns"
        ]
        stack.append((element, [], []))

    def end(_tag: str) -> None:
        element, children, texts = stack.pop()
        content, siblings = "".join(texts), stack[-1][1]
        if children:
            element.items += _gathered(element, children)
        elif not element.items:
            element.form, element.text = Form.STRING, content
            element.column += len(element.key) + 2
        elif content.strip():
            element.items.append(Value(Form.STRING, *element.place, content, "content"))
        siblings.append(element)
        if len(siblings) > 2 * MAX_ROWS and element.name in ("row", "line"):
            raise PlacedError(siblings[MAX_ROWS].place, TOO_TALL)

    def refuse_declaration(*_: object) -> None:
        # A few lines of these can expand to gigabytes.
        raise PlacedError(place(), "a level needs no XML declarations like this one; remove it")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda data: stack[-1][2].append(data)
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse_declaration
    try:
        parser.Parse(body, True)
    except expat.ExpatError as error:
        message = f"not valid XML: {expat.ErrorString(error.code)}; mend it, or save it again"
        raise PlacedError((error.lineno + above, error.offset + 1), message) from None
    return stack[0][1][0]


def _gathered(parent: Value, children: list[Value]) -> list[Value]:
    by_tag: dict[str, list[Value]] = {}
    is_row = parent.name in ("row", "line", "tr")
    for child in children:
        by_tag.setdefault("cells" if is_row else child.key, []).append(child)
        # In a row the order of `<brick/><empty/>` matters, and each tag says what its cell is.
        if is_row and not (child.text.strip() or child.items or child.name in ("cell", "td")):
            child.text = child.key
    fields = []
    for tag, alike in by_tag.items():
        if len(alike) == 1 and not is_row and tag.lower() not in _ALWAYS_LISTED:
            fields += alike
        else:
            fields.append(Value(Form.GROUP, *alike[0].place, key=tag, items=alike))
            for child in alike:
                child.key = ""
    return fields

"""XML as the nested objects that JSON would give. Nothing is expanded, and nothing fetched."""

from typing import Any
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from ..._errors import InvalidPuzzleError
from ..limits import MAX_NESTING, TOO_DEEP
from .shapes import Located, Shape, shape_of

NO_ENTITIES = "the XML declares entities or refers to another file, which is not allowed"
_MOST_ELEMENTS = 1 << 20


class _RootClosedError(Exception):
    """Stops the parser, since other puzzles may follow the document."""


class XmlTree(ContentHandler):
    """Is fed a document's lines until `value` is set."""

    def __init__(self, line: int) -> None:
        super().__init__()
        self.line = line
        self.value: Located | None = None
        self._first_line = line
        self._elements = 0
        self._open: list[tuple[Located, dict[str, list[Any]], list[str]]] = []
        self._parser: Any = DefusedExpatParser()
        self._parser.setContentHandler(self)

    def feed(self, text: str) -> None:
        try:
            self._parser.feed(text)
            if hasattr(self._parser, "flush"):
                self._parser.flush()  # or else a newer Expat waits for more
        except _RootClosedError:
            pass
        except DefusedXmlException:
            raise InvalidPuzzleError(NO_ENTITIES) from None
        except SAXParseException as error:
            line = self._first_line + (error.getLineNumber() or 1) - 1
            raise InvalidPuzzleError(
                f"line {line}: this is not valid XML: {error.getMessage()}"
            ) from None

    def startElement(self, name: str, attrs: Any) -> None:  # noqa: N802
        self._elements += 1
        if len(self._open) >= MAX_NESTING:
            raise InvalidPuzzleError(TOO_DEEP)
        if self._elements > _MOST_ELEMENTS:
            raise InvalidPuzzleError(f"the XML has more elements than {_MOST_ELEMENTS:,}")
        own = ((key, value) for key, value in attrs.items() if not key.startswith("xmlns"))
        self._open.append((Located(self.line, own), {}, []))

    def characters(self, content: str) -> None:
        self._open[-1][2].append(content)

    def endElement(self, name: str) -> None:  # noqa: N802
        element, children, parts = self._open.pop()
        text = "".join(parts)
        for tag, values in children.items():
            is_list = len(values) > 1 or shape_of(values) is Shape.ISLANDS
            element[tag] = values if is_list else values[0]
        if text.strip() and (element or not self._open):
            element["value" if text.strip().isdigit() else "text"] = text
        if not self._open:
            self.value = Located(element.line, {name: element})
            raise _RootClosedError
        value: Any = element or text
        if len(element) == 1 and isinstance(only := next(iter(element.values())), list):
            value = only  # <Islands> around each <Island>
        self._open[-1][1].setdefault(name.rpartition(":")[2], []).append(value)

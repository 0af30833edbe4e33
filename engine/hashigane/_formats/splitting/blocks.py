"""Recognises the formats that run over several lines, blank ones too, and cuts each out whole.

Each is tried only where no grid has begun. It looks ahead without moving the cursor, and leaves
the text to the other formats unless it is sure.
"""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import dropwhile, islice, takewhile

from ..._core.types import MAX_SIDE
from ..._errors import InvalidPuzzleError
from ..doubtful.lookalikes import with_lookalike
from ..drawn.frames import FRAME_LINE, FRAME_RULER, FRAME_TOP
from ..drawn.strokes import (
    BRACKETED_ISLAND,
    BRACKETED_LINE,
    SPACED_LINE,
    SURE_STROKE,
    is_comment,
    stroked_cells,
)
from ..limits import MAX_SKIP, MAX_TEXT, TOO_LONG
from ..pieces import Kind, Piece
from ..programs.saves import SAVE_LINE
from ..sources.encoding import decode, plain
from ..text.canvases import CANVAS_LINE, SIZE_LINE, is_canvas
from ..text.islands import SIZE_COMMENT, column_order, named_columns, only_numbers
from ..text.literals import STRING, nested_rows, records_of_facts
from .cursor import Cursor
from .paragraphs import MAX_LINES, Paragraphs
from .wrappers import pieces_of, unwrapped

_MOST_LISTED = MAX_SIDE**2 + MAX_LINES
_TOO_MANY = f"the list has more lines than a grid of {MAX_SIDE}×{MAX_SIDE} has cells"
_LISTED_LINE = r'(?i)\s*(?:#.*|islands|bridges|[-(\["\d][-\d\s,;:|x×()\[\]"truefals]*(?:#.*)?)?\s*'
_FIRST_FACT = r"\s*[a-z]\w*\([^:]*"
_FACT_LINE = r"\s*(?:%.*|[a-z]\w*\s*\(.*|[\[(\])].*|#const.*|:-.*)?|\s.*"
# A name and a call may stand before the brackets, as in `grid = np.array([`.
_ASSIGNED = r"\s*(?:[A-Za-z_][\w.\[\]<>: ]{0,60}=\s*)?(?:[A-Za-z_][\w.]{0,30}\(\s*)?"
_CELL = rf"(?:[-\w.?*]{{1,4}}|{STRING})"
_ROW = rf"[\[({{]\s*{_CELL}(?:[\s,]+{_CELL})+[\s,]*[\])}}]"
_OPENED = rf"{_ASSIGNED}(?:[\[({{]\s*){{0,4}}"
_LITERAL = rf"{_OPENED}(?:{_ROW}[\s,;.\])}}]*(?:$|[\[({{#%/])|[\[({{]\s*(?:$|['\"#%]))"
# Not a link in angle brackets, nor a scrap of HTML around one.
_HTML = r"(?i:[abiup]|li|td|h\d|em|strong)\b"
_XML = rf"<(?:\?xml|!--|!DOCTYPE|(?!{_HTML})[A-Za-z_][\w.-]*(?::\w+)?(?:[\s>]|$))"
_BRACKETED_TITLE = r"<(?!\?|!DOCTYPE)[^<>/]*>[^<>/]*(?:</\w+>)?"


class Blocks:
    def __init__(self, cursor: Cursor, paragraphs: Paragraphs) -> None:
        self._cursor = cursor
        self._paragraphs = paragraphs
        # Up to this line, the text is known to hold no grid with spaces for its empty cells.
        self._no_canvas_until = 0
        self._no_literal_until = 0

    def at_cursor(self, text: str) -> Iterator[Piece] | None:
        """The pieces of the block that starts with this line, if one does."""
        start = text.strip()
        if start.startswith("#const "):
            return self._facts()
        if start.startswith("#"):
            return self._sized(text) if "(" in start else None
        if re.match("SAVEFILE *:", start):
            return self._run(Kind.SAVE, _is_save_line)
        if start.startswith("<"):
            return self._xml() if re.match(_XML, start) and not self._is_title(start) else None
        if start == "FIELD" and re.search(r"(?i)islands|[(|]", "".join(self._paragraph_below())):
            return self._islands(is_bgs=True)
        if self._is_above_place(named_columns(start)):
            return self._islands(is_bgs=False)
        if start.startswith(("+", "┏", "┌", "0  ")) and (frame := self._frame()):
            return frame
        is_fact = start.startswith("%") or ("(" in start and re.fullmatch(_FIRST_FACT, start))
        if is_fact and (facts := self._facts()):
            return facts
        may_be_drawn = text == " ." or any(mark in text for mark in ("(", "·", ".  ", "0  ", "["))
        if may_be_drawn and (cut := self._drawn()):
            return cut
        if any(mark in start for mark in "[({") and re.match(_LITERAL, start[:4000]):
            return self._literal()
        may_be_canvas = not any(mark in text for mark in "0.,") or re.fullmatch(SIZE_LINE, text)
        return self.canvas() if text and may_be_canvas else None

    def _ahead(self, most: int = MAX_LINES) -> Iterator[str]:
        """The lines from the cursor on, as far as one puzzle's text may go."""
        for raw in islice(self._cursor.lines_ahead(), most):
            yield plain(decode(raw)).removesuffix("\n")

    def _while(self, belongs: Callable[[int, str], object], most: int = MAX_LINES) -> list[str]:
        lines: list[str] = []
        for text in self._ahead(most):
            if not belongs(len(lines), text):
                break
            lines.append(text)
        return lines

    def _paragraph_below(self) -> Iterator[str]:
        """The lines under the one at the cursor, from the first that is not blank."""
        lines = dropwhile(lambda line: not line.strip(), islice(self._ahead(), 1, None))
        return takewhile(str.strip, lines)

    def _is_title(self, text: str) -> bool:
        """Whether a line in angle brackets is all that there is of XML."""
        if not re.fullmatch(_BRACKETED_TITLE, text[:200]):
            return False
        below = self._paragraph_below()
        first = next(below, "<")
        return "<" not in first and not any(re.search("</|/>", line) for line in below)

    def _cut(self, kind: Kind, count: int) -> Iterator[Piece]:
        """The next lines as one piece, under the titles before them."""
        yield from self._paragraphs.end()
        cursor = self._cursor
        line = cursor.line
        size = sum(map(len, islice(cursor.lines_ahead(), count)))
        data = decode(cursor.take(size)).removesuffix("\n").encode()
        if size > MAX_TEXT:
            yield self._paragraphs.refuse(line, TOO_LONG)
        else:
            yield self._paragraphs.titled(kind, line, data)

    def _refused(self, cause: str) -> Iterator[Piece]:
        yield from self._paragraphs.end()
        yield self._paragraphs.refuse(self._cursor.line, cause)

    def _run(self, kind: Kind, belongs: Callable[[int, str], object]) -> Iterator[Piece] | None:
        lines = self._while(belongs, MAX_TEXT)
        return self._cut(kind, len(lines)) if lines else None

    def _sized(self, text: str) -> Iterator[Piece] | None:
        if not (size := re.fullmatch(SIZE_COMMENT, text)):
            return None
        if size[3].lower() == "xy":
            return self._islands(is_bgs=False)
        lines = self._while(
            lambda at, line: (
                not at
                or re.fullmatch(f"{CANVAS_LINE}|[0-9. ]*", line)
                or (line.lstrip().startswith("#") and not re.fullmatch(SIZE_COMMENT, line))
            )
        )
        # Above a grid of another kind, the line is only a title.
        if len(lines) == 1 and next(self._paragraph_below(), "#").lstrip()[0] != "#":
            return None
        rows = [line for line in lines[1:] if line.strip() and "#" not in line]
        if re.search("[.0]", "".join(rows)) and len({len(row.strip()) for row in rows}) == 1:
            return None
        return self._cut(Kind.CANVAS, _without_tail(lines))

    def _islands(self, *, is_bgs: bool) -> Iterator[Piece] | None:
        count, has_places = 1, False
        for at, line in enumerate(islice(self._ahead(_MOST_LISTED), 1, None), 2):
            content = line.strip()
            if has_places and not is_bgs and not content:
                break
            if content == "FIELD" or re.fullmatch(SIZE_COMMENT, line):
                break
            # A mistyped line among the others is theirs, so that the list is refused.
            if count < at - 1 and not re.fullmatch(_LISTED_LINE, line[:500]):
                break
            if content.startswith(("{", "http", "pzprv")):
                break
            if content and not content.startswith("#"):
                count, has_places = at, True
        if count == _MOST_LISTED:
            return self._refused(_TOO_MANY)
        return self._cut(Kind.ISLANDS, count) if has_places else None

    def _is_above_place(self, names: list[str]) -> bool:
        if not names or not (order := column_order(names)):
            return False
        below = only_numbers(list(self._ahead(2))[-1][:200], order, len(names))
        if not re.fullmatch(r'[\s"]*\d+(?:"?(?: *[\t,;] *| +)"?\d+){2,3}[\s"]*', below):
            return False
        return "0" not in re.findall(r"\d+", below)[order[2] : order[2] + 1]

    def _frame(self) -> Iterator[Piece] | None:
        lines = self._while(
            lambda at, line: (
                re.fullmatch(FRAME_LINE if at else f"{FRAME_LINE}|[+┏┌].*", line)
                or (at < 2 and re.fullmatch(f"{FRAME_TOP}|{FRAME_RULER}", line))
            )
        )
        has_top = any(re.fullmatch(FRAME_TOP, line) for line in lines[:2])
        return self._cut(Kind.FRAME, len(lines)) if has_top and len(lines) > 2 else None

    def _drawn(self) -> Iterator[Piece] | None:
        """The terminal's drawing, in which every second line may be blank."""
        if self._cursor.line < self._no_canvas_until:
            return None
        lines: list[str] = []
        for line in self._ahead():
            is_blank = not line.strip()
            if not re.fullmatch(BRACKETED_LINE, line) or re.fullmatch(r"\s*#+ \w.*", line):
                break
            if is_blank and not _is_between_rows(lines):
                break
            lines.append(line)
        text = "\n".join(lines)
        bare = re.sub(r"(?m)\A *0( +\d+)* *\n|^ *\d+ ", "", text)
        is_title = re.fullmatch(r"\s*\(\d+\) *", text) and any(islice(self._ahead(2), 1, None))
        if (
            is_title
            or "(" not in text
            or re.search(r"[0-9a-g?()]", re.sub(BRACKETED_ISLAND, "", bare))
        ):
            self._no_canvas_until = self._cursor.line + len(lines) * ("0" in text or "." in text)
            return None
        return self._cut(Kind.STROKES, _without_tail(lines))

    def canvas(self) -> Iterator[Piece] | None:
        """A grid or a drawing with spaces for its empty cells, and perhaps for whole rows."""
        if self._cursor.line < self._no_canvas_until:
            return None
        lines: list[str] = []
        is_drawn = False
        for line in self._ahead(2 * MAX_SIDE):
            is_apart = line.lstrip().startswith("#") and not (lines and lines[-1].strip())
            pattern = SPACED_LINE if lines else f"{SPACED_LINE}|{SIZE_LINE}"
            if is_apart or len(line) > 8 * MAX_SIDE or not re.fullmatch(pattern, line):
                while lines and lines[-1].strip() and not is_comment(line):
                    lines.pop()  # that paragraph goes on in another form
                break
            is_drawn = is_drawn or bool(re.search(SURE_STROKE, line))
            if not line.strip() and "-" in "".join(lines) and not is_drawn:
                return None
            if not line and (is_drawn or _is_padded(lines)):
                break
            lines.append(line)
        width = max(map(len, filter(str.strip, lines)), default=0)
        if not width or (not lines[0].strip() and len(lines[0]) != width):
            return None
        while not lines[-1].strip() and len(lines[-1]) != width:
            lines.pop()
        if is_drawn and stroked_cells(lines):
            return self._cut(Kind.STROKES, len(lines))
        if is_canvas(lines):
            return self._cut(Kind.CANVAS, len(lines))
        self._no_canvas_until = self._cursor.line + len(lines)
        return None

    def _literal(self) -> Iterator[Piece] | None:
        """Rows in brackets, each on its line or all in one list."""
        if self._cursor.line < self._no_literal_until:
            return None
        depth = 0
        lines: list[str] = []
        for line in self._ahead(_MOST_LISTED):
            self._no_literal_until = self._cursor.line + len(lines)
            # A mistyped row belongs to the others, so that the grid is refused.
            if (
                not depth
                and lines
                and not re.match(r"\s*[\[({](?![\s\[]*[\[{]|.*://)", line[:4000])
            ):
                break
            if lines and (not line.strip() or re.match(r'\s*(\{\s*"|"[^"]*"\s*:)', line)):
                return None  # JSON, or cut short
            code = re.sub(f"#.*|%.*|{STRING}", "", line)
            if ":" in code.partition("=")[2 if "=" in code else 0]:
                return None
            depth += sum(map(code.count, "[({")) - sum(map(code.count, "])}"))
            lines.append(line)
            if depth <= 0 and not re.match(_ROW, lines[0].strip()[:4000]):
                break
        if len(lines) == _MOST_LISTED:
            return None
        text = "\n".join(lines)
        with suppress(ValueError, RecursionError):
            if re.match(r"\s*\[\s*[\[\"]", text) and len(json.loads(text)) > 1:
                return self._values(len(lines), unwrapped)
        try:
            rows = nested_rows(re.sub(r"^[^=\[({]*(?:\[\w*\] *)*\w* *=", "", text))
        except InvalidPuzzleError:
            return None
        if len(rows) < 2:
            return None
        return self._values(len(lines), lambda whole: unwrapped(whole._replace(data=_json(rows))))

    def _facts(self) -> Iterator[Piece] | None:
        if self._cursor.line < self._no_canvas_until:
            return None
        lines = self._while(lambda _, line: re.fullmatch(_FACT_LINE, line), _MOST_LISTED)
        count, text = _without_tail(lines), "\n".join(lines)
        if len(lines) == _MOST_LISTED or len(text) > MAX_TEXT:
            return self._refused(TOO_LONG if len(text) > MAX_TEXT else _TOO_MANY)
        try:
            records = list(records_of_facts(text, self._cursor.line))
        except InvalidPuzzleError as error:
            cause = str(error).encode()
            return self._values(count, lambda whole: [whole._replace(kind=Kind.FAULT, data=cause)])
        if not records:
            self._no_canvas_until = self._cursor.line + count
            return None
        remarks = tuple(re.findall("%.*", text)[:20])

        def pieces(whole: Piece) -> Iterator[Piece]:
            whole = whole._replace(remarks=whole.remarks + remarks, names=(*remarks, *whole.names))
            for record in sorted(records, key=lambda record: record.line):
                yield whole._replace(line=record.line, data=_json(record))

        return self._values(count, pieces)

    def _values(
        self, count: int, pieces: Callable[[Piece], Iterator[Piece] | list[Piece]]
    ) -> Iterator[Piece]:
        for piece in self._cut(Kind.JSON, count):
            yield from pieces(piece) if piece.kind is Kind.JSON else [piece]

    def _xml(self) -> Iterator[Piece]:
        from ..structured.xml_trees import XmlTree

        yield from self._paragraphs.end()
        cursor = self._cursor
        whole = self._paragraphs.titled(Kind.JSON, cursor.line, b"")
        tree, size = XmlTree(cursor.line), 0
        try:
            # A document that was cut short must not swallow the records after it.
            while tree.value is None and (raw := cursor.peek_line()) and raw[:2] != b'{"':
                tree.line, text = cursor.line, plain(decode(raw))
                size += len(raw)
                if size > MAX_SKIP or len(raw) > MAX_TEXT + 1:
                    yield cursor.give_up(whole.line, TOO_LONG)
                    return
                # It has been decoded already, whatever its first line says.
                tree.feed(re.sub(r"^\s*<\?xml[^>]*>", "", text) if size == len(raw) else text)
                cursor.take(len(raw))
            if tree.value is None:
                raise InvalidPuzzleError("the XML is cut short")
        except InvalidPuzzleError as error:
            is_over = cursor.peek(2) == b'{"'
            yield cursor.refuse(whole.line, str(error), b"" if is_over else rb"\n(?:\{|<\?xml)")
            return
        found = list(pieces_of(tree.value, whole._replace(names=(*tree.value, *whole.names))))
        cause = with_lookalike("there is no puzzle here", "<xml>")
        yield from found or [whole._replace(kind=Kind.FAULT, data=cause.encode())]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _is_save_line(at: int, line: str) -> bool:
    return not at or bool(re.match(SAVE_LINE, line) and "SAVEFILE" not in line)


def _is_between_rows(lines: list[str]) -> bool:
    """Whether the next line of the terminal's drawing would hold only bridges down."""
    rows = lines[1:] if lines and re.fullmatch(FRAME_RULER, lines[0]) else lines
    has_cells = r"[(\[·]|^[\d ]*+[-=E#|H ]*+\.[-=E#|H. ]*$"
    return len(rows) % 2 == 1 and bool(re.search(has_cells, rows[-1]))


def _is_padded(lines: list[str]) -> bool:
    """Whether empty rows are written as spaces, so that an empty line ends the grid."""
    return len(set(map(len, lines))) == 1 and any(not line.strip() for line in lines)


def _without_tail(lines: list[str]) -> int:
    """How many lines there are before the blank ones and comments at the end."""
    ends = (at for at, line in enumerate(lines, 1) if line.strip() and line.strip()[:2] != "# ")
    return max(ends, default=1)

"""Links among other words, in a list or under titles; and a sheet's column of links or grids."""

import re
from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple

from ..._core.types import MAX_SIDE
from ..doubtful.stated_rules import key_of
from ..limits import MAX_TEXT, quoted
from ..pieces import Fields, Kind, Piece
from ..programs.links import EMBEDDED_LINK, LINK, is_link
from ..sources.encoding import decode, plain, visible
from ..text.cells import FIELD_SEPARATORS, NUMBER_TITLE, is_all_cells, row_text
from .cursor import Cursor
from .paragraphs import Line, Paragraphs
from .titles import is_grid_cell, is_link_title, is_sound_row, title_of

_LINK_KEYS = ("url", "link", "puzzle", "gameid", "links", "urls", "puzzlink", "puzzleurl")
_PUZZLE_KEYS = (*_LINK_KEYS, "grid", "board", "problem", "clues")
# The first row of a grid in a cell: after a quote that stays open, or before a slash.
_GRID_CELL = r'(?:^|[\t;,])"[-\d.?_][-\d.?_ ,;]*$|(?:^|[\t;,])",,[\d,?]*$|[-\d.?_,;]/[-\d.?_,;]'
_HEADER_KEYS = (*_PUZZLE_KEYS, "id", "title", "name", "author")
_BULLET = r"\s*(?:>\s*)*(?:[-*+•·‣◦▪–—](?:\s+\[[ x]\])?|\(?\d{1,6}[.):]?|\[\d{1,6}\])?\s+"
_MARKUP = r"</?(?:a|li|p|td|tr|br|ul|ol)\b[^<>]*(?:>|$)|=?HYPERLINK|\*\*|`"
_PUNCTUATION = " \t:;,|=<>[]–—→-"
# Far more than the link of the largest grid, with the words around it.
_LONGEST_LINE = 1 << 20
_MOST_TITLES = 5
_MOST_LINES_IN_A_ROW = 2 * MAX_SIDE


class _Sheet(NamedTuple):
    separator: str
    column: int  # of the puzzles
    header: list[str]  # empty where there is none
    has_grids: bool


class Listing:
    def __init__(self, cursor: Cursor, paragraphs: Paragraphs) -> None:
        self._cursor = cursor
        self._paragraphs = paragraphs
        self._sheet: _Sheet | None = None
        # Whether the last link had a title above it, so that the next is likely to.
        self._is_titled = False

    def at_cursor(self, line: Line) -> Iterator[Piece] | None:
        """The pieces of this line, if it is a row of a sheet or has a link among other words."""
        if len(line.original) > _LONGEST_LINE:
            return None
        if self._sheet and self._is_row(line, self._sheet):
            return self._rows(self._sheet)
        text = line.text
        if not (any(mark in text for mark in ":/%") and re.search(EMBEDDED_LINK, text)):
            return self._sheet_of_grids(line) if '"' in text or "/" in text else None
        if not re.match(LINK, text.lstrip()) and self._is_above_grid():
            return None
        return self._listed(line)

    def titled_link(self, length: int) -> Iterator[Piece]:
        """The bare link on the next `length` bytes, if the words before it are its title."""
        yield from self._paragraphs.end_grid()
        if titles := self._titles(self._cursor.line):
            yield from self._paragraphs.interrupt()
            line = self._cursor.line
            yield self._piece(line, decode(self._cursor.take(length)), titles)

    def _is_above_grid(self) -> bool:
        """As where a title names the source of its grid."""
        for at, raw in enumerate(islice(self._cursor.lines_ahead(), 1, _MOST_TITLES)):
            below = row_text(decode(raw)).rstrip("\n")
            if is_sound_row(below) and re.search(r"[\d.]", below):
                return not (at and re.fullmatch(NUMBER_TITLE, below))
            if not raw.strip() or re.search(EMBEDDED_LINK, below) or below.startswith(("{", "[")):
                return False
            if below.lstrip().startswith("pzprv"):
                return True
        return False

    def _sheet_of_grids(self, line: Line) -> Iterator[Piece] | None:
        if self._paragraphs.has_rows or not re.search(_GRID_CELL, line.text):
            return None
        # A margin or a comment beside a grid with slashes is no further cell.
        text = line.text.strip("\t;, ")
        if '"' in text:
            start = self._begun()[1]
            text = start + self._record(start)[0]
        if any(_puzzle_columns(_cells(text, separator)) for separator in FIELD_SEPARATORS):
            return self._first_row(line)
        return None

    def _first_row(self, line: Line) -> Iterator[Piece]:
        if not (yield from self._new_sheet(line)):
            self._cursor.take(len(self._cursor.peek_line()))
            yield from self._paragraphs.add(line)

    def _listed(self, line: Line) -> Iterator[Piece]:
        yield from self._paragraphs.end_grid()
        if (yield from self._new_sheet(line)):
            return
        text = visible(line.original)
        # A Markdown link may show an address as its words.
        found = re.finditer(EMBEDDED_LINK, line.text)
        links = [link for link in found if not line.text.startswith(f"]({link[0]}", link.end())]
        if len(plain(text)) != len(text):
            text = plain(text)  # or else the places would not agree
        starts = [0, *(link.end() for link in links)]
        words = [text[start : link.start()] for start, link in zip(starts, links, strict=False)]
        after = text[starts[-1] : len(line.text)]
        # A link that mail has broken in two must not be read without its end.
        rest = (
            after
            if re.fullmatch(r"\s+(?=\S*\d)[0-9a-z.+-]+\s*|[^\s.,;:)\]>\"'|*`<].*", after)
            else ""
        )
        above = self._titles(line.number)
        is_bulleted = bool(re.match(_BULLET, words[0]) and words[0].strip(" <"))
        yield from self._paragraphs.interrupt()
        self._cursor.take(len(self._cursor.peek_line()))
        for link, before in zip(links, words, strict=True):
            is_last = link is links[-1]
            title = _title(before) or (_title(after) if len(links) == 1 and not rest else "")
            fields = (("id", title),) if title else () if is_bulleted else above
            piece = self._piece(line.number, link[0] + rest * is_last, fields)
            yield piece._replace(remarks=(text[:2000],))
            above = ()

    def _titles(self, number: int) -> Fields:
        """Takes the words that wait above a link, if they are its titles and no puzzles lost."""
        paragraphs = self._paragraphs
        words = [line for line in paragraphs.waiting() if line.text.strip()]
        was_titled, self._is_titled = self._is_titled, False
        start = len(words)
        while start and is_link_title(words[start - 1].text):
            if start < len(words) and words[start - 1].number < words[start].number - 1:
                break
            start -= 1
        if start == len(words):
            return ()
        is_first = not paragraphs.among_one_liners
        heads_paragraph = words[start].number - 1 > paragraphs.last_one_liner
        if not (is_first or was_titled or (heads_paragraph and words[-1].number == number - 1)):
            return ()
        own = words[start:]
        paragraphs.drop([w for w in words if is_link_title(w.text)] if is_first else own)
        texts = [title_of(line.original) or "" for line in own]
        numbers = [re.fullmatch(NUMBER_TITLE, text) for text in texts]
        found = (n[1] if n else _title(text) for n, text in zip(numbers, texts, strict=True))
        names = list(filter(None, found))
        if not names or key_of(names[-1]) in _HEADER_KEYS:
            return (("id", None),)  # the header of a sheet with one column
        self._is_titled = True
        credits = [name for name in names if re.match(r"(?i)by |author\b", name)]
        titles = [name for name in names if name not in credits] or credits
        return (("id", titles[-1]), *(("author", re.sub(r"^\w+\W+", "", by)) for by in credits[:1]))

    def _new_sheet(self, line: Line) -> Generator[Piece, None, bool]:
        """Starts a sheet if a cell of this line is a link or a grid. Returns whether it did."""
        waiting = self._paragraphs.waiting()
        begun, start = self._begun()
        for separator in (*FIELD_SEPARATORS, "|"):
            cells = _cells(start + self._record(start)[0], separator)
            if columns := _puzzle_columns(cells):
                break
        else:
            return False
        above = [each for each in waiting if each not in begun]
        header = next((each for each in above if _is_header(each, separator, cells, columns)), None)
        is_prose = separator == "," and all(
            cell.startswith(" ") for cell in line.text.split(",")[1:]
        )
        if header is None and (is_prose or len(columns) > 1) and is_link(cells[columns[0]]):
            return False
        names = _cells(header.original, separator) if header else []
        named = [at for at in columns if at < len(names) and key_of(names[at]) in _PUZZLE_KEYS]
        column = (named or columns)[0]
        self._sheet = sheet = _Sheet(separator, column, names, not is_link(cells[column]))
        first = header.number if header else 0
        rows = [each for each in above if each.number > first and separator in each.text]
        self._paragraphs.drop([each for each in above if each.number <= first] + rows + begun)
        yield from self._paragraphs.interrupt()
        for row in rows:
            if header or sum(map(bool, _cells(row.original, separator))) > 1:
                yield from self._row(row.number, row.original, sheet)
        yield from self._rows(sheet, start, (begun or [line])[0].number)
        return True

    def _begun(self) -> tuple[list[Line], str]:
        """The earlier lines of this row, where a cell has a line break, and their text."""
        waiting = self._paragraphs.waiting()
        quotes = [above.original.count('"') for above in waiting]
        opened = next((at for at in range(len(waiting))[::-1] if quotes[at] % 2), None)
        begun = waiting[opened:] if opened is not None and sum(quotes) % 2 else []
        return begun, "".join(f"{above.original}\n" for above in begun)

    def _is_row(self, line: Line, sheet: _Sheet) -> bool:
        text = line.original
        if sheet.separator not in text and text.count('"') % 2 == 0:
            return False
        if text.lstrip().startswith(("# ", "{")) or self._paragraphs.has_rows:
            return False
        is_apart = not sheet.header or line.number > self._paragraphs.last_one_liner + 1
        is_own = sheet.has_grids and re.search(_GRID_CELL, line.text)
        if is_apart and not is_own and is_all_cells(line.text) and line.text.strip('\t;, "'):
            return False  # a grid begins
        cells = _cells(self._record()[0] if is_own else text, sheet.separator)
        is_next_header = sum(key_of(cell) in _HEADER_KEYS for cell in cells) > 1
        if is_next_header or (not sheet.header and len(cells) <= sheet.column):
            self._sheet = None
        return self._sheet is not None

    def _record(self, start: str = "") -> tuple[str, int]:
        """The row at the cursor, with the further lines of a quoted cell, and its bytes."""
        lines = []
        quotes = start.count('"')
        for raw in self._cursor.lines_ahead():
            lines.append(raw)
            quotes += raw.count(b'"')
            if quotes % 2 == 0:
                return decode(b"".join(lines)), sum(map(len, lines))
            # A quote inside a cell opens nothing, and one that is never closed swallows nothing.
            is_opened = start or re.search(rb'(?:^|[\t;,])"', lines[0])
            if not is_opened or len(lines) > _MOST_LINES_IN_A_ROW:
                break
        return decode(lines[0]), len(lines[0])

    def _rows(self, sheet: _Sheet, start: str = "", number: int = 0) -> Iterator[Piece]:
        yield from self._paragraphs.interrupt()
        number = number or self._cursor.line
        text, size = self._record(start)
        self._cursor.take(size)
        self._paragraphs.last_one_liner = self._cursor.line - 1
        yield from self._row(number, start + text, sheet)

    def _row(self, number: int, text: str, sheet: _Sheet) -> Iterator[Piece]:
        cells = _cells(text, sheet.separator)
        if not any(cell.strip("-: ") for cell in cells):
            return
        links = [at for at, cell in enumerate(cells) if is_link(cell)]
        column = sheet.column if sheet.column in links or not links else links[0]
        link = cells[column] if column < len(cells) else ""
        if not links and (found := re.search(EMBEDDED_LINK, plain(link))):
            link = found[0]
        others = {at: cell for at, cell in enumerate(cells) if at != column and cell}
        names = dict(enumerate(sheet.header))
        if not names and len(others) == 1:
            names = dict.fromkeys(others, "id")
        fields: dict[str, str] = {}
        for at, cell in others.items():
            name = names.get(at)
            fields[name if name and name not in fields else f"column {at + 1}"] = cell
        piece = self._piece(number, link, tuple(fields.items()))
        piece = piece._replace(remarks=tuple(others.values()))
        if len(links) > 1:
            piece = piece._replace(warning="this row has a second link, which was not read")
        if not sheet.header and any(map(is_grid_cell, others.values())):
            piece = piece._replace(warning="this row has another grid, which was not read")
        if is_grid_cell(link):
            line = number + sum(cell.count("\n") for cell in cells[:column])
            piece = piece._replace(kind=Kind.GRID, line=line, names=self._paragraphs.names)
        elif not re.match(LINK, plain(link)):
            what = f"{quoted(link)} is not" if link else "this row has no"
            expected = "grid" if sheet.has_grids else "puzz.link URL or game ID"
            cause = f"line {number}: {what}{' a' * bool(link)} {expected}"
            piece = piece._replace(kind=Kind.FAULT, data=cause.encode())
        yield piece

    def _piece(self, line: int, link: str, fields: Fields) -> Piece:
        self._paragraphs.last_one_liner = self._cursor.line - 1
        data = link.strip().encode()[:MAX_TEXT]
        return Piece(Kind.LINK, self._cursor.source, line, data, fields=fields)


def _cells(text: str, separator: str) -> list[str]:
    import csv

    text = visible(text).removesuffix("\n").replace("\0", "")
    if separator == "|":
        return [cell.strip() for cell in text.strip().strip("|").split("|")]
    try:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        cells = [cell.strip('"') for cell in text.split(separator)]
    formula = r'(?i)^=HYPERLINK\("([^"]*)".*'
    return [re.sub(formula, r"\1", cell) if cell[:1] == "=" else cell.strip() for cell in cells]


def _puzzle_columns(cells: list[str]) -> list[int]:
    """Those of a row's links, or else of its grids. One cell is no row."""
    links = [at for at, cell in enumerate(cells) if is_link(cell)]
    found = links or [at for at, cell in enumerate(cells) if is_grid_cell(cell)]
    return found if len(cells) > 1 else []


def _is_header(line: Line, separator: str, row: list[str], columns: list[int]) -> bool:
    names = _cells(line.original, separator)
    if len(names) <= columns[0] or sum(map(bool, names)) < min(2, sum(map(bool, row))):
        return False
    if line.original.lstrip().startswith(("# ", "sep=")):
        return False
    name = names[columns[0]]
    return (
        bool(name)
        and not re.search(r"[/:]\S|\d\d", name)
        and (len(names) == len(row) or any(key_of(name) in _HEADER_KEYS for name in names))
    )


def _title(words: str) -> str:
    words = re.sub(_MARKUP, "", re.sub(r'^"[^<>]*>', "", words[-2000:]))
    bullet = re.match(_BULLET, f"{words} ")
    if bullet and not re.fullmatch(
        r"\s*\d+\s+", bullet[0] if words[bullet.end() :].strip(" <") else ""
    ):
        words = words[bullet.end() :]
    title = _stripped(_stripped(words).removesuffix("](").removeprefix(")").rstrip(" ("))
    if title.startswith("(") and title.endswith(")"):
        title = title[1:-1]
    return title if re.search(r"[^\W_]", title) and not is_link(title) else ""


def _stripped(words: str) -> str:
    """Without the punctuation around it. A quote stays if its pair is among the words."""
    bare = words.strip(f"{_PUNCTUATION}\"'")
    if bare.count('"') % 2 == 0:
        return bare
    return next((whole for whole in (f'{bare}"', f'"{bare}') if whole in words), bare)

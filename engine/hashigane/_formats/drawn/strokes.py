"""Answers that are drawn through the cells: islands, and strokes for the bridges between them."""

import re
from collections.abc import Sequence
from math import gcd

from ..._core.types import EMPTY, MAX_SIDE, UNKNOWN, clue_text
from ..._errors import InvalidPuzzleError
from ..._genre import Segments
from ..._puzzle.puzzle import Puzzle
from ..builder import PuzzleBuilder
from ..limits import TOO_TALL, TOO_WIDE, quoted
from ..naming import owner_of
from ..pieces import Piece
from ..sources.encoding import plain

Cells = list[list[str]]

ACROSS = {"-": 1, "=": 2, "E": 3, "─": 1, "—": 1, "═": 2, "≡": 3, "≣": 4, "--": 1, "==": 2}
DOWN = {"|": 1, "H": 2, "#": 3, "│": 1, '"': 2, "$": 2, "║": 2, "‖": 2, "||": 2}
_WATER = ("", "0", ".", "_", "·", "*")
# What the terminal draws on a lane in doubt.
_DOTTED = "┄┆┼~:+"
_SIGNS = "".join(sign for sign in (*ACROSS, *DOWN) if len(sign) == 1 and sign != "-")
# A dash is as likely to be an empty cell, so it takes one of these to make a drawing.
SURE_STROKE = f"[{_SIGNS}]"
_SURE_SIGNS = frozenset(_SIGNS)
_STROKED_LINE = rf"[-{_SIGNS}0-9a-g?._·* \t,;]*"
SPACED_LINE = rf"[-{_SIGNS}1-9a-g? ]*"
BRACKETED_ISLAND = r"\((?:[0-9]{1,2}|\?)\)|\[(?:[0-9]{1,2}|[? ])\]"
BRACKETED_LINE = rf"[-{_SIGNS}{_DOTTED}0-9?.· ()\[\]]*"
# Where a cell is several characters wide, bridges down are drawn side by side.
_BROAD_ACROSS, _BROAD_DOWN = " -=E#", ("", " | ", " H ", "|||", "|H|")
_LONGEST_LINE = 8 * MAX_SIDE


def drawing_start(lines: Sequence[str]) -> int | None:
    """Where a paragraph's drawing starts, below its titles. None if it has none."""
    if _SURE_SIGNS.isdisjoint("".join(lines)):
        return None
    end = max((at for at, line in enumerate(lines, 1) if not is_comment(line)), default=0)
    drawn = [plain(line) for line in lines[:end]]
    words = (at for at, line in enumerate(drawn, 1) if not re.fullmatch(_STROKED_LINE, line))
    start = max(words, default=0)
    if start and re.search(r"[1-9] ?[-=|] ?[-=1-9]", drawn[start - 1]):
        return None  # that is a mistyped row, and no title
    return start if start < end and stroked_cells(drawn[start:]) else None


def is_drawn_row(text: str) -> bool:
    is_drawn = _SURE_SIGNS.intersection(text) and re.fullmatch(_STROKED_LINE, text)
    return bool(is_drawn and re.search(r"[\d.]", text))


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "`")) and not re.fullmatch(_STROKED_LINE, plain(line))


def stroked_cells(lines: Sequence[str]) -> Cells | None:
    """The cells of a packed, spaced or separated drawing. None if the lines are no drawing."""
    if max(map(len, lines)) > _LONGEST_LINE or not re.search(SURE_STROKE, "".join(lines)):
        return None
    counts = re.findall(r"\d+", lines[0]) if re.fullmatch(r"[\d ]{1,8}", lines[0]) else []
    if counts[:1] == [str(len(lines) - 1)] and len(counts) < 3 and len(lines[0]) < len(lines[1]):
        lines = lines[1:]  # a size header
    cells = _fields(lines) or characters(lines)
    return cells if is_stroked(cells) else None


def _fields(lines: Sequence[str]) -> Cells | None:
    if separator := next((s for s in "\t;," if all(s in line.strip(" ") for line in lines)), None):
        cells = [[_unquoted(field.strip()) for field in line.split(separator)] for line in lines]
        if all(_is_cell(cell) for row in cells for cell in row):
            return cells
    cells = [line.split() for line in lines]
    fields = [cell for row in cells for cell in row]
    has_water = any(cell in _WATER for cell in fields)
    return cells if has_water and len(cells[0]) > 1 and all(map(_is_cell, fields)) else None


def _unquoted(field: str) -> str:
    is_quoted = len(field) > 1 and field[0] == field[-1] == '"'
    return field[1:-1].replace('""', '"').strip() if is_quoted else field


def characters(lines: Sequence[str]) -> Cells:
    """One character a cell, or every second or third where the cells are spaced out."""
    marks = [(at, sign) for line in lines for at, sign in enumerate(line) if sign.strip()]
    anchors = [at for at, sign in marks if sign not in ACROSS]
    if not anchors:
        return [list(line) for line in lines]
    if any(sign in _WATER for _, sign in marks):
        # Strokes across may run through the gaps.
        start = min(anchors)
        pitch = gcd(*(at - start for at in anchors)) or 1
        end = max(anchors) + 1
    else:
        across = any(sign in ACROSS for _, sign in marks)
        spread = gcd(*(at - marks[0][0] for at, _ in marks))
        pitch = spread if across and spread > 1 else 1
        start = min(anchors) % pitch
        lengths = set(map(len, lines))
        end = lengths.pop() if len(lengths) == 1 else max(at for at, _ in marks) + 1
    return [[sign.strip() for sign in line.ljust(end)[start:end:pitch]] for line in lines]


def _is_cell(cell: str) -> bool:
    return cell in _WATER or cell in ACROSS or cell in DOWN or _clue(cell) is not None


def _clue(cell: str) -> int | None:
    if re.fullmatch("[1-9][0-9]?", cell):
        return int(cell)
    if re.fullmatch("[a-gA-DFG]", cell):
        return int(cell, 36)
    return UNKNOWN if cell == "?" else None


def is_stroked(cells: Cells) -> bool:
    """Whether most of its strokes join islands, which stray characters and bars do not."""
    sure = {*ACROSS, *DOWN} - {"-"}
    if len(cells) > 2 * MAX_SIDE or not any(cell in sure for row in cells for cell in row):
        return False
    if any(cell in DOWN for cell in cells[0]):
        return False
    runs = _runs(cells)
    if len(runs) == 1 and sum(bool(_clue(cell)) for row in cells for cell in row) > 2:
        return False  # one stroke among many islands is as likely a slip
    runs = [run for run in runs if run[0] != "-"]
    return 2 * sum(joins for _, joins in runs) >= len(runs)


def _runs(cells: Cells) -> list[tuple[str, bool]]:
    """Each unbroken stroke, and whether it has an island at both ends."""
    width = max(map(len, cells))
    rows = [row + [""] * (width - len(row)) for row in cells]
    runs = []
    for lines, strokes in ((rows, ACROSS), (zip(*rows, strict=True), DOWN)):
        for line in lines:
            kinds = "".join(
                "s" if cell in strokes else " " if cell in _WATER or not _clue(cell) else "i"
                for cell in line
            )
            for run in re.finditer("s+", kinds):
                ends = kinds[max(0, run.start() - 1)] + kinds[run.end() : run.end() + 1]
                runs.append((line[run.start()], ends == "ii"))
    return runs


def read_strokes(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.take_titles(piece)
    lines = [line for line in plain(piece.data.decode()).split("\n") if not is_comment(line)]
    if any(re.search(BRACKETED_ISLAND, line) for line in lines):
        return _read_bracketed(lines, builder)
    return build_stroked(stroked_cells(lines) or characters(lines), piece.line, builder)


def build_stroked(cells: Cells, line: int, builder: PuzzleBuilder) -> Puzzle:
    builder.genre = owner_of("strokes")
    _check_size(len(cells), max(map(len, cells)))
    for number, row in enumerate(cells, 1):
        if len(row) != len(cells[0]):
            raise InvalidPuzzleError(
                f"line {line}: the drawing is ragged: "
                f"row {number} has {len(row)} cells where {len(cells[0])} are expected"
            )
        if stray := next((cell for cell in row if not _is_cell(cell)), None):
            raise InvalidPuzzleError(
                f"line {line}: row {number} of the drawing has {quoted(stray)}, "
                "which is no island, bridge or water"
            )
    if not all(joins for _, joins in _runs(cells)):
        builder.warnings.append(
            "a drawn bridge does not join two islands; it may stand for a number that was mistyped"
        )
    grid = [[_clue(cell) or EMPTY for cell in row] for row in cells]
    return _finish(grid, segments_of_strokes(cells), builder)


def segments_of_strokes(cells: Cells) -> Segments:
    """A stroke reaches from the cell before it to the one after, unless that is water."""
    segments = {}
    for row, line in enumerate(cells):
        for column, cell in enumerate(line):
            for strokes, down, right in ((ACROSS, 0, 1), (DOWN, 1, 0)):
                if cell not in strokes:
                    continue
                near = [
                    (r, c)
                    for r, c in ((row - down, column - right), (row + down, column + right))
                    if 0 <= r < len(cells) and 0 <= c < len(cells[r])
                ]
                joined = [(r, c) for r, c in near if cells[r][c] in strokes or _clue(cells[r][c])]
                for other in joined or near[:1]:
                    (r1, c1), (r2, c2) = sorted([other, (row, column)])
                    segments[r1, c1, r2, c2] = strokes[cell]
    return segments


def _read_bracketed(lines: list[str], builder: PuzzleBuilder) -> Puzzle:
    """The terminal's drawing. A cell is four or five characters by two lines, or three by one."""
    builder.genre = owner_of("strokes")
    _check_size(len(lines) // 2, max(map(len, lines)) // 6)
    lines = _without_rulers(lines)
    clues = {}
    anchors = [at for line in lines for at, sign in enumerate(line) if sign in "·."]
    for number, line in enumerate(lines):
        for found in re.finditer(BRACKETED_ISLAND, line):
            clues[number, found.start() + 1] = _clue(found[0].strip("([ ])")) or EMPTY
    anchors += [at for _, at in clues]
    if not clues:
        raise InvalidPuzzleError("the drawing has no islands")
    left = min(anchors)
    spread = gcd(*(at - left for at in anchors))
    is_wide = spread % 4 != 0 or any(number % 2 for number, _ in clues)
    down, across = (2, 5) if max(clues.values()) > 9 else (1, 3) if is_wide else (2, 4)
    if spread % across:
        raise InvalidPuzzleError("the islands of the drawing do not stand in even columns")
    rows, columns = range(0, len(lines), down), range(left, max(anchors) + 1, across)
    _check_size(len(rows), len(columns))
    grid = [[clues.pop((row, column), EMPTY) for column in columns] for row in rows]
    if clues:
        raise InvalidPuzzleError("the islands of the drawing do not stand in even rows")

    def sign(row: int, column: int) -> str:
        return lines[row][column : column + 1].strip() if column >= 0 else ""

    if down == 1:
        cells = [
            [str(grid[r][c] or "") or sign(row, column) for c, column in enumerate(columns)]
            for r, row in enumerate(rows)
        ]
        return _finish(grid, segments_of_strokes(cells), builder)
    segments = {}
    for r, row in enumerate(rows):
        for c, column in enumerate(columns):
            if c + 1 < len(columns):
                between = sign(row, column + across - 2)
                segments[r, c, r, c + 1] = 4 if between == "#" else ACROSS.get(between, 0)
            if r + 1 < len(rows):
                signs = (sign(row + 1, column + side) for side in (-1, 0, 1))
                segments[r, c, r + 1, c] = sum(DOWN.get(each, 0) for each in signs)
    return _finish(grid, {edge: count for edge, count in segments.items() if count}, builder)


def _without_rulers(lines: list[str]) -> list[str]:
    if not re.fullmatch(r" *0(?: +\d+)* *", lines[0]):
        return lines
    margin = max(0, lines[0].index("0") - 1)
    return [line[margin:] for line in lines[1:]]


def _check_size(height: int, width: int) -> None:
    if max(height, width) > MAX_SIDE:
        raise InvalidPuzzleError(TOO_TALL if height > MAX_SIDE else TOO_WIDE)


def _finish(grid: list[list[int]], segments: Segments, builder: PuzzleBuilder) -> Puzzle:
    puzzle = builder.finish(grid, segments=segments)
    most = max(segments.values(), default=0)
    if most > (puzzle.max_bridges or most):
        builder.warnings.append(
            f"{most} bridges are drawn on one lane, but the puzzle was read with max_bridges "
            f"{puzzle.max_bridges}; give --max-bridges {most} if they are allowed"
        )
    return puzzle


def write_strokes(puzzle: Puzzle, segments: Segments) -> list[str]:
    """One character a cell where that shows everything, and else as in the terminal."""
    grid = puzzle.grid
    cells = [[clue_text(clue) if clue else "." for clue in row] for row in grid]
    for (r1, c1, r2, c2), count in segments.items():
        for row, column in ((r1, c1), (r2, c2)):
            if not grid[row][column]:
                cells[row][column] = (" -=E." if r1 == r2 else " |H#.")[count]
    room = max(len(cell) for row in cells for cell in row)
    lines = [" ".join(cell.rjust(room) for cell in row) for row in cells]
    is_whole = stroked_cells(lines) == cells and segments_of_strokes(cells) == segments
    if is_whole and all(joins for _, joins in _runs(cells)):
        return lines
    return _bracketed(puzzle, segments, 3 + room)


def _bracketed(puzzle: Puzzle, segments: Segments, pitch: int) -> list[str]:
    lines = [[" "] * (pitch * puzzle.width) for _ in range(2 * puzzle.height - 1)]

    def put(line: int, start: int, text: str) -> None:
        lines[line][start : start + len(text)] = text

    for (r1, c1, r2, _), count in segments.items():
        if r1 == r2:
            put(2 * r1, pitch * c1 + 2, _BROAD_ACROSS[count] * (pitch - 1))
        else:
            put(r1 + r2, pitch * c1, _BROAD_DOWN[count])
    for row, clues in enumerate(puzzle.grid):
        for column, clue in enumerate(clues):
            across = segments.get((row, column, row, column + 1), 0)
            down = segments.get((row, column, row + 1, column), 0)
            if clue:
                put(2 * row, pitch * column, f"({clue_text(clue)})")
            elif across and across == segments.get((row, column - 1, row, column)):
                put(2 * row, pitch * column + 1, _BROAD_ACROSS[across])
            elif down and down == segments.get((row - 1, column, row, column)):
                put(2 * row, pitch * column, _BROAD_DOWN[down])
            else:
                put(2 * row, pitch * column + 1, ".")
    return ["".join(line).rstrip() for line in lines]

"""Lists of islands: a size, if any, and a place and a number for each."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..._core.types import EMPTY, MAX_SIDE
from ..._errors import InvalidPuzzleError
from ..._puzzle.puzzle import Puzzle
from ..builder import PuzzleBuilder
from ..doubtful.stated_rules import key_of
from ..limits import quoted, stated_side
from ..naming import owner_of
from ..pieces import Piece
from .cells import TITLE_SIZE, row_text

# What other programs call an island's row, column and number, the likeliest first.
ROW_KEYS = ("row", "y", "r", "i", "posy", "ypos", "coordy", "line", "ligne", "fila", "zeile")
COLUMN_KEYS = (
    *("col", "column", "x", "c", "j", "posx", "xpos", "coordx", "colonne", "columna"),
    *("spalte",),
)
NUMBER_KEYS = (
    *("requiredbridges", "value", "number", "clue", "required", "target", "degree", "n"),
    *("num", "val", "v", "count", "weight", "bridges", "bridgecount", "numbridges"),
)

# The comment at the top of a .xy or .plain file: the width, the height and the kind.
SIZE_COMMENT = r"(?i)\s*#\s*(\d{1,9})\s*[:x]\s*(\d{1,9})\s*\((xy|plain)\)\s*"
Place = tuple[int, int, int]


class Islands(NamedTuple):
    places: Sequence[Place]  # row, column and number
    size: tuple[int, int] | None = None  # width and height
    # Pairs of indices into `places`, each with its number of bridges.
    bridges: Sequence[tuple[int, int, int]] = ()
    is_from_zero: bool = False  # by the definition of its format


def column_order(names: Sequence[str]) -> tuple[int, int, int] | None:
    """Where the row, the column and the number stand among a list's named columns."""
    keys = list(map(key_of, names))
    row, column, number = (
        next((keys.index(key) for key in known if key in keys), None)
        for known in (ROW_KEYS, COLUMN_KEYS, NUMBER_KEYS)
    )
    if row is None or column is None:
        return None
    if number is None and len(keys) == 3:
        number = 3 - row - column
    return None if number is None else (row, column, number)


def named_columns(line: str) -> list[str]:
    """The names in a header such as `x,y,n`; none if the line is something else."""
    names = re.findall(r"\w+", line) if re.fullmatch(r'[A-Za-z_\s,;"]{5,99}', line) else []
    return names if len(names) in (3, 4) and column_order(names) else []


def read_islands(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.take_titles(piece, owner_of("islands"))
    islands = parse_islands(piece.data.decode(), piece.line)
    if not islands.size and (size := re.search(TITLE_SIZE, builder.id or "")):
        islands = islands._replace(size=(int(size[1]), int(size[2])))
    return build_islands(islands, builder)


def parse_islands(text: str, first_line: int) -> Islands:
    """A .bgs or .xy file, or any lines of three numbers: column, row and number, unless named."""
    places: list[Place] = []
    bridges = []
    counts: list[int] = []
    order, length, in_bridges = (1, 0, 2), 3, False
    is_from_zero = False
    for line, original in enumerate(text.split("\n"), first_line):
        content = row_text(original).strip().lower()
        is_from_zero = is_from_zero or content == "field"
        if not places and (comment := re.fullmatch(SIZE_COMMENT, original)):
            counts, is_from_zero = [int(comment[1]), int(comment[2])], True
        elif not places and (names := named_columns(original)):
            order, length = column_order(names) or order, len(names)
        elif content.strip(",; ") in ("", "+", "field", "islands", "bridges"):
            in_bridges = in_bridges or content == "bridges"
        elif in_bridges:
            bridges.append(_bridge(content, line, len(places)))
        else:
            numbers = _numbers(only_numbers(content, order, length), line)
            if not places and (len(numbers) < 3 or re.search("[x×]", content)):
                counts += numbers
            elif len(numbers) == length:
                places.append((numbers[order[0]], numbers[order[1]], numbers[order[2]]))
            else:
                raise InvalidPuzzleError(f"line {line}: {quoted(content)} is no place and number")
    return Islands(places, _size(counts, len(places)), bridges, is_from_zero)


def only_numbers(line: str, order: Sequence[int], length: int) -> str:
    """A sheet's row with 3 for 3.0, and with 0 in the column that is not used, such as a name."""
    fields = re.split("[\t,;]", line[:1000].rstrip("\t,; "))
    if not 3 <= len(fields) <= length:
        return line
    fields += [""] * (length - len(fields))
    return ",".join(
        re.sub(r'(?<=\d)\.0+(?="?\s*$)', "", field) if at in order else "0"
        for at, field in enumerate(fields)
    )


def _numbers(content: str, line: int) -> list[int]:
    if len(content) > 200 or not re.fullmatch(r'[\d\s,;:|x×()\[\]"]*\d[\s,;.)\]"]*', content, re.A):
        raise InvalidPuzzleError(f"line {line}: {quoted(content)} is no place and number")
    return list(map(int, re.findall(r"\d+", content)))


def _bridge(content: str, line: int, islands: int) -> tuple[int, int, int]:
    found = re.fullmatch(r"\(\s*(\d{1,9})\s*,\s*(\d{1,9})\s*\|\s*(true|false)\s*\)", content)
    if not found or max(int(found[1]), int(found[2])) >= islands:
        raise InvalidPuzzleError(
            f"line {line}: {quoted(content)} is no bridge between two of the {islands} islands"
        )
    return int(found[1]), int(found[2]), 1 + (found[3] == "true")


def _size(counts: list[int], islands: int) -> tuple[int, int] | None:
    """From the numbers above the list: a side or two, and perhaps the number of islands."""
    if len(counts) > 3 or (len(counts) == 3 and counts[2] != islands):
        raise InvalidPuzzleError(f"the header says {counts[-1]} islands, but {islands} are listed")
    if not counts or counts == [islands]:
        return None
    return counts[0], counts[:2][-1]


def build_islands(islands: Islands, builder: PuzzleBuilder) -> Puzzle:
    grid, places = grid_of(islands)
    rows = [(*places[a][:2], *places[b][:2], count) for a, b, count in islands.bridges]
    ordered = sorted((*min(row[:2], row[2:4]), *max(row[:2], row[2:4]), row[4]) for row in rows)
    owner = owner_of("islands")
    if islands.size is None and builder.genre not in (None, owner):
        builder.warnings.append("the list states no size, so the grid ends at its last clues")
    if not islands.is_from_zero and places is islands.places and _may_count_from_one(places, grid):
        builder.warnings.append(
            "the places were counted from 0, which leaves the first row and column empty; "
            "if they count from 1, take 1 off each"
        )
    return builder.finish(grid, position={owner.position_key: ordered} if ordered else None)


def _may_count_from_one(places: Sequence[Place], grid: list[list[int]]) -> bool:
    """An empty margin on all four sides is meant."""
    reaches_edge = any(grid[-1]) or any(row[-1] for row in grid)
    return reaches_edge and all(row and column for row, column, _ in places)


def grid_of(islands: Islands) -> tuple[list[list[int]], Sequence[Place]]:
    """The grid, and the places counted from 0."""
    places = islands.places
    if not places:
        raise InvalidPuzzleError("the list has no islands")
    rows, columns, _ = zip(*places, strict=True)
    lowest = min(*rows, *columns)
    if lowest < 0:
        raise InvalidPuzzleError("an island has a negative row or column")
    needed = max(columns) + 1, max(rows) + 1
    width, height = islands.size or needed
    if needed[0] > width or needed[1] > height:
        if lowest and needed[0] - 1 <= width and needed[1] - 1 <= height:
            places = [(row - 1, column - 1, clue) for row, column, clue in places]
        elif needed[0] <= height and needed[1] <= width:
            width, height = height, width
        elif max(width, height) <= MAX_SIDE:
            raise InvalidPuzzleError(f"an island lies outside the {width}×{height} grid")
    width = stated_side(str(min(width, 10**10)), "columns")
    grid = [[EMPTY] * width for _ in range(stated_side(str(min(height, 10**10)), "rows"))]
    for row, column, clue in places:
        if row >= height or column >= width or grid[row][column]:
            raise InvalidPuzzleError(f"two islands stand in row {row}, column {column}")
        grid[row][column] = clue
    return grid, places

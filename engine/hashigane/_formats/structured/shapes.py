"""Finds the puzzle in a record of another program, whatever its keys are called."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from ..._errors import InvalidPuzzleError
from ..doubtful.stated_rules import key_of
from ..limits import quoted
from ..programs.links import is_link
from ..sources.encoding import plain
from ..text.cells import is_mostly_cells
from ..text.islands import COLUMN_KEYS, NUMBER_KEYS, ROW_KEYS, Islands, Place

_PUZZLE_KEYS = (
    *("grid", "islands", "puzzle", "problem", "board", "clues", "matrix", "nodes"),
    *("cells", "rows", "map", "field", "question", "input", "url", "link", "gameid"),
)
_LIST_KEYS = ("islands", "island", "nodes")
_NO_PUZZLE_KEY = r"solution|solved|answer|output|position|bridges|edges|walls|moves|history|^sol$"
_PLACE_KEYS = ("position", "pos", "coordinates", "coords", "coord", "location", "cell", "point")
_WIDTH_KEYS = (
    *("width", "w", "cols", "columns", "numcols", "numcolumns", "ncols", "colcount"),
    *("columncount", "sizex", "xsize", "gridwidth", "boardwidth"),
)
_HEIGHT_KEYS = (
    *("height", "h", "rows", "numrows", "nrows", "rowcount"),
    *("sizey", "ysize", "gridheight", "boardheight"),
)
_SIZE_KEYS = ("size", "gridsize", "boardsize", "dimensions", "dimension", "dim", "grid")
_WIDEST_MARGIN = 2
_NAME_KEYS = ("id", "index", "idx", "name")


class Located(dict[str, Any]):
    """An object, and the line on which it starts."""

    def __init__(self, line: int, *pairs: Any) -> None:
        super().__init__(*pairs)
        self.line = line


class Shape(Enum):
    ROWS = auto()  # lists of cells, or strings
    FLAT = auto()  # all the cells in one list or string, beside a width
    ISLANDS = auto()
    TEXT = auto()  # a link, or a grid in one string


class Content(NamedTuple):
    key: str
    shape: Shape
    # Whether its key says that this is the puzzle, and not one of several.
    is_named: bool


def contents(record: Mapping[str, Any]) -> list[Content]:
    """The fields that could be a puzzle, the likeliest first."""
    found = []
    for name, value in record.items():
        key = key_of(name)
        shape = None if re.search(_NO_PUZZLE_KEY, key) else shape_of(value, key)
        if shape and (shape is not Shape.FLAT or size_of(record)[0]):
            found.append(Content(name, shape, key in _PUZZLE_KEYS or shape is Shape.ISLANDS))
    rank = {key: index for index, key in enumerate(_PUZZLE_KEYS)}
    return sorted(found, key=lambda content: rank.get(key_of(content.key), len(rank)))


def shape_of(value: object, key: str = "") -> Shape | None:
    if isinstance(value, str):
        if is_link(value) or _is_grid_text(value):
            return Shape.TEXT
        is_packed = key in _PUZZLE_KEYS and re.fullmatch(r"(?=.*[0._-])[\d._?-]{9,}", value)
        return Shape.FLAT if is_packed else None
    if not isinstance(value, list) or not value:
        return None
    first = value[0]
    if isinstance(first, Mapping):
        return Shape.ISLANDS if _place(first) else None
    if isinstance(first, list):
        if not first or any(isinstance(cell, (list, Mapping)) for cell in first):
            return None
        if any(isinstance(cell, str) and len(cell) > 3 for cell in first):
            return None
        is_listed = key in _LIST_KEYS and len(first) == 3 and bool(first[2])
        return Shape.ISLANDS if is_listed else Shape.ROWS
    if all(isinstance(row, str) for row in value) and len(first) > 1:
        is_rows = not any("\n" in row or "/" in row for row in value) and not is_link(first)
        return Shape.ROWS if is_rows and _are_rows(value) else None
    return Shape.FLAT if key in _PUZZLE_KEYS or key == "data" else None


def _is_grid_text(text: str) -> bool:
    rows = text.strip("\n").split("\n" if "\n" in text else "/", 8)
    return len(rows) > 1 and _are_rows(rows) and not re.fullmatch(r"\d+/\d+(?:/\d+)?", text[:12])


def _are_rows(rows: list[str]) -> bool:
    start = plain("".join(row[:1000] for row in rows[:300]))
    return bool(re.search(r"[\d?.]", start)) and is_mostly_cells(re.sub(r"[*=|$]", "", start))


def size_of(record: Mapping[str, Any]) -> tuple[tuple[int, int] | None, list[str]]:
    """The stated width and height, and the fields that state them."""
    names = {key_of(name): name for name in record}
    width, height = (
        next((names[k] for k in keys if k in names and _whole(record[names[k]]) is not None), None)
        for keys in (_WIDTH_KEYS, _HEIGHT_KEYS)
    )
    if width and height:
        return (_whole(record[width]) or 0, _whole(record[height]) or 0), [width, height]
    for name in (names[key] for key in _SIZE_KEYS if key in names):
        stated = record[name]
        if isinstance(stated, Mapping):
            named = {"w": stated.get("x"), "h": stated.get("y"), **stated}
            size = size_of({key: v for key, v in named.items() if not isinstance(v, Mapping)})[0]
        else:
            parts = re.split("[x×,]", stated[:30]) if isinstance(stated, str) else stated
            sides = list(map(_whole, parts[:3] if isinstance(parts, list) else [parts]))
            size = (sides[0] or 0, sides[-1] or 0) if len(sides) in (1, 2) and all(sides) else None
        if size:
            return size, [name]
    side = _whole(record[names["n"]]) if "n" in names else None
    if side and any(_has_side(value, key_of(name), side) for name, value in record.items()):
        return (side, side), [names["n"]]
    return None, []


def _has_side(value: Any, key: str, side: int) -> bool:
    """An `n` may as well count the islands or number the puzzle, so the cells must bear it out."""
    shape = shape_of(value, key)
    if shape is not Shape.ISLANDS:
        return shape is Shape.FLAT and len(value) == side * side
    try:
        places = islands_of(value, None, is_row_first=False).places
    except InvalidPuzzleError:
        return False
    last = max(max(place[:2]) for place in places)
    return side != len(places) and side - _WIDEST_MARGIN - 1 <= last <= side


def islands_of(listed: list[Any], size: tuple[int, int] | None, *, is_row_first: bool) -> Islands:
    """`is_row_first` is for the places that are bare lists."""
    places = []
    for number, island in enumerate(listed, 1):
        if isinstance(island, list) and len(island) == 3:
            island = dict(zip(("x", "y", "value"), island, strict=True))
            if is_row_first:
                island["x"], island["y"] = island["y"], island["x"]
        if not isinstance(island, Mapping) or not (place := _place(island, is_row_first)):
            raise InvalidPuzzleError(
                f"island {number} is {quoted(str(island)[:99])}, without a place and a number"
            )
        places.append(place)
    return Islands(places, size)


def _place(island: Mapping[str, Any], is_row_first: bool = False) -> Place | None:
    fields = {key_of(name): value for name, value in island.items()}
    within = next((fields.pop(key) for key in _PLACE_KEYS if key in fields), None)
    if isinstance(within, Mapping):
        fields = {key_of(name): value for name, value in within.items()} | fields
    elif isinstance(within, list) and len(within) == 2:
        fields = dict(zip("yx" if is_row_first else "xy", within, strict=True)) | fields
    numbers = {key: -1 if value == "?" else _whole(value) for key, value in fields.items()}
    row, column, clue = (
        next((key for key in keys if numbers.get(key) is not None), None)
        for keys in (ROW_KEYS, COLUMN_KEYS, NUMBER_KEYS)
    )
    if clue is None:
        others = [k for k, n in numbers.items() if n and k not in (row, column, *_NAME_KEYS)]
        clue = others[0] if len(others) == 1 else None
    if row is None or column is None or clue is None:
        return None
    return numbers[row] or 0, numbers[column] or 0, numbers[clue] or 0


def _whole(value: object) -> int | None:
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"\s*-?\d{1,12}\s*", value) else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None

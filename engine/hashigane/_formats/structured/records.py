"""Our own format: one JSON object for a puzzle."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..._core.types import MAX_SIDE
from ..._errors import InvalidPuzzleError
from ..._puzzle.puzzle import Puzzle, stated_limits
from ..builder import PuzzleBuilder
from ..limits import MAX_NESTING
from ..pieces import Kind, Piece
from ..sources.encoding import plain_outside_strings
from ..splitting.json_scan import Extent

MORE_FOLLOWS = "more follows the record; give each record its own line"
_DECODER = json.JSONDecoder()
_ALONE = Piece(Kind.JSON, "", 1, b"")
_NOT_NUMBERS = frozenset((str, type(None)))
_ANSWERS = ("position", "solution")
_CONTENTS = ("grid", *_ANSWERS)
_SIDE_KEYS = (("width", "cols", "columns"), ("height", "rows"))
_OWN_FIELDS = ("id", "genre", "grid", "max_numbers", "max_bridges", *_ANSWERS)


def read_record(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    """A record, or a bare JSON grid."""
    value = _json_value(piece.data, piece.line)
    if isinstance(value, list):
        from .foreign_records import read_bare_list

        return read_bare_list(value, piece, builder)
    if not isinstance(value, dict):
        raise InvalidPuzzleError("a puzzle record must be a JSON object")
    return read_fields(value, builder, piece)


def read_fields(record: Mapping[str, Any], builder: PuzzleBuilder, piece: Piece = _ALONE) -> Puzzle:
    fields = _with_lower_keys(record)
    grid = fields.get("grid")
    if not _has_numbers(grid):
        from .foreign_records import read_foreign

        return read_foreign(record, piece, builder)
    if piece.fields:
        builder.take_titles(piece)
    rest = [(k, v) for k, v in record.items() if str(k).lower() not in _CONTENTS]
    builder.take_fields([*piece.fields, *rest], ("id",))
    position = fields.get("position")
    if position and isinstance(position, Mapping):
        position = _with_lower_keys(position)
    puzzle = builder.finish(grid, position=position, solution=fields.get("solution"))
    if builder.extra:
        width, height = (_side(fields, keys) for keys in _SIDE_KEYS)
        builder.doubt_size(width, height, puzzle)
    return puzzle


def _side(fields: Mapping[str, Any], keys: tuple[str, ...]) -> int | None:
    sides = (fields.get(key) for key in keys)
    return next((side for side in sides if type(side) is int and 0 <= side < 10**9), None)


def _has_numbers(grid: object) -> bool:
    """As against strings, nulls, islands or one flat list, which other programs write."""
    if not isinstance(grid, list):
        return not (grid is None or isinstance(grid, (str, Mapping)))
    if not grid:
        return True
    if not isinstance(grid[0], (list, tuple)):
        return hasattr(grid[0], "ndim")
    with suppress(TypeError, OverflowError):
        sum(map(sum, grid[: MAX_SIDE + 1]))  # the quickest way to see only numbers
        return True
    rows = (row for row in grid[: MAX_SIDE + 1] if isinstance(row, list))
    return not any(_NOT_NUMBERS.intersection(map(type, row)) for row in rows)


def write_record(puzzle: Puzzle, extra: Mapping[str, Any] | None = None) -> str:
    fields = {
        "id": puzzle.id,
        "genre": puzzle.genre,
        "grid": puzzle.grid,
        **stated_limits(puzzle),
        "grade": puzzle.grade,
        "rating": puzzle.rating,
        "position": puzzle.position,
        "solution": puzzle.solution,
    }
    stated: dict[str, Any] = {key: field for key, field in fields.items() if field is not None}
    for name, value in (extra or {}).items():
        # Under one of our names, it would be read back in our sense.
        is_taken = name.lower() in _OWN_FIELDS or name.lower() in stated
        stated[f"original_{name}" if is_taken else name] = value
    return json.dumps(stated, separators=(",", ":"))


def _with_lower_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {str(key).lower(): field for key, field in fields.items()}


def _json_value(data: bytes, line: int) -> Any:
    text = plain_outside_strings(data.decode()).rstrip()
    extent = Extent()
    closed = extent.feed(text.encode(), 0)
    if extent.deepest > MAX_NESTING:
        raise InvalidPuzzleError(f"the JSON nests deeper than the limit of {MAX_NESTING}")
    try:
        value, end = _DECODER.raw_decode(text, len(text) - len(text.lstrip()))
    except json.JSONDecodeError as error:
        cut_short = not closed and (error.pos >= len(text) or "Unterminated" in error.msg)
        cause = "it is cut short" if cut_short else f"{error.msg} (column {error.colno})"
        raise InvalidPuzzleError(
            f"line {line + error.lineno - 1}: this is not valid JSON: {cause}"
        ) from None
    except ValueError:
        raise InvalidPuzzleError("the JSON holds a number with far too many digits") from None
    if text[end:].lstrip()[:1] not in ("", "#"):
        raise InvalidPuzzleError(f"line {line}: {MORE_FOLLOWS}")
    return value

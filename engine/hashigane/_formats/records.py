"""Our own format: one JSON object for a puzzle."""

import json
import re
from collections.abc import Mapping
from typing import Any

from .._core.types import Grade
from .._errors import InvalidPuzzleError
from .._genres import GENRES
from .._puzzle.puzzle import Puzzle, is_rating, stated_limits
from .builder import PuzzleBuilder
from .encoding import plain
from .json_scan import Extent
from .limits import MAX_NESTING
from .naming import genre_called

MORE_FOLLOWS = "more follows the record; give each record its own line"
_DECODER = json.JSONDecoder()
_GRADES = tuple(Grade)
_OWN_FIELDS = ("id", "genre", "grid", "max_numbers", "max_bridges", "grade", "position", "solution")


def read_record(data: bytes, line: int, builder: PuzzleBuilder) -> Puzzle:
    """A record, or a bare JSON grid."""
    value = _json_value(data, line)
    if isinstance(value, list):
        return builder.finish(value)
    if not isinstance(value, dict):
        raise InvalidPuzzleError("a puzzle record must be a JSON object")
    return read_fields(value, builder)


def read_fields(record: Mapping[str, Any], builder: PuzzleBuilder) -> Puzzle:
    fields = _with_lower_keys(record)
    builder.id = _id_text(fields.get("id"))
    builder.extra |= {str(k): v for k, v in record.items() if str(k).lower() not in _OWN_FIELDS}
    genre = fields.get("genre")
    if isinstance(genre, str):
        builder.genre = GENRES.get(genre) or genre_called(genre)
    elif genre is not None:
        raise InvalidPuzzleError(f'the "genre" must be one of {", ".join(GENRES)}')
    if fields.get("grid") is None:
        raise InvalidPuzzleError('the record has no "grid"')
    if fields.get("max_bridges") is not None:
        builder.max_bridges = fields["max_bridges"]
    grade = fields.get("grade")
    grade = grade.lower() if isinstance(grade, str) else None
    # Other programs rate in stars or words, and that stays among the extra fields.
    rating = fields["rating"] if is_rating(fields.get("rating")) else None
    if rating is not None:
        builder.extra = {key: v for key, v in builder.extra.items() if key.lower() != "rating"}
    position = fields.get("position")
    if isinstance(position, Mapping):
        position = _with_lower_keys(position)
    return builder.finish(
        fields["grid"],
        max_numbers=fields.get("max_numbers"),
        grade=grade if grade in _GRADES else None,
        rating=rating,
        position=position,
        solution=fields.get("solution"),
    )


def write_record(puzzle: Puzzle) -> str:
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
    stated = {key: field for key, field in fields.items() if field is not None}
    return json.dumps(stated, separators=(",", ":"))


def _with_lower_keys(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {str(key).lower(): field for key, field in fields.items()}


def _json_value(data: bytes, line: int) -> Any:
    text = _plain_outside_strings(data.decode()).rstrip()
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


def _plain_outside_strings(text: str) -> str:
    """Full-width digits and spaces become plain ones, but an id stays as it was written."""
    if text.isascii() or plain(text) == text:
        return text
    parts = re.split(r'("[^"\\]*(?:\\.[^"\\]*)*"?)', text)
    parts[::2] = map(plain, parts[::2])
    return "".join(parts)


def _id_text(stated: object) -> str | None:
    if isinstance(stated, str):
        return stated
    return str(stated) if type(stated) in (int, float) else None

"""The puzzle: a genre, a grid of clues, and what its record said about it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from .._core.arrays import integer_rows
from .._core.board import Board, clue_bytes, clue_count, whole_number
from .._core.types import BRIDGE_LIMITS, Grade, Rows
from .._errors import InvalidPuzzleError, UsageError
from .._genres import GENRES, genre_named

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

    from .._genre import Genre

_HIGHEST_MAX_NUMBERS = 2**31 - 1
_NO_NOTES: tuple[None, Mapping[str, Any]] = (None, {})
_T = TypeVar("_T")


class Puzzle(Board):
    """An immutable puzzle. Two are equal when their genre, grid and limits are.

    >>> import hashigane as hg
    >>> puzzle = hg.Puzzle("hashi", [[1, 0, -1]], id="mine")
    >>> puzzle.width, puzzle.height, puzzle.grid
    (3, 1, ((1, 0, -1),))
    """

    __slots__ = ("_malformed", "_notes", "_position", "genre", "grade", "id", "rating", "solution")

    genre: str
    id: str | None
    grade: Grade | None
    rating: int | None
    solution: Rows | None
    """The solution that the record states. It has not been checked."""
    _position: Rows | None
    # The answer that its record stated but that could not be read: the field's name, and why.
    _malformed: tuple[str, str] | None
    # Its reader's warning, and the fields that the reader had no use for.
    _notes: tuple[str | None, Mapping[str, Any]]

    def __init__(
        self,
        genre: str,
        grid: ArrayLike,
        *,
        max_numbers: int | None = None,
        max_bridges: int | None = None,
        id: str | None = None,
        grade: str | None = None,
        rating: int | None = None,
        position: Mapping[str, ArrayLike] | None = None,
        solution: ArrayLike | None = None,
    ) -> None:
        kind = genre_named(genre)
        bridges = _bridge_limit(kind, max_bridges)
        super().__init__(grid, _number_limit(kind, max_numbers), kind.max_clue(bridges), bridges)
        if kind.needs_a_clue and not clue_count(self):
            raise InvalidPuzzleError(f"the grid has no {kind.clue_noun}s")
        if id is not None and not isinstance(id, str):
            raise InvalidPuzzleError("the id must be a string")
        store = partial(object.__setattr__, self)
        store("genre", kind.name)
        store("id", id)
        store("_malformed", None)
        store("_notes", _NO_NOTES)
        store("grade", None if grade is None else _grade_named(grade))
        if not (rating is None or is_rating(rating)):
            raise InvalidPuzzleError("the rating must be a whole number, 0 or more")
        store("rating", whole_number(rating))
        store("solution", None if solution is None else integer_rows(solution, "solution"))
        store(
            "_position", None if position is None else read_position(kind, position, integer_rows)
        )

    @property
    def position(self) -> dict[str, Rows] | None:
        """What has been drawn so far, as {"bridges": …} or {"walls": …}."""
        return None if self._position is None else {genre_of(self).position_key: self._position}

    @property
    def warning(self) -> str | None:
        """Says so if its text has another likely reading, or states a rule that was ignored."""
        return self._notes[0]

    @property
    def extra(self) -> dict[str, Any]:
        """The fields of its record, or the columns of its sheet, that have no meaning here."""
        return dict(self._notes[1])

    def __array__(
        self, dtype: DTypeLike | None = None, copy: bool | None = None
    ) -> NDArray[np.int_]:
        import numpy as np

        return np.array(self.grid, dtype=dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return _identity(self) == _identity(other) and self.grid == other.grid

    def __hash__(self) -> int:
        return hash(_identity(self))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a puzzle cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a puzzle cannot be changed")

    def __reduce__(self) -> tuple[Any, ...]:
        has_state = self._malformed or any(self._notes)
        notes = self._notes[0], {k: v for k, v in self._notes[1].items() if _can_pickle(v)}
        state = {"_malformed": self._malformed, "_notes": notes} if has_state else None
        return partial(Puzzle, **_fields(self)), (), state

    def __setstate__(self, state: tuple[str, str] | dict[str, Any]) -> None:
        # A pickle of release 50c3357 holds `_malformed` alone.
        for name, value in (state if isinstance(state, dict) else {"_malformed": state}).items():
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        name = "" if self.id is None else f" {self.id!r}"
        return f"<Puzzle{name}: {self.genre}, {self.width}x{self.height}>"


def _can_pickle(value: object) -> bool:
    """A program's own record may hold anything, and must not keep its puzzle from travelling."""
    import pickle

    try:
        return isinstance(value, (str, int, float)) or bool(pickle.dumps(value))
    except Exception:  # whatever the object's class raises
        return False


def genre_of(puzzle: Puzzle) -> Genre:
    return GENRES[puzzle.genre]


def require_puzzle(value: object) -> Puzzle:
    if not isinstance(value, Puzzle):
        raise UsageError(f"expected a Puzzle, as parse returns, not {type(value).__name__}")
    return value


def replace(puzzle: Puzzle, **changes: Any) -> Puzzle:
    """A copy of the puzzle with other values for some of its constructor's arguments."""
    copy = Puzzle(**(_fields(puzzle) | changes))
    if puzzle._notes is not _NO_NOTES and copy == puzzle:
        annotate(copy, *puzzle._notes)
    return copy


def annotate(puzzle: Puzzle, warning: str | None, extra: Mapping[str, Any]) -> None:
    """For a reader, on a puzzle that it has yet to hand out."""
    puzzle.__setstate__({"_notes": (warning, extra)})


def with_grid(puzzle: Puzzle, grid: ArrayLike) -> Puzzle:
    """Other clues under the same rules, without what the record said of the old ones."""
    return Puzzle(
        puzzle.genre, grid, max_numbers=puzzle.max_numbers, max_bridges=puzzle.max_bridges
    )


def stated_limits(puzzle: Puzzle) -> dict[str, int]:
    """The limits that a record of the puzzle carries: `max_bridges` only if it is unusual."""
    limits = {"max_numbers": puzzle.max_numbers}
    if puzzle.max_bridges != genre_of(puzzle).default_max_bridges:
        limits["max_bridges"] = puzzle.max_bridges
    return {name: limit for name, limit in limits.items() if limit is not None}


def is_rating(value: object) -> bool:
    number = whole_number(value)
    return number is not None and 0 <= number < 2**63


def note_malformed(puzzle: Puzzle, field: str, cause: str) -> None:
    """For a reader, on a puzzle that it has yet to hand out."""
    puzzle.__setstate__({"_malformed": (field, cause)})


def malformed_field(puzzle: Puzzle) -> str | None:
    return puzzle._malformed[0] if puzzle._malformed else None


def require_readable(puzzle: Puzzle, *fields: str) -> None:
    """Raises if one of these was left off the puzzle, lest an empty board stand in for it."""
    if puzzle._malformed and puzzle._malformed[0] in fields:
        raise InvalidPuzzleError(puzzle._malformed[1])


def read_position(genre: Genre, position: object, read: Callable[[object, str, int], _T]) -> _T:
    """The rows of a position in the record's form, checked for their shape alone."""
    key = genre.position_key
    if not isinstance(position, Mapping) or key not in position:
        raise InvalidPuzzleError(f'a {genre.title} position must have the form {{"{key}": […]}}')
    return read(position[key], f"position's {key}", 5 if genre.marks_are_counts else 4)


def _identity(puzzle: Puzzle) -> tuple[object, ...]:
    return puzzle.genre, puzzle.width, puzzle.max_numbers, puzzle.max_bridges, clue_bytes(puzzle)


def _fields(puzzle: Puzzle) -> dict[str, Any]:
    stated = ("id", "grade", "rating", "position", "solution")
    names = ("genre", "grid", "max_numbers", "max_bridges", *stated)
    return {name: getattr(puzzle, name) for name in names}


def _number_limit(genre: Genre, stated: object) -> int | None:
    if stated is None or genre.default_max_numbers is None:
        return genre.default_max_numbers
    limit = whole_number(stated)
    if limit is None or not 1 <= limit <= _HIGHEST_MAX_NUMBERS:
        raise InvalidPuzzleError("max_numbers must be a whole number, 1 or more")
    return limit


def _bridge_limit(genre: Genre, stated: object) -> int | None:
    if stated is None or genre.default_max_bridges is None:
        return genre.default_max_bridges
    limit = whole_number(stated)
    if limit not in BRIDGE_LIMITS:
        raise InvalidPuzzleError(f"max_bridges must be a whole number, 1 to {BRIDGE_LIMITS[-1]}")
    return limit


def _grade_named(name: str) -> Grade:
    try:
        return Grade(name)
    except ValueError:
        raise InvalidPuzzleError(f"the grade must be one of {', '.join(Grade)}") from None

"""What is asked of the generator."""

from __future__ import annotations

import math
import re
from collections.abc import Collection
from numbers import Real
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from .._core.board import clue_count, whole_number
from .._core.types import BRIDGE_LIMITS, Cell, Grade, Rows
from .._errors import UsageError
from .._genres import genre_named

if TYPE_CHECKING:
    from .._genre import Genre
    from .._puzzle.puzzle import Puzzle

GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)
SYMMETRIES = ("rotational", "mirror", "both")

# "LOW-HIGH", a pair, or one number for both ends.
Span: TypeAlias = str | float | tuple[float, float]

_HIGHEST_BOUND = 10**9
_NUMBER = r"\s*(\d{1,30}(?:\.\d*)?)\s*"


class PuzzleRequest(NamedTuple):
    """With a seed and an index, it names one puzzle. `of` checks a user's arguments."""

    genre: str
    width: int
    height: int
    grade: Grade | None = None
    # None makes different puzzles each time.
    seed: str | None = None
    # For `make_puzzle`: what the one puzzle is called.
    id: str | None = None
    # For `make_puzzle`: "sparse" or "dense", as far as the board allows.
    style: str | None = None
    symmetry: str | None = None
    layout: Puzzle | None = None
    # For Hashi's charts: a grid with ? wherever an island may be.
    area: Rows | None = None
    clues: tuple[int, int] | None = None
    doubles_percent: int | None = None
    rating: tuple[int, int] | None = None
    # None is the genre's default. A layout brings its own.
    max_bridges: int | None = None
    max_numbers: int | None = None

    @classmethod
    def of(
        cls,
        genre: str,
        size: str | tuple[int, int] | None,
        grade: str | None = None,
        seed: int | str | None = None,
        *,
        symmetry: str | None = None,
        layout: Puzzle | None = None,
        clues: Span | None = None,
        doubles: float | None = None,
        rating: Span | None = None,
        max_bridges: int | None = None,
    ) -> PuzzleRequest:
        """Raises UsageError for an argument that is wrong, or that contradicts another."""
        kind = genre_named(genre)
        if grade is not None and grade not in GRADES:
            raise UsageError(f"the grade must be one of {', '.join(GRADES)}")
        if symmetry is not None and symmetry not in SYMMETRIES:
            raise UsageError(f"the symmetry must be one of {', '.join(SYMMETRIES)}")
        limit = _bridge_limit(kind, max_bridges)
        request = cls(
            kind.name,
            *_size(kind, size, layout),
            grade=None if grade is None else Grade(grade),
            seed=None if seed is None else str(seed),
            symmetry=symmetry,
            layout=layout,
            clues=_span("clues", clues),
            doubles_percent=_percent(kind, doubles, layout.max_bridges if layout else limit),
            rating=_span("rating", rating),
            max_bridges=limit,
        )
        if layout is not None:
            _check_layout(kind, layout, request)
        return request

    def described(self, noun: str) -> str:
        """As in "hard 9x9 Hashi puzzle with mirror symmetry"."""
        kind = genre_named(self.genre)
        symmetry = "both symmetries" if self.symmetry == "both" else f"{self.symmetry} symmetry"
        wishes = [
            self.symmetry and symmetry,
            self.clues and f"{_spelled(self.clues)} {kind.clue_noun}s",
            self.doubles_percent is not None and f"{self.doubles_percent}% doubles",
            self.rating and f"a rating of {_spelled(self.rating)}",
        ]
        having = " and ".join(wish for wish in wishes if wish)
        words = (
            self.grade,
            f"{self.width}x{self.height} {kind.title} {noun}",
            self.layout and "on this layout",
            having and f"with {having}",
        )
        return " ".join(word for word in words if isinstance(word, str) and word)


class Aims(NamedTuple):
    """What an author wants of a draft, beside one solution."""

    symmetry: str | None = None
    # No clue is added, moved or taken away.
    keeps_places: bool = False
    grade: Grade | None = None


def images_of(cell: Cell, width: int, height: int, symmetry: str | None) -> list[Cell]:
    """The cell, then its image under each turn or flip of the symmetry. On an axis they repeat."""
    row, column = cell
    images = [cell]
    if symmetry in ("mirror", "both"):
        images.append((row, width - 1 - column))
    if symmetry in ("rotational", "both"):
        images += [(height - 1 - r, width - 1 - c) for r, c in images]
    return images


def missing_images(puzzle: Puzzle, symmetry: str | None) -> list[Cell]:
    """The empty cells at which the symmetry wants a clue."""
    grid, width, height = puzzle.grid, puzzle.width, puzzle.height
    places = ((r, c) for r, row in enumerate(grid) for c, clue in enumerate(row) if clue)
    images = (image for place in places for image in images_of(place, width, height, symmetry))
    return sorted({(r, c) for r, c in images if not grid[r][c]}) if symmetry else []


def _size(genre: Genre, size: object, layout: Puzzle | None) -> tuple[int, int]:
    least, most = genre.generation.min_side, genre.generation.max_side
    if layout is None:
        width, height = _sides(size)
    else:
        width, height, least = layout.width, layout.height, 1
        if size is not None and _sides(size) != (width, height):
            raise UsageError(f"the layout is {width}x{height}: leave out the size")
    if min(width, height) < least or max(width, height) > most:
        raise UsageError(
            f"{genre.title} is generated from {least}x{least} to {most}x{most}, "
            f"not at {width}x{height}"
        )
    return width, height


def _sides(size: object) -> tuple[int, int]:
    if isinstance(size, str):
        if match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", size):
            return int(match[1]), int(match[2])
    elif isinstance(size, Collection) and _is_pair(size):
        width, height = map(whole_number, size)
        if width is not None and height is not None:
            return width, height
    raise UsageError(f"the size must be a width and a height, as in 9x7, not {size!r}")


def _is_pair(value: Collection[object]) -> bool:
    if isinstance(value, (tuple, list)):
        return len(value) == 2
    return getattr(value, "shape", None) == (2,)


def _span(name: str, stated: object) -> tuple[int, int] | None:
    """The whole numbers within it."""
    ends: list[object] = [stated, stated]
    if stated is None:
        return None
    if isinstance(stated, str):
        if match := re.fullmatch(f"{_NUMBER}(?:[-–]{_NUMBER})?", stated):
            ends = [float(match[1]), float(match[2] or match[1])]
    elif isinstance(stated, Collection) and _is_pair(stated):
        ends = list(stated)
    low, high = map(_real, ends)
    if not 0 <= low <= high:
        raise UsageError(f"{name} must be a range from low to high, as in 20-30, not {stated!r}")
    low, high = min(low, _HIGHEST_BOUND), min(high, _HIGHEST_BOUND)
    if math.ceil(low) > high:
        raise UsageError(f"{name} must take in a whole number, and {stated!r} does not")
    return math.ceil(low), math.floor(high)


def _real(value: object) -> float:
    """Not a number, for anything that is none."""
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    return float(max(min(value, 1e30), -1)) if is_number else math.nan  # type: ignore[call-overload]


def _spelled(span: tuple[int, int]) -> str:
    return " to ".join(map(str, dict.fromkeys(span)))


def _bridge_limit(genre: Genre, stated: object) -> int | None:
    if stated is None:
        return None
    if genre.default_max_bridges is None:
        raise UsageError(f"max_bridges does not apply to {genre.title}")
    if (limit := whole_number(stated)) not in BRIDGE_LIMITS:
        raise UsageError(f"max_bridges must be a whole number, 1 to {BRIDGE_LIMITS[-1]}")
    return None if limit == genre.default_max_bridges else limit


def _percent(genre: Genre, doubles: object, max_bridges: int | None) -> int | None:
    if doubles is None:
        return None
    if not genre.marks_are_counts:
        raise UsageError(f"doubles does not apply to {genre.title}")
    if not 0 <= _real(doubles) <= 1:
        raise UsageError(f"doubles must be a share from 0 to 1, as in 0.3, not {doubles!r}")
    percent = round(100 * _real(doubles))
    if percent and max_bridges == 1:
        raise UsageError("there can be no doubles when max_bridges is 1")
    return percent


def _check_layout(genre: Genre, layout: Puzzle, request: PuzzleRequest) -> None:
    if layout.genre != genre.name:
        raise UsageError(f"the layout is not of {genre.title}, but of {layout.genre}")
    if request.max_bridges not in (None, layout.max_bridges):
        raise UsageError(f"the layout states its own max_bridges, {layout.max_bridges}")
    count = clue_count(layout)
    if request.clues and not request.clues[0] <= count <= request.clues[1]:
        raise UsageError(
            f"the layout has {count} {genre.clue_noun}s, not {_spelled(request.clues)}"
        )
    if missing := missing_images(layout, request.symmetry):
        raise UsageError(f"the layout lacks that symmetry, which wants a clue at {missing[0]}")

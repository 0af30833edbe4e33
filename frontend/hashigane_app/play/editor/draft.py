"""A puzzle in the making, with its history and its form in the store."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple

from hashigane import Grade, Puzzle
from hashigane._core import EMPTY, MAX_SIDE, UNKNOWN
from hashigane._genres import GENRES
from hashigane._make import GRADES, SYMMETRIES, Aims, images_of

if TYPE_CHECKING:
    from collections.abc import Mapping

    from hashigane._core import Cell, Rows

from ..limit import limit_of, puzzle_under, usual_limit

_STEPS_KEPT = 500


class Patch(NamedTuple):
    """Leads from one grid to another. Each clue is (row, column, clue)."""

    width: int
    height: int
    limit: int
    clues: tuple[tuple[int, int, int], ...]


@dataclass(frozen=True)
class ClueGrid:
    """A grid of clues. Unlike a puzzle, it may have none in any genre."""

    genre: str
    width: int
    height: int
    limit: int
    clues: Mapping[Cell, int] = field(default_factory=dict)

    @classmethod
    def blank(cls, genre: str, width: int, height: int) -> ClueGrid:
        return cls(genre, width, height, usual_limit(genre))

    @classmethod
    def of(cls, puzzle: Puzzle) -> ClueGrid:
        rows = enumerate(puzzle.grid)
        clues = {(r, c): clue for r, row in rows for c, clue in enumerate(row) if clue != EMPTY}
        return cls(puzzle.genre, puzzle.width, puzzle.height, limit_of(puzzle), clues)

    @cached_property
    def grid(self) -> Rows:
        grid = [[EMPTY] * self.width for _ in range(self.height)]
        for (row, column), clue in self.clues.items():
            grid[row][column] = clue
        return tuple(map(tuple, grid))

    @cached_property
    def puzzle(self) -> Puzzle | None:
        if GENRES[self.genre].needs_a_clue and not self.clues:
            return None
        return puzzle_under(self.limit, self.genre, self.grid)

    @property
    def highest_clue(self) -> int:
        """Where the genre sets no limit, a clue counts cells along a row or a column."""
        return GENRES[self.genre].max_clue(self.limit) or max(self.width, self.height)

    def with_clues(self, changes: Mapping[Cell, int]) -> ClueGrid:
        """Clues outside the grid are dropped."""
        clues = {
            (row, column): clue
            for (row, column), clue in {**self.clues, **changes}.items()
            if clue != EMPTY and 0 <= row < self.height and 0 <= column < self.width
        }
        return replace(self, clues=clues)

    def with_clue(self, cell: Cell, clue: int, symmetry: str | None) -> ClueGrid:
        """A clue's images go with it, and come with it as ?."""
        images = images_of(cell, self.width, self.height, symmetry)
        paired = {each: self.clues.get(each, UNKNOWN) if clue else EMPTY for each in images}
        return self.with_clues(paired | {cell: clue})

    def with_clue_moved(self, start: Cell, end: Cell, symmetry: str | None) -> ClueGrid:
        """It changes places with any clue that is there, and its images do likewise."""
        if start not in self.clues:
            return self
        starts, ends = (images_of(at, self.width, self.height, symmetry) for at in (start, end))
        # Where images coincide, the move itself has the last word.
        moves = list(zip(starts, ends, strict=True))[::-1]
        left = {old: self.clues.get(new, EMPTY) for old, new in moves}
        return self.with_clues(left | {new: self.clues.get(old, UNKNOWN) for old, new in moves})

    def with_limit(self, limit: int) -> ClueGrid:
        """A number that the limit does not allow becomes a ?."""
        highest = GENRES[self.genre].max_clue(limit)
        lost = {cell: UNKNOWN for cell, clue in self.clues.items() if highest and clue > highest}
        return replace(self, limit=limit, clues={**self.clues, **lost})

    def resized(self, width: int, height: int) -> ClueGrid:
        width, height = (min(max(side, 1), MAX_SIDE) for side in (width, height))
        return replace(self, width=width, height=height).with_clues({})

    def changes_to(self, other: ClueGrid) -> dict[Cell, int]:
        cells = {cell for cell, _ in self.clues.items() ^ other.clues.items()}
        return {cell: other.clues.get(cell, EMPTY) for cell in sorted(cells)}

    def patch_to(self, other: ClueGrid) -> Patch:
        clues = tuple((*cell, clue) for cell, clue in self.changes_to(other).items())
        return Patch(other.width, other.height, other.limit, clues)

    def patched(self, patch: Patch) -> ClueGrid:
        clue_grid = replace(self, width=patch.width, height=patch.height)
        return clue_grid.with_clues(
            {(row, column): clue for row, column, clue in patch.clues}
        ).with_limit(patch.limit)


class Draft:
    def __init__(self, clue_grid: ClueGrid, title: str = "") -> None:
        self.clue_grid = clue_grid
        self.title = title
        self.aims = Aims()
        self._undo: deque[Patch] = deque(maxlen=_STEPS_KEPT)
        self._redo: deque[Patch] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def edit(self, clue_grid: ClueGrid, *, amend: bool = False) -> None:
        """With `amend`, this and the edit before it are one step."""
        if clue_grid == self.clue_grid:
            return
        before = (
            self.clue_grid.patched(self._undo.pop()) if amend and self._undo else self.clue_grid
        )
        self._undo.append(clue_grid.patch_to(before))
        self._redo.clear()
        self.clue_grid = clue_grid

    def undo(self) -> None:
        self._step(self._undo, self._redo)

    def redo(self) -> None:
        self._step(self._redo, self._undo)

    def _step(self, source: deque[Patch], target: deque[Patch]) -> None:
        if source:
            before, self.clue_grid = self.clue_grid, self.clue_grid.patched(source.pop())
            target.append(self.clue_grid.patch_to(before))

    def to_data(self) -> dict[str, Any]:
        return {
            "genre": self.clue_grid.genre,
            "title": self.title,
            "sheet": replace(self.clue_grid, clues={}).patch_to(self.clue_grid),
            "aims": self.aims,
            "undo": list(self._undo),
            "redo": list(self._redo),
        }

    @classmethod
    def from_data(cls, data: Any) -> Draft | None:
        """None if the data is not a draft. Aims or a history that make no sense are left out."""
        try:
            genre = data["genre"]
            clue_grid = ClueGrid.blank(genre, 1, 1).patched(_read_patch(genre, data["sheet"]))
            draft = cls(clue_grid, str(data["title"]))
        except (KeyError, TypeError, ValueError):
            return None
        with suppress(KeyError, TypeError, ValueError):
            symmetry, keeps_places, grade = data["aims"]
            if symmetry in (None, *SYMMETRIES) and grade in (None, *GRADES):
                draft.aims = Aims(symmetry, bool(keeps_places), grade and Grade(grade))
        with suppress(KeyError, TypeError, ValueError):
            undo, redo = ([_read_patch(genre, p) for p in data[name]] for name in ("undo", "redo"))
            draft._undo.extend(undo)
            draft._redo.extend(redo)
        return draft


def _read_patch(genre: str, data: Any) -> Patch:
    width, height, stated, rows = data
    limit = usual_limit(genre) if stated is None else index(stated)
    clues = tuple((index(row), index(column), index(clue)) for row, column, clue in rows)
    if not all(1 <= index(side) <= MAX_SIDE for side in (width, height)):
        raise ValueError(data)
    # The engine refuses a clue or a limit that the genre cannot have.
    for clue in {UNKNOWN, *(clue for _, _, clue in clues)} - {EMPTY}:
        puzzle_under(limit, genre, ((clue,),))
    return Patch(width, height, limit, clues)

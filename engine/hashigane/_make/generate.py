"""New puzzles, each with one solution that deduction alone can reach."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from functools import partial
from itertools import chain
from itertools import count as count_from
from typing import TYPE_CHECKING, NamedTuple

from .._core.board import whole_number
from .._core.budget import Budget, Cancel
from .._core.digest import digest_of
from .._core.symmetry import fingerprint
from .._core.types import Grade
from .._errors import GenerationError, UsageError
from .._genres import genre_named
from .._parallel.workers import open_pool
from .._puzzle.puzzle import Puzzle
from .._solve.rating import rating_of_proper
from .._solve.solving import positive

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from .._parallel.pool import Pool

GRADES = (Grade.EASY, Grade.MEDIUM, Grade.HARD, Grade.EXPERT)

# A small board has only so many puzzles: this many repeats in a row end the search for more.
_MOST_REPEATS = 300
# Only to cut a run into tasks of a fair length, which has no effect on the puzzles.
_SECONDS_PER_CELL = 1e-4


class PuzzleRequest(NamedTuple):
    """What is asked for. With an index, it names one puzzle."""

    genre: str
    width: int
    height: int
    grade: Grade | None
    seed: str

    @classmethod
    def of(
        cls, genre: str, size: str | tuple[int, int], grade: str | None, seed: int | str | None
    ) -> PuzzleRequest:
        """Checks the arguments, and draws a seed if there is none."""
        kind = genre_named(genre)
        width, height = _sides(size)
        least, most = kind.generation.min_side, kind.generation.max_side
        if min(width, height) < least or max(width, height) > most:
            raise UsageError(
                f"{kind.title} is generated from {least}x{least} to {most}x{most}, "
                f"not at {width}x{height}"
            )
        if grade is not None and grade not in GRADES:
            raise UsageError(f"the grade must be one of {', '.join(GRADES)}")
        level = None if grade is None else Grade(grade)
        return cls(
            kind.name, width, height, level, os.urandom(8).hex() if seed is None else str(seed)
        )

    def __str__(self) -> str:
        kind = f"{self.width}x{self.height} {genre_named(self.genre).title}"
        return kind if self.grade is None else f"{self.grade} {kind}"


def generate(
    genre: str,
    size: str | tuple[int, int],
    *,
    grade: str | None = None,
    count: int = 1,
    seed: int | str | None = None,
    jobs: int | None = None,
) -> list[Puzzle]:
    """New puzzles with their grades, no two alike even when turned or mirrored.

    `size` is "WxH" or (width, height). Without a grade they are of mixed grades. Within one
    version a seed gives the same puzzles on every machine, for any `jobs`. Raises GenerationError
    when the size has no such puzzles, or not so many.

    >>> import hashigane as hg
    >>> (puzzle,) = hg.generate("hashi", "9x7", grade="easy", seed=1)
    >>> print(puzzle, puzzle.grade, hg.solve(puzzle).verdict)
    <Puzzle: hashi, 9x7> easy unique
    """
    request = PuzzleRequest.of(genre, size, grade, seed)
    count, jobs = positive(count, "count") or 1, positive(jobs, "jobs")
    if count == 1 or jobs == 1:
        budget = Budget()
        return list(
            _distinct(request, count, (_make(request, each, budget) for each in count_from()))
        )
    with open_pool(jobs) as pool:
        return list(stream(request, count, pool))


def make_puzzle(
    genre: str, size: tuple[int, int], grade: str | None, seed: int | str | None, budget: Budget
) -> Puzzle:
    """The first puzzle that `generate` would give. Raises OutOfTimeError too."""
    request = PuzzleRequest.of(genre, size, grade, seed)
    return next(_distinct(request, 1, [_make(request, 0, budget)]))


def stream(request: PuzzleRequest, count: int, pool: Pool) -> Iterator[Puzzle]:
    """The puzzles of `generate`, each as soon as its turn has come."""
    fitting = int(pool.task_seconds / (_SECONDS_PER_CELL * request.width * request.height))
    length = max(1, min(fitting, count // pool.capacity()))
    wanted = (range(start, min(start + length, count)) for start in range(0, count, length))
    # These are begun only if some of the others turn out to be repeats.
    spare = (range(start, start + length) for start in count_from(count, length))
    work = partial(_make_each, request)
    batches = (batch for tasks in (wanted, spare) for batch in pool.map(work, tasks))
    return _distinct(request, count, chain.from_iterable(batches))


def _make_each(request: PuzzleRequest, indices: range, cancel: Cancel) -> list[Puzzle | None]:
    budget = Budget(None, cancel)
    made: list[Puzzle | None] = []
    for index in indices:
        made.append(_make(request, index, budget))
        if made[-1] is None:
            break
    return made


def _make(request: PuzzleRequest, index: int, budget: Budget) -> Puzzle | None:
    genre = genre_named(request.genre)
    name = (
        f"{request.genre} {request.width} {request.height} {request.grade} {index} {request.seed}"
    )
    seed = int.from_bytes(digest_of(name.encode(errors="backslashreplace"), 8), "little")
    made = genre.generation.generator(genre.solver()).make(
        request.width,
        request.height,
        genre.default_max_numbers or 0,
        genre.default_max_bridges or 0,
        request.grade or GRADES[seed % len(GRADES)],
        request.grade is None,
        seed,
        budget,
    )
    if made is None:
        return None
    rating = rating_of_proper(Puzzle(request.genre, made[0]), budget)
    return Puzzle(request.genre, made[0], grade=made[1], rating=rating)


def _distinct(
    request: PuzzleRequest, count: int, candidates: Iterable[Puzzle | None]
) -> Iterator[Puzzle]:
    seen: set[bytes] = set()
    repeats = 0
    for puzzle in candidates:
        if puzzle is None or repeats == _MOST_REPEATS:
            found = f"only {len(seen)} different" if seen else "no"
            noun = "puzzle" if len(seen) <= 1 else "puzzles"
            raise GenerationError(
                f"found {found} {request} {noun}; try a larger size or another grade"
            )
        shape = fingerprint(puzzle)
        repeats = repeats + 1 if shape in seen else 0
        if not repeats:
            seen.add(shape)
            yield puzzle
            if len(seen) == count:
                return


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

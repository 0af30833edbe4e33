"""New puzzles, each with one solution that deduction alone can reach."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from itertools import count as count_from
from typing import TYPE_CHECKING, NamedTuple

from .._core.budget import Budget, Cancel
from .._core.digest import digest_of
from .._core.types import UNKNOWN, Grade, Verdict
from .._errors import GenerationError, UsageError
from .._formats.reading import parse, read
from .._genres import genre_named
from .._parallel.workers import open_pool
from .._puzzle.likeness import near_fingerprint
from .._puzzle.puzzle import Puzzle, replace, require_puzzle, with_grid
from .._solve.solving import decide, message_within, positive
from .request import GRADES, SYMMETRIES, PuzzleRequest, Span

if TYPE_CHECKING:
    from .._parallel.pool import Pool

# The work after which the search for a puzzle is given up: a few seconds; more on a large board.
EFFORT = 60_000_000
_EFFORT_PER_CELL = 60_000
# A request has only so many puzzles. The search for the next ends after this many repeats, or
# after so many times the effort.
_MOST_REPEATS = 300
_MOST_EFFORTS = 4
# Only to cut a run into tasks of a fair length, which has no effect on the puzzles.
_SECONDS_PER_CELL = 1e-4
_LAYOUT_CHECK_SECONDS = 1.0


class _Outcome(NamedTuple):
    puzzle: Puzzle | None
    work: int


def generate(
    genre: str,
    size: str | tuple[int, int] | None = None,
    *,
    grade: str | None = None,
    count: int = 1,
    seed: int | str | None = None,
    jobs: int | None = None,
    symmetry: str | None = None,
    layout: object = None,
    clues: Span | None = None,
    doubles: float | None = None,
    rating: Span | None = None,
    exclude: Iterable[Puzzle] | Puzzle | str | os.PathLike[str] = (),
    solutions: bool = False,
    id: str | None = None,
    max_bridges: int | None = None,
) -> list[Puzzle]:
    """New puzzles with their grades and ratings, none a near-duplicate of another.

    `size` is "WxH" or (width, height). In its place, `layout` is a puzzle, or what `parse` takes,
    whose ? clues are to get numbers. `clues` and `rating` are "LOW-HIGH" or (low, high), and `id`
    is a prefix. Without a grade they are of mixed grades. Within one version a seed gives the same
    puzzles on every machine, for any `jobs`. Raises GenerationError when no such puzzles are found,
    or not so many.

    >>> import hashigane as hg
    >>> (puzzle,) = hg.generate("hashi", "9x7", grade="easy", symmetry="mirror", seed=1, id="mine-")
    >>> print(puzzle, puzzle.grade, hg.solve(puzzle).verdict)
    <Puzzle 'mine-001': hashi, 9x7> easy unique
    """
    if not (layout is None or isinstance(layout, Puzzle)):
        layout = parse(layout, genre=genre, max_bridges=max_bridges)  # type: ignore[arg-type]
    request = PuzzleRequest.of(
        genre,
        size,
        grade,
        seed,
        symmetry=symmetry,
        layout=layout,
        clues=clues,
        doubles=doubles,
        rating=rating,
        max_bridges=max_bridges,
    )
    count, jobs = positive(count, "count") or 1, positive(jobs, "jobs")
    if not (id is None or isinstance(id, str)):
        raise UsageError(f"id must be a string, not {id!r}")
    if isinstance(exclude, (str, os.PathLike)):
        exclude = read(exclude, genre=genre, max_bridges=max_bridges)
    elif not isinstance(exclude, Iterable):
        exclude = [] if exclude is None else [exclude]
    made = partial(stream, request, count, exclude=exclude, solutions=solutions, prefix=id)
    if count == 1 or jobs == 1:
        return list(made(Budget()))
    with open_pool(jobs) as pool:
        return list(made(pool))


def make_puzzle(request: PuzzleRequest, budget: Budget) -> Puzzle:
    """The first puzzle that `generate` would give, under the request's id.

    Raises GenerationError and OutOfTimeError.
    """
    styled = (search(each, 0, EFFORT // 8, budget) for each in _in_style(request))
    puzzle = next(filter(None, styled), None) or next(stream(request, 1, budget))
    return replace(puzzle, id=request.id)


def stream(
    request: PuzzleRequest,
    count: int,
    workers: Pool | Budget,
    *,
    exclude: Iterable[Puzzle] = (),
    solutions: bool = False,
    prefix: str | None = None,
) -> Iterator[Puzzle]:
    """The puzzles of `generate`, each as soon as its turn has come.

    They are made by a pool, or on this thread under a budget.
    """
    request = _seeded(request)
    taken = {near_fingerprint(require_puzzle(puzzle)) for puzzle in exclude}
    if request.layout is not None:
        _require_a_solution(request.layout)
    if isinstance(workers, Budget):
        outcomes: Iterable[_Outcome] = (_make(request, each, workers) for each in count_from())
    else:
        outcomes = _make_in(workers, request, count)
    for number, puzzle in enumerate(_distinct(request, count, outcomes, taken), 1):
        name = None if prefix is None else f"{prefix}{number:0{max(len(str(count)), 3)}}"
        solution = decide(puzzle, Budget()).solution if solutions else None
        yield replace(puzzle, id=name, solution=solution) if name or solution else puzzle


def search(request: PuzzleRequest, index: int, effort: int, budget: Budget) -> Puzzle | None:
    """One puzzle of a request, unless it takes more than so much work."""
    return _make(_seeded(request), index, budget, effort).puzzle


def _seeded(request: PuzzleRequest) -> PuzzleRequest:
    return request._replace(seed=os.urandom(8).hex()) if request.seed is None else request


def _in_style(request: PuzzleRequest) -> list[PuzzleRequest]:
    """The request with each range of clues that is in its style, the most marked first."""
    generation, cells = genre_named(request.genre).generation, request.width * request.height
    ranges = {
        "sparse": [(0, cells * percent // 100) for percent in generation.sparse],
        "dense": [(cells * percent // 100, cells) for percent in generation.dense],
    }
    return [request._replace(clues=clues) for clues in ranges.get(request.style or "", ())]


def _require_a_solution(layout: Puzzle) -> None:
    """Only to say so sooner, and why: the search would find no puzzle either."""
    budget = Budget(_LAYOUT_CHECK_SECONDS)
    result = decide(layout, budget)
    if result.verdict is Verdict.UNSOLVABLE:
        words = ("the layout has no solution, whatever each ? is", message_within(result, budget))
        raise GenerationError(": ".join(filter(None, words)))
    if result.verdict is Verdict.MULTIPLE and not any(UNKNOWN in row for row in layout.grid):
        raise GenerationError("the layout has several solutions, and no ? to give a number to")


def _make_in(pool: Pool, request: PuzzleRequest, count: int) -> Iterator[_Outcome]:
    fitting = int(pool.task_seconds / (_SECONDS_PER_CELL * request.width * request.height))
    length = max(1, min(fitting, count // pool.capacity()))
    # The first goes alone, so that a request that cannot be met is refused soon.
    others = (range(start, min(start + length, count)) for start in range(1, count, length))
    # These are begun only if some of the others turn out to be repeats.
    spare = (range(start, start + length) for start in count_from(count, length))
    work = partial(_make_each, request)
    tasks = chain([range(1)], others), spare
    return chain.from_iterable(batch for each in tasks for batch in pool.map(work, each))


def _make_each(request: PuzzleRequest, indices: range, cancel: Cancel) -> list[_Outcome]:
    budget = Budget(None, cancel)
    made: list[_Outcome] = []
    for index in indices:
        made.append(_make(request, index, budget))
        # `_distinct` will ask for none after these.
        if sum(not outcome.puzzle for outcome in made[-_MOST_EFFORTS:]) == _MOST_EFFORTS:
            break
    return made


def _effort(request: PuzzleRequest) -> int:
    return max(EFFORT, _EFFORT_PER_CELL * request.width * request.height)


def _make(request: PuzzleRequest, index: int, budget: Budget, effort: int = 0) -> _Outcome:
    genre = genre_named(request.genre)
    name = f"{genre.name} {request.width} {request.height} {request.grade} {index} {request.seed}"
    seed = int.from_bytes(digest_of(name.encode(errors="backslashreplace"), 8), "little")
    board = request.layout or Puzzle(
        genre.name,
        request.area or [[UNKNOWN] * request.width] * request.height,
        max_numbers=request.max_numbers,
        max_bridges=request.max_bridges,
    )
    fewest, most = request.clues or (0, request.width * request.height)
    lowest, highest = request.rating or (-1, -1)
    demands = {
        "grade": -1 if request.grade is None else GRADES.index(request.grade),
        "symmetry": (None, *SYMMETRIES).index(request.symmetry),
        "fewest_clues": min(fewest, request.width * request.height + 1),
        "most_clues": min(most, request.width * request.height + 1),
        "doubles": -1 if request.doubles_percent is None else request.doubles_percent,
        "lowest_rating": lowest,
        "highest_rating": highest,
    }
    generator = genre.generation.generator(genre.solver())
    is_layout = request.layout is not None
    made = generator.make(board, is_layout, demands, seed, effort or _effort(request), budget)
    if made is None:
        return _Outcome(None, generator.work)
    grid, grade, rating = made
    puzzle = replace(with_grid(board, grid), grade=list(Grade)[grade], rating=rating)
    return _Outcome(puzzle, generator.work)


def _distinct(
    request: PuzzleRequest, count: int, outcomes: Iterable[_Outcome], taken: set[bytes]
) -> Iterator[Puzzle]:
    found = repeats = fruitless_work = 0
    for index, (puzzle, work) in enumerate(outcomes):
        if puzzle and (shape := near_fingerprint(puzzle)) not in taken:
            taken.add(shape)
            found, repeats, fruitless_work = found + 1, 0, 0
            yield puzzle
            if found == count:
                return
            continue
        repeats, fruitless_work = repeats + 1, fruitless_work + work
        is_spent = repeats > _MOST_REPEATS or fruitless_work >= _MOST_EFFORTS * _effort(request)
        if is_spent or not (puzzle or index or _is_surely_met(request)):
            raise GenerationError(_refusal(request, found, all_excluded=puzzle is not None))


def _is_surely_met(request: PuzzleRequest) -> bool:
    """If so, a first search that finds nothing was only unlucky."""
    return not (request.layout or _has_ranges(request)) and request.width * request.height >= 200


def _has_ranges(request: PuzzleRequest) -> bool:
    return bool(request.clues or request.rating or request.doubles_percent is not None)


def _refusal(request: PuzzleRequest, found: int, *, all_excluded: bool) -> str:
    amount = f"only {found} different" if found else "no new" if all_excluded else "no"
    described = request.described("puzzles" if found > 1 else "puzzle")
    if request.layout is None:
        advice = "try a larger size or another grade"
    elif any(UNKNOWN in row for row in request.layout.grid):
        advice = "try more clues, or more of them as ?"
    else:
        advice = "its numbers stay, so put ? where they may change"
    return f"found {amount} {described}; {'try a wider range' if _has_ranges(request) else advice}"

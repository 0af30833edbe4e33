"""Verdicts and solutions."""

import threading
from collections.abc import Iterable, Iterator
from typing import Any

from .._core.board import whole_number
from .._core.budget import Budget, Cancel
from .._core.types import DEFAULT_TIMEOUT, Rows, Verdict
from .._errors import OutOfTimeError, UsageError
from .._genres import genre_named
from .._parallel.cores import usable_cores
from .._puzzle.marks import solution_of
from .._puzzle.puzzle import Puzzle, require_puzzle
from .driver import Enumeration, Queue, decide
from .result import Result, message_within, solution_marks
from .stacks import puzzles_of_stack

__all__ = [
    "Result",
    "decide",
    "each_solution",
    "message_within",
    "positive",
    "solution_marks",
    "solutions",
    "solutions_within",
    "solve",
    "solve_many",
]


def solve(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Result:
    """Finds a solution, then a second one or the proof that there is none.

    >>> import hashigane as hg
    >>> puzzle = hg.Puzzle("hashi", [[2, 0, 3], [0, 0, 0], [0, 0, 1]])
    >>> result = hg.solve(puzzle)
    >>> print(result.verdict, result.solution)
    unique ((0, 0, 0, 2, 2), (0, 2, 2, 2, 1))
    """
    return decide(require_puzzle(puzzle), Budget(timeout))


def solve_many(
    puzzles: Iterable[Puzzle] | Iterable[Any],
    *,
    genre: str | None = None,
    max_numbers: int | None = None,
    max_bridges: int | None = None,
    jobs: int | None = None,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> list[Result]:
    """`solve` for each puzzle, in order, on `jobs` threads. The time-out is for each puzzle.

    With `genre`, and perhaps a limit, it takes bare grids: an array of the shape (N, H, W).

    >>> import hashigane as hg
    >>> puzzles = [hg.Puzzle("hashi", [[1, 0, number]]) for number in (1, 2)]
    >>> hg.solve_many(puzzles, jobs=2)
    [<Result: unique>, <Result: unsolvable>]
    """
    if not isinstance(puzzles, Iterable):
        raise UsageError(f"solve_many takes a list of puzzles, not {type(puzzles).__name__}")
    if genre is not None:
        limits = {"max_numbers": max_numbers, "max_bridges": max_bridges}
        puzzles = puzzles_of_stack(puzzles, genre_named(genre).name, **limits)
    elif getattr(puzzles, "ndim", 1) > 1:
        raise UsageError("an array does not show its genre: give genre=")
    elif max_numbers is not None or max_bridges is not None:
        raise UsageError("a Puzzle has its own limits; they are given only with genre= and grids")
    listed = list(puzzles)
    if set(map(type, listed)) != {Puzzle}:
        listed = [require_puzzle(puzzle) for puzzle in listed]
    queue, cancel = Queue(listed), Cancel()
    own_budget = Budget(timeout, cancel)
    failures: list[BaseException] = []

    def work() -> None:
        try:
            queue.work(Budget(timeout, cancel))
        except BaseException as failure:
            failures.append(failure)
            cancel.set()

    thread_count = min(positive(jobs, "jobs") or usable_cores(), len(listed))
    threads = [threading.Thread(target=work) for _ in range(thread_count - 1)]
    try:
        for thread in threads:
            thread.start()
        queue.work(own_budget)
        for thread in threads:
            # On Windows Ctrl-C does not end a wait.
            while thread.is_alive():
                thread.join(0.05)
    finally:
        cancel.set()
    if failures:
        raise failures[0]
    return queue.results


def is_proper(puzzle: Puzzle, budget: Budget) -> bool:
    """Whether it has exactly one solution. Raises OutOfTimeError."""
    verdict = decide(puzzle, budget).verdict
    if verdict is Verdict.TIMEOUT:
        raise OutOfTimeError("time ran out before the puzzle was solved")
    return verdict is Verdict.UNIQUE


def solutions(
    puzzle: Puzzle, *, limit: int | None = None, timeout: float | None = DEFAULT_TIMEOUT
) -> Iterator[Rows]:
    """Every solution once, lazily. Raises OutOfTimeError when the search has used up its time.

    The time that the caller spends between two solutions is not counted.

    >>> import hashigane as hg
    >>> blank = hg.Puzzle("sashikazune", [[0, 0, 0], [0, 0, 0]])
    >>> sorted(hg.solutions(blank))
    [((0, 0, 1), (0, 1, 1)), ((0, 1, 1), (0, 0, 1))]
    """
    return solutions_within(require_puzzle(puzzle), positive(limit, "limit"), Budget(timeout))


def solutions_within(puzzle: Puzzle, limit: int | None, budget: Budget) -> Iterator[Rows]:
    enumeration = Enumeration(puzzle)
    timeout, seconds_left = budget.timeout, budget.seconds_left()
    while enumeration.found != limit:
        budget = budget.afresh(seconds_left)
        marks = _next_marks(enumeration, budget, timeout)
        if marks is None:
            return
        solution = solution_of(puzzle, marks)
        seconds_left = budget.seconds_left()
        yield solution


def each_solution(puzzle: Puzzle, budget: Budget) -> Iterator[Rows]:
    """`solutions` within one budget, which runs on while the caller works."""
    enumeration = Enumeration(puzzle)
    while (marks := _next_marks(enumeration, budget, budget.timeout)) is not None:
        yield solution_of(puzzle, marks)


def _next_marks(enumeration: Enumeration, budget: Budget, timeout: float) -> bytes | None:
    marks = enumeration.next_marks(budget)
    if marks is None and not enumeration.finished:
        raise OutOfTimeError(f"time ran out after {timeout:g} s and {enumeration.found} solutions")
    return marks


def positive(value: int | None, name: str) -> int | None:
    """An optional argument that has to be a whole number from 1."""
    number = whole_number(value)
    if value is not None and (number is None or number < 1):
        raise UsageError(f"{name} must be a whole number, 1 or more, not {value!r}")
    return number

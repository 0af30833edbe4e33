"""Hints, grades and whole solves by deduction."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .._core.board import blank_marks, slot
from .._core.budget import Budget
from .._core.types import DEFAULT_TIMEOUT, Grade, Marks, Verdict
from .._deduction.steps import CONTRADICTION, MISTAKE, Step, place, places_in, sentence
from .._errors import OutOfTimeError
from .._puzzle.marks import marks_of, mistakes
from .._puzzle.puzzle import Puzzle, genre_of, require_puzzle, require_readable
from .diagnosis import Diagnosis, diagnose, grade_of_proper
from .explainer import Explainer
from .solving import Result, decide, is_proper, message_within, solution_marks

if TYPE_CHECKING:
    from collections.abc import Mapping

    from numpy.typing import ArrayLike

# A hint on an empty board needs no solution, so it waits only this long to hear that there is none.
_GLANCE_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Explanation:
    """A solve by deduction, as far as it leads."""

    verdict: Verdict
    # Whether the steps lead all the way to a solution.
    finished: bool
    grade: Grade | None
    steps: tuple[Step, ...]
    # Why the steps stop short, if they do.
    message: str | None


def hint(
    puzzle: Puzzle,
    position: Mapping[str, ArrayLike] | None = None,
    *,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> tuple[Step, ...]:
    """The steps up to the first that draws a new wall or bridge.

    They start from `position`, else from the puzzle's own, else from an empty board. A position
    that contradicts the solution gives one step, of the technique "mistake", and a puzzle
    without a solution ends in a "contradiction". There are no steps when nothing is left to draw
    or no technique applies. Raises OutOfTimeError.

    >>> import hashigane as hg
    >>> puzzle = hg.Puzzle("hashi", [[2, 0, 3], [0, 0, 0], [0, 0, 1]])
    >>> hg.hint(puzzle)[-1].sets
    ((0, 0, 0, 2, 2, 2),)
    >>> hg.hint(puzzle, {"bridges": [[0, 2, 2, 2, 2]]})[0].technique
    'mistake'
    """
    require_puzzle(puzzle)
    budget = Budget(timeout)
    marks = _starting_marks(puzzle, position)
    glance = min(_GLANCE_SECONDS, budget.timeout / 4)
    result = decide(puzzle, budget if any(marks) else budget.share(glance))
    if result.verdict is Verdict.TIMEOUT and any(marks):
        raise OutOfTimeError("time ran out before the position could be checked")
    if mistake := _mistake(puzzle, marks, result):
        return (mistake,)
    steps = Explainer(puzzle, marks, budget).hint()
    if result.verdict is Verdict.UNSOLVABLE:
        return _refutation(diagnose(puzzle, result, budget.share(glance)), steps)
    return steps


def grade(puzzle: Puzzle, *, timeout: float | None = DEFAULT_TIMEOUT) -> Grade | None:
    """The hardest technique that the puzzle needs; None unless it has exactly one solution.

    Raises OutOfTimeError.

    >>> import hashigane as hg
    >>> print(hg.grade(hg.Puzzle("hashi", [[1, 0, 1]])))
    easy
    >>> print(hg.grade(hg.Puzzle("hashi", [[1, 0, 2]])))
    None
    """
    require_puzzle(puzzle)
    budget = Budget(timeout)
    return grade_of_proper(puzzle, budget) if is_proper(puzzle, budget) else None


def explain(
    puzzle: Puzzle,
    position: Mapping[str, ArrayLike] | None = None,
    *,
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Explanation:
    """A whole solve by deduction, from `position`, else the puzzle's own, else an empty board.

    When time runs out, it holds the steps found until then.

    >>> import hashigane as hg
    >>> found = hg.explain(hg.Puzzle("hashi", [[2, 0, 3], [0, 0, 0], [0, 0, 1]]))
    >>> found.finished, str(found.grade), found.steps[0].technique
    (True, 'easy', 'just-enough-room')
    >>> hg.explain(hg.Puzzle("hashi", [[3, 0, 3], [0, 0, 0], [3, 0, 3]])).message
    'the puzzle has more than one solution'
    """
    require_puzzle(puzzle)
    return explain_within(puzzle, Budget(timeout), position)


def explain_within(
    puzzle: Puzzle, budget: Budget, position: Mapping[str, ArrayLike] | None = None
) -> Explanation:
    marks = _starting_marks(puzzle, position)
    result = decide(puzzle, budget)
    unique = result.verdict is Verdict.UNIQUE
    level, finished, steps = None, False, list[Step]()
    message: str | None
    try:
        level = grade_of_proper(puzzle, budget) if unique else None
        if mistake := _mistake(puzzle, marks, result):
            steps.append(mistake)
            message = "the position has a mistake"
        else:
            explainer = Explainer(puzzle, marks, budget)
            steps.extend(explainer.steps())
            finished = explainer.is_finished()
            message = None if finished else message_within(result, budget) or _STOPS[result.verdict]
            if message and steps and not {*places_in(message)} <= {*steps[-1].cells}:
                # The steps end at another fault, and words and picture must name the same one.
                message = _STOPS[result.verdict]
    except OutOfTimeError:
        message = _STOPS[Verdict.TIMEOUT]
    return Explanation(result.verdict, finished, level, tuple(steps), message)


def technique_title(puzzle: Puzzle, technique: str) -> str:
    """A heading for a step's technique."""
    titles = {each.name: each.title for each in genre_of(puzzle).techniques.listed}
    return titles.get(technique, technique.capitalize())


_STOPS = {
    Verdict.UNIQUE: "no technique applies from here",
    Verdict.MULTIPLE: "the puzzle has more than one solution",
    Verdict.UNSOLVABLE: "the puzzle has no solution",
    Verdict.TIMEOUT: "time ran out",
}


def _starting_marks(puzzle: Puzzle, position: Mapping[str, ArrayLike] | None) -> Marks:
    if position is None:
        require_readable(puzzle, "position")
    stated = puzzle.position if position is None else position
    return blank_marks(puzzle) if stated is None else marks_of(puzzle, stated)


def _mistake(puzzle: Puzzle, marks: Marks, result: Result) -> Step | None:
    """The first edge that has more on it than in the only solution."""
    solution = solution_marks(result) if result.verdict is Verdict.UNIQUE else None
    if solution is None or not any(map(int.__gt__, marks, solution)):
        return None
    genre = genre_of(puzzle)
    edge, *others = mistakes(puzzle, marks, solution, genre.edges(puzzle))
    drawn = marks[slot(puzzle, edge)]
    clause = genre.techniques.mistake(puzzle, edge, drawn)
    if others:
        clause += f", and it is one of {len(others) + 1} mistakes on the board"
    bounds = (0, drawn - 1) if genre.marks_are_counts else (0,)
    return Step(MISTAKE, sentence(clause), (edge[:2], edge[2:]), ((*edge, *bounds),))


def _refutation(found: Diagnosis, steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Stands in for a move that could lead nowhere. Like any step, it names a cell to look at."""
    clause = ": ".join(filter(None, (_STOPS[Verdict.UNSOLVABLE], found.message)))
    named = places_in(clause)
    cells = (*named, *(found.conflict or (steps[-1].cells if steps else ())))
    if not named:
        if not cells or (steps and steps[-1].technique == CONTRADICTION):
            return steps
        clause += f"; look first at {place(cells[0])}"
    return (Step(CONTRADICTION, sentence(clause), tuple(dict.fromkeys(cells))),)

"""What a session must know of its puzzle: the one solution, or else what to tell the player."""

from typing import NamedTuple

from hashigane import Puzzle, Verdict
from hashigane._core import Budget, Marks
from hashigane._solve import decide, message_within, solution_marks

_ANY_SOLUTION = "Any valid solution finishes it."


class Judgement(NamedTuple):
    solution: Marks | None = None
    banner: str | None = None


def judge(puzzle: Puzzle, budget: Budget) -> Judgement:
    """For another thread than the window's: even a result's message may run the solver."""
    result = decide(puzzle, budget)
    match result.verdict:
        case Verdict.UNIQUE:
            return Judgement(solution=solution_marks(result))
        case Verdict.MULTIPLE:
            return Judgement(banner=f"This puzzle has more than one solution. {_ANY_SOLUTION}")
        case Verdict.UNSOLVABLE:
            message = message_within(result, budget)
            cause = f": {message}" if message else ""
            return Judgement(banner=f"This puzzle has no solution{cause}.")
        case Verdict.TIMEOUT:
            return Judgement(banner=f"This puzzle could not be checked in time. {_ANY_SOLUTION}")


def unjudged(why: str) -> Judgement:
    return Judgement(banner=f"This puzzle could not be checked: {why}. {_ANY_SOLUTION}")

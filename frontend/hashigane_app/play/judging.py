"""What a session must know of its puzzle: its solutions, and what to tell the player."""

from typing import NamedTuple

from hashigane import Puzzle, Verdict
from hashigane._core import Budget, Edge, Marks, slot
from hashigane._solve import decide, message_within, solution_marks, undecided

from .wording import counted_from_one

_ANY_SOLUTION = "Any valid solution finishes it."
_SURVEY_SECONDS = 5.0


class Solutions(NamedTuple):
    """What all the solutions of a puzzle share."""

    puzzle: Puzzle
    one: Marks
    are_several: bool = False
    # The edges on which they differ. None if there was no time to find them all.
    differing: frozenset[Edge] | None = frozenset()

    @property
    def subject(self) -> str:
        return "every solution" if self.are_several else "the solution"

    @property
    def object(self) -> str:
        return "any solution" if self.are_several else "the solution"

    def least(self, edge: Edge) -> int:
        return self.one[slot(self.puzzle, edge)] if self._agree_on(edge) else 0

    def most(self, edge: Edge) -> int:
        return self.least(edge) if self._agree_on(edge) else self.puzzle.max_bridges or 1

    def _agree_on(self, edge: Edge) -> bool:
        return self.differing is not None and edge not in self.differing


class Judgement(NamedTuple):
    solutions: Solutions | None = None
    banner: str | None = None


def judge(puzzle: Puzzle, budget: Budget) -> Judgement:
    """For another thread than the window's: even a result's message may run the solver."""
    result = decide(puzzle, budget)
    match result.verdict:
        case Verdict.UNIQUE:
            return Judgement(Solutions(puzzle, solution_marks(result) or b""))
        case Verdict.MULTIPLE:
            edges, complete = undecided(puzzle, budget.share(_SURVEY_SECONDS))
            differing = frozenset(edges) if complete else None
            shared = Solutions(puzzle, solution_marks(result) or b"", True, differing)
            return Judgement(shared, f"This puzzle has more than one solution. {_ANY_SOLUTION}")
        case Verdict.UNSOLVABLE:
            message = message_within(result, budget)
            cause = f": {counted_from_one(message)}" if message else ""
            return Judgement(banner=f"This puzzle has no solution{cause}.")
        case Verdict.TIMEOUT:
            return Judgement(banner=f"This puzzle could not be checked in time. {_ANY_SOLUTION}")


def unjudged(why: str) -> Judgement:
    return Judgement(banner=f"This puzzle could not be checked: {why}. {_ANY_SOLUTION}")

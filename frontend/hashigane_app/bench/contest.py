"""Every solver on every set, one solver at a time, so that none disturbs another's timing."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import Self

from .contestant import Contestant, Method
from .judge import Judge
from .outcomes import Outcome
from .scores import Score
from .sets import PuzzleSet
from .solvers import Solver


class Contest:
    """Leaving the `with` block, in any way, ends every process that it started."""

    def __init__(self, solvers: Sequence[Solver], method: Method) -> None:
        self._method = method
        self._contestants = [Contestant(solver, method) for solver in solvers]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: object, *_: object) -> None:
        with ExitStack() as each_in_any_case:
            for contestant in self._contestants:
                each_in_any_case.callback(contestant.stop, politely=error is None)

    def run(self, puzzle_set: PuzzleSet, advance: Callable[[], None]) -> list[Score]:
        """A score for each solver, in order. `advance` is called for each puzzle of each repeat."""
        puzzles = puzzle_set.puzzles
        judges = [Judge(puzzle) for puzzle in puzzles]
        scores = [
            Score(puzzle_set, each.solver, each.run(puzzles, judges, advance), self._method.timeout)
            for each in self._contestants
        ]
        for score in scores:
            for judge, trial in zip(judges, score.trials, strict=True):
                if trial.verdict and (objection := judge.objection(trial.verdict)):
                    trial.outcome, trial.message = Outcome.WRONG, objection
                    trial.runs = [run._replace(outcome=Outcome.WRONG) for run in trial.runs]
        return scores

"""One solver through a whole run: started once, and again only after it breaks down."""

import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from hashigane import Puzzle
from hashigane._puzzle import stated_limits

from .judge import Judge, read_answer
from .outcomes import BREAKDOWNS, NotDecidedError, Outcome, Run, Trial
from .program import Program
from .solvers import Solver

# Past its limit a solver still has this long to say "timeout"; on its first puzzle, to start too.
_GRACE_SECONDS = 1.0
_STARTUP_SECONDS = 4.0
_SECONDS_IN_THE_PIPES = 0.05
_BUILT_IN_STARTUP_SECONDS = 60.0
_BREAKDOWNS_BEFORE_GIVING_UP = 3


@dataclass(frozen=True)
class Method:
    timeout: float
    warmup: int
    repeats: int


class Contestant:
    def __init__(self, solver: Solver, method: Method) -> None:
        self.solver = solver
        self._method = method
        self._program: Program | None = None
        self._breakdowns_in_a_row = 0
        # For the latest answer, or until it was given up.
        self._waited = 0.0
        self._searched: float | None = None

    def run(
        self, puzzles: Sequence[Puzzle], judges: Sequence[Judge], advance: Callable[[], None]
    ) -> list[Trial]:
        """Goes through the whole set for each repeat, so that no puzzle is timed twice running."""
        trials = [Trial() for _ in puzzles]
        cases = list(zip(puzzles, judges, trials, strict=True))
        visits = [(case, False) for case in cases[: self._method.warmup]]
        visits += [(case, True) for _ in range(self._method.repeats) for case in cases]
        for (puzzle, judge, trial), timed in visits:
            if trial.outcome in (Outcome.SKIPPED, Outcome.DECIDED) and not self._is_hopeless(
                trials
            ):
                self._visit(puzzle, judge, trial, timed)
            if timed:
                advance()
        return trials

    def stop(self, politely: bool = False) -> None:
        program, self._program = self._program, None
        if program:
            program.stop(politely)

    def _is_hopeless(self, trials: Sequence[Trial]) -> bool:
        """Whether it keeps breaking down, and has had its chance on this set in vain."""
        if self._breakdowns_in_a_row < _BREAKDOWNS_BEFORE_GIVING_UP:
            return False
        outcomes = {trial.outcome for trial in trials} - {Outcome.SKIPPED}
        return bool(outcomes) and outcomes.issubset(BREAKDOWNS)

    def _visit(self, puzzle: Puzzle, judge: Judge, trial: Trial, timed: bool) -> None:
        try:
            if self._program is None and timed:
                self._attempt(puzzle, judge, trial)  # Starting up is not part of any time.
            run = self._attempt(puzzle, judge, trial)
        except NotDecidedError as setback:
            trial.outcome, trial.message = setback.outcome, str(setback)
            trial.runs.append(Run(setback.outcome, self._waited, search_s=self._searched))
            if setback.outcome in BREAKDOWNS:
                self.stop()
                self._breakdowns_in_a_row += 1
            return
        if timed:
            trial.outcome = run.outcome
            trial.runs.append(run)

    def _attempt(self, puzzle: Puzzle, judge: Judge, trial: Trial) -> Run:
        start, self._searched = perf_counter(), None
        try:
            line, wall = self._ask(puzzle)
        finally:
            self._waited = perf_counter() - start
        answer = read_answer(line)
        self._breakdowns_in_a_row = 0
        own, self._searched = (
            _seconds(answer.get("seconds")),
            _seconds(answer.get("search_seconds")),
        )
        judge.examine(answer, self.solver.name)
        if trial.verdict not in (None, answer["verdict"]):
            raise NotDecidedError(Outcome.WRONG, f"first {trial.verdict}, then {answer['verdict']}")
        trial.outcome, trial.verdict = Outcome.DECIDED, answer["verdict"]
        trial.nodes, trial.conflicts = _count(answer.get("nodes")), _count(answer.get("conflicts"))
        # Its own time excuses only as much as the pipes can have taken.
        is_late = max(min(own or wall, wall), wall - _SECONDS_IN_THE_PIPES) > self._method.timeout
        memory = self._program.megabytes() if self._program else None
        outcome = Outcome.TIMED_OUT if is_late else Outcome.DECIDED
        return Run(outcome, wall, own, self._searched, memory)

    def _ask(self, puzzle: Puzzle) -> tuple[bytes, float]:
        patience = self._method.timeout + _GRACE_SECONDS
        if self._program is None:
            self._program = Program(self.solver.command)
            patience += _BUILT_IN_STARTUP_SECONDS if self.solver.is_built_in else _STARTUP_SECONDS
        try:
            return self._program.exchange(_question(puzzle, self._method.timeout), patience)
        except NotDecidedError as setback:
            if setback.outcome is not Outcome.HUNG or not self.solver.is_built_in:
                raise
            self.stop()  # A peer cannot look at the clock while it builds a vast model.
            raise NotDecidedError(Outcome.TIMED_OUT) from None


def _question(puzzle: Puzzle, timeout: float) -> bytes:
    record: dict[str, Any] = {"id": puzzle.id, "genre": puzzle.genre, "grid": puzzle.grid}
    record |= stated_limits(puzzle)
    record["timeout"] = min(timeout, sys.maxsize)  # JSON has no infinity.
    return json.dumps(record).encode() + b"\n"


def _count(value: object) -> int | None:
    return value if type(value) is int and value >= 0 else None


def _seconds(value: Any) -> float | None:
    return float(value) if type(value) in (int, float) and 0 <= value < 1e9 else None

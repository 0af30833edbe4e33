"""How one solver did on one set."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from statistics import fmean, median

from .outcomes import FAILURES, Outcome, Trial
from .sets import PuzzleSet
from .solvers import Solver

TIMES = ("median_s", "mean_s", "p99_s", "worst_s")
FIELDS = (
    *("set", "solver", "puzzles"),
    *(outcome.value for outcome in Outcome),
    *TIMES,
    *("ratio", "self_timed", "nodes", "conflicts", "message", "version"),
)


@dataclass(frozen=True)
class Score:
    puzzle_set: PuzzleSet
    solver: Solver
    trials: list[Trial]
    timeout: float

    def seconds(self) -> dict[int, float]:
        """The time for each puzzle that has one, by index. A time-out counts as the whole limit."""
        times = {}
        for index, trial in enumerate(self.trials):
            if trial.outcome is Outcome.DECIDED:
                times[index] = median(trial.seconds)
            elif trial.outcome is Outcome.TIMED_OUT and self.timeout < float("inf"):
                times[index] = self.timeout
        return times

    def failures(self) -> dict[Outcome, str]:
        """The first example of each kind of failure."""
        examples: dict[Outcome, str] = {}
        for index, trial in enumerate(self.trials):
            if trial.outcome in FAILURES:
                name = self.puzzle_set.puzzles[index].id or f"puzzle {index + 1}"
                examples.setdefault(trial.outcome, f"{trial.outcome} on {name}: {trial.message}")
        return examples

    def row(self, ours: "Score") -> dict[str, object]:
        counts = Counter(trial.outcome for trial in self.trials)
        decided = [trial for trial in self.trials if trial.outcome is Outcome.DECIDED]
        return {
            "set": self.puzzle_set.name,
            "solver": self.solver.name,
            "puzzles": len(self.trials),
            **{outcome.value: counts[outcome] for outcome in Outcome},
            **_statistics(sorted(self.seconds().values())),
            "ratio": self._ratio_to(ours),
            "self_timed": all(trial.self_timed for trial in decided) if decided else None,
            "nodes": _total([trial.nodes for trial in decided]),
            "conflicts": _total([trial.conflicts for trial in decided]),
            "message": "; ".join(self.failures().values()) or None,
            "version": self.solver.version,
        }

    def _ratio_to(self, other: "Score") -> float | None:
        """Total time against total time, on the puzzles for which both have one."""
        mine, theirs = self.seconds(), other.seconds()
        shared = sorted(mine.keys() & theirs.keys())
        baseline = sum(theirs[index] for index in shared)
        return sum(mine[index] for index in shared) / baseline if baseline else None


def _statistics(times: list[float]) -> dict[str, float | None]:
    if not times:
        return dict.fromkeys(TIMES)
    percentile = times[ceil(len(times) * 99 / 100) - 1]
    return dict(zip(TIMES, (median(times), fmean(times), percentile, times[-1]), strict=True))


def _total(counts: list[int | None]) -> int | None:
    return None if not counts or None in counts else sum(filter(None, counts))

"""How one solver did on one set. Every figure follows from the raw runs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil, isinf
from statistics import fmean, median

import numpy as np

from .outcomes import FAILURES, Outcome, Run, Trial
from .sets import PuzzleSet
from .solvers import Solver

TIMES = ("median_s", "mean_s", "p99_s", "worst_s")
FIELDS = (
    *("set", "solver", "puzzles"),
    *(outcome.value for outcome in Outcome),
    *TIMES,
    *("ratio", "self_timed", "nodes", "conflicts", "message", "version"),
)
# These follow the columns of the run's setting, which were released first.
LATER_FIELDS = (
    *("par2_s", "ratio_low", "ratio_high", "wall_s"),
    *("search_s", "search_ratio", "search_ratio_low", "search_ratio_high"),
)
RUN_FIELDS = ("set", "puzzle", "solver", "repeat", *Run._fields, "index")

_RESAMPLES = 2000
# What the pipes and a program's reading and writing may fairly add to its own time.
_PIPE_SECONDS, _PIPE_SECONDS_A_CELL = 1e-3, 5e-6
_HICCUP_SECONDS = 0.1
_FAR = 4
# No exchange is this many times as long as the work in it.
_ABSURD = 10_000


@dataclass(frozen=True)
class Score:
    puzzle_set: PuzzleSet
    solver: Solver
    trials: list[Trial]
    timeout: float

    @cached_property
    def seconds(self) -> dict[int, float]:
        """The time for each puzzle that has one, by index. A time-out counts as the whole limit."""
        return self._medians("self_s" if self.is_self_timed else "wall_s")

    @cached_property
    def is_self_timed(self) -> bool:
        runs = [run for _, run in self._decided_runs()]
        return (
            all(run.self_s and run.self_s <= (run.wall_s or 0) for run in runs) and not self.doubt
        )

    @cached_property
    def doubt(self) -> str | None:
        """Why the solver's own times are not believed, if they fall far below the wall clock's."""
        runs = [(index, run) for index, run in self._decided_runs() if run.self_s is not None]
        if self.solver.is_built_in or not runs:
            return None
        cells = np.array([p.width * p.height for p in self.puzzle_set.puzzles])
        own, wall = np.array([(run.self_s, run.wall_s) for _, run in runs]).T
        work = wall - _PIPE_SECONDS - _PIPE_SECONDS_A_CELL * cells[[index for index, _ in runs]]
        mostly = np.mean((work > _FAR * own) | (wall > _ABSURD * own)) > 0.5
        if not mostly and work.sum() - _HICCUP_SECONDS <= _FAR * own.sum():
            return None
        return (
            f"its own times fall far below the wall clock's ({own.mean():.2g} s against "
            f"{wall.mean():.2g} s), so the wall clock's are used"
        )

    @cached_property
    def search_doubt(self) -> str | None:
        """Why the times that it gives for its search alone are not believed."""
        runs = [run for _, run in self._decided_runs() if run.search_s is not None]
        if self.solver.is_built_in or not runs:
            return None
        search, wall = np.array([(run.search_s, run.wall_s) for run in runs]).mean(axis=0)
        if not self.doubt and search <= wall <= _ABSURD * search:
            return None
        return (
            f"its search times are left out ({search:.2g} s against {wall:.2g} s by the wall clock)"
        )

    def failures(self) -> dict[Outcome, str]:
        """The first example of each kind of failure."""
        examples: dict[Outcome, str] = {}
        for index, trial in enumerate(self.trials):
            if trial.outcome in FAILURES:
                name = self.puzzle_set.name_of(index)
                examples.setdefault(trial.outcome, f"{trial.outcome} on {name}: {trial.message}")
        return examples

    def remarks(self) -> list[str]:
        remarks = [*self.failures().values(), self.doubt, self.search_doubt]
        if 0 < len(self.seconds) < len(self.trials):
            share = f"{len(self.seconds):,} of {len(self.trials):,}"
            remarks.append(f"its times and ratio cover only {share} puzzles, so rank it by PAR-2")
        return list(filter(None, remarks))

    def raw_rows(self, repeats: int) -> Iterator[dict[str, object]]:
        """After a puzzle's first setback it is not asked again, and the rest share that outcome."""
        for index, trial in enumerate(self.trials):
            names = {"set": self.puzzle_set.name, "puzzle": self.puzzle_set.name_of(index)}
            unasked = [Run(trial.outcome)] * (repeats - len(trial.runs))
            for repeat, run in enumerate([*trial.runs, *unasked], 1):
                yield names | {
                    "solver": self.solver.name,
                    "repeat": repeat,
                    **run._asdict(),
                    "index": index,
                }

    def row(self, ours: "Score") -> dict[str, object]:
        counts = Counter(trial.outcome for trial in self.trials)
        decided = [trial for trial in self.trials if trial.outcome is Outcome.DECIDED]
        walls, searches = self._medians("wall_s"), self._search_seconds()
        return {
            "set": self.puzzle_set.name,
            "solver": self.solver.name,
            "puzzles": len(self.trials),
            **{outcome.value: counts[outcome] for outcome in Outcome},
            **_statistics(sorted(self.seconds.values())),
            **_ratio("ratio", self.seconds, ours.seconds),
            "self_timed": self.is_self_timed if decided else None,
            "nodes": _total([trial.nodes for trial in decided]),
            "conflicts": _total([trial.conflicts for trial in decided]),
            "message": "; ".join(self.remarks()) or None,
            "version": self.solver.version,
            "par2_s": self._par2(),
            "wall_s": fmean(walls.values()) if walls else None,
            "search_s": fmean(searches.values()) if searches else None,
            **_ratio("search_ratio", searches, ours.seconds),
        }

    def _decided_runs(self) -> Iterator[tuple[int, Run]]:
        for index, trial in enumerate(self.trials):
            if trial.outcome is Outcome.DECIDED:
                yield from ((index, run) for run in trial.runs)

    def _medians(self, clock: str) -> dict[int, float]:
        times = {}
        for index, trial in enumerate(self.trials):
            if trial.outcome is Outcome.DECIDED:
                times[index] = median(getattr(run, clock) for run in trial.runs)
            elif trial.outcome is Outcome.TIMED_OUT and not isinf(self.timeout):
                times[index] = self.timeout
        return times

    def _search_seconds(self) -> dict[int, float]:
        """A time-out has only the search that it did: the rest may have gone into its model."""
        reported = [run.search_s is not None for _, run in self._decided_runs()]
        if self.search_doubt or not reported or not all(reported):
            return {}
        times = self._medians("search_s")
        for index, trial in enumerate(self.trials):
            if trial.outcome is Outcome.TIMED_OUT:
                times.pop(index, None)
                if searched := trial.runs[-1].search_s:
                    times[index] = min(searched, self.timeout)
        return times

    def _par2(self) -> float | None:
        mean = fmean(
            self.seconds[index] if trial.outcome is Outcome.DECIDED else 2 * self.timeout
            for index, trial in enumerate(self.trials)
        )
        return None if isinf(mean) else mean


def _ratio(name: str, times: Mapping[int, float], base: Mapping[int, float]) -> dict[str, object]:
    """Total against total, on the puzzles that have both, with a paired percentile bootstrap."""
    pairs = np.array([(times[index], base[index]) for index in sorted(times.keys() & base.keys())])
    names = name, f"{name}_low", f"{name}_high"
    if not len(pairs) or not pairs[:, 1].all():
        return dict.fromkeys(names)
    ratio = float(pairs[:, 0].sum() / pairs[:, 1].sum())
    random = np.random.default_rng(0)
    totals = np.array([random.choice(pairs, len(pairs)).sum(axis=0) for _ in range(_RESAMPLES)])
    low, high = map(float, np.quantile(totals[:, 0] / totals[:, 1], [0.025, 0.975]))
    interval = (min(low, ratio), max(high, ratio)) if len(pairs) > 1 else (None, None)
    return dict(zip(names, (ratio, *interval), strict=True))


def _statistics(times: list[float]) -> dict[str, float | None]:
    if not times:
        return dict.fromkeys(TIMES)
    percentile = times[ceil(len(times) * 99 / 100) - 1]
    return dict(zip(TIMES, (median(times), fmean(times), percentile, times[-1]), strict=True))


def _total(counts: list[int | None]) -> int | None:
    return None if not counts or None in counts else sum(filter(None, counts))

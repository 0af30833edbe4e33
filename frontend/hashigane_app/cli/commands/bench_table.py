"""The results of `hashigane bench`, for people."""

from collections.abc import Mapping, Sequence
from typing import Any

from hashigane_app.bench.contestant import Method
from hashigane_app.bench.machine import Machine
from hashigane_app.bench.outcomes import BREAKDOWNS, Outcome
from hashigane_app.bench.scores import TIMES, Score
from hashigane_app.bench.solvers import Solver

from ..terminal import plural, safe, table

_COUNTS = (Outcome.DECIDED, Outcome.WRONG, Outcome.TIMED_OUT)
_HEADINGS = (
    "decided",
    "wrong",
    "timed out",
    "median",
    "mean",
    "99%",
    "worst",
    "PAR-2",
    "ratio",
    "search alone",
)
_RARE = (*BREAKDOWNS, Outcome.UNSUPPORTED, Outcome.SKIPPED)
_CUT_SHORT = "a time-out counts as the limit, so its true times are higher"


def preamble(machine: Machine, solvers: Sequence[Solver], method: Method) -> str:
    versions = [solver.version for solver in solvers if solver.version]
    return (
        f"{machine.cpu}, {plural(machine.cores, 'core')}; {machine.system}; "
        f"engine path: {machine.engine_path}\n"
        f"{', '.join([machine.python, *versions])}\n"
        f"Median of {plural(method.repeats, 'repeat')}, after {plural(method.warmup, 'puzzle')} "
        f"of warm-up; at most {method.timeout:g} s each.\n"
        "Ratios are to all of our time, each with its 95% interval.\n"
    )


def score_table(scores: Sequence[Score]) -> str:
    """One set's scores, ours first, and under them whatever has no column."""
    rows = [score.row(ours=scores[0]) for score in scores]
    name, puzzles, _ = scores[0].puzzle_set
    cells = [["solver", *_HEADINGS], *map(_cells, rows)]
    notes = [
        f"  {safe(score.solver.name)}: {safe(note)}\n"
        for score, row in zip(scores, rows, strict=True)
        for note in _notes(score, row)
    ]
    heading = f"\n{safe(name)}: {plural(len(puzzles), 'puzzle')}\n"
    return heading + table(cells, right=range(1, len(cells[0]))) + "".join(notes)


def _cells(row: Mapping[str, Any]) -> list[str]:
    counts = (f"{row[outcome]:,}" for outcome in _COUNTS)
    times = (_duration(row[name]) for name in (*TIMES, "par2_s"))
    return [row["solver"], *counts, *times, _ratio(row, "ratio"), _ratio(row, "search_ratio")]


def _ratio(row: Mapping[str, Any], name: str) -> str:
    if row[name] is None:
        return "-"
    low, high = row[f"{name}_low"], row[f"{name}_high"]
    return f"{_rounded(row[name])}x" + (
        f" ({_rounded(low)}-{_rounded(high)})" if low != high else ""
    )


def _notes(score: Score, row: Mapping[str, Any]) -> list[str]:
    effort = [plural(row[f"{n}s"], n) for n in ("node", "conflict") if row[f"{n}s"] is not None]
    rare = [f"{row[outcome]:,} {outcome}" for outcome in _RARE if row[outcome]]
    clock = {False: ["times include the pipe"], None: []}.get(
        row["self_timed"], [f"mean {_duration(row['wall_s'])} by the wall clock"]
    )
    cut_short = _CUT_SHORT if row[Outcome.TIMED_OUT] else ""
    return list(filter(None, [", ".join(effort + rare + clock), cut_short, *score.remarks()]))


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    scale, unit = (1e6, "us") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{_rounded(seconds * scale)} {unit}"


def _rounded(number: float) -> str:
    if 0 < number < 0.1:
        return f"{number:.2g}"
    return f"{number:,.{0 if number >= 99.95 else 1 if number >= 9.995 else 2}f}"

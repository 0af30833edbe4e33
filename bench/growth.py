"""Time and memory against size, from 7×7 to 256×256: `python -m bench.growth --help`.

Each board is solved in a fresh process, so that its peak memory is its own.
"""

import argparse
import math
import multiprocessing
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from bench.boards import BUILDERS, KINDS, build
from hashigane import Puzzle, solve

SIDES = (7, 10, 16, 25, 40, 64, 81, 128, 181, 256)
_SECONDS_OF_REPEATS = 0.1
_HEADER = (
    f"{'genre':<12}{'kind':<15}{'side':>5}{'median ms':>12}{'worst ms':>12}{'ns/cell':>10}"
    f"{'MB':>7}{'nodes':>12}{'conflicts':>11}  verdicts"
)


class Measure(NamedTuple):
    seconds: float
    memory: int
    nodes: int
    conflicts: int
    verdict: str


def measure(puzzle, timeout):
    """The least CPU time of as many solves as fit in a moment, and the memory that they added."""
    solve(Puzzle(puzzle.genre, [[1, 1]]))
    before, times = _peak_memory(), []
    while sum(times) < _SECONDS_OF_REPEATS and len(times) < 100:
        start = process_time()
        result = solve(puzzle, timeout=timeout)
        times.append(process_time() - start)
    memory = _peak_memory() - before
    return Measure(min(times), memory, result.nodes, result.conflicts, str(result.verdict))


def tenfold_cost(small, large):
    """How many times the time ten times the cells cost, between two (side, seconds)."""
    return (large[1] / small[1]) ** (1 / math.log10((large[0] / small[0]) ** 2))


def main():
    args = _arguments()
    series = {}
    context = multiprocessing.get_context("forkserver")
    print(_HEADER)
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as fresh:
        for genre, kind in product(args.genres, args.kinds):
            by_side = series[genre, kind] = _measure_sides(fresh, genre, kind, args)
            for side, measures in by_side.items():
                print(_line(genre, kind, side, measures), flush=True)
            _print_steepest(kind, by_side)
    if args.plot:
        _plot(series, args.plot)


def _measure_sides(fresh, genre, kind, args):
    """Each board's best of several passes over all sides, so that a slow spell spoils none."""
    places = product(sorted(set(args.sides)), range(args.boards))
    boards = {(side, seed): build(genre, kind, side, seed) for side, seed in places}
    passes = [
        {at: fresh.submit(measure, board, args.timeout).result() for at, board in boards.items()}
        for _ in range(args.passes)
    ]
    by_side = {}
    for side, seed in boards:
        by_side.setdefault(side, []).append(min(each[side, seed] for each in passes))
    return by_side


def _arguments():
    parser = argparse.ArgumentParser(prog="python -m bench.growth", description=__doc__)
    parser.add_argument("--genres", nargs="+", choices=BUILDERS, default=list(BUILDERS))
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--sides", nargs="+", type=int, default=SIDES)
    parser.add_argument("--boards", type=int, default=3, help="boards of each kind and side")
    parser.add_argument("--passes", type=int, default=3, help="times that each board is measured")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for each board")
    parser.add_argument("--plot", type=Path, metavar="FILE")
    return parser.parse_args()


def _peak_memory():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _typical(measures):
    return median(each.seconds for each in measures)


def _line(genre, kind, side, measures):
    seconds, memory, nodes, conflicts, verdicts = zip(*measures, strict=True)
    return (
        f"{genre:<12}{kind:<15}{side:>5}{median(seconds) * 1e3:>12.3f}{max(seconds) * 1e3:>12.3f}"
        f"{median(seconds) * 1e9 / side**2:>10,.0f}{max(memory) / 1e6:>7.1f}"
        f"{max(nodes):>12,}{max(conflicts):>11,}  {' '.join(sorted(set(verdicts)))}"
    )


def _print_steepest(kind, by_side):
    """Over every step that about triples the side, or more."""
    points = [(side, _typical(measures)) for side, measures in by_side.items()]
    steps = [
        (tenfold_cost(small, large), small[0], large[0])
        for small, large in product(points, points)
        if large[0] >= 3 * small[0]
    ]
    if steps:
        cost, small, large = max(steps)
        target = " (target: at most 15×)" if kind == "proper" else ""
        print(f"  ten times the cells cost up to {cost:.1f}×, from {small} to {large}{target}\n")


def _plot(series, path):
    from matplotlib.figure import Figure

    from hashigane_app.bench.plot import STYLES, dress, save_figure

    genres = list(dict.fromkeys(genre for genre, _ in series))
    figure = Figure(figsize=(11, 4.2 * len(genres)), layout="constrained")
    rows = dict(zip(genres, figure.subplots(len(genres), 2, squeeze=False), strict=True))
    for (genre, kind), by_side in series.items():
        time, memory = rows[genre]
        cells, style = [side**2 for side in by_side], STYLES[KINDS.index(kind)]
        peaks = [max(each.memory for each in measures) for measures in by_side.values()]
        time.loglog(cells, [*map(_typical, by_side.values())], markersize=4, label=kind, **style)
        memory.semilogx(cells, peaks, markersize=4, **style)
        for side, measures in by_side.items():
            if any(each.verdict == "timeout" for each in measures):
                time.annotate("time-out  ", (side**2, _typical(measures)), ha="right", fontsize=8)
    for genre, (time, memory) in rows.items():
        dress(time, f"{genre.title()}: time", "cells", "median CPU time", "s")
        dress(memory, f"{genre.title()}: memory", "cells", "most added to the process", "B")
        time.legend(frameon=False)
    save_figure(figure, path)


if __name__ == "__main__":
    main()

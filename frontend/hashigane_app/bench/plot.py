"""A cactus plot, and time against size."""

import io
import warnings
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import (
    EngFormatter,
    LogLocator,
    MaxNLocator,
    NullFormatter,
    StrMethodFormatter,
)

from hashigane._puzzle import genre_of
from hashigane_app.print.saving import save

from .outcomes import Outcome
from .scores import Score

# Okabe and Ito's colours, which colour-blind readers can tell apart. With one marker more than
# there are colours, no pair comes twice.
STYLES: list[dict[str, Any]] = [
    {"color": color, "marker": marker}
    for color, marker in zip(
        ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000") * 8,
        "os^Dv<>X" * 7,
        strict=True,
    )
]


class _Point(NamedTuple):
    cells: int
    # A time-out has the whole limit, or the medians would flatter a solver that gives up.
    seconds: float
    is_decided: bool


def plot(scores: Sequence[Score], path: Path) -> None:
    """A row of two plots for each genre, or for each family of the hard suite."""
    points: dict[str, dict[str, list[_Point]]] = {}
    for score in scores:
        for index, puzzle in enumerate(score.puzzle_set.puzzles):
            title = score.puzzle_set.family or genre_of(puzzle).title
            own = points.setdefault(title, {}).setdefault(score.solver.name, [])
            if seconds := score.seconds.get(index):
                is_decided = score.trials[index].outcome is Outcome.DECIDED
                own.append(_Point(puzzle.width * puzzle.height, seconds, is_decided))
    figure = Figure(figsize=(11, 4.2 * len(points)), layout="constrained")
    rows = figure.subplots(len(points), 2, sharey="row", squeeze=False)
    for (genre, by_solver), (cactus, growth) in zip(points.items(), rows, strict=True):
        _draw_genre(genre, by_solver, cactus, growth)
    save_figure(figure, path)


def dress(axes: Axes, title: str, x_label: str, y_label: str, unit: str) -> None:
    """Gives a plot a y axis in `unit`, and the look that all of ours share."""
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.set_title(title, loc="left", fontweight="bold", fontsize=11)
    axes.yaxis.set_major_formatter(EngFormatter(unit))
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_minor_formatter(NullFormatter())
    axes.grid(color="0.9")
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)


def save_figure(figure: Figure, path: Path) -> None:
    image = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # about glyphs missing for a solver's name
        figure.savefig(image, format=path.suffix[1:].lower(), dpi=130)
    save(image.getvalue(), path)


def _draw_genre(genre: str, by_solver: dict[str, list[_Point]], cactus: Axes, growth: Axes) -> None:
    all_points = [point for own in by_solver.values() for point in own]
    if not any(point.is_decided for point in all_points):  # Logarithmic axes need a span.
        cactus.set_title(f"{genre}: no puzzle was decided", loc="left")
        return
    lines = []
    for points, style in zip(by_solver.values(), cycle(STYLES)):
        times = sorted(point.seconds for point in points if point.is_decided)
        ranks = range(1, len(times) + 1)
        lines += cactus.plot(ranks, times, markersize=4, markevery=len(times) // 12 + 1, **style)
        by_size = defaultdict(list)
        for cells, seconds, _ in points:
            by_size[cells].append(seconds)
        sizes = sorted(by_size)
        cells_of_each, time_of_each = [p.cells for p in points], [p.seconds for p in points]
        growth.plot(cells_of_each, time_of_each, linestyle="", markersize=3, alpha=0.25, **style)
        growth.plot(sizes, [median(by_size[size]) for size in sizes], markersize=4, **style)
    labels = [
        name if any(point.is_decided for point in own) else f"{name} (none decided)"
        for name, own in by_solver.items()
    ]
    for limit in {point.seconds for point in all_points if not point.is_decided}:
        for axes in (cactus, growth):
            line = axes.axhline(limit, color="0.5", linestyle=":", linewidth=1, zorder=1)
        lines.append(line)
        labels.append("time limit")
    growth.set(xscale="log", yscale="log")
    dress(cactus, f"{genre}: puzzles decided", "puzzles, quickest first", "time for each", "s")
    dress(
        growth,
        f"{genre}: time against size",
        "cells (lines join the medians; a time-out stands at the limit)",
        "",
        "s",
    )
    cactus.xaxis.set_major_locator(MaxNLocator(integer=True))
    growth.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    legend = growth.legend(lines, labels, frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
    for label in legend.get_texts():
        label.set_parse_math(False)

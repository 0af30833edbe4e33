"""How long a hint takes, at every point of every chart."""

import time
from random import Random
from statistics import median, quantiles

import pytest

from hashigane import hint, solve
from hashigane._puzzle.packs import PACKS
from tests.engine.deduction.judging import bounds_after, marks_in, position_of

TARGET_MS = 5


def following_hints(chart):
    """Each position of a player who only ever plays the hint."""
    drawn = {}
    while steps := hint(chart, position := position_of(chart.genre, drawn)):
        yield position
        drawn |= {edge: low for edge, (low, _) in bounds_after(steps).items()}


def scattered(chart):
    """Right marks in no order, as a player who guesses would have them."""
    marks = marks_in({"genre": chart.genre, "grid": chart.grid}, solve(chart).solution)
    random = Random(chart.id)
    for share in range(1, 10):
        part = {edge: n for edge, n in marks.items() if random.random() < share / 20}
        yield position_of(chart.genre, part)


def milliseconds(chart, position):
    """The least of three calls: other load on the machine only ever adds to it."""
    times = []
    for _ in range(3):
        start = time.process_time()
        hint(chart, position)
        times.append(time.process_time() - start)
    return 1000 * min(times)


@pytest.mark.parametrize("positions", [following_hints, scattered])
@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
def test_a_hint(figure, pack, positions):
    times = [milliseconds(chart, each) for chart in pack.charts for each in positions(chart)]
    name = f"A hint, {pack.name}, {positions.__name__.replace('_', ' ')}"
    figure(f"{name}: median of {len(times):,}", median(times), "ms")
    figure(f"{name}: 99th percentile", quantiles(times, n=100)[-1], "ms")
    figure(f"{name}: slowest", max(times), "ms", at_most=TARGET_MS)
    assert len(times) > len(pack.charts)

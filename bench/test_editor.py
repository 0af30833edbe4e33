"""How long the editor takes over a verdict, and over its proposals."""

import time
from functools import cache
from random import Random
from statistics import median, quantiles

import pytest

from hashigane import Verdict, generate
from hashigane._core.budget import Budget
from hashigane._repair import changes_between, make_unique, trim
from hashigane._solving import decide
from hashigane_app.play.editor.analysis import glance
from hashigane_app.play.editor.draft import Sheet

GENRES = ["sashikazune", "hashi"]
SIDE = 25
TIMEOUT = 10


@cache
def finished_sheets(genre):
    grades = ("easy", "medium", "hard", "expert")
    return [Sheet.of(generate(genre, (SIDE, SIDE), grade=grade, seed=1)[0]) for grade in grades]


def being_entered(sheet, random):
    """The sheet as it grows from blank, clue by clue in no order."""
    cells = random.sample(sorted(sheet.clues), len(sheet.clues))
    return [sheet.with_clues(dict.fromkeys(cells[count:], 0)) for count in range(1, len(cells), 4)]


def being_changed(sheet, random):
    """The finished sheet, and copies with one clue erased or altered."""
    cells = random.sample(sorted(sheet.clues), 30)
    return [sheet, *(sheet.with_clues({cell: random.choice([0, 0, -1, 2, 3])}) for cell in cells)]


def milliseconds(work, *arguments):
    start = time.perf_counter()
    result = work(*arguments)
    return (time.perf_counter() - start) * 1000, result


@pytest.mark.parametrize("edits", [being_entered, being_changed])
@pytest.mark.parametrize("genre", GENRES)
def test_the_verdict_after_an_edit(figure, genre, edits):
    random = Random(1)
    sheets = [edited for sheet in finished_sheets(genre) for edited in edits(sheet, random)]
    runs = [milliseconds(lambda s: glance(s.puzzle, Budget(TIMEOUT)), sheet) for sheet in sheets]
    times = [taken for taken, _ in runs]
    name = f"Editor, {SIDE}×{SIDE} {genre} {edits.__name__.replace('_', ' ')}"
    figure(f"{name}: verdict, median of {len(runs)}", median(times), "ms", at_most=50)
    figure(f"{name}: 95th percentile", quantiles(times, n=20)[-1], "ms", at_most=50)
    figure(f"{name}: slowest", max(times), "ms", at_most=50)
    detailed = sum(analysis.is_complete for _, analysis in runs)
    figure(f"{name}: with grade or marks at once", 100 * detailed / len(runs), "%")
    assert all(analysis.verdict is not Verdict.TIMEOUT for _, analysis in runs)


@pytest.mark.parametrize("genre", GENRES)
def test_make_unique(figure, genre):
    random = Random(2)
    puzzles = [s.puzzle for sheet in finished_sheets(genre) for s in being_changed(sheet, random)]
    flawed = [p for p in puzzles if decide(p, Budget(TIMEOUT)).verdict is not Verdict.UNIQUE][::3]
    runs = [milliseconds(make_unique, puzzle, Budget(TIMEOUT)) for puzzle in flawed]
    found = [(puzzle, made) for puzzle, (_, made) in zip(flawed, runs, strict=True) if made]
    name = f"Make unique, {len(flawed)} {SIDE}×{SIDE} {genre} one edit from proper"
    figure(f"{name}: found", 100 * len(found) / len(flawed), "%")
    figure(f"{name}: median", median(taken for taken, _ in runs), "ms")
    figure(f"{name}: most clues changed", max(len(changes_between(*pair)) for pair in found))
    assert all(decide(made, Budget(TIMEOUT)).verdict is Verdict.UNIQUE for _, made in found)


def test_trim(figure):
    puzzle = finished_sheets("sashikazune")[0].puzzle
    taken, (trimmed, _) = milliseconds(trim, puzzle, Budget(TIMEOUT))
    figure(f"Trim, an easy {SIDE}×{SIDE} sashikazune", taken, "ms")
    assert decide(trimmed, Budget(TIMEOUT)).verdict is Verdict.UNIQUE

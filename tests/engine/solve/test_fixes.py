import random

import pytest

import hashigane as hg
from hashigane._core import Budget
from hashigane._solve.conflicts import conflict
from hashigane._solve.diagnosis import diagnose
from hashigane._solve.fixes import fixes_of_unsolvable
from tests import oracle
from tests.boards import as_lists, puzzle_of, random_hashi, random_sashikazune, record_of
from tests.corpus import CORPUS, needs_corpus
from tests.samples import slow


def with_clues(record, changes):
    grid = as_lists(record["grid"])
    for (row, column), clue in changes.items():
        grid[row][column] = clue
    return record | {"grid": grid}


def clues_in(record):
    rows = enumerate(record["grid"])
    return {(r, c): clue for r, row in rows for c, clue in enumerate(row) if clue}


def fixes_by_trial(record, highest, is_unique):
    clues = clues_in(record)
    lowest = int(record["genre"] == "hashi" and len(clues) == 1)
    return tuple(
        (*cell, number)
        for cell, clue in clues.items()
        for number in range(lowest, highest + 1)
        if number != clue and is_unique(with_clues(record, {cell: number}))
    )


def mistyped(rng, chart):
    record = record_of(chart)
    cell, clue = rng.choice(sorted(clues_in(record).items()))
    return with_clues(record, {cell: clue + 1 if clue < 3 else clue - 1}), (*cell, clue)


@pytest.mark.parametrize("limit", [None, 1, 2, 3, 4])
def test_the_fixes_are_those_that_the_oracle_finds(limit):
    rng, mended = random.Random(limit or 0), 0
    while mended < 12:
        record = random_hashi(rng, 3, 3, limit) if limit else random_sashikazune(rng, 4, 3)
        if oracle.brute_force(record, 1):
            assert hg.fixes(puzzle_of(record)) is None
            continue
        expected = fixes_by_trial(
            record, 4 * limit if limit else 6, lambda each: len(oracle.brute_force(each, 2)) == 1
        )
        assert hg.fixes(puzzle_of(record)) == expected, record
        mended += bool(expected)


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_a_typo_in_a_chart_is_among_all_the_fixes_and_its_conflict_is_minimal(genre):
    rng, weakest = random.Random(0), -1 if genre == "hashi" else 0
    charts = [chart for chart in hg.charts() if chart.genre == genre and 8 < chart.width < 13]
    cases = [mistyped(rng, chart) for chart in rng.sample(charts, 14)]
    cases = [case for case in cases if not hg.solve(puzzle_of(case[0])).solution]
    assert len(cases) > 3
    for record, meant in cases:
        puzzle = puzzle_of(record)
        found = diagnose(puzzle, hg.solve(puzzle), Budget(), fixes=True)
        assert found.complete
        assert meant in found.fixes
        assert found.fixes == fixes_by_trial(
            record, 8 if weakest else 13, lambda each: hg.solve(puzzle_of(each)).verdict == "unique"
        )
        spared = dict.fromkeys(clues_in(record).keys() - found.conflict, weakest)
        assert hg.solve(puzzle_of(with_clues(record, spared))).verdict == "unsolvable"
        for cell in found.conflict:
            assert hg.solve(puzzle_of(with_clues(record, spared | {cell: weakest}))).solution


def test_an_island_too_many_is_removed_though_it_is_in_no_conflict():
    assert hg.fixes(hg.Puzzle("hashi", [[1, 0, 1, 0], [0, 0, 0, 2]])) == ((1, 3, 0),)


def test_the_only_island_cannot_be_removed():
    assert hg.fixes(hg.Puzzle("hashi", [[1]])) == ()


def test_running_out_of_time_is_never_taken_for_no_fix():
    puzzle = hg.Puzzle("hashi", [[1, 0, 2]])
    assert not fixes_of_unsolvable(puzzle, Budget(0)).complete
    assert diagnose(puzzle, hg.solve(puzzle), Budget(0), fixes=True).complete is False
    for each in (puzzle, puzzle_of(slow())):
        with pytest.raises(hg.OutOfTimeError):
            hg.fixes(each, timeout=0)


@needs_corpus
def test_a_slow_conflict_starves_no_fix():
    puzzle = list(hg.read(CORPUS / "hashi" / "one-typo.jsonl"))[1]
    found = fixes_of_unsolvable(puzzle, Budget())
    assert found.complete
    assert found.found
    cells, _ = conflict(puzzle, Budget(0.05), needed=found.to_blame)
    assert found.to_blame <= set(cells)

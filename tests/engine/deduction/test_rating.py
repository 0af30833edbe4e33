import json
from itertools import pairwise
from statistics import correlation, median

import pytest

from hashigane import OutOfTimeError, Puzzle, UsageError, charts, dump, generate, parse, rating
from tests.boards import images, puzzle_of
from tests.corpus import CORPUS, needs_corpus
from tests.engine.deduction.judging import GRADES
from tests.samples import MULTIPLE, UNSOLVABLE, slow


def ranks(values):
    return [sum(v < value for v in values) + values.count(value) / 2 for value in values]


def test_the_formula_on_a_solve_of_two_routine_rounds():
    """Round one narrows all three lanes, and round two the middle one: √3 + √1."""
    assert rating(Puzzle("hashi", [[1, 0, 3, 0, 3, 0, 1]])) == 3


def test_each_chart_states_its_rating():
    assert [chart.id for chart in charts() if rating(chart) != chart.rating] == []


def test_it_is_the_same_in_every_orientation():
    for chart in charts()[::3]:
        limits = {"max_bridges": chart.max_bridges}
        turned = {rating(Puzzle(chart.genre, grid, **limits)) for grid in images(chart.grid)}
        assert turned == {chart.rating}, chart


@pytest.mark.parametrize(("genre", "size"), [("hashi", "11x9"), ("sashikazune", "7x6")])
def test_it_rises_with_the_grade(genre, size):
    medians = []
    for grade in GRADES:
        made = generate(genre, size, grade=grade, count=7, seed=1, jobs=1)
        assert [puzzle.rating for puzzle in made] == list(map(rating, made))
        medians.append(median(puzzle.rating for puzzle in made))
    assert all(1.2 * easier < harder for easier, harder in pairwise(medians))


@needs_corpus
def test_it_agrees_with_a_publishers_levels():
    lines = (CORPUS / "hashi" / "conceptis.jsonl").read_text().splitlines()
    ratings = [rating(parse(line)) for line in lines]
    levels = [json.loads(line)["level"] for line in lines]
    assert correlation(ranks(ratings), ranks(levels)) >= 0.95


def test_a_record_carries_it_but_is_not_believed():
    stated = parse(dump(Puzzle("hashi", [[1, 0, 1]], rating=70)))
    assert (stated.rating, rating(stated)) == (70, 1)


@pytest.mark.parametrize("value", ["hard", 4.5, -1, True, [3], 10**30])
def test_another_programs_rating_is_ignored(value):
    assert parse({"genre": "hashi", "grid": [[1, 0, 1]], "rating": value}).rating is None


@pytest.mark.parametrize("record", [MULTIPLE, UNSOLVABLE])
def test_only_a_proper_puzzle_has_one(record):
    assert rating(puzzle_of(record)) is None


def test_running_out_of_time_gives_none():
    with pytest.raises(OutOfTimeError):
        rating(puzzle_of(slow()), timeout=0.05)


def test_only_a_puzzle_can_be_rated():
    with pytest.raises(UsageError, match="expected a Puzzle"):
        rating("4x3m2:3b2d1c")

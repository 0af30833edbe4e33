from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import groupby

import pytest

from hashigane import charts, grade
from hashigane._make import SYMMETRIES, missing_images
from hashigane._puzzle import near_fingerprint
from hashigane._puzzle.packs import PACKS, chart_named, chart_of
from hashigane._puzzle.puzzle import replace
from hashigane_charts import recipe, shapes
from tests import oracle
from tests.boards import images, record_of
from tests.engine.deduction.judging import (
    GRADES,
    assert_complete,
    assert_true_of,
    assert_well_formed,
    explained,
    marks_in,
)
from tests.engine.make.looks import places, share_of_doubles

FIRST_PACKS, THEMED_PACKS = PACKS[:3], PACKS[3:]
SASHI, SASHI2, HASHI = FIRST_PACKS
SASHI3, HASHI2, HASHI3 = THEMED_PACKS
steps_of = cache(lambda chart: explained(chart).steps)


@cache
def solutions_of(chart):
    record = record_of(chart)
    return [marks_in(record, solution) for solution in oracle.solutions(record)]


def picture_of_solution(chart):
    """At twice the scale, so that each wall or bridge has cells of its own."""
    picture = [[0] * (2 * chart.width - 1) for _ in range(2 * chart.height - 1)]
    for (r, c, y, x), mark in solutions_of(chart)[0].items():
        picture[r + y][c + x] += mark * (1 + 2 * (y - r + x - c))
    return picture


def by_size(pack):
    return [list(run) for _, run in groupby(pack.charts, lambda chart: chart.width)]


def test_the_packs_have_their_sizes_in_order():
    sizes = {pack: [(run[0].width, len(run)) for run in by_size(pack)] for pack in FIRST_PACKS}
    assert sizes[SASHI] == [(4, 12), (5, 24), (6, 60)]
    assert [side for side, _ in sizes[SASHI2]] == [8, 9, 10, 11, 12]
    assert [side for side, _ in sizes[HASHI]] == [7, 9, 11, 13, 15, 17, 20, 25]
    assert [len(pack.charts) for pack in PACKS] == [96, 48, 120, 64, 120, 24]
    assert all(chart.width == chart.height for chart in charts()[:264])


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
def test_a_pack_is_numbered_from_one_and_has_every_grade(pack):
    for number, chart in enumerate(pack.charts, 1):
        assert (chart.id, chart.genre) == (f"{pack.name}-{number:03}", pack.genre)
        assert min(map(min, chart.grid)) == 0
    assert {chart.grade for chart in pack.charts} == set(GRADES)


def test_an_id_names_the_same_grid_for_ever():
    """Players' records refer to charts by id. New charts go into a new pack."""
    listing = "".join(f"{chart.id} {chart.grid}\n" for chart in charts()[:264])
    assert sha256(listing.encode()).hexdigest()[:16] == "178dc1f300987a1e"
    listing = "".join(
        f"{chart.id} {chart.max_bridges} {chart.grid}\n" for chart in charts()[264:472]
    )
    assert sha256(listing.encode()).hexdigest()[:16] == "a68c16598b1e68d5"


def test_the_oracle_finds_one_solution_to_each():
    assert [chart.id for chart in charts() if len(solutions_of(chart)) != 1] == []


def test_deduction_reaches_it_at_the_stated_grade():
    assert [chart.id for chart in charts() if grade(chart) != chart.grade] == []
    for chart in charts()[:264] + charts()[264::5]:
        assert_true_of(steps_of(chart), solutions_of(chart)[0])
        assert_complete(steps_of(chart), solutions_of(chart)[0])
        for step in steps_of(chart):
            assert_well_formed(step, chart.grid)


@pytest.mark.parametrize("view", [lambda chart: chart.grid, picture_of_solution])
def test_no_two_share_a_grid_or_a_solution(view):
    shapes = Counter(str(min(images(view(chart)))) for chart in charts())
    assert len(shapes) == len(charts())


def test_none_is_a_near_duplicate():
    assert len(set(map(near_fingerprint, charts()))) == len(charts())


@pytest.mark.parametrize("pack", FIRST_PACKS, ids=lambda pack: pack.name)
def test_grades_rise_within_a_size(pack):
    for run in by_size(pack):
        grades = [chart.grade for chart in run]
        assert grades == sorted(grades, key=GRADES.index)


@pytest.mark.parametrize("pack", THEMED_PACKS, ids=lambda pack: pack.name)
def test_a_themed_pack_rises_by_rating(pack):
    ratings = [chart.rating for chart in pack.charts]
    assert ratings == sorted(ratings)


def density(chart):
    return len(places(chart)) / chart.width / chart.height


def has_its_theme(chart, theme):
    if theme in shapes.LAYOUTS and chart.genre == "sashikazune":
        rows = ("".join(".?"[bool(clue)] for clue in row) for row in chart.grid)
        return " ".join(rows) == shapes.LAYOUTS[theme]
    if theme in shapes.OUTLINES:
        holds, last = shapes.OUTLINES[theme][0], chart.width - 1
        return all(holds(c / last * 2 - 1, r / last * 2 - 1) for r, c in places(chart))
    return {
        "Symmetric": lambda: not all(missing_images(chart, each) for each in SYMMETRIES),
        "Sparse": lambda: density(chart) <= 0.21,
        "Dense": lambda: density(chart) >= 0.37,
        "Long bridges": lambda: recipe.bridge_length(chart) >= 3.5,
        "Single bridges": lambda: share_of_doubles(chart) == 0,
        "Twin bridges": lambda: share_of_doubles(chart) >= 0.6,
        "Giant": lambda: chart.width >= 30,
        "Three bridges": lambda: chart.max_bridges == max(solutions_of(chart)[0].values()) == 3,
    }[theme]()


@pytest.mark.parametrize("pack", THEMED_PACKS, ids=lambda pack: pack.name)
def test_each_chart_is_true_to_its_theme(pack):
    assert [c.id for c in pack.charts if not has_its_theme(c, pack.themes[c.id])] == []
    assert Counter(pack.themes.values()) == Counter(p.theme for p in recipe.PLANS[pack.name]())


@pytest.mark.parametrize("pack", [SASHI, HASHI], ids=lambda pack: pack.name)
def test_the_first_charts_teach_one_idea_each(pack):
    lessons = list(pack.lessons.values())
    assert len(set(lessons)) == len(lessons) >= 5
    for number, chart in enumerate(pack.charts[: len(lessons)], 1):
        used = {step.technique for step in steps_of(chart)}
        assert pack.lessons[chart.id] in used
        # No board falls to one technique alone, so the first chart borrows from the second.
        assert used <= set(lessons[: max(number, 2)]), chart


def test_the_recipe_picks_a_rising_run_of_different_charts():
    plans = [recipe.Plan("Cross", "hashi", {"size": "15x15", "grade": "easy"})] * 2
    plans += list(recipe.PLANS["sashi3"]())[:3]
    run = recipe.pick(plans, "seed")
    assert all(has_its_theme(*each) for each in run)
    assert len({puzzle for puzzle, _ in run}) == 5
    assert run == sorted(run, key=lambda each: each[0].rating)


@pytest.mark.parametrize("name", ["hashi-007", "hashi-7", "HASHI-07"])
def test_a_chart_by_name(name):
    assert chart_named(name) is HASHI.charts[6]


@pytest.mark.parametrize("name", ["hashi-0", "hashi-121", "hashi-", "hashi", "hashi-٧", "x-1", ""])
def test_no_such_chart(name):
    assert chart_named(name) is None


def test_a_puzzle_is_a_chart_only_if_its_id_and_its_content_agree():
    assert chart_of(replace(HASHI.charts[6], grade=None)) == (HASHI, 7)
    assert chart_of(SASHI2.charts[-1]) == (SASHI2, 48)
    for impostor in (
        replace(SASHI.charts[0], id="hashi-001"),
        replace(HASHI.charts[0], genre="sashikazune"),
        replace(HASHI.charts[1], id="hashi-001"),
        replace(SASHI.charts[0], max_numbers=7),
        replace(HASHI.charts[0], id="HASHI-1"),
        replace(HASHI.charts[0], id=None),
    ):
        assert chart_of(impostor) is None

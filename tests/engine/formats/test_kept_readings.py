"""What version 0.1.0 read rightly is not taken for one of the formats that came after it."""

import pickle

import pytest

import hashigane as hg
from tests.engine.formats.samples import FIELDS, GRID, GRIDS, PZPRV3, URL, read_text, record

BODIES = [*GRIDS.values(), PZPRV3]


@pytest.mark.parametrize(
    "title",
    [
        *("<Reef>", "<Level 1>", "<Reef> 2", "<!-- Reef -->", "<title>Reef</title>", "<Reef>\n"),
        *("FIELD", "SAVEFILE", "# 4x3 (plain)", f"From {URL}", f"From {URL}\nby Ann"),
    ],
)
def test_titles(title):
    name = title.strip("# \n").split("\n")[-1]
    for body in BODIES:
        found = read_text(f"{title}\n{body}\n\n" * 2, "hashi")
        assert [(e.id, e.error or e.puzzle.grid) for e in found] == [(name, GRID)] * 2, body


def test_titles_that_are_mostly_cells():
    assert hg.parse("v1.0\n2...2\n.....\n2...2", genre="hashi").id == "v1.0"
    assert hg.parse(f"(12) \n{GRIDS['commas']}", genre="hashi").id == "(12)"


@pytest.mark.parametrize("margin", ["\t{}", "{}\t", "{} # one, two"])
def test_a_grid_with_slashes_is_no_sheet(margin):
    puzzle = hg.parse("Reef\n" + margin.format(GRIDS["slashes"]), genre="hashi")
    assert (puzzle.id, puzzle.grid) == ("Reef", GRID)


@pytest.mark.parametrize("value", ["easy", 7, {"$oid": "65a1"}])
def test_the_fields_of_a_database_are_not_ours(value):
    foreign = dict.fromkeys(["_id", "$id", "_genre", "_grade"], value)
    puzzle = hg.parse(record("Reef", **foreign))
    assert (puzzle.id, puzzle.genre, puzzle.grade, puzzle.extra) == ("Reef", "hashi", None, foreign)


def test_a_puzzle_is_pickled_whatever_its_record_held():
    puzzle = hg.parse(FIELDS | {"on_solved": lambda: None, "tags": ["a"]})
    copy = pickle.loads(pickle.dumps(puzzle))
    assert (copy, copy.extra) == (puzzle, {"tags": ["a"]})

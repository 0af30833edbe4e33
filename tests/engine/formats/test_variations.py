"""The small ways in which another author's file differs from the usual one of its family."""

import json

import pytest

import hashigane as hg
from tests.engine.formats.families import GRID, PLACES, ROWS, URL, lines, listed, objects
from tests.engine.formats.samples import read_text


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"rows": 5, "cols": 6, "islands": PLACES}),
        json.dumps({"rows": 5, "cols": 6, "nodes": [{"pos": p[:2], "n": p[2]} for p in PLACES]}),
        json.dumps({"width": 6, "height": 5, "grid": "".join(ROWS)}),
        "n,row,col\n" + listed("{n},{y},{x}"),
        "rows = [  # easy\n" + lines("  [{}],  # a row", between=", ", water="0") + "\n]",
        f"`{URL}`",
        f"**{URL}**",
        f"- [{URL}]({URL})",
    ],
    ids=range(8),
)
def test_one_puzzle(text):
    puzzle = hg.parse(text, genre="hashi")
    assert (puzzle.grid, puzzle.id, puzzle.warning) == (GRID, None, None)


def test_a_size_as_x_and_y():
    puzzle = hg.parse({"dimensions": {"x": 8, "y": 7}, "islands": objects("y", "x", "n")})
    assert (puzzle.width, puzzle.height) == (8, 7)


@pytest.mark.parametrize("rule", ["-", "---"])
def test_a_rule_set_apart_is_no_puzzle(rule):
    found = read_text(f"{lines('{}')}\n\n{rule}\n\n{lines('{}')}", "hashi")
    assert [entry.puzzle.grid for entry in found] == [GRID, GRID]


@pytest.mark.parametrize(
    "text",
    [
        f'Pier "North": {URL}',
        f'- [Pier "North"]({URL})',
        f'Puzzle name,Author,Puzzle URL\n"Pier ""North""",A,{URL}',
    ],
    ids=range(3),
)
def test_titles(text):
    assert hg.parse(text).id == 'Pier "North"'


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_the_metadata_of_a_pzprv3_file(gap):
    start = hg.dump(hg.parse(URL), "pzprv3") + gap + "info:"
    stated = {"author": "A", "comment": "Mind:\n\nup to three bridges"}
    puzzle = hg.parse(start + json.dumps({"metadata": stated}, indent=1))
    assert (puzzle.grid, puzzle.extra) == (GRID, stated)
    assert "--max-bridges 3" in puzzle.warning
    assert hg.parse(start + '{"metadata": [').grid == GRID

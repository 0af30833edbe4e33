import json

import pytest

import hashigane as hg
from tests.corpus import CORPUS, needs_corpus
from tests.engine.formats.samples import GAME_ID, GRID, PZPRV3, outline, read_text

BRIDGES = ((0, 0, 0, 3, 2), (0, 0, 2, 0, 1))
ANSWER = "\n2 2 2\n0 -1 0\n0 0 0\n1 0 0 0\n1 0 0 0"


def test_segments_become_bridges():
    puzzle = hg.parse(PZPRV3 + ANSWER)
    assert puzzle.position == {"bridges": BRIDGES}
    assert hg.check(puzzle, puzzle.position).solved
    assert hg.parse(PZPRV3).position is None


@pytest.mark.parametrize(
    ("top", "bridges"),
    [
        ("2 2 0", [(0, 0, 0, 2, 2)]),
        ("0 1 0", [(0, 1, 0, 2, 1)]),
        ("2 2 1", [(0, 0, 0, 2, 2), (0, 2, 0, 3, 1)]),
    ],
)
def test_a_half_drawn_bridge_is_not_a_lane(top, bridges):
    puzzle = hg.parse(PZPRV3 + ANSWER.replace("2 2 2", top))
    assert puzzle.position == {"bridges": tuple(sorted([*bridges, BRIDGES[1]]))}
    assert "not-a-lane" in {fault.rule for fault in hg.check(puzzle, puzzle.position).faults}


def test_a_bridge_ends_at_every_island():
    puzzle = hg.parse("pzprv3/hashikake/1/4/1 - . 1/1 1 1")
    assert puzzle.grid == ((1, -1, 0, 1),)
    assert puzzle.position == {"bridges": ((0, 0, 0, 1, 1), (0, 1, 0, 3, 1))}


def test_walls_link_marks_and_notes():
    puzzle = hg.parse("pzprv3.1/Sashikazune/2/3/1 . ./. . 12/-1 2/1 0/0 1 0/0 4 0/16 0 0/")
    assert puzzle.grid == ((1, 0, 0), (0, 0, 12))
    assert puzzle.position == {"walls": ((0, 1, 0, 2), (0, 1, 1, 1), (1, 0, 1, 1))}


@pytest.mark.parametrize(
    "appendix",
    [
        '\ninfo:{\n "metadata": {\n  "author": "A/B"\n }\n}\n',
        '\nhistory:{\n "datas": [\n' + '  [\n   "BL,2,1,0,1"\n  ],\n' * 2000 + " ]\n}\n",
        "\nTrialData(1)\n" + PZPRV3.split("\n", 4)[4] + ANSWER + "\n",
    ],
    ids=["info", "history", "trial"],
)
def test_what_the_editor_appends_is_passed_over(appendix):
    found = read_text(PZPRV3 + ANSWER + appendix + PZPRV3)
    assert [entry.puzzle.grid for entry in found] == [GRID, GRID]
    assert found[0].puzzle.position == {"bridges": BRIDGES}


def test_a_single_column_has_empty_lines_in_its_answer():
    text = "pzprv3\nhashikake\n3\n1\n1 \n. \n1 \n\n\n\n1 \n1 \n"
    assert hg.parse(text).position == {"bridges": ((0, 0, 2, 0, 1),)}
    assert hg.dump(hg.parse(text), "pzprv3") + "\n" == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("pzprv3\nhashikake\n3", "its columns"),
        (PZPRV3.replace("\n3\n", "\nthree\n"), "'three'"),
        (PZPRV3.replace("\n3\n", "\n4\n"), "line 7: .*4 rows .* ends after 3"),
        (PZPRV3.replace("\n3\n", "\n2\n"), "line 7: .*4 values"),
        (PZPRV3.replace(". . . .", ". . ."), "line 6: .*3 values"),
        (PZPRV3.replace(". . . .", ". x . ."), "line 6: cell 2 is 'x'"),
        (PZPRV3.replace(". . . .", ". 9 . ."), "line 6: cell 2 is '9'"),
        (PZPRV3 + ANSWER.replace("2 2 2", "2 3 2"), "line 8: .*'3'"),
        (PZPRV3 + "\n2 2 2", "the text ends after 1"),
    ],
)
def test_faults_have_line_and_cause(text, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        hg.parse(text)


def test_another_genre_is_unsupported():
    with pytest.raises(hg.UnsupportedError, match="slither"):
        hg.parse(PZPRV3.replace("hashikake", "slither"))


def test_files_may_be_joined():
    one_line = PZPRV3.replace("\n", "/")
    found = read_text(f"{PZPRV3}\n# second\n{PZPRV3[:-8]}\n{one_line}\n{PZPRV3}\n{GAME_ID}")
    assert outline(found) == [(1, True), (9, False), (15, True), (16, True), (23, True)]
    assert found[1].id == "second"


def test_the_solution_is_written_where_there_is_no_position():
    solved = hg.Puzzle("hashi", GRID, solution=BRIDGES)
    assert hg.parse(hg.dump(solved, "pzprv3")).position == {"bridges": BRIDGES}


@pytest.mark.parametrize("bridge", [(0, 0, 2, 3, 1), (0, 0, 0, 3, 3), (0, 0, 0, 10**8, 1)])
def test_a_position_that_segments_cannot_draw_is_left_out(bridge):
    puzzle = hg.Puzzle("hashi", GRID, position={"bridges": [bridge]})
    assert hg.parse(hg.dump(puzzle, "pzprv3")).position is None


@needs_corpus
def test_boards_saved_by_the_editor():
    for line in (CORPUS / "answers" / "positions.jsonl").read_text().splitlines():
        answer = json.loads(line)
        (puzzle,) = hg.read(CORPUS / "positions" / answer["file"])
        verdict = hg.check(puzzle, puzzle.position)
        assert verdict.solved == answer["solved"]
        assert verdict.solved or answer["among_faults"] in {fault.rule for fault in verdict.faults}
        assert hg.parse(hg.dump(puzzle, "pzprv3")).position == puzzle.position

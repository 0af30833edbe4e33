"""The forms that other programs write are read as the puzzle that their author meant."""

import json

import pytest

import hashigane as hg
from tests.engine.formats.families import (
    ANSWERS,
    BGS,
    BRIDGES,
    CANVASES,
    FAMILIES,
    GAME_ID,
    GRID,
    ROWS,
    lines,
    listed,
    objects,
    saved,
)
from tests.engine.formats.samples import RECORD, outline, read_inputs, read_text
from tests.engine.formats.test_saved_files import FORMS


@pytest.mark.parametrize("name", FAMILIES)
def test_each_form_is_the_puzzle(name):
    (entry,) = read_text(FAMILIES[name], "hashi")
    assert (entry.error, entry.warning) == (None, None)
    assert entry.puzzle.grid == GRID
    assert hg.check(entry.puzzle).solved == (name in ANSWERS)


@pytest.mark.parametrize("name", FAMILIES)
def test_each_form_keeps_its_neighbours(name):
    found = read_text(f"{RECORD}\n\n{FAMILIES[name]}\n\n{GAME_ID}\n\n{lines('{}')}\n", "hashi")
    assert [entry.error for entry in found] == [None] * 4
    assert [entry.puzzle.grid for entry in found[1:]] == [GRID] * 3


@pytest.mark.parametrize("name", FAMILIES)
def test_each_form_reads_however_it_is_saved(tmp_path, name):
    has_spaces = name in CANVASES or "with spaces" in name
    moves_cells = ("trailing spaces", "indented", "full-width indentation")
    for form, save in FORMS.items():
        is_beyond = form == "windows-1252" and not FAMILIES[name].isascii()
        if not is_beyond and not (has_spaces and form in moves_cells):
            (tmp_path / "hashi.dat").write_bytes(save(FAMILIES[name] + "\n"))
            found = read_inputs(tmp_path / "hashi.dat", genre="hashi")
            assert [entry.error or entry.puzzle.grid for entry in found] == [GRID], form


@pytest.mark.parametrize("name", ["bgs", "xy", "facts", "xml", "json islands", "packed drawing"])
def test_islands_and_bridges_show_the_genre(name):
    assert hg.parse(FAMILIES[name]).genre == "hashi"


def test_a_saved_game_stops_at_its_current_move():
    moves = [("MOVE", "L0,0,3,0,1"), ("MOVE", "L0,0,3,0,2")]
    positions = [hg.parse(saved(*moves, state=state)).position for state in (1, 2, 3)]
    assert positions == [None, *({"bridges": ((0, 0, 0, 3, count),)} for count in (1, 2))]
    with pytest.raises(hg.UnsupportedError, match="Loopy"):
        hg.parse(saved(game="Loopy"))


def test_a_wrapper_gives_each_puzzle_its_row_line_and_id():
    puzzles = {"a": {"rows": ROWS}, "b": {"rows": 7}, "c": {"rows": ROWS, "id": "own"}}
    text = json.dumps({"genre": "hashi", "by": "Ann", "count": 3, "data": puzzles}, indent=1)
    found = read_text(text)
    assert [(entry.id, entry.extra) for entry in found[::2]] == [
        ("a", {"by": "Ann"}),
        ("own", {"by": "Ann"}),
    ]
    assert outline(found) == [(6, True), (15, False), (18, True)]


@pytest.mark.parametrize(
    "value",
    [
        {"puzzles": [GRID, GRID]},
        {"easy": GRID, "hard": GRID},
        {"easy": [{"board": GRID}], "hard": [{"islands": objects("y", "x", "n")}]},
        {"ids": [GAME_ID, GAME_ID]},
        [GRID, GRID],
        [GAME_ID, GAME_ID],
        [{"islands": objects("y", "x", "n")}] * 2,
    ],
    ids=range(7),
)
@pytest.mark.parametrize("indent", [None, 1])
def test_wrappers_of_two(value, indent):
    found = read_text(json.dumps(value, indent=indent), "hashi")
    assert [entry.error or entry.puzzle.grid for entry in found] == [GRID, GRID]


def test_a_wrapper_states_the_limit_and_may_pass_that_of_one_puzzle():
    puzzle = {"grid": GRID, "note": "x" * 2**20}
    found = read_text(json.dumps({"genre": "hashi", "maxBridges": 3, "all": [puzzle] * 5}))
    assert [entry.puzzle.max_bridges for entry in found] == [3] * 5


def test_xml_may_hold_several_puzzles():
    islands = listed('<island x="{x}" y="{y}" n="{n}"/>', "")
    text = "".join(f'\n<level name="{name}">{islands}</level>' for name in "ab")
    found = read_text(f"<levels>{text}\n</levels>")
    assert [(e.id, e.line, e.puzzle.grid) for e in found] == [("a", 2, GRID), ("b", 3, GRID)]


@pytest.mark.parametrize("divider", ["-", "+", "---", "=========="])
def test_a_rule_parts_two_grids(divider):
    found = read_text(f"{lines('{}')}\n{divider}\n{lines('{}')}", "hashi")
    assert [entry.puzzle.grid for entry in found] == [GRID, GRID]


def test_one_number_is_the_size_of_a_square():
    assert hg.parse("3\n1.1\n...\n...", genre="hashi").height == 3


def test_titles_part_the_grids_of_a_sheet():
    grid = lines("{}", between=",", water="")
    found = read_text(f"Harbour,,,,,\n{grid}\n,,,,,\nOld pier,,,,,\n{grid}", "hashi")
    assert [(e.id, e.puzzle.grid) for e in found] == [("Harbour", GRID), ("Old pier", GRID)]
    assert "spacer" in found[0].warning  # with the blank row, it would be a square


def test_rows_of_spaces_at_the_edge_are_rows():
    puzzle = hg.parse("\n   \n 1 \n   \n 1 \n   \n\n", genre="hashi")
    assert puzzle.grid == ((0, 0, 0), (0, 1, 0), (0, 0, 0), (0, 1, 0), (0, 0, 0))


def test_three_bridges_are_drawn_with_e_and_a_hash():
    text = "6EE3\n#...\n3..."
    assert hg.check(hg.parse(text, max_bridges=3)).solved
    assert "--max-bridges 3" in hg.parse(text).warning


def test_a_wrong_drawing_is_judged():
    wrong = hg.parse(lines("{}", ["3--4-1", "|..|..", "3..1..", "H.....", "2....."]))
    assert (wrong.grid, hg.check(wrong).solved) == (GRID, False)
    loose = hg.parse(lines("{}", ["3==4-1", "|..|.|", "3..1..", "H.....", "2....."]))
    assert "not-a-lane" in [fault.rule for fault in hg.check(loose).faults]
    assert "does not join" in loose.warning


def test_a_stray_stroke_in_a_row_without_islands_does_not_end_the_drawing():
    text = "(1)-----(1)\n\n .---.   .\n\n(1)  .  (1)"
    assert hg.parse(text).grid == ((1, 0, 1), (0, 0, 0), (1, 0, 1))


def test_the_answer_of_a_bgs_file_is_its_position():
    assert hg.parse(ANSWERS["bgs with bridges"]).position == {"bridges": BRIDGES}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BGS.replace("| 6", "| 7"), "says 7 islands, but 6"),
        (BGS.replace("6 x 5", "4 x 4"), "outside the 4×4"),
        (BGS.replace("( 5, 0", "( 3, 0"), "two islands stand in row 0, column 3"),
        (BGS.replace("( 5, 0", "( S, 0"), "line 9: .*no place and number"),
        (BGS + "\nBRIDGES\n( 0, 6 | true )", "no bridge between two of the 6"),
        (FAMILIES["facts"].replace("1).", "1)", 1), "lacks the form island"),
        (FAMILIES["xml"].replace(' X="3"', "", 1), "island 2 .*without a place"),
        (FAMILIES["xml"].replace("</Data>", ""), "line 10: this is not valid XML"),
        (FAMILIES["xml"][:-3], "cut short"),
        (FAMILIES["json islands"].replace('"x": 3', '"x": -3', 1), "negative"),
        (FAMILIES["python rows"].replace("4", "x"), "'x'"),
        (saved()[:-28], "cut short"),
        (saved(("MOVE", "Q")), "'Q' is not a move"),
        ("# 6:3 (plain)\n" + lines("{}", water=" "), "says 6×3, but the clues fill 6×5"),
        ("3.=2\n....\n1...", "cell 3 is '='"),
        ("3 * * 2\n. . . .\n1 . . .", "cell 2 is '\\*'"),
        (FAMILIES["python rows"].replace("[2, _", "[2 !, _"), "'!'"),
        ("3--2\n1---\n-\n1---", "ragged"),
    ],
    ids=range(18),
)
def test_faults_are_named(text, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        hg.parse(text, genre="hashi")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("https://example.org/penpa-edit/#m=edit&p=vZJNT8MwD", "Penpa"),
        ("https://example.org/daily/12", "nothing is fetched"),
        ("hashi:3x3:1a1f", "another program"),
        ("3;;3;;101000000;;1-1000000", "each row on a line"),
        (f"begin\npuzzle bridges\nproblem\n{lines('{}')}\nend", "Janko"),
        (f"genre: hashi\ngrid:\n{lines('{}')}\nlevel: easy", "keys and values"),
        ("<levels><level>none</level></levels>", "XML"),
        ("| 1 |   | 1 |\n|   |   |   |", "bars"),
        ("0 0 12 0 1\n0 0 0 12 2\n12 0 12 12 1\n0 12 12 12 2", "list of coordinates"),
    ],
)
def test_other_texts_get_one_row_that_says_what_they_look_like(text, kind):
    (entry,) = read_text(text, "hashi")
    assert kind in str(entry.error)

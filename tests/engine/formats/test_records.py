import json
import pickle

import numpy as np
import pytest

import hashigane as hg
from tests.engine.formats.samples import (
    BLOCKS,
    FIELDS,
    GAME_ID,
    GRID,
    PACKED,
    RECORD,
    URL,
    outline,
    read_text,
    record,
)

BRIDGES = ((0, 0, 0, 3, 2), (0, 0, 2, 0, 1))


def test_a_record_keeps_all_its_fields():
    text = record("a", grade="hard", position={"bridges": BRIDGES[:1]}, solution=BRIDGES, by="me")
    puzzle = hg.parse(hg.dump(hg.parse(text)))
    assert (puzzle.id, puzzle.grade, puzzle.solution) == ("a", "hard", BRIDGES)
    assert puzzle.position == {"bridges": BRIDGES[:1]}


def test_unknown_fields_stay_with_the_puzzle():
    (entry,) = read_text(record("a", Author="Ann", tags=[1]))
    copy = pickle.loads(pickle.dumps(entry.puzzle))
    assert entry.extra == copy.extra == {"Author": "Ann", "tags": [1]}
    assert (hg.parse(RECORD).extra, entry.warning) == ({}, None)


def test_keys_and_genre_in_any_case():
    text = json.dumps({"ID": "A", "Genre": "SASHIKAZUNE", "GRID": BLOCKS, "Max_Numbers": 3.0})
    puzzle = hg.parse(text)
    assert (puzzle.id, puzzle.genre, puzzle.max_numbers) == ("A", "sashikazune", 3)


def test_options_serve_only_where_the_record_is_silent():
    silent = json.dumps({"grid": BLOCKS})
    stated = json.dumps({"genre": "sashikazune", "grid": BLOCKS, "max_numbers": 2})
    assert hg.parse(silent, genre="sashikazune", max_numbers=3).max_numbers == 3
    assert hg.parse(stated, genre="hashi", max_numbers=3).max_numbers == 2


@pytest.mark.parametrize(
    ("stated", "name"), [(7, "7"), (None, None), ([1], None), ("７ é", "７ é")]
)
def test_ids(stated, name):
    assert hg.parse(json.dumps({"id": stated, **FIELDS}, ensure_ascii=False)).id == name


@pytest.mark.parametrize("grade", ["fiendish", 3, ["easy"], {}])
def test_an_unknown_grade_is_left_off(grade):
    assert hg.parse(record("a", grade=grade)).grade is None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"position": {"walls": []}}, "bridges"),
        ({"position": {"bridges": [[0, 0]]}, "solution": BRIDGES}, "2 numbers"),
        ({"solution": "see page 9"}, "solution"),
    ],
)
def test_a_malformed_answer_is_noted_and_the_puzzle_read(fields, cause):
    (entry,) = read_text(record("a", **fields))
    assert (entry.puzzle.grid, entry.puzzle.position) == (GRID, None)
    assert cause in str(entry.answer_error)
    for puzzle in (entry.puzzle, pickle.loads(pickle.dumps(entry.puzzle))):
        with pytest.raises(hg.InvalidPuzzleError, match=cause):
            hg.check(puzzle)


def test_a_malformed_position_is_no_empty_board_and_spares_the_solution_beside_it():
    fields = {"genre": "hashi", "grid": [[1, 0, 1]], "solution": [[0, 0, 0, 2, 1]]}
    puzzle = hg.parse(fields | {"position": {"bridges": 7}})
    assert hg.check(puzzle, solution=puzzle.solution).solved
    assert hg.hint(puzzle, {"bridges": []})
    for call in (hg.check, hg.hint):
        with pytest.raises(hg.InvalidPuzzleError, match="position"):
            call(puzzle)
    assert hg.hint(hg.parse(fields | {"solution": "see page 9"}))


def test_a_malformed_solution_does_not_matter_beside_a_position():
    (entry,) = read_text(record("a", position={"bridges": BRIDGES}, solution=1))
    assert (entry.puzzle.position, entry.answer_error) == ({"bridges": BRIDGES}, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"genre": "hashi"}', 'no "grid"'),
        ('{"grid": [[1, 1]]}', "--genre"),
        ('{"genre": 1, "grid": [[1, 1]]}', "genre"),
        ('{"genre": "hashi", "grid": [[1, 1], [0]]}', "ragged"),
        ('{"genre": "hashi", "grid": [[1, true]]}', "whole number"),
        ('{"genre": "hashi", "grid": [[1, NaN]]}', "whole number"),
        ('{"genre": "hashi", "grid": [[1, 1%s]]}' % ("0" * 5000), "digits"),
        ('{"genre": "hashi", "grid": [[1, 1]', "line 1: .*cut short"),
        ('{\n "genre": "hashi"\n "grid": [[1, 1]]\n}', "line 3: .*delimiter"),
        ("{'genre': 'hashi'}", "double quotes"),
        (RECORD + RECORD, "own line"),
    ],
)
def test_faults_are_named(text, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        hg.parse(text)


def test_a_failure_still_has_the_id():
    other, bad = read_text(record("a", genre="sudoku") + "\n" + record("b", grid=[[9]]))
    assert (other.id, other.genre, type(other.error)) == ("a", None, hg.UnsupportedError)
    assert (bad.id, bad.genre, type(bad.error)) == ("b", "hashi", hg.InvalidPuzzleError)


@pytest.mark.parametrize("after", [RECORD, GAME_ID, URL, json.dumps(FIELDS, indent=1)])
def test_a_line_cut_anywhere_hides_no_neighbour(after):
    line = record('a "quoted" {name}', position={"bridges": BRIDGES})
    for length in range(1, len(line)):
        for broken in (line[:length], line[length:]):
            found = read_text(f"{RECORD}\n{broken}\n{after}\n")
            assert outline(found) == [(1, True), (2, False), (3, True)], broken


def test_a_line_cut_short_hides_no_grid():
    found = read_text(f"{RECORD[:30]}\n\n{PACKED}\n", "hashi")
    assert outline(found) == [(1, False), (3, True)]


def test_a_pretty_record_cut_anywhere_hides_no_neighbour():
    lines = json.dumps({**FIELDS, "position": {"bridges": BRIDGES}}, indent=2).split("\n")
    for kept in range(1, len(lines)):
        found = read_text("\n".join(lines[:kept] + lines))
        assert outline(found) == [(1, False), (kept + 1, True)]


@pytest.mark.parametrize("stray", ["not json", "null", "42", "[1, 2]", '"text"', "}", "[]", "-"])
def test_every_stray_line_among_records_gets_a_row(stray):
    found = read_text(f"{stray}\n{RECORD}\n{stray}\n\n{RECORD}\n{stray}")
    assert outline(found) == [(1, False), (2, True), (3, False), (5, True), (6, False)]


def test_each_element_of_an_array_has_its_own_row_and_line():
    text = f"[\n  5,\n  {RECORD},\n  {RECORD[:20]}\n  {RECORD},\n  [1],\n  {RECORD}\n]\n{GAME_ID}"
    good = {3, 5, 7, 9}
    assert outline(read_text(text)) == [(line, line in good) for line in (2, 3, 4, 5, 6, 7, 9)]


@pytest.mark.parametrize("ending", ["", ",", ", " + RECORD[:20], ", " + RECORD[:-1]])
def test_an_array_cut_short_gives_what_it_has_and_one_fault(ending):
    assert outline(read_text(f"[{RECORD}{ending}")) == [(1, True), (1, False)]


@pytest.mark.parametrize("ending", ["", ",", ", " + RECORD[:20]])
def test_an_array_cut_short_hides_no_grid(ending):
    found = read_text(f"[{RECORD}{ending}\n\n,,1\n,,1", "hashi")
    assert outline(found) == [(1, True), (1, False), (3, True)]
    assert found[2].puzzle.grid == ((0, 0, 1), (0, 0, 1))


def test_joined_files_without_final_line_ends():
    pretty = json.dumps(FIELDS, indent=1)
    assert [entry.error for entry in read_text(f"{pretty}{pretty}[{RECORD}][{RECORD}]")] == [
        None
    ] * 4


@pytest.mark.parametrize("grid", [GRID, np.array(GRID), np.array(GRID, float), json.dumps(GRID)])
def test_arrays(grid):
    assert hg.parse(grid, genre="Hashi").grid == GRID
    with pytest.raises(hg.InvalidPuzzleError, match="genre"):
        hg.parse(grid)

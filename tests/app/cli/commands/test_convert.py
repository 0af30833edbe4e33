import json
import textwrap

import pytest

import hashigane as hg
from tests.command import hashigane, json_rows
from tests.engine.formats.samples import BLOCKS, GAME_ID, GRID, PACKED, URL, record


@pytest.mark.parametrize("to", ["jsonl", "text", "has", "tatham", "url", "pzprv3", "drawn"])
def test_what_it_writes_it_reads_back(to):
    small = "1.1/.../..."
    written = hashigane("convert", GAME_ID, "-", "--genre", "hashi", "--to", to, stdin=small)
    assert (written.returncode, written.stderr) == (0, "")
    rows = json_rows(hashigane("convert", "-", "--to", "jsonl", stdin=written.stdout))
    assert [(row["genre"], row["grid"], "position" in row) for row in rows] == [
        ("hashi", list(map(list, GRID)), to == "drawn"),
        ("hashi", [[1, 0, 1], [0, 0, 0], [0, 0, 0]], to == "drawn"),
    ]


@pytest.mark.parametrize("to", ["jsonl", "pzprv3", "drawn"])
def test_solutions_are_written_and_pass_the_check(command, tmp_path, to):
    command.run("convert", "hashi-007", "sashi-007", "--solutions", "--to", to)
    (tmp_path / "answers").write_text(command.out, encoding="ascii")
    rows = command.run("check", str(tmp_path / "answers"), "--json").rows
    assert [row["solved"] for row in rows] == [True, True]


def test_a_puzzle_without_a_solution_is_written_and_falls_short(command):
    rows = command.run("convert", "3x3m2:1a2f", "--solutions", "--json").rows
    assert (command.code, list(rows[0])) == (1, ["genre", "grid"])
    assert "has none" in command.err


def test_unknown_fields_are_kept_and_a_dropped_position_is_named(command):
    text = record("a", by="Ann", grade="fiendish", position=7, solution=[[0, 0, 0, 3, 2]])
    (row,) = command.run("convert", text, "--json").rows
    assert (row["by"], row["grade"], row["solution"]) == ("Ann", "fiendish", [[0, 0, 0, 3, 2]])
    assert "written without its position" in command.err


@pytest.mark.parametrize("limit", ["1", "2", "3", "4"])
@pytest.mark.parametrize("size", ["7x7", "21x5"])
def test_the_terminals_drawing_is_read_back(command, limit, size):
    made = command.run("generate", "hashi", "--size", size, "--max-bridges", limit, "--seed", "1")
    text = made.out.strip()
    for original in (text, "sashi-007"):
        drawing = command.run("solve", original).out.partition("\n")[2]
        for shown in (drawing, textwrap.dedent(drawing)):
            puzzle = hg.parse(shown, max_bridges=int(limit))
            assert (puzzle, hg.check(puzzle).solved) == (next(hg.read(original)), True)


def test_a_refused_puzzle_is_named_and_the_rest_written():
    blocks = json.dumps({"id": "b\x1b[2J", "genre": "sashikazune", "grid": BLOCKS})
    text = f"{blocks}\n{record('a', solution=7)}\n\n{PACKED}\n\n{URL}"
    finished = hashigane("convert", "-", "--to", "tatham", stdin=text)
    assert (finished.returncode, finished.stdout) == (1, f"{GAME_ID}\n{GAME_ID}\n")
    refusal, answer, unreadable, summary = finished.stderr.splitlines()
    assert refusal.endswith(r"-:1 (b\x1b[2J): the format tatham cannot hold the genre sashikazune")
    assert "-:2 (a): written without its solution" in answer
    assert "-:4: the puzzle does not show its genre" in unreadable
    assert "2 puzzles written, 2 not written" in summary


def test_an_input_that_cannot_be_opened():
    finished = hashigane("convert", "missing.txt", URL, "--to", "tatham")
    assert (finished.returncode, finished.stdout) == (2, f"{GAME_ID}\n")
    assert "missing.txt" in finished.stderr


@pytest.mark.parametrize("start", [f"convert {GAME_ID}", "generate hashi --size 5x5 --seed 1"])
def test_json_is_another_way_to_ask_for_records(command, start):
    records = command.run(*start.split(), "--to", "JSONL").rows
    assert [each["genre"] for each in records] == ["hashi"]
    assert command.run(*start.split(), "--json").rows == records
    assert command.run(*start.split(), "--json", "--to", "jsonl").rows == records
    command.run(*start.split(), "--json", "--to", "url")
    assert (command.code, command.out) == (2, "")


def test_the_format_must_be_given(command):
    command.run("convert", GAME_ID)
    assert (command.code, command.out) == (2, "")
    assert "--to" in command.err

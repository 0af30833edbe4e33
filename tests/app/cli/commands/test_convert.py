import json

import pytest

from tests.command import hashigane, json_rows
from tests.engine.formats.samples import BLOCKS, GAME_ID, GRID, PACKED, URL, record


@pytest.mark.parametrize("to", ["jsonl", "text", "has", "tatham", "url", "pzprv3"])
def test_what_it_writes_it_reads_back(to):
    written = hashigane("convert", GAME_ID, "-", "--genre", "hashi", "--to", to, stdin="1.1")
    assert (written.returncode, written.stderr) == (0, "")
    rows = json_rows(hashigane("convert", "-", "--to", "jsonl", stdin=written.stdout))
    assert rows == [
        {"genre": "hashi", "grid": list(map(list, GRID))},
        {"genre": "hashi", "grid": [[1, 0, 1]]},
    ]


def test_a_refused_puzzle_is_named_and_the_rest_written():
    blocks = json.dumps({"id": "b\x1b[2J", "genre": "sashikazune", "grid": BLOCKS})
    text = f"{blocks}\n{record('a', solution=7)}\n\n{PACKED}\n\n{URL}"
    finished = hashigane("convert", "-", "--to", "tatham", stdin=text)
    assert (finished.returncode, finished.stdout) == (1, f"{GAME_ID}\n{GAME_ID}\n")
    refusal, answer, unreadable, summary = finished.stderr.splitlines()
    assert refusal.endswith(r"-:1 (b\x1b[2J): the format tatham cannot hold the genre sashikazune")
    assert "-:2 (a): written without its answer" in answer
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

import csv
import io
import json

from tests.samples import INVALID, MULTIPLE, UNIQUE, UNSOLVABLE, slow


def test_a_whole_solve(command):
    (row,) = command("explain", [UNIQUE], "--json").rows
    assert command.code == 0
    assert (row["verdict"], row["finished"], row["grade"]) == ("unique", True, "easy")
    assert row["steps"][0] == {
        "technique": "just-enough-room",
        "text": "The 2 at (0, 3) needs two bridges and only the lane to the 3 at (0, 0) has room, "
        "so both go there.",
        "cells": [[0, 3], [0, 0]],
        "sets": [[0, 0, 0, 3, 2, 2]],
        "chain": [],
    }
    assert row["steps"][-1]["sets"] == [[0, 0, 2, 0, 1, 1]]


def test_each_wall_of_a_board_is_settled_once(command):
    (row,) = command.run("explain", "sashi-001", "--json").rows
    settled = [each for step in row["steps"] for each in step["sets"]]
    assert len(settled) == len({tuple(each[:4]) for each in settled}) == 24
    assert {tuple(each[4:]) for each in settled} == {(0,), (1,)}


def test_it_starts_from_the_position(command):
    begun = UNIQUE | {"position": {"bridges": [[0, 0, 0, 3, 2]]}}
    (row,) = command("explain", [begun], "--json").rows
    assert row["finished"]
    assert {tuple(each[:4]) for step in row["steps"] for each in step["sets"]} == {(0, 0, 2, 0)}


def test_a_mistake_is_named_instead(command):
    wrong = UNIQUE | {"position": {"bridges": [[0, 0, 2, 0, 2]]}}
    (row,) = command("explain", [wrong], "--json").rows
    assert (row["finished"], row["message"]) == (False, "the position has a mistake")
    assert ([step["technique"] for step in row["steps"]], command.code) == (["mistake"], 1)


def test_puzzles_that_cannot_be_finished(command):
    off_board = UNIQUE | {"position": {"bridges": [[0, 0, 9, 0, 1]]}}
    command("explain", [MULTIPLE, UNSOLVABLE, INVALID, off_board, UNIQUE], "--json")
    assert command.column("verdict") == ["multiple", "unsolvable", "invalid", "invalid", "unique"]
    assert command.column("finished") == [False, False, None, None, True]
    assert command.column("grade") == [None, None, None, None, "easy"]
    assert all(command.column("message")[:4])
    assert command.code == 1


def test_a_position_that_cannot_be_drawn_is_invalid_for_people_too(command):
    command("explain", [UNIQUE | {"position": {"bridges": [[0, 0, 9, 0, 1]]}}, UNIQUE])
    assert (command.out.split()[0], command.code) == ("invalid", 1)
    assert "does not join two neighbouring islands" in command.out
    assert "Just enough room" in command.out


def test_running_out_of_time(command):
    (row,) = command("explain", [slow()], "--json", "--timeout", 0.05).rows
    assert (row["verdict"], row["finished"], row["grade"]) == ("timeout", False, None)
    assert command.code == 1


def test_csv_has_the_same_steps(command):
    (row,) = command("explain", [UNIQUE], "--json").rows
    (line,) = csv.DictReader(io.StringIO(command("explain", [UNIQUE], "--csv").out))
    assert json.loads(line["steps"]) == row["steps"]


def test_for_people_steps_are_numbered_and_a_what_if_shows_its_chain(command):
    text = command.run("explain", "sashi-012").out
    assert text.startswith("hard")
    assert " 1. " in text
    assert "- Suppose that" in text
    assert max(map(len, text.splitlines())) <= 100


def test_a_board_after_every_step(command):
    (row,) = command("explain", [UNIQUE], "--json").rows
    text = command("explain", [UNIQUE], "--boards").out
    assert text.count("[3]") == len(row["steps"])

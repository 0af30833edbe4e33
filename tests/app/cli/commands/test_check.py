from tests.samples import SOLUTION, UNIQUE

HALF_DONE = UNIQUE | {"position": {"bridges": SOLUTION[:1]}}


def test_the_position_is_judged_or_else_the_solution(command):
    command("check", [UNIQUE | {"solution": SOLUTION}], "--json")
    assert (command.rows[0]["solved"], command.rows[0]["faults"], command.code) == (True, [], 0)
    (row,) = command("check", [HALF_DONE | {"solution": SOLUTION}], "--json").rows
    assert (row["solved"], command.code) == (False, 1)
    assert all(list(fault) == ["rule", "cells", "message"] for fault in row["faults"])
    short = [fault["cells"] for fault in row["faults"] if fault["rule"] == "too-few-bridges"]
    assert short == [[[0, 0]], [[2, 0]]]


def test_a_record_with_nothing_to_judge_says_so(command):
    (row,) = command("check", [UNIQUE], "--json").rows
    assert row["solved"] is False
    assert "no position or solution" in row["message"]


def test_a_malformed_position_is_invalid(command):
    malformed = [{"position": {"bridges": [[0, 0]]}}, {"position": 7}, {"solution": [[0]]}]
    command("check", [UNIQUE | answer for answer in malformed], "--json")
    assert command.column("verdict") == ["invalid"] * 3
    assert command.column("solved") == [None] * 3


def test_a_bridge_off_the_board_is_a_fault_for_people_too(command):
    command("check", [UNIQUE | {"position": {"bridges": [[0, 0, 0, 99, 1], [-5, 0, 0, 0, 1]]}}])
    assert "not-a-lane" in command.out


def test_faults_are_drawn(command):
    command("check", [HALF_DONE])
    assert command.out.startswith("3 faults     in.jsonl:1  a\n")
    assert "0  [3]═════════(2)\n" in command.out
    assert "too-few-bridges  the island at (2, 0)" in command.out

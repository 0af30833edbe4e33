"""What the commands that share the ordered pool have in common."""

import random
from pathlib import Path

import pytest

from hashigane import read
from hashigane._parallel.pool import ThreadPool
from hashigane_app.cli.commands import explain
from tests.boards import record_of
from tests.engine.batch.records import random_line
from tests.samples import INVALID, UNIQUE, blank

COMMANDS = ["validate", "solve", "count", "check", "explain"]


@pytest.mark.parametrize("flags", [*COMMANDS[1:], "solve --limit 5", "explain --boards"])
def test_rows_depend_neither_on_the_threads_nor_on_where_turns_end(command, monkeypatch, flags):
    rng = random.Random(3)
    Path("in").write_text("".join(f"{random_line(rng)}\n" for _ in range(80)), encoding="utf-8")
    rows = command.run(*flags.split(), "in", "--jobs", 1).out
    monkeypatch.setattr(ThreadPool, "task_seconds", 0.0001)
    assert command.run(*flags.split(), "in", "--jobs", 3).out == rows


def test_a_long_list_of_solutions_keeps_its_place_and_its_order(command, monkeypatch):
    records = [UNIQUE, blank(4, 4), UNIQUE]
    monkeypatch.setattr(ThreadPool, "task_seconds", 60)
    rows = command("solve", records, "--all", "--json").rows
    monkeypatch.setattr(ThreadPool, "task_seconds", 0)
    assert command("solve", records, "--all", "--json", "--jobs", 2).rows == rows
    assert command.column("index") == [0, *[1] * 110, 2]
    assert command.err.endswith(": 3 solved\n")


@pytest.mark.parametrize("name", COMMANDS)
def test_a_warning_reaches_every_row(command, name):
    records = [UNIQUE, UNIQUE | {"allow_loops": False}]
    none, warning = command(name, records, "--json").column("warning")
    assert (none, "allow_loops" in warning) == (None, True)
    assert command(name, records, "--csv").out.partition("\n")[0].endswith(",warning")
    assert command(name, records).out.count(f"warning: {warning}") == 1


def test_boards_are_written_as_they_are_drawn_until_time_is_up(command, monkeypatch, capfd):
    steps = len(command.run("explain", "hashi-007", "--json").rows[0]["steps"])
    clock, written, draw = [0], [], explain.draw

    def slow_draw(*arguments, **options):
        clock[0] += 400
        written.append(capfd.readouterr().out)
        return draw(*arguments, **options)

    monkeypatch.setattr(explain, "draw", slow_draw)
    monkeypatch.setattr(explain, "monotonic", lambda: clock[0])
    monkeypatch.setattr(ThreadPool, "task_seconds", 60)
    command("explain", [record_of(next(read("hashi-007"))), INVALID], "--boards", "--timeout", 1000)
    assert len(written) == 4 < steps
    assert (" 1. " in written[1], " 2. " in written[2]) == (True, True)
    assert "Time ran out" in written[3]
    assert f" {steps}. " in written[3]

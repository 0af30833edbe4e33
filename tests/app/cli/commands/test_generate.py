import signal
from pathlib import Path

import pytest

from hashigane import dump, generate, parse, read, solve
from tests.app.cli.running import start

ORDER = ["generate", "hashi", "--size", "9x7", "--grade", "hard", "--count", 12, "--seed", 5]


def ordered():
    return generate("hashi", "9x7", grade="hard", count=12, seed=5, jobs=1)


@pytest.mark.parametrize("flags", [["--jobs", 1], ["--jobs", 3], ["--json"]])
def test_the_librarys_puzzles_as_records(command, flags):
    command.run(*ORDER, *flags)
    assert (command.code, command.column("grade")) == (0, ["hard"] * 12)
    assert list(map(parse, command.out.splitlines())) == ordered()


@pytest.mark.parametrize("form", ["text", "tatham", "url", "pzprv3", "has"])
def test_other_formats_read_back(command, form):
    Path("made.txt").write_text(command.run(*ORDER, "--to", form).out)
    assert command.code == 0
    assert list(read("made.txt")) == ordered()


def test_every_flag_of_an_order_reaches_the_library(command):
    order = {"symmetry": "mirror", "clues": "30-36", "rating": "30-200", "max_bridges": 3}
    first, *others = generate("hashi", "11x11", count=3, seed=1, doubles=0.5, **order)
    Path("old.jsonl").write_text(dump(first), encoding="utf-8")
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in order.items()]
    flags += ["--doubles=50%", "--exclude=old.jsonl", "--exclude=builtin", "--solutions", "--id=x"]
    command.run("generate", "hashi", "--size=11x11", "--count=2", "--seed=1", *flags)
    assert (command.code, command.column("id")) == (0, ["x001", "x002"])
    assert command.column("rating") == [puzzle.rating for puzzle in others]
    for line, puzzle in zip(command.out.splitlines(), others, strict=True):
        assert (parse(line), parse(line).solution) == (puzzle, solve(puzzle).solution)


def test_a_layout_is_a_bare_grid_of_the_commands_genre(command):
    Path("layout.txt").write_text("? . ? . 1\n. . . . .\n? . ? . .\n", encoding="utf-8")
    command.run("generate", "hashi", "--layout", "layout.txt", "--count", 2)
    assert (command.code, len(command.rows)) == (0, 2)
    for top, _, bottom in command.column("grid"):
        assert [min(number, 1) for number in top + bottom] == [1, 0, 1, 0, 1, 1, 0, 1, 0, 0]
        assert top[4] == 1


def test_a_format_that_cannot_hold_the_genre(command):
    command.run("generate", "sashikazune", "--size", "5x5", "--to", "tatham")
    assert (command.code, command.out) == (2, "")
    assert "cannot hold" in command.err


@pytest.mark.parametrize(
    "arguments",
    [
        ["hashi"],
        ["sudoku", "--size", "9x9"],
        ["hashi", "--size", "4x4"],
        ["hashi", "--size", "nine"],
        ["hashi", "--size", "9x9", "--grade", "extreme"],
        ["hashi", "--size", "9x9", "--count", 0],
        ["hashi", "--size", "9x9", "--layout", "hashi-001"],
        ["hashi", "--layout", "sashi-001"],
        ["hashi", "--layout", "missing.txt"],
        ["hashi", "--size", "9x9", "--exclude", "missing.txt"],
        ["hashi", "--size", "9x9", "--clues", "many"],
        ["hashi", "--size", "9x9", "--doubles", "half"],
        ["sashikazune", "--size", "9x9", "--max-bridges", 3],
    ],
)
def test_wrong_usage(command, arguments):
    command.run("generate", *arguments)
    assert (command.code, command.out) == (2, "")
    assert command.err


def test_running_out_of_puzzles_keeps_those_made(command, monkeypatch):
    monkeypatch.setattr("hashigane._make.generate._MOST_REPEATS", 1)
    command.run(
        "generate", "hashi", "--size", "5x5", "--grade", "hard", "--count", 10**6, "--seed", 1
    )
    assert command.code == 1
    assert f"found only {len(command.rows)} different hard 5x5 Hashi puzzles" in command.err


@pytest.mark.posix("it sends a signal")
def test_ctrl_c_keeps_whole_records():
    with start("generate", "hashi", "--size", "30x30", "--count", 10**6) as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        lines = [first, *process.stdout]
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130
    assert all(parse(line.decode()).width == 30 for line in lines)

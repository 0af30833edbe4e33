"""How commands start and end, and what they do with awkward text, streams and terminals."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from hashigane_app.cli.main import COMMANDS
from tests.app.cli.running import jsonl, start
from tests.command import HASHIGANE, hashigane
from tests.samples import INVALID, UNIQUE, UNSOLVABLE, blank, slow

PATIENCE = 20  # seconds after which a process that is stuck fails its test
HOSTILE = ["\x1b[2Jx", "a\nb\rc", "\x01\x05\0", "\x9b31m", "a\u202eb", "\ud800", "\x7f"]
FORMULAS = ["=1+1", "+1", "-2+3", "@SUM(A1)", "  =1", "＝1", "\t=1", "\r=1"]


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    path = tmp_path_factory.mktemp("many") / "many.jsonl"
    path.write_text(jsonl(UNIQUE) * 50_000)
    return path


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(command, name):
    command.run(name, "--help")
    assert command.out.startswith(f"usage: hashigane {name}")
    assert command.code == 0


@pytest.mark.parametrize(
    "arguments",
    [
        "frobnicate",
        "--json",
        "validate",
        "validate - --jobs 0",
        "validate - --timeout -1",
        "validate - --timeout nan",
        "validate - --max-numbers 99999999999",
        "validate - --genre sudoku",
        "validate - --json --csv",
        "validate - --\x1b[2J",
        "count - --limit x",
        "validate - --sol",
        "--vers",
    ],
)
def test_wrong_usage_exits_2(command, arguments):
    command.run(*arguments.split())
    assert (command.code, command.out) == (2, "")
    assert "--help" in command.err
    assert "\x1b" not in command.err


@pytest.mark.parametrize("name", ["validate", "solve", "count", "check"])
def test_ids_stay_text(command, name):
    records = [UNIQUE | {"id": id} for id in HOSTILE + FORMULAS]
    assert command(name, records, "--json").column("id") == HOSTILE + FORMULAS
    assert all(line.isprintable() for line in command.out.split("\n"))
    assert all(line.isprintable() for line in command(name, records).out.split("\n"))
    assert r"\x1b[2Jx" in command.out
    rows = list(csv.DictReader(io.StringIO(command(name, records, "--csv").out)))
    assert len(rows) == len(records) == command.out.count("\n") - 1
    assert all(row["id"].isprintable() and row["id"].lstrip()[0] not in "=+-@＝" for row in rows)


@pytest.mark.posix("Windows allows no such name")
def test_file_names_stay_text(command):
    name = os.fsdecode(b"=\xff\x1b\x02.jsonl")
    with open(name, "w") as file:
        file.write(jsonl(UNIQUE, UNIQUE))
    assert command.run("validate", name, "--json").column("source") == [name, name]
    assert command.run("validate", name, "--duplicates").out.count(r"=\xff\x1b\x02.jsonl:") == 3
    assert r",'=\xff\x1b\x02.jsonl," in command.run("validate", name, "--csv").out
    assert r"gone\x1b" in command.run("validate", "gone\x1b").err


def test_a_terminal_without_unicode_gets_ascii_but_csv_stays_utf8():
    options = {
        "stdin": jsonl(UNIQUE | {"id": "橋"}, blank(3, 2)),
        "env": os.environ | {"PYTHONIOENCODING": "ascii"},
    }
    drawn = hashigane("solve", "-", **options).stdout
    assert drawn.isascii()
    assert all(part in drawn for part in (r"\u6a4b", "(3)=========(2)", "+---+"))
    assert ",橋," in hashigane("validate", "-", "--csv", **options).stdout


@pytest.mark.posix("it sends a signal")
def test_each_line_is_answered_before_the_next_is_sent():
    with start("validate", "-", "--json") as process:
        for index in range(3):
            process.stdin.write(jsonl(UNIQUE).encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["index"] == index
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert process.stderr.read() == b""


@pytest.mark.posix("it sends a signal")
@pytest.mark.parametrize("name", ["validate", "solve", "count"])
def test_ctrl_c_during_a_slow_puzzle_keeps_the_rows_before_it(tmp_path, name):
    (tmp_path / "in").write_text(jsonl(UNIQUE, UNIQUE, slow(), UNIQUE))
    with start(name, tmp_path / "in", "--json", "--timeout", "inf") as process:
        assert [json.loads(process.stdout.readline())["index"] for _ in range(2)] == [0, 1]
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
        assert process.returncode == 130


@pytest.mark.posix("it sends a signal")
def test_ctrl_c_leaves_only_whole_rows_with_a_reader_that_has_stalled(many):
    with start("validate", many, "--json") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        rows = [json.loads(line) for line in [first, *process.stdout]]
        assert [row["index"] for row in rows] == list(range(len(rows)))


@pytest.mark.posix("it sends a signal")
def test_ctrl_c_lets_a_long_row_finish(tmp_path):
    (tmp_path / "in").write_text(jsonl(UNIQUE | {"id": "x" * 500_000}, slow()))
    with start("validate", tmp_path / "in", "--json", "--timeout", "inf", bufsize=0) as process:
        beginning = process.stdout.read(1)
        process.send_signal(signal.SIGINT)
        assert len(json.loads(beginning + process.stdout.read())["id"]) == 500_000
        assert process.wait(PATIENCE) == 130


@pytest.mark.parametrize("name", ["validate", "solve"])
def test_a_closed_pipe_ends_the_command_quietly(many, name):
    with start(name, many, "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(PATIENCE) == 141
        assert process.stderr.read() == b""


@pytest.mark.linux("it needs /dev/full")
@pytest.mark.parametrize("name", ["validate", "solve"])
def test_a_full_disk_gets_one_line(many, name):
    with open("/dev/full", "w") as full, start(name, many, stdout=full) as process:
        assert process.wait(PATIENCE) == 2
        assert (
            process.stderr.read()
            == b"hashigane: cannot write the output: No space left on device\n"
        )


@pytest.mark.posix("it needs sh")
def test_streams_that_were_closed_from_the_start_do_no_harm():
    script = '"$@" validate 4x3m2:3b2d1c >&- 2>&-'
    assert subprocess.run(["sh", "-c", script, "sh", *HASHIGANE]).returncode == 0


@pytest.mark.posix("it needs a pty")
def test_a_terminal_shows_a_bar_with_rate_and_time_left_and_then_the_summary(tmp_path):
    (tmp_path / "in").write_text(jsonl(UNIQUE, slow()))
    screen, terminal = os.openpty()
    shown = b""
    with start("validate", tmp_path / "in", "--json", "--timeout", 1.5, stderr=terminal) as process:
        os.close(terminal)
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        assert len(process.stdout.readlines()) == 2
    os.close(screen)
    *bars, wiped, summary = filter(None, shown.decode().rstrip().split("\r"))
    assert any("50%" in bar and "/s" in bar and "left" in bar for bar in bars)
    assert wiped.isspace()
    assert summary.startswith("2 puzzles in ")


def test_validate_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", *HASHIGANE[1:], "validate", "4x3m2:3b2d1c"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "argparse" in imported
    assert not imported & {"numpy", "pyglet", "tqdm", "distributed", "zipfile", "logging"}


@pytest.mark.parametrize(
    ("name", "tally"),
    [
        ("solve", "1 solved, 1 unsolvable, 1 invalid"),
        ("count", "2 counted, 1 invalid"),
        ("check", "2 not solved, 1 invalid"),
    ],
)
def test_the_summary_says_what_became_of_the_puzzles(command, name, tally):
    command(name, [UNIQUE, UNSOLVABLE, INVALID])
    assert command.err.endswith(f": {tally}\n")
    assert command.code == 1


@pytest.mark.parametrize("before", ["--genre hashi --json 1.1/...", "1.1/... --genre hashi --json"])
def test_an_input_after_two_dashes_may_start_with_one(command, before):
    command.run("validate", *before.split(), "--", "---/2-2")
    assert command.column("source") == ["1.1/...", "---/2-2"]


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_is_in_the_manual(command, name):
    docs = Path(__file__).parents[3] / "docs"
    own = {"print": "print", "render": "print", "bench": "bench", "generate": "generating"}
    pages = {"cli", own.get(name, "cli")}
    manual = "".join((docs / f"{page}.md").read_text(encoding="utf-8") for page in pages)
    flags = set(re.findall(r"--[a-z-]+", command.run(name, "--help").out)) - {"--help"}
    assert flags <= set(re.findall(r"--[a-z-]+", manual))


def test_a_link_is_validated_without_the_readers_of_other_formats():
    code = "import sys; from hashigane_app.cli.main import main; main(); print(*sys.modules)"
    command = [sys.executable, "-c", code, "validate", "4x3m2:3b2d1c"]
    modules = subprocess.run(command, capture_output=True, check=True).stdout.split()
    assert b"hashigane._formats.programs.links" in modules
    assert not [name for name in modules if name.endswith((b"text.grids", b"text.islands"))]

import json
import time

from tests.app.cli.running import jsonl, start
from tests.samples import INVALID, MULTIPLE, SOLUTION, UNIQUE, UNSOLVABLE, blank, slow

DRAWN = """\
solved       in.jsonl:1  a

    (3)═════════(2)
     │
     │   ·   ·   ·
     │
    (1)  ·   ·   ·

solved       in.jsonl:2

    ┏━━━━━━━┳━━━┓
    ┃ 1     ┃   ┃
    ┃   ┏━━━┛   ┃
    ┃   ┃       ┃
    ┗━━━┻━━━━━━━┛

"""


def test_verdicts(command):
    command("solve", [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID, slow()], "--json", "--timeout", 0.2)
    assert command.column("verdict") == ["solved", "solved", "unsolvable", "invalid", "timeout"]
    assert command.column("solution")[0] == SOLUTION
    assert command.column("solution")[2:] == [None] * 3
    assert "odd" in command.rows[2]["message"]
    assert command.code == 1


def test_all_gives_a_row_for_each_solution_under_its_puzzles_index(command):
    command("solve", [blank(4, 4), UNIQUE], "--json", "--all")
    assert command.column("index") == [0] * 110 + [1]
    assert len({str(solution) for solution in command.column("solution")}) == 111
    assert command.code == 0


def test_a_limit_is_for_each_puzzle(command):
    for flags in (["--all", "--limit", 3], ["--limit", 3]):
        command("solve", [blank(4, 4), MULTIPLE], "--json", *flags)
        assert (command.column("index"), command.code) == ([0, 0, 0, 1, 1], 0)


def test_a_list_that_time_cuts_short_says_so(command):
    command("solve", [blank(9, 9)], "--json", "--all", "--timeout", 0.2)
    *found, last = command.column("verdict")
    assert (set(found), last, command.code) == ({"solved"}, "timeout", 1)


def test_a_slow_reader_uses_none_of_the_solvers_time(tmp_path):
    (tmp_path / "in.jsonl").write_text(jsonl(blank(5, 5)))
    with start("solve", tmp_path / "in.jsonl", "--json", "--all", "--timeout", 2) as process:
        first = process.stdout.readline()
        time.sleep(2.2)
        verdicts = [json.loads(line)["verdict"] for line in (first, *process.stdout)]
    assert (verdicts, process.returncode) == (["solved"] * 7720, 0)


def test_solutions_are_drawn(command):
    command("solve", [UNIQUE, {"genre": "sashikazune", "grid": [[1, 0, 0], [0, 0, 0]]}])
    assert command.out == DRAWN

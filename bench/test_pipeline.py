"""What reading and writing add to solving: each format against JSON Lines, and the serial part."""

import json
import os
import subprocess
import sys
import time

import pytest

import hashigane
from bench.test_batch import best, bytecode_as_when_installed  # noqa: F401
from tests.command import HASHIGANE

DISTINCT = 500
PUZZLES = 200_000
TWO_MILLION = 2_000_000
# Prints the CPU time of the threads that are not workers, and of the whole run after its start-up.
SERIAL_PART = """
import sys, time
from hashigane._parallel import pool
from hashigane_app.cli.commands import validate
from hashigane_app.cli.main import main

feed, fed = pool._Run._feed, []
pool._Run._feed = lambda *arguments: (feed(*arguments), fed.append(time.thread_time()))
start_up = time.process_time()
main(sys.argv[1:])
print(time.thread_time() - start_up, fed[0], time.process_time() - start_up, file=sys.stderr)
"""

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="it pins processes to cores"),
    pytest.mark.timeout(1800),
]


def record(puzzle, escaped=True, **fields):
    stated = {"genre": puzzle.genre, "grid": puzzle.grid, **fields}
    return json.dumps(stated, ensure_ascii=escaped) + "\n"


FORMS = {
    "JSON Lines": lambda puzzle: record(puzzle, id="p1"),
    "game IDs": lambda puzzle: hashigane.dump(puzzle, "tatham") + "\n",
    "URLs": lambda puzzle: hashigane.dump(puzzle, "url") + "\n",
    "text grids": lambda puzzle: hashigane.dump(puzzle, "text") + "\n\n",
    "a Japanese id": lambda puzzle: record(puzzle, escaped=False, id="橋をかけろ 第1問"),
    "a Japanese id in escapes": lambda puzzle: record(puzzle, id="橋をかけろ 第1問"),
    "solutions": lambda puzzle: record(puzzle, id="p1", solution=hashigane.solve(puzzle).solution),
}


def test_each_format_against_json_lines(tmp_path, figure):
    """CPU time of the whole process on one core, less its start-up, on 15×15 Hashi."""
    puzzles = hashigane.generate("hashi", "15x15", grade="easy", count=DISTINCT, seed=0)
    start_up = best(*HASHIGANE, "validate", "4x3m2:3b2d1c").cpu_seconds
    path = tmp_path / "puzzles"

    def seconds(form, command="validate"):
        path.write_text("".join(map(FORMS[form], puzzles)) * (PUZZLES // DISTINCT), "utf-8")
        return best(*HASHIGANE, command, path, "--json", cores=1).cpu_seconds - start_up

    plain = seconds("JSON Lines")
    figure("validate, JSON Lines", 1e6 * plain / PUZZLES, "µs")
    for form in list(FORMS)[1:-1]:
        figure(f"validate, {form}, against that", seconds(form) / plain, "×", at_most=2.5)
    figure("check, against that", seconds("solutions", "check") / plain, "×", at_most=4)
    for command in ("solve", "count"):
        figure(f"{command}, against that", seconds("JSON Lines", command) / plain, "×")
    path.unlink()


def test_two_cores_writing_to_a_file(tmp_path, figure):
    puzzles = hashigane.generate("sashikazune", "6x6", count=DISTINCT, seed=0)
    source, rows = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text(
        "".join(record(each, id="p1") for each in puzzles) * (TWO_MILLION // DISTINCT)
    )
    cores = sorted(os.sched_getaffinity(0))

    def run(command, count):
        """The seconds that it takes, and its last words."""
        with rows.open("wb") as out:
            start = time.perf_counter()
            finished = subprocess.run(
                [*command, "validate", source, "--json"],
                stdout=out,
                stderr=subprocess.PIPE,
                check=True,
                preexec_fn=lambda: os.sched_setaffinity(0, cores[:count]),
            )
            return time.perf_counter() - start, finished.stderr.splitlines()[-1]

    writing, reading, whole = map(float, run([sys.executable, "-c", SERIAL_PART], 2)[1].split())
    figure("validate to a file, the writing thread's share", 100 * writing / whole, "%")
    figure("validate to a file, the reading thread's share", 100 * reading / whole, "%")
    if len(cores) > 1:
        one, two = (min(run(HASHIGANE, count)[0] for _ in range(3)) for count in (1, 2))
        figure("validate to a file, two cores against one", one / two, "×", at_least=1.7)
    source.unlink()
    rows.unlink()


def test_boards_keep_to_the_time_limit(tmp_path, figure):
    (puzzle,) = hashigane.generate("hashi", "60x60", grade="easy", seed=0)
    (tmp_path / "in").write_text(record(puzzle))
    command = [*HASHIGANE, "explain", tmp_path / "in", "--boards", "--timeout", "3"]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        first = time.perf_counter() - start
        process.stdout.read()
    figure("explain --boards on 60×60, first line", first, "s")
    figure("explain --boards on 60×60, --timeout 3", time.perf_counter() - start, "s", at_most=4)

"""How fast each format is read, and how soon an input past a limit is refused."""

import os
import resource
import subprocess

import pytest

import hashigane as hg
from bench.figures import best_time
from hashigane._formats.sources.inputs import Inputs
from hashigane._formats.writing import FORMATS, dump_in_file
from tests.command import HASHIGANE
from tests.engine.formats.oversized import OVERSIZED

MEMORY_CAP = 1 << 30
SIDE = 15


def sparse_hashi(seed):
    def clue(row, column):
        return 0 if row % 2 or column % 2 else (seed + row * 7 + column * 3) % 9

    grid = [[clue(row, column) for column in range(SIDE)] for row in range(SIDE)]
    return hg.Puzzle("hashi", grid, id=str(seed))


@pytest.mark.parametrize("to", FORMATS)
def test_reading(figure, tmp_path, to):
    puzzles = [sparse_hashi(seed) for seed in range(1000)]
    file = tmp_path / "puzzles"
    file.write_text("".join(dump_in_file(puzzle, to, first=False) for puzzle in puzzles))
    assert list(hg.read(file)) == puzzles
    seconds = best_time(lambda: list(hg.read(file)), repeats=3)
    figure(f"Reading {to}, {SIDE}×{SIDE}", 1e6 * seconds / len(puzzles), "µs")


def test_cutting_a_batch_into_chunks(figure, tmp_path):
    lines = 500_000
    record = hg.dump(hg.Puzzle("sashikazune", [[0, 2, 0, 0, 0, 1]] * 6, id="sample"))
    file = tmp_path / "batch.jsonl"
    file.write_text(f"{record}\n" * lines)
    assert sum(piece.puzzles for piece in Inputs([file])) == lines
    seconds = best_time(lambda: sum(piece.puzzles for piece in Inputs([file])))
    figure("Cutting 6×6 records into chunks", lines / seconds, "lines/s")


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))


def test_refusals(figure, tmp_path):
    """Whole processes, under a cap of 1 GB on their address space."""
    costs = {}
    for name, (make, word) in OVERSIZED.items():
        (tmp_path / "hashi").write_bytes(make())
        command = [*HASHIGANE, "validate", "--json", tmp_path / "hashi"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, preexec_fn=cap_memory, text=True, **pipes) as process:
            row = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        assert word in row, name
        costs[name] = usage.ru_utime + usage.ru_stime
    slowest = max(costs, key=costs.get)
    figure(f"The slowest of {len(costs)} refusals ({slowest})", costs[slowest], "s", at_most=1)

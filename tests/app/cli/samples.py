"""Small puzzles of each verdict, and ways to run a command on them."""

import json
import subprocess
import sys

from hashigane_app.cli.main import main
from tests.command import HASHIGANE

UNIQUE = {"id": "a", "genre": "hashi", "grid": [[3, 0, 0, 2], [0, 0, 0, 0], [1, 0, 0, 0]]}
SOLUTION = [[0, 0, 0, 3, 2], [0, 0, 2, 0, 1]]
MULTIPLE = {"id": "ring", "genre": "hashi", "grid": [[3, 0, 3], [0, 0, 0], [3, 0, 3]]}
UNSOLVABLE = {"id": "odd", "genre": "hashi", "grid": [[2, 0, 2], [0, 0, 0], [2, 0, 1]]}
INVALID = {"id": "nine", "genre": "hashi", "grid": [[9, 0, 1]]}
UNSUPPORTED = {"id": "other", "genre": "sudoku", "grid": [[1]]}


def blank(width, height):
    return {"genre": "sashikazune", "grid": [[0] * width] * height}


def slow(side=24):
    """A pigeonhole problem, which no clause-learning search finishes.

    The islands are coloured like a chessboard. Every bridge joins the two colours, yet one colour
    wants more bridges than the other. The gap makes one lane within a colour, too little to help.
    """
    grid = [[4] * side for _ in range(side)]
    grid[0][1] = 0
    for at in range(2, 8):
        grid[at][at] = 5
    for row, column in ((0, 0), (0, side - 1), (side - 1, 0), (side - 1, side - 1)):
        grid[row][column] = 3
    return {"id": "slow", "genre": "hashi", "grid": grid}


def jsonl(*records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


class Command:
    """Runs commands in this process, on records in the file `in.jsonl`."""

    def __init__(self, capture):
        self._capture = capture
        self.code, self.out, self.err = None, "", ""

    def __call__(self, name, records, *arguments):
        with open("in.jsonl", "w") as file:
            file.write(jsonl(*records))
        return self.run(name, "in.jsonl", *arguments)

    def run(self, *arguments):
        try:
            self.code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            self.code = stop.code
        self.out, self.err = self._capture.readouterr()
        return self

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def column(self, field):
        return [row[field] for row in self.rows]


def start(*arguments, **options):
    """A process that Ctrl-C reaches even where the tests themselves run in the background."""
    restore = (
        "import os, signal, sys;"
        "signal.signal(signal.SIGINT, signal.SIG_DFL);"
        "os.execv(sys.argv[1], sys.argv[1:])"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", restore, *HASHIGANE, *map(str, arguments)]
    return subprocess.Popen(command, **pipes | options)

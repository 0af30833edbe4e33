"""A store of 5,000 records."""

import json
import sqlite3
import sys
import time
from contextlib import closing

import pytest

import hashigane as hg
from bench.figures import measure_command, timed
from hashigane._puzzle import genre_of, replace
from hashigane_app.store import Store, tables
from hashigane_app.store.files import FILE_NAME

RECORDS = 5000


def fill(folder):
    """Solves of both genres over three years, each with a move for every mark of its solution."""
    Store(folder).close()
    kinds = [("hashi", "15x15"), ("hashi", "9x9"), ("sashikazune", "7x7"), ("hashi", "11x11")]
    count = RECORDS // len(kinds)
    puzzles = [p for kind in kinds for p in hg.generate(*kind, grade="easy", count=count, seed=1)]
    with closing(sqlite3.connect(folder / FILE_NAME)) as store, store:
        for number, puzzle in enumerate(puzzles):
            key, named = tables.key_of(puzzle), replace(puzzle, id=f"puzzle-{number}")
            store.execute("INSERT INTO puzzles VALUES (?, ?)", (key, tables.encode_puzzle(named)))
            clock = (time.time() - number % count * 86400, 60 + number * 37 % 200)
            store.execute("INSERT INTO attempts VALUES (?, 0, ?, ?, 1, 1, 0, 0, 0)", (key, *clock))
            log = [json.dumps(["move", [[edge[:4], 1]]]) for edge in _edges(puzzle)]
            rows = [(key, *each) for each in enumerate([*log, '["finish"]'])]
            store.executemany("INSERT INTO events VALUES (?, 0, ?, ?)", rows)


def _edges(puzzle):
    solution = hg.solve(puzzle).solution
    if puzzle.genre == "hashi":
        return solution
    edges = genre_of(puzzle).edges(puzzle)
    return [e for e in edges if solution[e[0]][e[1]] != solution[e[2]][e[3]]]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    fill(folder)
    return folder


def test_the_table_of_records(folder, figure):
    command = [sys.executable, "-m", "hashigane_app", "records", "--data-dir", folder]
    run = measure_command(command)
    assert run.lines == RECORDS + 1
    figure("records on 5,000 puzzles", run.seconds, "s", at_most=1)
    figure("records on 5,000 puzzles: memory", run.megabytes, "MB", at_most=100)


def test_screens(folder, figure):
    """From the request to a frame that is ready for the renderer, the first time in a run."""
    from tests.app.gui.harness import Game

    started = time.perf_counter()
    game = Game(folder, (1100, 760))
    figure("With 5,000 records: opening the store", (time.perf_counter() - started) * 1000, "ms")
    routes = game.app.routes
    screens = {
        "Home": game.app.start,
        "Records": routes.records,
        "Progress": routes.progress,
        "Dailies": lambda: routes.dailies("hashi"),
        "Charts": lambda: routes.charts("hashi"),
    }
    for name, route in screens.items():
        seconds = timed(lambda route=route: (route(), game.step()), time.perf_counter)
        figure(f"With 5,000 records: {name}", seconds * 1000, "ms", at_most=250)
    game.close()

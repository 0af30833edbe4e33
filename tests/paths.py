"""The engine's two paths, each in a process of its own, as the choice is made on import."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple
from unittest.mock import patch

import hashigane as hg
from hashigane._core import ENGINE_PATH
from tests.boards import puzzle_of


class Answer(NamedTuple):
    verdict: str
    solution: tuple | None
    other: tuple | None
    nodes: int
    conflicts: int


def process_for(*, portable):
    with patch.dict(os.environ, HASHIGANE_PORTABLE=str(int(portable))):
        process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        process.submit(path_name).result()  # which starts it
    return process


def path_name():
    return ENGINE_PATH


def answers(records):
    results = hg.solve_many(map(puzzle_of, records), jobs=1, timeout=None)
    return [Answer(str(r.verdict), r.solution, r.other, r.nodes, r.conflicts) for r in results]

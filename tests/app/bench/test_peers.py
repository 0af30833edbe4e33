"""The peers' models against brute force."""

from random import Random
from unittest.mock import ANY

import pytest

from hashigane import Puzzle
from hashigane_app.bench import cadical, clingo_peer, cp_sat
from hashigane_app.bench.judge import Judge
from tests.oracle import VERDICTS, brute_force

pytestmark = pytest.mark.parametrize(
    "peer", [cadical, cp_sat, clingo_peer], ids=["cadical", "cp-sat", "clingo"]
)


def random_record(genre, random):
    width, height = random.randint(1, 4), random.randint(2, 4)
    clues = [0] * 8 + [-1, -1, -1, 1, 2, 2, 3]
    grid = [[random.choice(clues) for _ in range(width)] for _ in range(height)]
    if genre == "sashikazune":
        return {"genre": genre, "grid": grid, "max_numbers": random.randint(1, 3)}
    grid[0][0] = grid[0][0] or 2
    return {"genre": genre, "grid": grid, "max_bridges": random.choice((1, 2, 2, 3, 4))}


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_verdicts_and_solutions_are_right(peer, genre):
    random, seen = Random(6), set()
    for _ in range(200):
        record = random_record(genre, random)
        answer = peer.answer(record | {"timeout": 60})
        assert answer["verdict"] == VERDICTS[min(2, len(brute_force(record)))], record
        Judge(Puzzle(**record)).examine(answer, "peer")
        seen.add(answer["verdict"])
    assert seen == set(VERDICTS)


@pytest.mark.parametrize(("limit", "verdict"), [(3, "unsolvable"), (7, "multiple")])
def test_many_unknown_numbers_count_toward_the_limit(peer, limit, verdict):
    record = {"genre": "sashikazune", "grid": [[-1] * 5] * 2, "max_numbers": limit, "timeout": 60}
    assert peer.answer(record)["verdict"] == verdict


def test_no_time_is_no_verdict(peer):
    record = {"genre": "sashikazune", "grid": [[0] * 9] * 9, "timeout": 0}
    assert peer.answer(record) == {"verdict": "timeout", "search_seconds": ANY}

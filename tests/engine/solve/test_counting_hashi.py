"""Hashi's frontier, on boards whose counts are known by other means."""

import json
import random

import pytest

import hashigane as hg
from hashigane._core import Budget
from hashigane._genres.hashi.count import counter
from hashigane._genres.hashi.model import HashiSolver
from hashigane._search.support import Support
from tests import corpus, oracle
from tests.boards import images, puzzle_of, random_hashi
from tests.engine.solve.counters import by_frontier, by_listing


def unknowns(width, height, limit):
    return hg.Puzzle("hashi", [[-1] * width] * height, max_bridges=limit)


class NoSupport(Support):
    def turns(self, budget):
        return iter(())


@pytest.mark.parametrize("limit", [1, 2, 3, 4])
def test_the_frontier_needs_no_help_from_the_search(limit, monkeypatch):
    monkeypatch.setattr(counter, "Support", NoSupport)
    rng, counts = random.Random(limit), set()
    for _ in range(120):
        record = random_hashi(rng, rng.randint(1, 6), rng.randint(2, 6), limit)
        counted = by_frontier(puzzle_of(record))
        assert min(counted, 20) == len(oracle.solutions(record, 20)), record
        counts.add(min(counted, 20))
    assert len(counts) > 5


@pytest.mark.parametrize("limit", [1, 2, 3, 4])
def test_larger_boards_count_as_they_list_however_they_are_turned(limit):
    rng, compared = random.Random(limit), 0
    for _ in range(60):
        record = random_hashi(rng, rng.randint(6, 9), rng.randint(6, 9), limit)
        if (listed := by_listing(puzzle_of(record), 5000)) < 5000:
            turned = record | {"grid": rng.choice(list(images(record["grid"])))}
            assert by_frontier(puzzle_of(turned)) == listed, record
            compared += listed > 1
    assert compared > 3


def test_support_is_the_counts_that_solutions_have():
    rng, widest = random.Random(5), 0
    for _ in range(80):
        record = random_hashi(rng, 4, 4, 4)
        if len(solutions := oracle.solutions(record, 60)) < 60:
            support = Support(HashiSolver(), puzzle_of(record), 5)
            support.advance(Budget())
            expected = bytearray(32)
            for solution in solutions:
                marks = {16 * (r1 < r2) + 4 * r1 + c1: n for r1, c1, r2, _, n in solution}
                for slot in range(32):
                    expected[slot] |= 1 << marks.get(slot, 0)
            assert support.seen == expected, record
            widest = max(widest, *map(int.bit_count, expected))
    assert widest == 5


@pytest.mark.parametrize(("side", "subgraphs"), [(3, 431), (4, 555_195), (5, 10_286_937_043)])
def test_a_lattice_of_unknowns_has_its_connected_spanning_subgraphs(side, subgraphs):
    assert hg.count(unknowns(side, side, 1), timeout=None) == hg.Count(subgraphs, True)


@pytest.mark.parametrize("limit", [1, 4])
def test_a_ladder_has_a_count_of_many_words(limit):
    # The ways in which the two ends of the last rung are joined, and in which they are not yet.
    joined, apart = limit, 1
    for _ in range(255):
        both, one = limit**2, 2 * limit
        joined, apart = (
            joined * (both * (limit + 1) + one * limit) + apart * both * limit,
            joined * one + apart * both,
        )
    assert joined > 2**500
    assert hg.count(unknowns(256, 2, limit), timeout=None) == hg.Count(joined, True)


def test_a_board_too_wide_for_the_frontier_gets_a_lower_bound():
    counted = hg.count(unknowns(30, 30, 2), timeout=0.5)
    assert not counted.exact
    assert counted.count > 0


@corpus.needs_corpus
def test_published_instances_have_their_known_counts():
    lines = (corpus.CORPUS / "answers" / "hashi-coelho-counts.jsonl").read_text().splitlines()
    for known in map(json.loads, lines[::4]):
        (puzzle,) = hg.read(corpus.CORPUS / "hashi" / "coelho" / known["file"])
        assert by_frontier(puzzle) == known["count"], known["file"]

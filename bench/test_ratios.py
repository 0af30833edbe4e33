"""The engine against the reference solver and the peers, on the corpus, in one process.

Every ratio is of total CPU time on parsed puzzles. Each side's time is its best pass.
"""

import time
from functools import cache

import pytest

from bench.corpus import GROUPS, record_of, reference, whole_set
from bench.figures import best_time, timed
from hashigane import solve, solve_many
from hashigane._parallel.cores import usable_cores
from tests.corpus import SETS, needs_corpus

pytestmark = [needs_corpus, pytest.mark.timeout(3600)]
each_group = pytest.mark.parametrize("name", GROUPS)


def our_pass(name):
    """The verdicts, and the time."""
    puzzles = GROUPS[name].puzzles()
    verdicts = [result.verdict for result in solve_many(puzzles, jobs=1)]
    return verdicts, best_time(lambda: solve_many(puzzles, jobs=1))


def their_pass(name, verdict_of):
    records, verdicts = [record_of(puzzle) for puzzle in GROUPS[name].puzzles()], []
    return verdicts, timed(lambda: verdicts.extend(map(verdict_of, records)))


@cache
def reference_pass(name):
    """The verdicts, the time, and the part of it that was search."""
    oracle, passes = reference(), []
    for _ in range(2):
        oracle.search_seconds = 0.0
        start = time.perf_counter()
        verdicts, seconds = their_pass(name, oracle.verdict)
        # The reference times its search by the wall clock, which other load would inflate.
        passes.append((seconds, seconds * oracle.search_seconds / (time.perf_counter() - start)))
    return verdicts, *min(passes)


@each_group
def test_against_the_reference(name, figure):
    group = GROUPS[name]
    their_verdicts, theirs, search = reference_pass(name)
    verdicts, ours = our_pass(name)
    assert verdicts == their_verdicts
    figure(f"{name}: mean time", ours / len(verdicts) * 1e6, "µs")
    figure(f"{name}: reference (floor {group.floor}×)", theirs / ours, "×", at_least=group.target)
    figure(f"{name}: its search alone", search / ours, "×", at_least=group.search_target)
    # A result builds its solution's tuples only on demand, whereas the reference always does.
    puzzles = group.puzzles()
    in_full = best_time(lambda: [(r.solution, r.other) for r in solve_many(puzzles, jobs=1)])
    figure(f"{name}: reference, when we read every solution", theirs / in_full, "×")


@each_group
def test_against_cp_sat(name, figure):
    cp_sat = pytest.importorskip("hashigane_app.bench.cp_sat")
    their_verdicts, theirs = their_pass(name, lambda record: cp_sat.answer(record)["verdict"])
    verdicts, ours = our_pass(name)
    for verdict, their_verdict in zip(verdicts, their_verdicts, strict=True):
        assert their_verdict in (verdict, "timeout")
    figure(f"{name}: CP-SAT", theirs / ours, "×", at_least=100)


@each_group
def test_the_cadical_peer_is_no_straw_man(name, figure):
    cadical = pytest.importorskip("hashigane_app.bench.cadical")
    their_verdicts, theirs, _ = reference_pass(name)
    passes = [their_pass(name, lambda record: cadical.answer(record)["verdict"]) for _ in range(2)]
    verdicts, peer = min(passes)
    assert verdicts == their_verdicts
    figure(f"{name}: our CaDiCaL model against the reference", theirs / peer, "×", at_least=1)


@pytest.mark.parametrize("name", SETS)
def test_the_worst_single_puzzle(name, figure):
    def once(puzzle):
        start = time.process_time()
        assert solve(puzzle).verdict != "timeout"
        return time.process_time() - start

    puzzles = whole_set(name)
    times = [min(once(puzzle) for _ in range(3)) for puzzle in puzzles]
    figure(f"{name}: worst, index {times.index(max(times))}", max(times) * 1e3, "ms", at_most=25)


@pytest.mark.skipif(usable_cores() < 2, reason="there is one core")
def test_two_threads(figure):
    puzzles = whole_set("hashi-coelho")
    one, two = (
        best_time(lambda jobs=jobs: solve_many(puzzles, jobs=jobs), 9, time.perf_counter)
        for jobs in (1, 2)
    )
    assert solve_many(puzzles, jobs=2) == solve_many(puzzles, jobs=1)
    figure("hashi-coelho: two threads against one", one / two, "×", at_least=1.8)

"""Hunts for boards on which an ordinary slip makes the search slow.

    python -m tests.soak.cliffs --puzzles 200000

Dense and published boards of both genres get typos, swapped numbers, missing clues and shifted
rows, some a ? too, and are solved in every orientation. Half of the Hashi allow three or four
bridges to a lane, whether or not they were made for that. It exits 1 if one takes half a second of
CPU time, if a verdict depends on the orientation, or if the SAT model is faster on one of the
slowest hundred, or disagrees.
"""

import argparse
import heapq
import json
import multiprocessing
import signal
import sys
from collections import Counter
from itertools import count, islice
from random import Random
from time import process_time

import hashigane as hg
from bench import corpus as reference
from bench.boards import build, hashi
from bench.boards.slips import smudge, turned, with_slips
from hashigane._puzzle import with_grid
from tests import corpus, oracle
from tests.boards import record_of

LIMIT = 0.5
SLOWEST = 100
SLIPS_A_BOARD = 12
SMUDGED_SHARE = 0.2
DENSE_SIDES = (12, 15, 20, 25, 25, 30, 40)
BRIDGE_LIMITS = (2, 2, 3, 4)
PUBLISHED = {
    "hashi": ("hashi-janko", "hashi-coelho"),
    "sashikazune": ("sashikazune-minimal",),
}


def published(genre):
    """Lists of puzzles: the shipped charts, and the corpus's sets where it is present."""
    charts = [chart for chart in hg.charts() if chart.genre == genre]
    names = PUBLISHED[genre] if corpus.CORPUS.is_dir() else ()
    return [charts, *map(corpus.puzzles, names)]


def thinned(puzzle, random):
    """With fewer clues a slip is not noticed at once, and the search has work to do."""
    share = random.uniform(0.05, 0.6)
    grid = [[clue * (random.random() > share) for clue in row] for row in puzzle.grid]
    return with_grid(puzzle, grid) if any(map(any, grid)) else puzzle


def with_limit(puzzle, limit, random):
    """A Hashi under that limit, or its own if higher: this one, or as often a new dense one."""
    if limit > 2 and random.random() < 0.5:
        grid = hashi.dense(random.choice(DENSE_SIDES), random, limit)
        return hg.Puzzle("hashi", grid, max_bridges=limit)
    return hg.Puzzle("hashi", puzzle.grid, max_bridges=max(limit, puzzle.max_bridges), id=puzzle.id)


def slipped(genres, seed, limits=BRIDGE_LIMITS):
    """Without end, and the same for the same seed and corpus."""
    sets = {genre: published(genre) for genre in genres}
    for number in count():
        random, genre = Random(f"{seed} {number}"), genres[number % len(genres)]
        if random.random() < 0.5:
            base = random.choice(random.choice(sets[genre]))
        else:
            kind = random.choice(("dense", "dense", "dense", "sparse"))
            base = build(genre, kind, random.choice(DENSE_SIDES), random.randrange(10**6))
        if genre == "sashikazune" and random.random() < 0.5:
            base = thinned(base, random)
        if genre == "hashi":
            base = with_limit(base, random.choice(limits), random)
        rules = {"max_numbers": base.max_numbers, "max_bridges": base.max_bridges}
        highest = 4 * base.max_bridges if genre == "hashi" else max(map(max, base.grid)) + 1
        for slip in range(SLIPS_A_BOARD):
            grid = with_slips(base.grid, random, highest)
            # A Hashi with an odd sum is refuted at a glance.
            for _ in range(3):
                if genre == "hashi" and grid.sum() % 2:
                    grid = with_slips(base.grid, random, highest)
            if random.random() < SMUDGED_SHARE:
                smudge(grid, random)
            for turn in range(8):
                image = turned(grid, turn)
                name = f"{base.id or genre}/{seed}.{number}.{slip}.{turn}"
                yield hg.Puzzle(genre, image, id=name, **rules)


def timed(puzzle):
    start = process_time()
    result = hg.solve(puzzle, timeout=4 * LIMIT)
    return process_time() - start, result


def _judge(verdict_of, record, seconds, pipe):
    signal.setitimer(signal.ITIMER_PROF, seconds)  # which ends the process, even within CaDiCaL
    start = process_time()
    verdict = verdict_of(record)
    pipe.send((process_time() - start, verdict))


def sat_verdict(puzzle, seconds):
    """The SAT model's time and verdict; None if it needs more than so many seconds."""
    model = reference.reference() if corpus.CORPUS.is_dir() else oracle
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe()
    arguments = model.verdict, record_of(puzzle), seconds, theirs
    process = context.Process(target=_judge, args=arguments)
    process.start()
    process.join()
    if process.exitcode not in (0, -signal.SIGPROF):
        raise RuntimeError(f"the SAT model failed on {puzzle.id}")
    return ours.recv() if ours.poll() else None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--puzzles", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--genre", choices=PUBLISHED)
    parser.add_argument("--max-bridges", type=int, nargs="+", default=BRIDGE_LIMITS)
    parser.add_argument("--slowest", type=argparse.FileType("w"), help="write them to this file")
    args = parser.parse_args()

    tally, slowest, total, over = Counter(), [], 0, 0
    verdicts, uneven = {}, set()
    puzzles = slipped([args.genre] if args.genre else list(PUBLISHED), args.seed, args.max_bridges)
    for number, puzzle in enumerate(islice(puzzles, args.puzzles)):
        seconds, result = timed(puzzle)
        tally[f"{puzzle.genre} {result.verdict}"] += 1
        board = puzzle.id.rpartition(".")[0]
        is_decided = result.verdict != "timeout"
        if is_decided and verdicts.setdefault(board, result.verdict) != result.verdict:
            uneven.add(board)
        total, over = total + seconds, over + (seconds >= LIMIT)
        heapq.heappush(slowest, (seconds, number, puzzle))
        if len(slowest) > SLOWEST:
            heapq.heappop(slowest)
    slowest.sort(reverse=True)
    print(", ".join(f"{count:,} {kind}" for kind, count in sorted(tally.items())))
    print(f"{total:.1f} s in all; the slowest took {slowest[0][0]:.3f} s; {over} took {LIMIT} s")
    print(f"The orientation changes the verdict of {len(uneven)}", *sorted(uneven))

    beaten = wrong = 0
    for first_time, _, puzzle in slowest:
        seconds, result = timed(puzzle)
        seconds = min(seconds, first_time)
        if args.slowest:
            print(json.dumps({"id": puzzle.id} | record_of(puzzle)), file=args.slowest)
        their_seconds, verdict = sat_verdict(puzzle, seconds + 0.1) or (float("inf"), None)
        is_wrong = result.verdict != "timeout" and verdict not in (None, result.verdict)
        beaten, wrong = beaten + (their_seconds < seconds), wrong + is_wrong
        if is_wrong or seconds >= LIMIT or their_seconds < seconds:
            print(
                f"{puzzle.id}: {result.verdict} in {seconds:.3f} s and {result.conflicts:,} "
                f"conflicts; the SAT model: {verdict} in {their_seconds:.3f} s"
            )
    print(f"Of the slowest {len(slowest)}, the SAT model is faster on {beaten}; {wrong} disagree")
    return bool(over or uneven or beaten or wrong)


if __name__ == "__main__":
    sys.exit(main())

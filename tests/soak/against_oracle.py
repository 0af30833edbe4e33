"""Compares the engine with the oracle on distinct random small puzzles (faulty and ? too).

    python -m tests.soak.against_oracle --puzzles 1000000

It prints each puzzle on which they disagree, and exits 1 if there was any.
"""

import argparse
import json
import random
import sys
import time
from collections import Counter
from itertools import cycle, islice

import hashigane as hg
from tests import oracle
from tests.boards import BUILDERS, as_lists, images, puzzle_of, random_hashi, random_record

LARGEST_SIDE = 5
# With more ? clues than this, brute force is slower than the SAT solver.
MOST_UNKNOWN = 3
PUZZLES_A_REPORT = 50_000


def expected_solutions(record):
    unknown = sum(row.count(-1) for row in record["grid"])
    is_slow = record["genre"] == "hashi" and (unknown > MOST_UNKNOWN or "max_bridges" in record)
    return (oracle.solutions if is_slow else oracle.brute_force)(record, 2)


def agrees(record, result):
    expected = expected_solutions(record)
    shown = [as_lists(each) for each in {result.solution, result.other} if each is not None]
    return (
        result.verdict == oracle.VERDICTS[len(expected)]
        and len(shown) == len(expected)
        and all(each in expected or oracle.is_solution(record, each) for each in shown)
    )


def relatives(rng, record):
    """The record, then turned or mirrored copies, in some of which one clue is changed."""
    yield record
    for image in images(record["grid"]):
        grid = as_lists(image)
        clues = [(r, c) for r, row in enumerate(grid) for c, clue in enumerate(row) if clue]
        if len(clues) > 1 and rng.random() < 0.75:
            r, c = rng.choice(clues)
            grid[r][c] = rng.choice((0, -1, -1, rng.randint(1, 4)))
        yield record | {"grid": grid}


def distinct_records(rng):
    """Building a board takes longer than judging it, so each is used for several puzzles."""
    seen = set()
    for genre in cycle(BUILDERS):
        first = random_record(rng, genre, rng.choice((1, 3, 3)), LARGEST_SIDE)
        if genre == "hashi" and rng.random() < 0.5:
            size = len(first["grid"][0]), len(first["grid"])
            first = random_hashi(rng, *size, rng.choice((1, 3, 4)))
        for record in relatives(rng, first):
            if (key := hash(repr(record))) not in seen:
                seen.add(key)
                yield record


def compare(puzzles, seed):
    """For each puzzle: its record, the engine's verdict, and whether the oracle agrees."""
    for record in islice(distinct_records(random.Random(seed)), puzzles):
        result = hg.solve(puzzle_of(record))
        yield record, result.verdict, agrees(record, result)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--puzzles", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    tally, disagreements = Counter(), 0
    for done, (record, verdict, agreed) in enumerate(compare(args.puzzles, args.seed), 1):
        tally[f"{record['genre']} {verdict}"] += 1
        if not agreed:
            disagreements += 1
            print(json.dumps(record), flush=True)
        if done % PUZZLES_A_REPORT == 0 or done == args.puzzles:
            print(
                f"{done:,} puzzles in {time.process_time():,.0f} s of CPU time: "
                f"{disagreements:,} disagreements",
                flush=True,
            )
    print(", ".join(f"{count:,} {kind}" for kind, count in sorted(tally.items())))
    return bool(disagreements)


if __name__ == "__main__":
    sys.exit(main())

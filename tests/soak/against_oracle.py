"""Compares both of the engine's paths with the oracle on distinct random puzzles.

    python -m tests.soak.against_oracle --puzzles 1000000

Most are small, some faulty or with ?; others are Hashi large enough to need what-ifs. It prints
each puzzle on which a path disagrees, and exits 1 if there was any.
"""

import argparse
import json
import random
import sys
import time
from collections import Counter
from itertools import cycle, islice

from bench.boards import build
from tests import oracle
from tests.boards import BUILDERS, as_lists, images, random_hashi, random_record
from tests.paths import answers, path_name, process_for

LARGEST_SIDE = 5
LARGE_SIDES = range(6, 13)
LARGE_SHARE = 0.1  # of the Hashi
# With more ? clues than this, brute force is slower than the SAT solver.
MOST_UNKNOWN = 3
PUZZLES_A_BATCH = 2_000
PUZZLES_A_REPORT = 50_000


def expected_solutions(record):
    grid = record["grid"]
    is_slow = record["genre"] == "hashi" and (
        sum(row.count(-1) for row in grid) > MOST_UNKNOWN
        or "max_bridges" in record
        or len(grid) > LARGEST_SIDE
    )
    return (oracle.solutions if is_slow else oracle.brute_force)(record, 2)


def agrees(record, expected, answer):
    shown = [as_lists(each) for each in {answer.solution, answer.other} if each is not None]
    return (
        answer.verdict == oracle.VERDICTS[len(expected)]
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
        if genre == "hashi" and rng.random() < LARGE_SHARE:
            large = build(genre, "dense", rng.choice(LARGE_SIDES), rng.getrandbits(32))
            first = {"genre": genre, "grid": as_lists(large.grid)}
        elif genre == "hashi" and rng.random() < 0.25:
            size = len(first["grid"][0]), len(first["grid"])
            first = random_hashi(rng, *size, rng.choice((1, 3, 4)))
        for record in relatives(rng, first):
            if (key := hash(repr(record))) not in seen:
                seen.add(key)
                yield record


def compare(puzzles, seed, processes):
    """For each puzzle: its record, the oracle's verdict, and the paths that disagree."""
    records = islice(distinct_records(random.Random(seed)), puzzles)
    while batch := list(islice(records, PUZZLES_A_BATCH)):
        found = {
            path: process.submit(answers, batch).result() for path, process in processes.items()
        }
        for index, record in enumerate(batch):
            expected = expected_solutions(record)
            right = {a for a in {f[index] for f in found.values()} if agrees(record, expected, a)}
            wrong = [path for path in found if found[path][index] not in right]
            yield record, oracle.VERDICTS[len(expected)], wrong


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--puzzles", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    with process_for(portable=False) as best, process_for(portable=True) as portable:
        processes = {process.submit(path_name).result(): process for process in (best, portable)}
        tally, disagreements = Counter(), dict.fromkeys(processes, 0)
        compared = compare(args.puzzles, args.seed, processes)
        for done, (record, verdict, wrong) in enumerate(compared, 1):
            tally[f"{record['genre']} {verdict}"] += 1
            for path in wrong:
                disagreements[path] += 1
                print(path, json.dumps(record), flush=True)
            if done % PUZZLES_A_REPORT == 0 or done == args.puzzles:
                print(
                    f"{done:,} puzzles in {time.process_time():,.0f} s of the oracle's CPU time; "
                    f"disagreements: {disagreements}",
                    flush=True,
                )
    print(", ".join(f"{count:,} {kind}" for kind, count in sorted(tally.items())))
    return any(disagreements.values())


if __name__ == "__main__":
    sys.exit(main())

"""Times `solve_many(jobs=1)` here, on both paths, and in a built release, taking turns.

    python -m bench.against_release PATH_OF_THE_RELEASE [--built]

Times are CPU time for each puzzle, the median of the rounds. It exits 1 if a verdict differs.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from bench.boards import build
from bench.corpus import GROUPS, whole_set
from tests.boards import images

# It reads a set, then a number of passes for each round. It has to run on any release.
WORKER = """
import json, sys, time, hashigane
for line in sys.stdin:
    order = json.loads(line)
    if isinstance(order, list):
        puzzles = [hashigane.Puzzle(**record) for record in order]
        answer = [str(result.verdict) for result in hashigane.solve_many(puzzles, jobs=1)]
    else:
        start = time.process_time()
        for _ in range(order):
            hashigane.solve_many(puzzles, jobs=1)
        answer = (time.process_time() - start) / order / len(puzzles)
    print(json.dumps(answer), flush=True)
"""
ROUND_SECONDS = 0.05


class Worker:
    def __init__(self, python, **variables):
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self.process = subprocess.Popen(
            [python, "-P", "-c", WORKER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=environment | variables,
        )

    def ask(self, order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def records(puzzles, turned=False):
    return [
        {"genre": puzzle.genre, "grid": grid, "max_numbers": puzzle.max_numbers}
        for puzzle in puzzles
        for grid in (images(puzzle.grid) if turned else [puzzle.grid])
    ]


def corpus_sets():
    """Each with its target on the AVX2 path."""
    yield "Hashi, Tatham", 2.5, records(whole_set("hashi-tatham"))
    yield "Hashi, Janko", 3, records(whole_set("hashi-janko"))
    yield "Hashi, Coelho 400, turned", 1.5, records(GROUPS["hashi-coelho-400"].puzzles(), True)
    yield "Hashi, mistyped", 1, records(whole_set("hashi-mistyped"))
    for name in ("minimal", "mistyped", "published"):
        yield f"Sashikazune, {name}", 1, records(whole_set(f"sashikazune-{name}"))


def built_sets():
    for genre in ("hashi", "sashikazune"):
        for kind in ("proper", "sparse", "dense", "dense-mistyped"):
            for side, count in ((10, 60), (25, 30), (45, 8), (128, 1)):
                puzzles = [build(genre, kind, side, seed) for seed in range(count)]
                yield f"{genre}, {kind}, {side}", 1, records(puzzles, True)


def measure(workers, puzzles, rounds):
    """Each worker's time, and whether they agree on all that they decide."""
    verdicts = zip(*(worker.ask(puzzles) for worker in workers), strict=True)
    agree = all(len(set(each) - {"timeout"}) <= 1 for each in verdicts)
    passes = max(1, round(ROUND_SECONDS / max(workers[0].ask(1) * len(puzzles), 1e-4)))
    times = [[worker.ask(passes) for worker in workers] for _ in range(rounds)]
    return [median(column) for column in zip(*times, strict=True)], agree


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("release", type=Path, help="a checkout in which ./run setup has been run")
    parser.add_argument("--built", action="store_true", help="seeded boards, not the corpus")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--only", default="", help="the sets whose name holds this text")
    args = parser.parse_args()
    pythons = [args.release / ".venv" / name for name in ("bin/python", "Scripts/python.exe")]
    python = next(filter(Path.exists, pythons), None) or parser.error("that has no .venv")

    workers = [
        Worker(python),
        Worker(sys.executable, HASHIGANE_PORTABLE="0"),
        Worker(sys.executable, HASHIGANE_PORTABLE="1"),
    ]
    print(f"{'µs':32} {'Release':>9} {'Here':>9} {'Ratio':>6} Target {'Portable':>9} {'Ratio':>6}")
    status = 0
    for name, target, puzzles in built_sets() if args.built else corpus_sets():
        if args.only in name:
            times, agree = measure(workers, puzzles, args.rounds)
            old, new, portable = (1e6 * seconds for seconds in times)
            print(
                f"{name:32} {old:9.2f} {new:9.2f} {old / new:6.2f} {target:6} {portable:9.2f} "
                f"{old / portable:6.2f}{'' if agree else '  VERDICTS DIFFER'}",
                flush=True,
            )
            status |= not agree
    for worker in workers:
        worker.process.communicate()
    return status


if __name__ == "__main__":
    sys.exit(main())

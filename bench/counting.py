"""Counts the solutions of the corpus's Coelho instances, each within so much CPU time.

    python -m bench.counting                 all 240, for a second each
    python -m bench.counting --seconds 10

It exits 1 if a count differs from the corpus's.
"""

import argparse
import json
import resource
import signal
import sys
import time
from collections import Counter

import hashigane as hg
from tests.corpus import CORPUS

# For each time limit, how many of the 240 are to be counted exactly.
TARGETS = {1: 195, 10: 210}


def _time_is_up(*_):
    raise TimeoutError


def count_in_cpu_time(puzzle, seconds):
    """The count, or None, and the time that it took. Other load on the machine changes neither."""
    signal.signal(signal.SIGPROF, _time_is_up)
    start = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        total = hg.count(puzzle, timeout=None).count
        signal.setitimer(signal.ITIMER_PROF, 0)
    except TimeoutError:
        total = None
    return total, time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth instance")
    args = parser.parse_args()

    answers = (CORPUS / "answers" / "hashi-coelho-counts.jsonl").read_text().splitlines()
    known = {row["file"]: row["count"] for row in map(json.loads, answers)}
    files = sorted((CORPUS / "hashi" / "coelho").iterdir())[:: args.every]
    times, agreed = [], Counter()
    for file in files:
        total, took = count_in_cpu_time(*hg.read(file), args.seconds)
        if total is None:
            print(f"{file.name}: not counted", flush=True)
            continue
        times.append(took)
        if file.name in known:
            agreed[total == known[file.name]] += 1
    for seconds, target in TARGETS.items():
        if seconds <= args.seconds:
            counted = sum(took <= seconds for took in times)
            print(f"{counted} of {len(files)} exact in {seconds} s (target: {target} of 240)")
    print(f"{agreed[True]} agree with the corpus's counts, {agreed[False]} differ")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")
    return bool(agreed[False])


if __name__ == "__main__":
    sys.exit(main())

"""Compares the rows of validate's compiled path with the full reader's, on seeded input.

python -m tests.soak.fuzz_batch [SECONDS] [FIRST_SEED]
"""

import sys
import time
from itertools import count, cycle

from tests.engine.batch.records import both_paths
from tests.engine.batch.styles import STYLES

LINES = 2000


def main(seconds=1200, first_seed=0):
    deadline = time.monotonic() + seconds
    for seed, style in zip(count(first_seed), cycle(STYLES)):
        for compiled, full in zip(*both_paths(seed, LINES, STYLES[style]), strict=True):
            if compiled != full:
                sys.exit(f"seed {seed}, {style}:\n  compiled: {compiled!r}\n  full: {full!r}")
        if time.monotonic() > deadline:
            print(f"{(seed - first_seed + 1) * LINES:,} lines, no difference")
            return


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

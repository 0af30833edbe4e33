"""Fuzzes every reader, the batch's compiled path and the library's array inputs.

    python -m tests.soak.fuzz --minutes 20

It prints the first failures of each kind, with target and seed, and exits 1 if there was any.
`TARGETS[target](seed)` repeats one.
"""

import argparse
import itertools
import os
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from functools import partial

from tests.engine.batch.grids import both_readers
from tests.engine.batch.records import both_paths
from tests.engine.batch.styles import STYLES
from tests.engine.formats import fuzzing

# AddressSanitizer reserves terabytes of address space, and is several times as slow.
IS_SANITIZED = "ASAN_OPTIONS" in os.environ
MEMORY_CAP = 1 << 30
CPU_SECONDS_A_CASE = 5 if IS_SANITIZED else 1
LINES_A_CASE = 10
REPORTS_A_KIND = 10


def compare_paths(both, seed):
    """The compiled path writes the rows that the full reader does."""
    style = list(STYLES.values())[seed % len(STYLES)]
    for compiled, full in zip(*both(seed, LINES_A_CASE, style), strict=True):
        assert compiled == full, (compiled, full)


TARGETS = {name: partial(fuzzing.run, name) for name in fuzzing.TARGETS}
TARGETS["rows"] = partial(compare_paths, both_paths)
TARGETS["runs"] = partial(compare_paths, both_readers)


def too_slow(*_):
    raise RuntimeError(f"one case took more than {CPU_SECONDS_A_CASE} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    if not IS_SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    signal.signal(signal.SIGVTALRM, too_slow)

    failures = Counter()
    cases = 0
    deadline = time.monotonic() + 60 * args.minutes
    for seed in itertools.count(args.first_seed):
        if time.monotonic() > deadline:
            break
        for target, run in TARGETS.items():
            cases += 1
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_A_CASE)
            try:
                run(seed)
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                kind = (type(error), frame.filename, frame.lineno)
                failures[kind] += 1
                if failures[kind] <= REPORTS_A_KIND:
                    print(f"{target}, seed {seed}:\n{traceback.format_exc(limit=-3)}", flush=True)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(
        f"{cases:,} cases in {time.process_time():,.0f} s of CPU time: "
        f"{failures.total():,} failures of {len(failures)} kinds"
    )
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())

"""Fuzzes every reader, and the library's array inputs.

    python -m tests.soak.fuzz_inputs --minutes 20

It prints each kind of failure once, with its target and seed, and exits 1 if there was any.
`tests.engine.formats.fuzzing.run(target, seed)` repeats one.
"""

import argparse
import itertools
import resource
import signal
import sys
import time
import traceback
from collections import Counter

from tests.engine.formats import fuzzing

MEMORY_CAP = 1 << 30
CPU_SECONDS_A_CASE = 1


def too_slow(*_):
    raise RuntimeError(f"one case took more than {CPU_SECONDS_A_CASE} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    signal.signal(signal.SIGVTALRM, too_slow)

    failures = Counter()
    cases = 0
    deadline = time.monotonic() + 60 * args.minutes
    for seed in itertools.count(args.first_seed):
        if time.monotonic() > deadline:
            break
        for target in fuzzing.TARGETS:
            cases += 1
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_A_CASE)
            try:
                fuzzing.run(target, seed)
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                kind = (type(error), frame.filename, frame.lineno)
                failures[kind] += 1
                if failures[kind] == 1:
                    print(f"{target}, seed {seed}:\n{traceback.format_exc(limit=-3)}", flush=True)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(
        f"{cases:,} cases in {time.process_time():,.0f} s of CPU time: "
        f"{failures.total():,} failures of {len(failures)} kinds"
    )
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())

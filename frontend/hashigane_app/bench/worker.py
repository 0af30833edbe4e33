"""Runs a built-in solver as a program, so that it is timed and stopped like any other."""

import json
import sys
from importlib import import_module
from time import perf_counter


def main(module: str) -> None:
    answer = import_module(f"{__package__}.{module}").answer
    for line in sys.stdin:
        record = json.loads(line)
        start = perf_counter()
        found = answer(record)
        print(json.dumps({"seconds": perf_counter() - start} | found), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])

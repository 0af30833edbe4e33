"""An outside solver that knows the tests' puzzles by their ids, and misbehaves as it is told.

Arguments: the misdeed, the id of the puzzle to commit it on (or "all"), and a file that it adds
its process ids to.
"""

import json
import os
import subprocess
import sys
import time

RING = [[0, 0, 0, 2, 1], [0, 0, 2, 0, 2], [0, 2, 2, 2, 2], [2, 0, 2, 2, 1]]
ANSWERS = {
    "one": {"verdict": "unique", "solution": [[0, 0, 0, 2, 1]]},
    "two": {"verdict": "multiple", "solution": RING, "other": [[*b[:4], 3 - b[4]] for b in RING]},
    "none": {"verdict": "unsolvable"},
}
LIES = {
    "denies": {"verdict": "unsolvable"},
    "overlooks": {"verdict": "unique", "solution": RING},
    "repeats": {"verdict": "multiple", "solution": RING, "other": RING[::-1]},
    "invents": {"verdict": "unique", "solution": RING[:1]},
    "withholds": {"verdict": "multiple"},
    "mangles": {"verdict": "unique", "solution": {"a": [None, 1e400]}},
    "rambles": {"verdict": ["unique"]},
    "gives-up": {"verdict": "timeout"},
    "declines": {"verdict": "unsupported"},
}
NOISES = {"babbles": b"\xff\x1b[2J\n", "nests": b"[" * 100_000 + b"\n", "stutters": b"{}\n{}\n"}


def note(process_id):
    with open(sys.argv[3], "a") as file:
        print(process_id, file=file)


def answer(name, misdeed):
    if misdeed in NOISES:
        os.write(1, NOISES[misdeed])
        return
    if misdeed in ("hangs", "abandons"):
        note(subprocess.Popen(["sleep", "600"]).pid)
    if misdeed in ("crashes", "abandons"):
        sys.exit("out of cheese")
    if misdeed == "hangs":
        time.sleep(600)
    if misdeed == "dawdles":
        time.sleep(0.6)
    if misdeed == "chatters":
        sys.stderr.write("thinking\n" * 50_000)
    while misdeed == "floods":
        os.write(1, b"x" * 65536)
    print(json.dumps(LIES.get(misdeed, ANSWERS[name])), flush=True)


if __name__ == "__main__":
    note(os.getpid())
    for line in sys.stdin:
        name = json.loads(line)["id"]
        answer(name, sys.argv[1] if sys.argv[2] in (name, "all") else None)

"""Has Simon Tatham's Bridges make puzzles under each limit; all must be unique and deducible.

    python -m tests.soak.tatham

It needs `sgt-bridges`, from Debian's sgt-puzzles, and exits 1 if any puzzle falls short.
"""

import os
import shutil
import subprocess
import sys
from collections import Counter
from itertools import product

import hashigane as hg
from tests.engine.deduction.judging import explained

PUZZLES_A_KIND = 20
# With single bridges, Bridges searches without end for a puzzle of its middle level.
KINDS = [
    f"{side}x{side}i30e10m{limit}d{level}"
    for limit, side, level in product((1, 2, 3, 4), (7, 11, 15), (0, 1, 2))
    if (limit, level) != (1, 1)
]


def main():
    program = shutil.which("sgt-bridges", path=f"{os.environ['PATH']}:/usr/games")
    if program is None:
        sys.exit("sgt-bridges was not found")
    tally = Counter()
    for kind in KINDS:
        command = [program, "--generate", str(PUZZLES_A_KIND), f"{kind}#1"]
        for game_id in subprocess.check_output(command, text=True, timeout=300).split():
            puzzle = hg.parse(game_id)
            explanation = explained(puzzle)
            is_good = explanation.verdict == "unique" and explanation.finished
            if not (is_good := is_good and hg.dump(puzzle, "tatham") == game_id):
                print(game_id)
            tally[puzzle.max_bridges, is_good] += 1
    for limit in range(1, 5):
        print(f"m{limit}: {tally[limit, True]} unique and finished, {tally[limit, False]} not")
    return not all(is_good for _, is_good in tally)


if __name__ == "__main__":
    sys.exit(main())

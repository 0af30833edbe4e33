"""Every public kind of value. Run as a script by a release's Python, it writes that one's sample.

python tests/engine/pickles/values.py tests/engine/pickles/RELEASE.pickle
"""

import pickle
import sys
from pathlib import Path

import hashigane as hg

HASHI = [[2, 0, 3], [0, 0, 0], [0, 0, 1]]
SASHIKAZUNE = [[1, 0, 0], [0, 0, 0]]


def values():
    puzzles = {
        "hashi": hg.Puzzle(
            "hashi",
            HASHI,
            id="hä",
            grade="easy",
            position={"bridges": [[0, 0, 0, 2, 1], [0, 0, 2, 2, 1]]},
            solution=[[0, 0, 0, 2, 2], [0, 2, 2, 2, 1]],
        ),
        "sashikazune": hg.Puzzle(
            "sashikazune",
            SASHIKAZUNE,
            max_numbers=3,
            position={"walls": [[0, 0, 0, 1]]},
            solution=[[0, 0, 1], [0, 1, 1]],
        ),
        "bare hashi": hg.Puzzle("hashi", HASHI),
        "bare sashikazune": hg.Puzzle("sashikazune", SASHIKAZUNE),
        "unsolvable": hg.Puzzle("hashi", [[1, 0, 2]]),
        "multiple": hg.Puzzle("sashikazune", [[0, 0, 0], [0, -1, 0]]),
    }
    made = {"grades": list(hg.Grade), "verdicts": list(hg.Verdict)}
    for name, puzzle in puzzles.items():
        made[name] = [puzzle, hg.solve(puzzle), hg.count(puzzle), hg.check(puzzle)]
        made[name] += hg.check(puzzle).faults
    link = hg.Step("assumption", "Suppose so.", ((0, 0),), ((0, 0, 0, 1, 1),))
    made["steps"] = [
        *hg.hint(puzzles["bare hashi"]),
        *hg.hint(puzzles["bare sashikazune"]),
        hg.Step("what-if", "It fails.", ((0, 0),), ((0, 0, 0, 1, 0),), (link,)),
    ]
    made["errors"] = [getattr(hg, name)("why") for name in hg.__all__ if name.endswith("Error")]
    return made


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(pickle.dumps(values()))

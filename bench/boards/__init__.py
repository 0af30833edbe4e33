"""Seeded square boards of any side from 5 to 256, built without the solver.

| Kind | What it is |
|---|---|
| proper | One solution, which propagation alone finds |
| sparse | Few clues around a planted solution |
| dense | As many clues as there is room for, around a planted solution |
| mistyped | A proper board with a slip of the pen |
| dense-mistyped | A dense board with one, which is far harder to refute |
"""

from random import Random

from bench.boards import hashi, sashikazune
from hashigane import Puzzle
from hashigane_app.bench.sets import mistype

BUILDERS = {"hashi": hashi, "sashikazune": sashikazune}
KINDS = ("proper", "sparse", "dense", "mistyped", "dense-mistyped")


def build(genre, kind, side, seed=0):
    base = {"mistyped": "proper", "dense-mistyped": "dense"}.get(kind, kind)
    random = Random(f"{base} {side} {seed}")
    grid = getattr(BUILDERS[genre], base)(side, random)
    puzzle = Puzzle(genre, grid, id=f"{genre}-{base}-{side}-{seed}")
    return puzzle if kind == base else mistype(puzzle, random)

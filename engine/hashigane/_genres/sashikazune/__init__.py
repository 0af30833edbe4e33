"""Sashikazune: cut the grid into thin L-shaped blocks."""

from ..._core.types import EMPTY
from ..._genre import Genre
from .check import SashikazuneChecker, wall_sites
from .model import SashikazuneSolver

SASHIKAZUNE = Genre(
    name="sashikazune",
    title="Sashikazune",
    clue_noun="number",
    edge_noun="wall",
    edges_at_a_clue=None,
    needs_a_clue=False,
    weakest_clue=EMPTY,
    default_max_numbers=2,
    default_max_bridges=None,
    position_key="walls",
    edges=wall_sites,
    checker=SashikazuneChecker,
    solver=SashikazuneSolver,
    package=__name__,
)

"""Sashikazune: cut the grid into thin L-shaped blocks."""

from ..._genre import Genre
from ..._terms import EMPTY
from .check import SashikazuneChecker, wall_sites
from .count import count_partitions
from .model import SashikazuneSolver

SASHIKAZUNE = Genre(
    name="sashikazune",
    title="Sashikazune",
    clue_noun="number",
    edge_noun="wall",
    max_clue=None,
    needs_a_clue=False,
    weakest_clue=EMPTY,
    default_max_numbers=2,
    position_key="walls",
    max_mark=1,
    edges=wall_sites,
    checker=SashikazuneChecker,
    solver=SashikazuneSolver,
    counter=count_partitions,
)

"""Hashi: join the islands with bridges."""

from ..._genre import Genre
from ..._terms import UNKNOWN
from .check import HashiChecker, lanes
from .model import HashiSolver

HASHI = Genre(
    name="hashi",
    title="Hashi",
    clue_noun="island",
    edge_noun="lane",
    max_clue=8,
    needs_a_clue=True,
    weakest_clue=UNKNOWN,
    default_max_numbers=None,
    position_key="bridges",
    max_mark=2,
    edges=lanes,
    checker=HashiChecker,
    solver=HashiSolver,
    counter=None,
)

"""Sashikazune: cut the grid into thin L-shaped blocks."""

from functools import cache

from ..._core.types import EMPTY
from ..._genre import Codecs, Generation, Genre, Repair, Techniques
from .check import SashikazuneChecker, wall_sites
from .count import count_partitions
from .model import SashikazuneSolver


@cache
def _codecs() -> Codecs:
    from .codecs import CODECS

    return CODECS


@cache
def _techniques() -> Techniques:
    from .techniques import TECHNIQUES

    return TECHNIQUES


@cache
def _generation() -> Generation:
    from .generator import GENERATION

    return GENERATION


@cache
def _repair() -> Repair:
    from .repair import REPAIR

    return REPAIR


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
    counter=count_partitions,
    load_codecs=_codecs,
    load_techniques=_techniques,
    load_generation=_generation,
    load_repair=_repair,
)

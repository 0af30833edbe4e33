"""Sashikazune: cut the grid into thin L-shaped blocks."""

from functools import cache

from ..._core.types import EMPTY
from ..._genre import Codecs, Constraints, Counting, Generation, Genre, Repair, Techniques
from .check import SashikazuneChecker, wall_sites
from .model import SashikazuneSolver


@cache
def _codecs() -> Codecs:
    from .codecs import CODECS

    return CODECS


@cache
def _constraints() -> Constraints:
    from .constraints import CONSTRAINTS

    return CONSTRAINTS


@cache
def _counting() -> Counting:
    from .count import COUNTING

    return COUNTING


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
    load_codecs=_codecs,
    load_constraints=_constraints,
    load_counting=_counting,
    load_techniques=_techniques,
    load_generation=_generation,
    load_repair=_repair,
)

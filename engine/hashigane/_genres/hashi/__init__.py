"""Hashi: join the islands with bridges."""

from functools import cache

from ..._core.processor import ENGINE_PATH
from ..._core.types import UNKNOWN
from ..._genre import Codecs, Constraints, Counting, Generation, Genre, Repair, Techniques
from .check import HashiChecker, crossings, lanes
from .model import HashiSolver

__all__ = ["HASHI", "crossings"]

_checker, _solver = HashiChecker, HashiSolver
if ENGINE_PATH == "avx2":  # merely importing these can crash another processor
    from .check_avx2 import Avx2HashiChecker
    from .model_avx2 import Avx2HashiSolver

    _checker, _solver = Avx2HashiChecker, Avx2HashiSolver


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
    from .count.counter import COUNTING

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


HASHI = Genre(
    name="hashi",
    title="Hashi",
    clue_noun="island",
    edge_noun="lane",
    edges_at_a_clue=4,
    needs_a_clue=True,
    weakest_clue=UNKNOWN,
    default_max_numbers=None,
    default_max_bridges=2,
    position_key="bridges",
    edges=lanes,
    checker=_checker,
    solver=_solver,
    load_codecs=_codecs,
    load_constraints=_constraints,
    load_counting=_counting,
    load_techniques=_techniques,
    load_generation=_generation,
    load_repair=_repair,
)

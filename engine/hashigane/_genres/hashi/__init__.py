"""Hashi: join the islands with bridges."""

from ..._core.processor import ENGINE_PATH
from ..._core.types import UNKNOWN
from ..._genre import Genre
from .check import HashiChecker, crossings, lanes
from .model import HashiSolver

__all__ = ["HASHI", "crossings"]

_checker, _solver = HashiChecker, HashiSolver
if ENGINE_PATH == "avx2":  # merely importing these can crash another processor
    from .check_avx2 import Avx2HashiChecker
    from .model_avx2 import Avx2HashiSolver

    _checker, _solver = Avx2HashiChecker, Avx2HashiSolver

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
    package=__name__,
)

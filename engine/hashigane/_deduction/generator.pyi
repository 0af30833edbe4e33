from collections.abc import Mapping

from .._core.board import Board
from .._core.budget import Budget
from .._search.solver import Solver

class Generator:
    def __init__(self, solver: Solver) -> None: ...
    def make(
        self,
        board: Board,
        is_layout: bool,
        demands: Mapping[str, int],
        seed: int,
        effort: int,
        budget: Budget,
    ) -> tuple[list[list[int]], int, int] | None: ...
    @property
    def work(self) -> int: ...

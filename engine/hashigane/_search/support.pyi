from collections.abc import Iterator

from .._core.board import Board
from .._core.budget import Budget
from .solver import Solver

class Support:
    solvable: bool
    finished: bool
    marks: bytearray
    seen: bytearray
    settled: int
    def __init__(self, solver: Solver, board: Board, enough: int, patience: int = 0) -> None: ...
    def advance(self, budget: Budget) -> None: ...
    def turns(self, budget: Budget) -> Iterator[None]: ...

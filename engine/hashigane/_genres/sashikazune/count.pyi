from ..._core.board import Board
from ..._core.budget import Budget

def count_partitions(board: Board, budget: Budget) -> int | None: ...

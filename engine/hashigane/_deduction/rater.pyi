from .._core.board import Board
from .._core.budget import Budget
from .deducer import Deducer

class Rater:
    def __init__(self, deducer: Deducer) -> None: ...
    def rating(self, board: Board, budget: Budget) -> int: ...

from ..._core.board import Board
from ..._core.checker import Checker
from ..._core.types import Edge

class SashikazuneChecker(Checker): ...

def wall_sites(board: Board) -> list[Edge]: ...

from collections.abc import Mapping

from ..._core.budget import Budget
from ..._formats.pieces import Piece
from ..request import Request

class Decider:
    def begin(
        self, request: Request, outcomes: Mapping[int, int], escapes_unicode: bool
    ) -> None: ...
    def decide(
        self, run: Piece, offset: int, line: int, budget: Budget
    ) -> tuple[bytes, int, int, int]: ...

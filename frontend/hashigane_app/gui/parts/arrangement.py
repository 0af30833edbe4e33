"""Where the parts of the board screen go. The board never moves for what is said beside it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from hashigane_app.draw.shapes import Rect

from ..widgets.base import CONTROL_HEIGHT

# In points: a window below either has only a narrow column to spare for the board's side.
_ROOMY = 700, 480
# A side of this height has room for everything at once.
TALL_SIDE = 640


class Arrangement(NamedTuple):
    board: Rect
    header: Rect
    # The room that the scoreboard, the messages and the tools share, from top to bottom.
    side: Rect
    gap: float
    roomy: bool


@lru_cache(maxsize=1)
def arrange(rect: Rect) -> Arrangement:
    roomy = rect.width >= _ROOMY[0] and rect.height >= _ROOMY[1]
    gap = 14 if roomy else 6
    room = rect.inset(gap)
    if rect.height > rect.width * 1.15:
        header = room._replace(height=CONTROL_HEIGHT)
        height = min(max(room.height - room.width - header.height, 200), 400, room.height * 0.42)
        side = Rect(room.x, room.bottom - height, room.width, height)
        board = Rect(room.x, header.bottom + gap, room.width, side.y - header.bottom - 2 * gap)
        return Arrangement(board, header, side, gap, roomy=False)
    spare = room.width - room.height - gap
    width = min(max(spare, 268), 316) if roomy else min(max(spare, 138), 256)
    header = Rect(room.right - width, room.y, width, CONTROL_HEIGHT)
    side = Rect(header.x, header.bottom + gap, width, room.bottom - header.bottom - gap)
    return Arrangement(room._replace(width=room.width - width - gap), header, side, gap, roomy)

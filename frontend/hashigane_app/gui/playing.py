"""The way from any screen to a board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane._charts import PACKS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from hashigane import Puzzle

    from .app import App


def play(app: App, puzzle: Puzzle, among: Sequence[Puzzle] = ()) -> None:
    """Opens a board. Next leads on through `among`, or else through a chart's own pack."""
    from .screens.board import open_board

    for pack in PACKS:
        if not among and (puzzle.id or "").startswith(f"{pack.name}-"):
            among = pack.charts
    open_board(app, puzzle, among[among.index(puzzle) + 1 :] if puzzle in among else ())

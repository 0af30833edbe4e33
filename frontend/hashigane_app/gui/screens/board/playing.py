"""The way from any screen to a board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane._puzzle import chart_of
from hashigane_app.store import AttemptInUseError

from ...parts.warning import tell_warning
from .screen import BoardScreen

if TYPE_CHECKING:
    from collections.abc import Sequence

    from hashigane import Puzzle

    from ...shell.stack import Shell


def play(app: Shell, puzzle: Puzzle, among: Sequence[Puzzle] = ()) -> None:
    """Opens a board. Next leads on through `among`, or else through a chart's own pack."""
    boards = [screen for screen in app.screens if isinstance(screen, BoardScreen)]
    if boards and boards[0].is_stored and boards[0].session.puzzle == puzzle:
        app.return_to(boards[0])
        return
    try:
        journal = app.store.journal(puzzle)
    except AttemptInUseError as error:
        app.tell("Already open", str(error))
        return
    if not among and (chart := chart_of(puzzle)):
        among = chart.pack.charts
    later = among[among.index(puzzle) + 1 :] if puzzle in among else ()
    following = [other for other in later if other != puzzle]
    on_next = partial(play, app, following[0], following) if following else None
    board = BoardScreen(app, puzzle, journal, on_next)
    # Boards never pile up: Back from one always leads to a list or to Home.
    if boards:
        app.swap(boards[0], board)
    else:
        app.push(board)
    tell_warning(app, puzzle)

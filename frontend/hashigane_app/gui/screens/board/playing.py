"""The way from any screen to a board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane._puzzle import chart_of
from hashigane_app.genres.daily import dailies_of
from hashigane_app.store import AttemptInUseError
from hashigane_app.store.ids import daily_of
from hashigane_app.store.progress import daily_records

from ...parts.waiting import play_daily
from ...parts.warning import tell_warning
from .screen import BoardScreen

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from hashigane import Puzzle

    from ...shell.stack import Shell


def play(
    app: Shell,
    puzzle: Puzzle,
    among: Sequence[Puzzle] = (),
    on_next: Callable[[], object] | None = None,
) -> None:
    """Opens a board. Without `on_next`, Next leads on through `among`, its pack or its day."""
    boards = [screen for screen in app.screens if isinstance(screen, BoardScreen)]
    if boards and boards[0].is_stored and boards[0].session.puzzle == puzzle:
        app.return_to(boards[0])
        return
    try:
        journal = app.store.journal(puzzle)
    except AttemptInUseError as error:
        app.tell("Already open", str(error))
        return
    board = BoardScreen(app, puzzle, journal, on_next or _way_on(app, puzzle, among))
    # Boards never pile up: Back from one always leads to a list or to Home.
    if boards:
        app.swap(boards[0], board)
    else:
        app.push(board)
    tell_warning(app, puzzle)


def _way_on(app: Shell, puzzle: Puzzle, among: Sequence[Puzzle]) -> Callable[[], None] | None:
    if not among and (daily := daily_of(puzzle)):
        played = daily_records(app.store.records().values(), daily.genre)
        dailies = dailies_of(daily.genre, daily.day)
        larger = dailies[dailies.index(daily) + 1 :]
        left = [each for each in larger if not (each in played and played[each].solved)]
        return partial(play_daily, app, left[0]) if left else None
    if not among and (chart := chart_of(puzzle)):
        among = chart.pack.charts
    later = among[among.index(puzzle) + 1 :] if puzzle in among else ()
    following = [other for other in later if other != puzzle]
    return partial(play, app, following[0], following) if following else None

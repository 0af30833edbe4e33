"""What a finished board says of the solve, and the ways on from it."""

from collections.abc import Callable
from functools import partial

from hashigane._core import clue_count
from hashigane_app.play.intents import Command
from hashigane_app.play.scoring.score import most_points
from hashigane_app.play.session import Session
from hashigane_app.play.view import View

from ...parts.arrangement import arrange
from ...parts.results import comparison, copy_result, streak_days
from ...shell.stack import Shell
from ...widgets import Button, Column, Grid, Widget


def compared_view(app: Shell, session: Session, *, is_stored: bool) -> View:
    """The session's view, with its outcome set against the best score and the other records."""
    view, puzzle = session.view, session.puzzle
    if not (outcome := view.outcome):
        return view
    sentences = [outcome.text]
    if view.score:
        most = most_points(clue_count(puzzle))
        sentences.append(f"You scored {view.score.points:,} of a possible {most:,}.")
    records = app.store.records()
    if is_stored and puzzle in records:
        practice_seconds = outcome.seconds if view.practice else None
        sentences.append(comparison(records[puzzle], records.values(), practice_seconds))
        if (days := streak_days(app, records[puzzle])) > 1:
            sentences.append(f"Your streak is {days} days.")
    return view._replace(outcome=outcome._replace(text="\n".join(filter(None, sentences))))


def finish_buttons(
    app: Shell,
    session: Session,
    send: Callable[[Command], object],
    on_next: Callable[[], object] | None,
    *,
    is_stored: bool,
) -> Widget:
    roomy, puzzle = arrange(app.rect).roomy, session.puzzle

    def button(text: str, act: Callable[[], object], icon: str) -> Widget:
        return Button(text if roomy else "", act, icon=icon, key=text)

    def copy() -> None:
        if record := app.store.records().get(puzzle):
            copy_result(app, [record])

    watch = partial(app.routes.watch_solve, puzzle)
    stored = [button("Watch", watch, "play"), button("Copy result", copy, "paste")] * is_stored
    return Column(
        Button("Next", on_next, style="primary") if on_next else None,
        Grid(
            button("Replay", partial(send, Command.REPLAY), "restart"),
            Button("Back", app.back, icon="back" if roomy else None),
            *stored,
            least=110 if roomy else 60,
            gap=8 if roomy else 4,
            fill=True,
        ),
        gap=8 if roomy else 4,
    )

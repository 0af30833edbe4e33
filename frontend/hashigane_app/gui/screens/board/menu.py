"""Every action of a board as a single press, for whoever cannot or will not hold or chord."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane_app.play.intents import Command

from ...input.actions import Action
from ...parts.controls import ACTIONS
from ...widgets import Option

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane_app.play.view import View

    from ...shell.stack import Shell


def command_groups(view: View, send: Callable[[Command], object]) -> list[list[Option]]:
    """The commands that would do something now, in groups."""
    trial = "End the trial…" if view.in_trial else "Begin a trial"
    noun = view.score.noun if view.score else ""
    groups = [
        [
            (Command.RESTART, "Restart", "restart"),
            (Command.REPLAY, "Replay", "restart"),
            (Command.UNDO, "Undo", "undo"),
            (Command.REDO, "Redo", "redo"),
            (Command.PAUSE, "Pause", "pause"),
        ],
        [
            (Command.LOCK, f"Lock this {noun}", "lock"),
            (Command.AUTO_COMPLETE, f"Auto-complete this {noun}", "step"),
            (Command.CLEAR_SELECTION, "Clear the selection", "close"),
            (Command.NOTE_MODE, "Leave note mode" if view.note_mode else "Note mode", "pencil"),
            (Command.TRIAL, trial, "flag"),
        ],
        [
            (Command.HINT, "Hint", "hint"),
            (Command.SHOW_MISTAKES, "Show mistakes", "warning"),
            (Command.REWIND, "Rewind", "undo"),
            (Command.RULES, "Close the rules" if view.rules_open else "Rules", "book"),
        ],
        [
            (Command.ZOOM_IN, "Zoom in", "plus"),
            (Command.ZOOM_OUT, "Zoom out", "minus"),
            (Command.ZOOM_FIT, "Fit the board", "fit"),
        ],
    ]
    place = f"The one at {view.focus.selection or view.focus.cursor}"
    return [
        [
            Option(
                text,
                partial(send, command),
                icon,
                ACTIONS.get(command),
                detail=place if command in (Command.LOCK, Command.AUTO_COMPLETE) else "",
            )
            for command, text, icon in group
            if command in view.available
        ]
        for group in groups
    ]


def puzzle_options(app: Shell, puzzle: Puzzle, view: View, *, editable: bool) -> list[Option]:
    options = [
        Option("How to play", partial(app.routes.help, puzzle.genre), "help"),
        Option("Copy a link to it", partial(copy_link, app, puzzle), "paste", Action.COPY),
        Option("Print this puzzle", partial(_print, app, puzzle), "file"),
    ]
    if editable:
        # The editor draws the solution, which would be help that no record shows.
        is_free = bool(view.outcome or view.practice or view.banner)
        detail = "" if is_free else "Once solved: it shows the answer"
        edit = partial(app.routes.edit, puzzle)
        options.append(Option("Open in the editor", edit, "pencil", detail=detail, enabled=is_free))
    return options


def copy_link(app: Shell, puzzle: Puzzle) -> None:
    from ...parts.publishing import copy

    copy(app, puzzle, "url")


def _print(app: Shell, puzzle: Puzzle) -> None:
    from ...parts.publishing import print_sheet

    print_sheet(app, puzzle)

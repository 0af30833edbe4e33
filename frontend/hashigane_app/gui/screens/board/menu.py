"""Every action of a board as a single press, for whoever cannot or will not hold or chord."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane_app.play.intents import Command
from hashigane_app.play.wording import place

from ...input.actions import Action
from ...parts.controls import ACTIONS
from ...widgets import Option

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from hashigane import Puzzle
    from hashigane_app.play.view import View

    from ...shell.stack import Shell

# The same in every genre, so that no habit leads to a line that costs something.
_GROUPS = (
    (Command.RESTART, Command.REPLAY, Command.UNDO, Command.REDO, Command.PAUSE),
    (Command.NOTE_MODE, Command.TRIAL, Command.NEXT_UNFINISHED, Command.CLEAR_SELECTION),
    (Command.HINT, Command.SHOW_MISTAKES, Command.REWIND, Command.RULES),
    (Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_FIT),
)
# Only some genres have these, so they come after all the others.
_SCORING = (Command.LOCK, Command.LOCK_GROUP, Command.AUTO_COMPLETE)
# A controller's list begins with lines that are always there, so that they keep their places.
_FIRST_BY_PAD = (
    *(Command.RESTART, Command.PAUSE, Command.NOTE_MODE, Command.TRIAL),
    *(Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_FIT, Command.NEXT_UNFINISHED),
    *(Command.SHOW_MISTAKES, Command.REWIND),
)


def menu_lines(
    view: View, send: Callable[[Command], object], settings: Option, extras: Sequence[Option]
) -> list[Option | None]:
    """For the mouse and the keyboard. None stands between two groups."""
    first, *others = (_options(view, send, group) for group in _GROUPS)
    # Settings is near the top, where it is in sight without scrolling.
    groups = [[*first, settings], *others, _options(view, send, _SCORING), extras]
    return [line for group in groups if group for line in (None, *group)][1:]


def pad_options(
    view: View, send: Callable[[Command], object], extras: Sequence[Option]
) -> list[Option]:
    rest = (command for group in _GROUPS for command in group if command not in _FIRST_BY_PAD)
    return [
        *_options(view, send, _FIRST_BY_PAD),
        *extras,
        *_options(view, send, (*rest, *_SCORING)),
    ]


def _options(
    view: View, send: Callable[[Command], object], commands: Sequence[Command]
) -> list[Option]:
    """Those that would do something now."""
    noun, group = (view.score.noun, view.score.group_noun) if view.score else ("", "")
    lines = {
        Command.RESTART: ("Restart", "restart"),
        Command.REPLAY: ("Replay", "restart"),
        Command.UNDO: ("Undo", "undo"),
        Command.REDO: ("Redo", "redo"),
        Command.PAUSE: ("Pause", "pause"),
        Command.NOTE_MODE: ("Leave note mode" if view.note_mode else "Note mode", "pencil"),
        Command.TRIAL: ("End the trial…" if view.in_trial else "Begin a trial", "flag"),
        Command.NEXT_UNFINISHED: ("Next unfinished", "forward"),
        Command.CLEAR_SELECTION: ("Clear the selection", "close"),
        Command.HINT: ("Hint", "hint"),
        Command.SHOW_MISTAKES: ("Show mistakes", "warning"),
        Command.REWIND: ("Rewind", "undo"),
        Command.RULES: ("Close the rules" if view.rules_open else "Rules", "book"),
        Command.ZOOM_IN: ("Zoom in", "plus"),
        Command.ZOOM_OUT: ("Zoom out", "minus"),
        Command.ZOOM_FIT: ("Fit the board", "fit"),
        Command.LOCK: (f"Lock this {noun}", "lock"),
        Command.LOCK_GROUP: (f"Lock this {group}", "lock"),
        Command.AUTO_COMPLETE: (f"Auto-complete this {noun}", "step"),
    }
    which = f"The one at {place(view.focus.selection or view.focus.cursor)}"
    return [
        Option(
            lines[command][0],
            partial(send, command),
            lines[command][1],
            ACTIONS.get(command),
            detail=which if command in _SCORING else "",
        )
        for command in commands
        if command in view.available and not view.hidden
    ]


def puzzle_options(app: Shell, puzzle: Puzzle, view: View, *, editable: bool) -> list[Option]:
    options = [
        Option("How to play", partial(app.routes.help, puzzle.genre), "help"),
        Option("Copy a link to it", partial(copy_link, app, puzzle), "paste", Action.COPY),
        Option("Print this puzzle", partial(_print, app, puzzle), "file"),
        Option("Save a picture", partial(_save_picture, app, puzzle), "file"),
    ]
    if view.outcome or view.practice:
        options.append(
            Option("Print with its solution", partial(_print, app, puzzle, True), "file")
        )
    if editable and (view.outcome or view.practice):
        options.append(Option("Watch your solve", partial(app.routes.watch_solve, puzzle), "play"))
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


def _print(app: Shell, puzzle: Puzzle, with_solution: bool = False) -> None:
    from ...parts.publishing import print_sheet

    print_sheet(app, puzzle, with_solution)


def _save_picture(app: Shell, puzzle: Puzzle) -> None:
    from ...parts.publishing import export_picture

    export_picture(app, puzzle)

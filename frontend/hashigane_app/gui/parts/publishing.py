"""The ways out of the editor for a puzzle: the player's pack, the clipboard, a file, paper."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane import UnsupportedError, Verdict, dump
from hashigane._formats import dump_in_file
from hashigane_app.play.wording import sentence
from hashigane_app.store.ids import imported

from ..input.actions import Action, Signal
from ..shell.dialogs import Menu, Question
from ..widgets import Option
from .titles import OWN_PACK

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from hashigane import Puzzle

    from ..shell.stack import Shell

# The name of each format, and the end of its files' names.
_FORMATS = {
    "jsonl": ("Hashigane record", ".jsonl"),
    "text": ("Text grid", ".txt"),
    "has": ("Benchmark grid", ".has"),
    "tatham": ("Tatham ID", ".tatham.txt"),
    "url": ("puzz.link URL", ".url.txt"),
    "pzprv3": ("pzprv3 file", ".pzprv3.txt"),
    "drawn": ("Drawn answer", ".drawn.txt"),
}
_DOUBTS = {
    Verdict.MULTIPLE: "It has several solutions, so it cannot be solved by deduction.",
    Verdict.UNSOLVABLE: "It has no solution, so nobody can finish it.",
}


def save_to_pack(app: Shell, puzzle: Puzzle, verdict: Verdict | None) -> None:
    """Asks first if the puzzle is not proper, or if the pack has another of its title."""
    puzzle = imported(puzzle)

    def save(*replaced: Puzzle) -> None:
        app.store.save_to_pack(puzzle)
        for old in replaced:
            app.store.remove_from_pack(old)
        app.signal(Signal.LOCK)
        app.toast(f"“{puzzle.id}” is in the chart list, under “{OWN_PACK}”.")

    def check_title() -> None:
        namesakes = [old for old in app.store.own_pack() if old.id == puzzle.id and old != puzzle]
        if not namesakes:
            save()
            return
        options = [Option("Replace", partial(save, *namesakes)), Option("Keep both", save)]
        text = f"Your pack already has a puzzle called “{puzzle.id}”."
        app.push(Question(app, "Replace it?", text, options, cancel="Cancel"))

    if verdict is Verdict.UNIQUE:
        check_title()
    else:
        doubt = _DOUBTS.get(verdict or Verdict.TIMEOUT, "It is not yet known to have one solution.")
        options = [Option("Save anyway", check_title)]
        app.push(Question(app, "Save it as it is?", doubt, options, cancel="Cancel"))


def share(app: Shell, puzzle: Puzzle) -> None:
    options = [
        _option(puzzle, "url", "Copy as a puzz.link URL", partial(copy, app))._replace(
            icon="paste", action=Action.COPY
        ),
        _option(puzzle, "tatham", "Copy as a Tatham ID", partial(copy, app))._replace(icon="paste"),
        Option("Export to a file", partial(_offer_formats, app, puzzle), "file"),
        Option("Save a picture", partial(export_picture, app, puzzle), "file"),
        Option("Print", partial(print_sheet, app, puzzle), "book"),
        Option("Print with its solution", partial(print_sheet, app, puzzle, True), "book"),
    ]
    app.push(Menu(app, "Share", options))


def copy(app: Shell, puzzle: Puzzle, to: str) -> None:
    if refusal := _refusal(puzzle, to):
        app.toast(refusal)
    else:
        app.host.set_clipboard_text(dump(puzzle, to))
        app.toast(f"The {_FORMATS[to][0]} is on the clipboard.")


def _offer_formats(app: Shell, puzzle: Puzzle) -> None:
    options = [_option(puzzle, to, _FORMATS[to][0], partial(_export, app)) for to in _FORMATS]
    app.push(Menu(app, "Export as", options))


def _option(puzzle: Puzzle, to: str, text: str, act: Callable[[Puzzle, str], None]) -> Option:
    refusal = _refusal(puzzle, to)
    return Option(text, partial(act, puzzle, to), detail=refusal, enabled=not refusal)


def _refusal(puzzle: Puzzle, to: str) -> str:
    try:
        dump_in_file(puzzle, to, first=True)  # which, unlike `dump`, solves nothing
    except UnsupportedError as error:
        # The engine calls a format by the name that the command line has for it.
        return sentence(str(error).replace(f"the format {to}", "this format"))
    return ""


def _export(app: Shell, puzzle: Puzzle, to: str) -> None:
    from hashigane_app.print.saving import free_path, save

    def write(path: Path) -> Path:
        text = f"{dump(puzzle, to)}\n" if to == "drawn" else dump_in_file(puzzle, to, first=True)
        save(text.encode(), path)
        return path

    def choose(path: Path) -> None:
        _make_file(app, partial(write, path))

    app.routes.save_as(free_path(puzzle, _FORMATS[to][1]).name, choose)


def print_sheet(app: Shell, puzzle: Puzzle, with_solution: bool = False) -> None:
    def write() -> Path:
        from hashigane_app.print import print_puzzle

        return print_puzzle(puzzle, solution=with_solution)

    _make_file(app, write)


def export_picture(app: Shell, puzzle: Puzzle) -> None:
    def write() -> Path:
        from hashigane_app.print import save_picture

        return save_picture(puzzle)

    _make_file(app, write)


def _make_file(app: Shell, write: Callable[[], Path]) -> None:
    app.jobs.start(
        lambda _: write(),
        lambda path: app.tell("The file is ready", str(path)),
        partial(app.tell, "The file was not written"),
    )

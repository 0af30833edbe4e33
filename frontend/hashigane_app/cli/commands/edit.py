"""hashigane edit: opens the editor at its list of drafts, or at one puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..arguments import add_data_dir
from ..exits import SUCCESS
from ..inputs import add_inputs, first_puzzle

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from hashigane_app.gui.app import App


def add_arguments(parser: ArgumentParser) -> None:
    add_inputs(parser, nargs="?")
    add_data_dir(parser)


def run(args: Namespace) -> int:
    from hashigane_app.gui.launch import launch
    from hashigane_app.gui.parts.warning import tell_warning

    puzzle = first_puzzle(args)

    def begin(app: App) -> None:
        app.routes.drafts()
        if puzzle is not None:
            app.routes.edit(puzzle)
            tell_warning(app, puzzle)

    launch(args.data_dir, begin)
    return SUCCESS

"""hashigane play: opens the game at Home, or at one puzzle."""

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

    puzzle = first_puzzle(args)

    def begin(app: App) -> None:
        if puzzle is not None:
            from hashigane_app.store.ids import imported

            app.routes.play(imported(puzzle))

    launch(args.data_dir, begin)
    return SUCCESS

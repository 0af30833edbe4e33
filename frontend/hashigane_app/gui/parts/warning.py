"""What the reader of a file had to say about a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane_app.play.wording import sentence

if TYPE_CHECKING:
    from hashigane import Puzzle

    from ..shell.stack import Shell


def tell_warning(app: Shell, puzzle: Puzzle) -> None:
    if warning := puzzle.warning:
        app.tell("Check that this is your puzzle", sentence(warning))

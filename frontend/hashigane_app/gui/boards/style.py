"""The one seam between the window and a genre."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane._terms import Rows
    from hashigane_app.play.demonstration import Script

    from ..input.actions import Action
    from .look import Look


class Style(NamedTuple):
    look: type[Look]
    script: Script
    goal: str
    # How many things a grid has that the game counts as satisfied, and what they are called.
    to_satisfy: Callable[[Rows], int]
    satisfied_noun: str
    # Reminders beside the board: a gesture or an action, and what it does.
    pointer_prompts: tuple[tuple[str, str], ...]
    # Those that work only on a puzzle with exactly one solution.
    scoring_prompts: tuple[tuple[str, str], ...]
    action_prompts: tuple[tuple[Action, str], ...]
    # What the arrows and Select do while something is selected.
    selection_prompts: tuple[str, str]
    # What holding Select does, if anything.
    hold_prompt: str
    # What a note is, to follow "Note mode: ".
    note_prompt: str

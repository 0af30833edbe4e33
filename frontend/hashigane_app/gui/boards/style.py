"""The one seam between the window and a genre."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from ...play.demonstration import Script
    from ..input.actions import Action
    from .look import Look


class Style(NamedTuple):
    look: type[Look]
    script: Script
    # Reminders beside the board: a gesture or an action, and what it does.
    pointer_prompts: tuple[tuple[str, str], ...]
    action_prompts: tuple[tuple[Action, str], ...]

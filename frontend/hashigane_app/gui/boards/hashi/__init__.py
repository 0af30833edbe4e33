"""Hashi, as a sea chart."""

from ...input.actions import Action
from ..style import Style
from .look import SeaChart
from .script import SCRIPT

HASHI = Style(
    SeaChart,
    SCRIPT,
    goal="Join all the islands, each by as many bridges as its number.",
    to_satisfy=lambda grid: sum(len(row) - row.count(0) for row in grid),
    satisfied_noun="islands",
    pointer_prompts=(
        ("Click a lane", "for a bridge, again for two"),
        ("Right-click", "to take one away"),
    ),
    scoring_prompts=(
        ("Click an island", "to lock it for points"),
        ("Hold an island", "to auto-complete it"),
    ),
    action_prompts=((Action.SELECT, "Select, to build"), (Action.LOCK, "Lock for points")),
    selection_prompts=("Build that way", "Let go"),
    hold_prompt="Auto-complete",
    note_prompt="you cross out lanes that have no bridge.",
)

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
        ("Click a lane", "to build a bridge"),
        ("Click an island", "to lock it for points"),
        ("Hold an island", "to auto-complete it"),
    ),
    action_prompts=((Action.SELECT, "Select, then point"), (Action.LOCK, "Lock for points")),
)

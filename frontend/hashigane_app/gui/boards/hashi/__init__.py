"""Hashi, as a sea chart."""

from ...input.actions import Action
from ..style import Style
from .look import SeaChart
from .script import SCRIPT

HASHI = Style(
    SeaChart,
    SCRIPT,
    pointer_prompts=(
        ("Click a lane", "Build a bridge"),
        ("Click an island", "Lock it for points"),
        ("Hold an island", "Auto-complete it"),
    ),
    action_prompts=((Action.SELECT, "Select, then point"), (Action.LOCK, "Lock for points")),
)

"""Hashi, as a sea chart."""

from hashigane._core import BRIDGE_LIMITS

from ..parts import GenreView, Limit
from .palette import THEMES
from .renderer import HashiRenderer
from .rules import limit_note
from .scenery import draw_chart_border
from .script import SCRIPT

VIEW = GenreView(
    HashiRenderer,
    THEMES,
    draw_chart_border,
    SCRIPT,
    goal="Join all the islands, each by as many bridges as its number.",
    limit=Limit("Most bridges in a lane", BRIDGE_LIMITS, limit_note),
    to_satisfy=lambda grid: sum(len(row) - row.count(0) for row in grid),
    satisfied_noun="islands",
    pointer_prompts=(
        ("Click a lane", "to add a bridge"),
        ("Right-click", "to take one away"),
    ),
    scoring_prompts=(
        ("Click an island", "to lock it for points"),
        ("Hold an island", "to auto-complete it"),
    ),
    action_prompts=(("select", "Select, to build"), ("lock", "Lock for points")),
    selection_prompts=("Build that way", "Let go"),
    hold_prompt="Auto-complete",
    note_prompt="you cross out lanes that have no bridge.",
)

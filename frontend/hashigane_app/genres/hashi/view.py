"""Hashi, as a sea chart."""

from hashigane._core import BRIDGE_LIMITS

from ..parts import GenreView, Limit, Switch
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
        ("Drag through islands", "to join them all"),
    ),
    scoring_prompts=(
        ("Click an island", "to lock it for points"),
        ("Right-click an island", "to lock its network"),
        ("Hold an island", "to auto-complete it"),
    ),
    action_prompts=(("select", "Select"), ("lock", "Lock")),
    selection_prompts=("Build that way",),
    hold_prompts=(("select", "Auto-complete"), ("lock", "Lock the network")),
    note_prompt="you cross out an empty lane, or note that a lane has exactly its bridges.",
    clear_goes_on=True,
    switches=(
        Switch(
            "show_remaining",
            "Count down the bridges",
            "In Hashi, an island that has some of its bridges shows how many it still needs.",
        ),
        Switch(
            "fill_on_click",
            "Fill an island by a click",
            "In Hashi, one that has just enough room. It is not counted as help.",
        ),
    ),
)

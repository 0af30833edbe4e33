"""Sashikazune, as a carpenter's drawing."""

from ..parts import GenreView, Limit
from .palette import THEMES
from .renderer import SashikazuneRenderer
from .scenery import draw_steel_rule
from .script import SCRIPT

VIEW = GenreView(
    SashikazuneRenderer,
    THEMES,
    draw_steel_rule,
    SCRIPT,
    goal="Cut the grid into Ls. A number counts the cells from itself to its bend.",
    limit=Limit("Most numbers in a block", (2, 3), "up to {} in a block".format),
    to_satisfy=lambda grid: len(grid) * len(grid[0]),
    satisfied_noun="cells",
    pointer_prompts=(
        ("Drag over cells", "to trace an L or an arm"),
        ("Drag along lines", "to draw walls"),
        ("Click a line", "for one wall"),
        ("Click two cells", "for the wall between"),
    ),
    scoring_prompts=(),
    action_prompts=(("select", "Pick two cells"),),
    selection_prompts=("Go to a neighbour", "Wall between them"),
    hold_prompts=(("select", "Trace an L"),),
    note_prompt="pick two cells to link them, or one twice to note a bend, then no bend.",
)

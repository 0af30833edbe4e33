"""Sashikazune, as a carpenter's drawing."""

from ...input.actions import Action
from ..style import Style
from .look import CarpentersDrawing
from .script import SCRIPT

SASHIKAZUNE = Style(
    CarpentersDrawing,
    SCRIPT,
    goal="Cut the grid into Ls. A number counts the cells from itself to its bend.",
    to_satisfy=lambda grid: len(grid) * len(grid[0]),
    satisfied_noun="cells",
    pointer_prompts=(
        ("Drag over cells", "to trace an L"),
        ("Drag along lines", "to draw walls"),
        ("Click two cells", "for the wall between"),
    ),
    scoring_prompts=(),
    action_prompts=((Action.SELECT, "Pick two cells for a wall"),),
    selection_prompts=("Go to a neighbour", "Wall between them"),
    hold_prompt="",
    note_prompt="you link cells that share a block.",
)

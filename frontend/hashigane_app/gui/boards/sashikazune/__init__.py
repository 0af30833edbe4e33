"""Sashikazune, as a carpenter's drawing."""

from ...input.actions import Action
from ..style import Style
from .look import CarpentersDrawing
from .script import SCRIPT

SASHIKAZUNE = Style(
    CarpentersDrawing,
    SCRIPT,
    pointer_prompts=(
        ("Drag over cells", "Trace an L"),
        ("Drag along lines", "Draw walls"),
        ("Click two cells", "One wall"),
    ),
    action_prompts=((Action.SELECT, "Pick two cells for a wall"),),
)

"""Sashikazune, as it is played."""

from ...kit import Kit
from .feedback import SashikazuneFeedback
from .gestures import SashikazuneGestures

SASHIKAZUNE = Kit(
    gestures=SashikazuneGestures,
    feedback=SashikazuneFeedback,
    crossings=lambda puzzle: {},
    scored=False,
    clue_radius=lambda grid: 0.5,
    mark_noun="wall",
    daily_sides=(6, 7, 7, 8, 8, 9, 10),
)

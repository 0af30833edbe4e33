"""Hashi, as it is played."""

from ...kit import Kit
from .feedback import HashiFeedback
from .gestures import HashiGestures
from .sea import island_radius, sea_of

HASHI = Kit(
    gestures=HashiGestures,
    feedback=HashiFeedback,
    crossings=lambda puzzle: sea_of(puzzle).crossings,
    scored=True,
    clue_radius=island_radius,
    mark_noun="bridge",
    daily_sides=(9, 11, 11, 13, 13, 15, 15),
)

"""Sashikazune, as it is played."""

from hashigane_app.play.genre import GenrePlay

from .feedback import SashikazuneFeedback
from .gestures import SashikazuneGestures

PLAY = GenrePlay(
    gestures=SashikazuneGestures,
    feedback=SashikazuneFeedback,
    crossings=lambda puzzle: {},
    obstacle=lambda position, wall, value: None,
    scoring=None,
    mark_noun="wall",
    daily_sides=(6, 7, 7, 8, 8, 9, 10),
)

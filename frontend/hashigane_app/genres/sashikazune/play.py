"""Sashikazune, as it is played."""

from hashigane_app.play.genre import GenrePlay

from .feedback import SashikazuneFeedback
from .gestures import SashikazuneGestures
from .notes import is_wrong_note

PLAY = GenrePlay(
    gestures=SashikazuneGestures,
    feedback=SashikazuneFeedback,
    crossings=lambda puzzle: {},
    obstacle=lambda position, wall, value: None,
    scoring=None,
    is_wrong_note=is_wrong_note,
    mark_noun="wall",
    daily_sides={
        "small": (5,) * 7,
        "medium": (6, 7, 7, 8, 8, 9, 10),
        "large": (11, 11, 12, 12, 12, 13, 13),
        "giant": (18,),
    },
)

"""Hashi, as it is played."""

from hashigane._core import Edge
from hashigane_app.play.genre import GenrePlay, Obstacle
from hashigane_app.play.position import Position

from .feedback import HashiFeedback
from .gestures import HashiGestures
from .lanes import lane_graph
from .scoring import SCORING


def _obstacle(position: Position, lane: Edge, value: int) -> Obstacle | None:
    if lane in position.frozen:
        return Obstacle("That lane belongs to a locked island.", (lane,))
    if value > 0 and (crossed := position.in_the_way(lane)):
        return Obstacle("Bridges cannot cross.", crossed)
    return None


PLAY = GenrePlay(
    gestures=HashiGestures,
    feedback=HashiFeedback,
    crossings=lambda puzzle: lane_graph(puzzle).crossings,
    obstacle=_obstacle,
    scoring=SCORING,
    mark_noun="bridge",
    daily_sides={
        "small": (7,) * 7,
        "medium": (9, 11, 11, 13, 13, 15, 15),
        "large": (17, 17, 19, 19, 19, 21, 21),
        "giant": (30,),
    },
)

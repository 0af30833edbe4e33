"""The islands that bridges join, and the room that is left for more."""

from collections import defaultdict
from collections.abc import Mapping

from hashigane._core import UNKNOWN, Cell, Edge
from hashigane_app.play.limit import limit_of
from hashigane_app.play.position import Position

from .lanes import far_end, lane_graph


def network_of(values: Mapping[Edge, int], start: Cell) -> dict[Cell | Edge, float]:
    """The islands and bridges of a network, the nearest first, with their steps from an island."""
    bridges: defaultdict[Cell, list[Edge]] = defaultdict(list)
    for lane, value in values.items():
        if value > 0:
            bridges[lane[:2]].append(lane)
            bridges[lane[2:]].append(lane)
    steps: dict[Cell | Edge, float] = {start: 0}
    reached = [start]
    for island in reached:
        for lane in sorted(bridges[island]):
            steps.setdefault(lane, steps[island] + 0.5)
            if (other := far_end(lane, island)) not in steps:
                steps[other] = steps[island] + 1
                reached.append(other)
    return steps


def need_of(position: Position, island: Cell) -> int:
    """How many more bridges an island can take."""
    graph = lane_graph(position.puzzle)
    number, lanes = graph.numbers[island], graph.lanes[island].values()
    most = len(lanes) * limit_of(position.puzzle) if number == UNKNOWN else number
    return max(most - sum(map(position.drawn, lanes)), 0)


def is_closed(position: Position, lane: Edge) -> bool:
    """Whether a lock or a crossing bridge keeps a lane from taking a bridge."""
    return lane in position.frozen or bool(position.in_the_way(lane))

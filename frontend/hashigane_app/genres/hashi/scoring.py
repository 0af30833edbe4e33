"""Islands are locked for points."""

from hashigane._core import UNKNOWN
from hashigane_app.play.events import Values
from hashigane_app.play.gestures import LockTarget
from hashigane_app.play.limit import limit_of
from hashigane_app.play.position import Position
from hashigane_app.play.scoring.rules import ScoringRules
from hashigane_app.play.view import NOTE
from hashigane_app.play.wording import counted

from .lanes import far_end, lane_graph
from .networks import is_closed, need_of, network_of


def _why_not_lock(position: Position, island: LockTarget) -> str | None:
    number = position.puzzle.grid[island.cell[0]][island.cell[1]]
    bridges = sum(map(position.drawn, island.edges))
    if number == UNKNOWN:
        return None if bridges else "A ? can be locked once it has a bridge."
    if bridges == number:
        return None
    return f"To be locked, this island needs {counted(number, 'bridge')}; it has {bridges}."


def _network(position: Position, island: LockTarget) -> list[LockTarget]:
    lanes = lane_graph(position.puzzle).lanes
    members = network_of(position.values, island.cell)
    return [LockTarget(cell, tuple(lanes[cell].values())) for cell in members if len(cell) == 2]


def _filling(position: Position, island: LockTarget) -> Values:
    """A lane on which the player has noted that it takes no more counts as closed."""
    if position.puzzle.grid[island.cell[0]][island.cell[1]] == UNKNOWN:
        return ()
    limit, need = limit_of(position.puzzle), need_of(position, island.cell)
    room = {
        lane: min(need, limit - position.drawn(lane), need_of(position, far_end(lane, island.cell)))
        for lane in island.edges
        if not is_closed(position, lane) and position[lane] != NOTE and lane not in position.notes
    }
    if sum(room.values()) != need:
        return ()
    return tuple((lane, position.drawn(lane) + more) for lane, more in room.items() if more)


SCORING = ScoringRules(
    noun="island",
    why_not_lock=_why_not_lock,
    group=_network,
    group_noun="network",
    filling=_filling,
    wrong="The count is right, but this island's bridges are wrong.",
    wrong_again="These bridges are still wrong. You have already paid for them.",
    unpaid="Locked. After a wrong lock, an island pays nothing.",
    kept_on_restart="Locked islands keep their lanes, and the score stays as it is.",
)

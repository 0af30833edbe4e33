"""Islands are locked for points."""

from hashigane._core import UNKNOWN
from hashigane_app.play.gestures import LockTarget
from hashigane_app.play.position import Position
from hashigane_app.play.scoring.rules import ScoringRules
from hashigane_app.play.wording import counted


def _why_not_lock(position: Position, island: LockTarget) -> str | None:
    number = position.puzzle.grid[island.cell[0]][island.cell[1]]
    bridges = sum(map(position.drawn, island.edges))
    if number == UNKNOWN:
        return None if bridges else "A ? can be locked once it has a bridge."
    if bridges == number:
        return None
    return f"To be locked, this island needs {counted(number, 'bridge')}; it has {bridges}."


SCORING = ScoringRules(
    noun="island",
    why_not_lock=_why_not_lock,
    wrong="The count is right, but this island's bridges are wrong.",
    wrong_again="These bridges are still wrong. You have already paid for them.",
    unpaid="Locked. After a wrong lock, an island pays nothing.",
    kept_on_restart="Locked islands keep their lanes, and the score stays as it is.",
)

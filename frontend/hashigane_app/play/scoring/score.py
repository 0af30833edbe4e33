"""Points, multiplier and locks. They are outside the history: nothing refunds them."""

from dataclasses import dataclass, field

from hashigane._core import Cell

from ..events import Values

POINTS = 100
LOWEST_MULTIPLIER = 1
FIRST_MULTIPLIER = 3
HIGHEST_MULTIPLIER = 9
LOCKS_PER_RISE = 3


@dataclass
class Score:
    points: int = 0
    multiplier: int = FIRST_MULTIPLIER
    # Paying locks in a row since the multiplier last rose.
    run: int = 0
    locked: set[Cell] = field(default_factory=set)
    # For each clue that can no longer pay, the wrong values that it was charged for.
    charged: dict[Cell, set[Values]] = field(default_factory=dict)
    # How many unlocked clues the finish paid for.
    paid_at_finish: int = 0

    def was_charged(self, cell: Cell, values: Values) -> bool:
        return values in self.charged.get(cell, ())

    def lock(self, cell: Cell) -> None:
        self.locked.add(cell)
        if cell in self.charged:
            return
        self.points += POINTS * self.multiplier
        self.run = (self.run + 1) % LOCKS_PER_RISE
        if self.run == 0:
            self.multiplier = min(self.multiplier + 1, HIGHEST_MULTIPLIER)

    def charge_wrong_lock(self, cell: Cell, values: Values) -> None:
        self.charged.setdefault(cell, set()).add(values)
        if self.multiplier == LOWEST_MULTIPLIER:
            self.points = max(self.points - POINTS, 0)
        self.step_down()

    def auto_complete(self, cell: Cell) -> None:
        self.locked.add(cell)
        self.step_down()

    def step_down(self) -> None:
        self.multiplier = max(self.multiplier - 1, LOWEST_MULTIPLIER)
        self.run = 0

    def finish(self, clues: int) -> None:
        self.paid_at_finish = clues - len(self.locked | self.charged.keys())
        self.points += POINTS * self.paid_at_finish


def most_points(clues: int) -> int:
    """The last move ends the game, so the two clues that it completes cannot be locked first."""
    score = Score()
    for number in range(clues - 2):
        score.lock((0, number))
    score.finish(clues)
    return score.points

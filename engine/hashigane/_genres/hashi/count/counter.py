"""The stages of a count, in short turns.

1. The search finds the numbers of bridges that each lane has in some solution.
2. The lanes that have a choice are put in an order that keeps the frontier small.
3. A decision diagram collects the ways to meet the numbers without a crossing.
4. Its paths are counted, if their bridges join all the islands.
"""

from collections.abc import Generator, Iterator
from math import cos, dist, inf, sin, tau
from random import Random

from ...._core.board import Board, clue_count
from ...._core.budget import Budget
from ...._genre import Counting, Progress
from ...._search.support import Support
from ..model import HashiSolver
from .connected import Paths
from .diagram import Diagram
from .layout import joins, layers
from .open_lanes import OpenLanes, open_lanes
from .ordering import Ordering

_MOST_SEARCH_SECONDS = 20
_CONFLICTS_A_LANE = 300
# Setting up cannot be cut short, so on a huge board it is not begun without the time for it.
_SETUP_SECONDS_AN_ISLAND = 5e-5
# Another order is tried while the best one's cost is above this for each lane that has been placed
# so far. Ordering then takes about a third as long as counting.
_COST_WORTH_A_LANE = 130
_MOST_ORDERS = 400
# An order that costs more has no hope of fitting the memory.
_HIGHEST_COST = 1e11


def count_networks(board: Board, budget: Budget) -> Iterator[Progress]:
    support = Support(HashiSolver(), board, (board.max_bridges or 0) + 1, _CONFLICTS_A_LANE)
    # The frontier can do without what the search is slow to settle.
    yield from support.turns(budget.share(min(budget.seconds_left() / 3, _MOST_SEARCH_SECONDS)))
    if clue_count(board) * _SETUP_SECONDS_AN_ISLAND > budget.seconds_left():
        return
    left = open_lanes(board, support)
    if left is None:
        yield 0, True
        return
    yield None
    order = yield from _best_order(board, left, budget)
    if order is None:
        return
    diagram = Diagram()
    yield from diagram.build(layers(left, order), budget)
    if diagram.depth == len(order):
        yield from diagram.reduce()
        for total in Paths(diagram, joins(left, order)).follow(budget):
            yield None if total is None else (total, True)


def _best_order(
    board: Board, left: OpenLanes, budget: Budget
) -> Generator[None, None, list[int] | None]:
    ordering, random = Ordering(left), Random(0)
    yield
    best: tuple[float, list[int]] = inf, []
    for tried in range(1, _MOST_ORDERS + 1):
        found = ordering.arrange(_handicaps(board, left, random), budget)
        if found is None:
            return None
        best = min(best, found)
        # The second bound spares a hopeless board the rest of the orders.
        if not tried * len(left.lanes) * _COST_WORTH_A_LANE < best[0] < _HIGHEST_COST**2:
            break
        yield
    return best[1] if best[0] < _HIGHEST_COST else None


def _handicaps(board: Board, left: OpenLanes, random: Random) -> list[float]:
    """They grow with the distance from a point off the board, so that the frontier sweeps it."""
    angle, reach = random.uniform(0, tau), random.choice((0.7, 2.5))
    origin = board.height * (0.5 + reach * sin(angle)), board.width * (0.5 + reach * cos(angle))
    pull = 0.01 * 30 ** random.random()
    return [pull * sum(dist(origin, end) for end in lane.ends) for lane in left.lanes]


# Listing seldom wins against the frontier, so it gets only enough to raise the lower bound.
COUNTING = Counting(count_networks, listing_share=0.1)

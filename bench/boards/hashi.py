"""Hashi boards: a network of bridges first, and the clues from it."""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import pairwise

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def sparse(side, random):
    return _clues(side, _grow(side, random, max(4, side * side // 25), range(2, max(4, side // 3))))


def dense(side, random, limit=2):
    """Islands may touch, and loops abound."""
    bridges = _grow(side, random, side * side * 2 // 5, range(1, 4), limit)
    taken = {cell for lane in bridges for cell in _water(lane)}
    for lane in _lanes(set().union(*bridges)):
        if lane not in bridges and taken.isdisjoint(_water(lane)) and random.random() < 0.25:
            bridges[lane] = random.choice(range(1, limit + 1))
            taken.update(_water(lane))
    return _clues(side, bridges)


def proper(side, random):
    """Islands on every other row and column; those that the network does not reach are dropped."""
    spots = [(row, column) for row in range(0, side, 2) for column in range(0, side, 2)]
    luck = {spot: random.random() for spot in spots if random.random() < 0.75}
    while True:
        bridges, reached = _force(luck, middle=side // 2)
        if len(reached) == len(luck):
            return _clues(side, bridges)
        luck = {island: luck[island] for island in reached}


def _force(luck, middle):
    """Visits each island in turn, and gives its open lanes counts that its sum will force.

    That is any count for a single open lane, and otherwise all none or all two. A solver that
    knows only sums and crossings can follow in the same order.
    """
    lanes_at = defaultdict(list)
    for lane in _lanes(luck):
        for island in lane:
            lanes_at[island].append(lane)
    start = min(luck, key=lambda spot: (abs(spot[0] - middle) + abs(spot[1] - middle), spot))
    counts, taken, reached, waiting = {}, set(), {start}, [(0, start)]
    while waiting:
        chance, island = heappop(waiting)
        lanes = [n for n in lanes_at[island] if n not in counts and taken.isdisjoint(_water(n))]
        new = {end for lane in lanes for end in lane} - reached
        if len(lanes) == 1:
            count = 1 if int(chance * 1000) % 4 else 2 * bool(new)
        else:
            count = 2 * bool(new)
        for lane in lanes:
            counts[lane] = count
            taken.update(_water(lane) if count else ())
        reached |= new
        for end in new:
            heappush(waiting, (luck[end], end))
    return counts, reached


def _grow(side, random, islands, lengths, limit=2):
    """A tree, grown by throwing bridges from the islands that there are to new ones."""
    found = [(random.randrange(side), random.randrange(side))]
    bridges, taken = {}, set(found)
    for _ in range(islands * 60):
        (row, column), (down, across) = random.choice(found), random.choice(_STEPS)
        length = random.choice(lengths)
        end = (row + down * length, column + across * length)
        lane = min((row, column), end), max((row, column), end)
        if min(end) >= 0 and max(end) < side and taken.isdisjoint([end, *_water(lane)]):
            bridges[lane] = random.choice(range(1, limit + 1))
            taken.update([end, *_water(lane)])
            found.append(end)
            if len(found) == islands:
                break
    return bridges


def _lanes(islands):
    by_row, by_column = sorted(islands), sorted(islands, key=lambda island: island[::-1])
    level = [(a, b) for a, b in pairwise(by_row) if a[0] == b[0]]
    return level + [(a, b) for a, b in pairwise(by_column) if a[1] == b[1]]


def _water(lane):
    (r1, c1), (r2, c2) = lane
    return [(r1, c) for c in range(c1 + 1, c2)] + [(r, c1) for r in range(r1 + 1, r2)]


def _clues(side, bridges):
    grid = [[0] * side for _ in range(side)]
    for lane, count in bridges.items():
        for row, column in lane:
            grid[row][column] += count
    return grid

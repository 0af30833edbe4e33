"""Seeded random puzzle records: sound ones, faulty ones, and ones with ? clues."""

from collections import Counter

import hashigane
from tests.oracle import hashi, sashikazune

_LIMITS = ("max_numbers", "max_bridges")


def puzzle_of(record):
    limits = {name: record.get(name) for name in _LIMITS}
    return hashigane.Puzzle(record["genre"], record["grid"], **limits)


def record_of(puzzle):
    limits = {name: getattr(puzzle, name) for name in _LIMITS}
    return {"genre": puzzle.genre, "grid": as_lists(puzzle.grid), **limits}


def as_lists(rows):
    return [list(row) for row in rows]


def images(grid):
    """The eight rotations and reflections."""
    for _ in range(4):
        grid = as_lists(zip(*grid[::-1], strict=True))
        yield grid
        yield grid[::-1]


def random_hashi(rng, width, height, limit=2):
    """Numbers from a random network over random islands, which need not be connected."""
    cells = [(r, c) for r in range(height) for c in range(width)]
    islands = rng.sample(cells, max(1, round(len(cells) * rng.uniform(0.25, 0.6))))
    lanes, taken, totals = hashi.lanes_of(islands), set(), Counter()
    for lane in rng.sample(lanes, len(lanes)):
        if rng.random() < 0.85 and not hashi.water_of(lane) & taken:
            taken |= hashi.water_of(lane)
            totals.update(dict.fromkeys(lane, rng.choice((1, *range(1, limit + 1)))))
    totals = totals or Counter(islands)
    grid = [[totals[r, c] for c in range(width)] for r in range(height)]
    record = {"genre": "hashi", "grid": _spoiled(rng, grid, list(totals), 4 * limit)}
    return record if limit == 2 else record | {"max_bridges": limit}


def random_sashikazune(rng, width, height):
    """Numbers from the fullest of a few random packings of Ls, which need not cover the grid."""
    packing = max((_packing(rng, width, height) for _ in range(rng.choice((1, 12)))), key=len)
    density = rng.uniform(0.05, 0.6)
    numbered = [cell for cell in sorted(packing) if rng.random() < density]
    grid = [[0] * width for _ in range(height)]
    for r, c in numbered:
        grid[r][c] = packing[r, c]
    return {
        "genre": "sashikazune",
        "grid": _spoiled(rng, grid, numbered, max(width, height) + 1),
        "max_numbers": rng.choice((1, 2, 2, 2, 2, 3, 3, 4)),
    }


def _packing(rng, width, height):
    """Each covered cell's distance from its bend."""
    free, distances = {(r, c) for r in range(height) for c in range(width)}, {}
    for row, column in sorted(free):
        for _ in range(8 if (row, column) in free else 0):
            down, across = rng.choice((1, 1, 2, 3, 4)), rng.choice((1, 1, 2, 3, 4))
            bend, ends = rng.choice(
                [
                    ((row, column), (row + down, column + across)),
                    ((row, column + across), (row + down, column)),
                    ((row + down, column), (row, column + rng.choice((across, -across)))),
                ]
            )
            block = sashikazune.l_shape(bend, *ends)
            if block <= free:
                free -= block
                distances |= {(r, c): abs(r - bend[0]) + abs(c - bend[1]) + 1 for r, c in block}
                break
    return distances


def long_armed_sashikazune(rng):
    """Strips two cells high, cut into pairs of Ls whose arms are up to 40 cells long."""
    width, grid, numbered = rng.randint(18, 80), [], []
    for top in range(0, rng.choice((2, 4)), 2):
        grid += [[0] * width, [0] * width]
        left = 0
        while left < width:
            span = width - left if width - left <= 40 else rng.randint(3, 38)
            near, far = rng.sample((top, top + 1), 2)
            for row, other_row, bend, way in (
                (near, far, left, 1),
                (far, near, left + span - 1, -1),
            ):
                block = [(row, bend + way * step, step + 1) for step in range(span - 1)]
                for r, c, number in rng.sample([*block, (other_row, bend, 2)], rng.randint(1, 2)):
                    grid[r][c] = number
                    numbered.append((r, c))
            left += span
    grid = rng.choice(list(images(_spoiled(rng, grid, numbered, 40))))
    return {"genre": "sashikazune", "grid": grid, "max_numbers": rng.choice((1, 2, 2, 2, 3))}


def _spoiled(rng, grid, clues, highest):
    unknown, mistyped = rng.choice((0, 0, 0.15, 0.6)), rng.choice((0, 0, 0.15))
    for r, c in clues:
        if rng.random() < unknown:
            grid[r][c] = -1
        elif rng.random() < mistyped:
            grid[r][c] = rng.randint(1, highest)
    return grid


BUILDERS = {"hashi": random_hashi, "sashikazune": random_sashikazune}


def random_record(rng, genre, smallest, largest):
    return BUILDERS[genre](rng, rng.randint(smallest, largest), rng.randint(smallest, largest))

"""Random orders to the generator: each puzzle that comes must be proper and keep its order.

python -m tests.soak.orders [ORDERS] [SEED]
"""

import sys
from random import Random

from hashigane import Puzzle, UsageError, grade, rating, solve
from hashigane._core import Budget
from hashigane._make import GRADES, SYMMETRIES, PuzzleRequest, missing_images
from hashigane._make.generate import search

EFFORT = 400_000


def random_request(random):
    def maybe(value):
        return value if random.random() < 0.3 else None

    genre = random.choice(["hashi", "sashikazune"])
    width, height, low = random.randint(1, 14), random.randint(1, 14), random.randint(0, 60)
    order = {"symmetry": maybe(random.choice(SYMMETRIES)), "rating": maybe((3 * low, 5 * low))}
    if genre == "hashi":
        order |= {"doubles": maybe(random.random()), "max_bridges": maybe(random.randint(1, 4))}
    if random.random() < 0.4:
        choices = [0] * 24 + [-1] * 12 + [1, 2, 3]
        grid = [random.choices(choices, k=width) for _ in range(height)]
        grid[0][0] = -1
        limits = {"max_bridges": order.get("max_bridges"), "max_numbers": random.randint(1, 3)}
        order["layout"] = Puzzle(genre, grid, **limits)
    else:
        order["clues"] = maybe((low, low + random.randint(0, 9)))
    level = random.choice([None, *GRADES])
    return PuzzleRequest.of(genre, (width, height), level, random.getrandbits(32), **order)


def assert_keeps(request, puzzle):
    clues = [clue for row in puzzle.grid for clue in row]
    count = sum(map(bool, clues))
    assert solve(puzzle).verdict == "unique"
    assert grade(puzzle) == puzzle.grade == (request.grade or puzzle.grade) != "extreme"
    assert rating(puzzle) == puzzle.rating
    assert not missing_images(puzzle, request.symmetry)
    for span, value in (request.clues, count), (request.rating, puzzle.rating):
        assert not span or span[0] <= value <= span[1]
    if request.layout:
        given = [clue for row in request.layout.grid for clue in row]
        assert all(
            new > 0 if old < 0 else new == old for old, new in zip(given, clues, strict=True)
        )


def main(orders=3000, seed=0):
    random, made = Random(seed), 0
    for _ in range(orders):
        try:
            request = random_request(random)
        except UsageError:
            continue
        if puzzle := search(request, 0, EFFORT, Budget()):
            assert_keeps(request, puzzle)
            made += 1
    print(f"{made} of {orders} random orders were met, each by a proper puzzle that keeps it.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

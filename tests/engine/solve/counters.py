"""Each of the two ways to count by itself. `count` races them, and listing wins on small boards."""

from hashigane._core import Budget
from hashigane._puzzle import genre_of
from hashigane._solve.driver import Enumeration


def by_frontier(puzzle):
    *earlier, (total, is_exact) = filter(None, genre_of(puzzle).counting.turns(puzzle, Budget()))
    assert is_exact
    assert all(at_least <= total for at_least, _ in earlier)
    return total


def by_listing(puzzle, limit):
    listing = Enumeration(puzzle)
    listing.count_to(limit, Budget())
    return listing.found

"""The one seam between shared code and a kind of puzzle."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, cast

from ._core.types import Cell, Edge, Rows

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

    from ._core.board import Board
    from ._core.budget import Budget
    from ._core.checker import Checker
    from ._core.sat import Backend, Model
    from ._deduction.deducer import Deducer
    from ._deduction.generator import Generator
    from ._deduction.steps import Phrasing, Reasons, Technique
    from ._search.solver import Solver

# The boundaries between neighbouring cells that a pzprv3 answer marks, each with its value, 1 or 2.
Segments: TypeAlias = dict[Edge, int]
# The new clue of each cell that changes.
Change: TypeAlias = dict[Cell, int]
# What a turn of counting brings: nothing, or a number of solutions and whether those are all.
Progress: TypeAlias = tuple[int, bool] | None


# No dataclasses: importing that module is an eighth of the time that validating one puzzle takes.
class Codecs(NamedTuple):
    """What the formats need to know about a genre."""

    # Every name of the genre, in lower case, and those that puzz.link writes.
    names: tuple[str, ...]
    url_name: str
    pzprv3_name: str
    # Between a pzprv3 answer and the rows of a position.
    position_of_segments: Callable[[Board, Segments], Rows]
    segments_of_position: Callable[[Rows], Segments]
    # The formats that name no genre because they are made for this one alone.
    own_formats: tuple[str, ...] = ()
    # Those of its names that a title may well use in their ordinary sense.
    everyday_names: tuple[str, ...] = ()


class Techniques(NamedTuple):
    """A genre's part in deduction."""

    # Easiest first.
    listed: tuple[Technique, ...]
    deducer: Callable[[], Deducer]
    phrasing: Callable[[Board, Deducer], Phrasing]
    reasons: Callable[[Board, Deducer], Reasons]
    # A clause that says that the solution has less on an edge than is drawn there.
    mistake: Callable[[Board, Edge, int], str]


class Counting(NamedTuple):
    """A genre's way to count solutions without listing them."""

    # Works in short turns. It may stop short, or raise MemoryError at its own limit.
    turns: Callable[[Board, Budget], Iterator[Progress]]
    # For each second of those turns, listing gets so many. It may win, and it gives a lower bound.
    listing_share: float


class Generation(NamedTuple):
    """A genre's part in generation."""

    min_side: int
    max_side: int
    generator: Callable[[Solver], Generator]
    # In percent of the cells: the most clues of a sparse puzzle, and the fewest of a dense one.
    # Each later figure is for the boards that cannot reach the one before.
    sparse: tuple[int, ...]
    dense: tuple[int, ...]


class Repair(NamedTuple):
    """A genre's ways of changing clues."""

    # Given a solution to keep and one to be rid of: changes that leave the puzzle solvable.
    sharpen: Callable[[Board, Rows, Rows], Iterable[Change]]
    # The clue that each cell would have to show in a solution.
    clues_in: Callable[[Board, Rows], Change]
    # The numbers that an author might put in a cell.
    alternatives: Callable[[Board, Cell], Sequence[int]]
    # For two solutions that `sharpen` cannot part: changes that may well leave none.
    shake: Callable[[Board, Rows, Rows], Iterable[Change]] = lambda *_: ()
    # A step towards a solution for a board that has none whatever its clues say; empty if none.
    reshape: Callable[[Board], Change] = lambda _: {}
    # On such a board, the clues whose places are to blame.
    misplaced: Callable[[Board], Iterable[Cell]] = lambda _: ()


class Constraints(NamedTuple):
    """A genre stated for general solvers, from a record's plain lists."""

    sat_model: Callable[[Mapping[str, Any], Backend], Model]
    # Its answer sets show an atom for each edge with a mark: its two cells, and perhaps a count.
    asp_program: Callable[[Mapping[str, Any]], str]
    # From a grid and the edges with marks.
    solution_of: Callable[[Sequence[Sequence[int]], Mapping[Edge, int]], list[list[int]]]


class Genre(NamedTuple):
    """All that shared code may know about a genre."""

    name: str
    title: str
    clue_noun: str
    edge_noun: str
    # A clue is at most this many times `max_bridges`; None where any number makes a fair puzzle.
    edges_at_a_clue: int | None
    needs_a_clue: bool
    # What a clue becomes when it is to say as little as possible.
    weakest_clue: int
    # Each is None where the genre has no such limit.
    default_max_numbers: int | None
    default_max_bridges: int | None
    # The field of a position.
    position_key: str
    # Every edge of a board, sorted.
    edges: Callable[[Board], list[Edge]]
    # Both own their working memory, so each serves one thread at a time.
    checker: Callable[[], Checker]
    solver: Callable[[], Solver]
    # The package whose modules hold the other parts, under the names that are given below.
    package: str

    @property
    def marks_are_counts(self) -> bool:
        """Whether an edge holds a number of marks, rather than being marked or not.

        If so, each row of a position ends in that number, and a step settles its two bounds.
        """
        return self.default_max_bridges is not None

    def max_clue(self, max_bridges: int | None) -> int | None:
        """The highest number that a clue may have, under that limit or else the default."""
        return (self.edges_at_a_clue or 0) * (max_bridges or self.default_max_bridges or 0) or None

    @property
    def codecs(self) -> Codecs:
        return cast("Codecs", _part(self.package, "codecs", "CODECS"))

    @property
    def constraints(self) -> Constraints:
        return cast("Constraints", _part(self.package, "constraints", "CONSTRAINTS"))

    @property
    def counting(self) -> Counting:
        return cast("Counting", _part(self.package, "count", "COUNTING"))

    @property
    def techniques(self) -> Techniques:
        return cast("Techniques", _part(self.package, "techniques", "TECHNIQUES"))

    @property
    def generation(self) -> Generation:
        return cast("Generation", _part(self.package, "generator", "GENERATION"))

    @property
    def repair(self) -> Repair:
        return cast("Repair", _part(self.package, "repair", "REPAIR"))


@cache
def _part(package: str, module: str, name: str) -> object:
    """Most commands need one part at most, so each is imported when it is first asked for."""
    return getattr(import_module(f"{package}.{module}"), name)

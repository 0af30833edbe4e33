"""The one seam between shared code and a kind of puzzle."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from collections.abc import Callable

    from ._core.board import Board
    from ._core.budget import Budget
    from ._core.checker import Checker
    from ._core.solver import Solver
    from ._deduction.steps import Techniques
    from ._formats.codecs import Codecs
    from ._generate import Proposer
    from ._repair import Repair
    from ._terms import Edge


# No dataclass: importing that module is an eighth of the time that validating one puzzle takes.
class Genre(NamedTuple):
    """All that shared code may know about a genre."""

    name: str
    title: str
    clue_noun: str
    edge_noun: str
    # The highest number that a clue may have; None where any number makes a fair puzzle.
    max_clue: int | None
    needs_a_clue: bool
    # What a clue becomes when it is to say as little as possible.
    weakest_clue: int
    # None where the genre has no such limit.
    default_max_numbers: int | None
    # The field of a position. Its rows end in a count where an edge takes more than one mark.
    position_key: str
    max_mark: int
    # Every edge of a board, sorted.
    edges: Callable[[Board], list[Edge]]
    # Both own their working memory, so each serves one thread at a time.
    checker: Callable[[], Checker]
    solver: Callable[[], Solver]
    # Counts without listing solutions; it answers None when it runs out of time or memory.
    counter: Callable[[Board, Budget], int | None] | None

    # The parts below are modules of the genre's folder, loaded on first use.

    @property
    def codecs(self) -> Codecs:
        return cast("Codecs", _part(self.name, "codecs", "CODECS"))

    @property
    def techniques(self) -> Techniques:
        return cast("Techniques", _part(self.name, "techniques", "TECHNIQUES"))

    @property
    def proposer(self) -> Proposer:
        return cast("Proposer", _part(self.name, "propose", "PROPOSER"))

    @property
    def repair(self) -> Repair:
        return cast("Repair", _part(self.name, "repair", "REPAIR"))


@cache
def _part(genre: str, module: str, name: str) -> object:
    return getattr(import_module(f"hashigane._genres.{genre}.{module}"), name)

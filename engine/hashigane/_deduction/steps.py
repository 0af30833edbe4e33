"""What deduction says, and what a genre supplies for it to say so."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from .._core.types import Grade

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from .._core.types import Cell, Edge, Rows

WHAT_IF = "what-if"
LONG_WHAT_IF = "long-what-if"
# Steps that are no techniques.
ASSUMPTION = "assumption"
CONTRADICTION = "contradiction"
MISTAKE = "mistake"

# A cell in a sentence, as `place` writes it.
PLACE = re.compile(r"\((\d+), (\d+)\)")

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True, slots=True)
class Step:
    """One piece of reasoning."""

    technique: str
    text: str
    cells: tuple[Cell, ...]
    """Where to look. The first is the cell that the step is about."""
    sets: Rows = ()
    """What it settles: (r1, c1, r2, c2, wall or not), or (r1, c1, r2, c2, low, high) for a lane."""
    chain: tuple[Step, ...] = ()
    """For a what-if: the assumption, what would follow from it, and last the contradiction."""


class Technique(NamedTuple):
    name: str
    title: str
    grade: Grade


WHAT_IFS = (
    Technique(WHAT_IF, "What if", Grade.HARD),
    Technique(LONG_WHAT_IF, "A long what-if", Grade.EXPERT),
)


class Finding(NamedTuple):
    """What a rule is about to conclude at one site."""

    rule: int
    site: int
    detail: int
    # For each variable that it narrows, the values that are left.
    narrowed: Mapping[int, int]
    # Whether it shows that no solution is left.
    broken: bool


class Remark(NamedTuple):
    """A finding in words: a clause that can stand alone or end a longer sentence."""

    technique: str
    clause: str
    cells: Sequence[Cell]
    # Those of a contradiction's cells that break no rule themselves.
    bystanders: Sequence[Cell] = ()


class Phrasing(Protocol):
    """Puts the findings on one puzzle into words. It sees the state just before each."""

    def remark(self, finding: Finding) -> Remark: ...

    def claim(self, variable: int, values: int) -> str:
        """A clause that says that the variable takes one of these values."""

    def denial(self, variable: int, values: int) -> str:
        """A clause that says that it takes none of them, to follow a claim about it."""

    def cells(self, variable: int) -> Sequence[Cell]: ...


class Supposition(NamedTuple):
    """What a rule tries out, so that it can be shown as a what-if of one step."""

    # The values that each variable is given.
    narrowed: Mapping[int, int]
    claim: str
    denial: str
    # To be called while it is supposed: why it cannot be, and where.
    trouble: Callable[[], tuple[Sequence[str], Sequence[Cell]]]


class Reasons(Protocol):
    """Gives what a practised solver takes for granted, and converts a player's notes.

    A note lies on a cell or an edge, and has a bit for each of its values that is ruled out.
    """

    # The rules whose conclusions anyone sees on the board itself, the plainest first.
    evident_rules: Sequence[int]

    def argument(self, finding: Finding, remark: Remark) -> Sequence[str]:
        """A remark in full, as clauses that each stand alone. The conclusion comes last."""

    def supposition(self, finding: Finding) -> Supposition | None: ...

    def side_effects(self, edges: Sequence[Edge]) -> Sequence[Remark]:
        """Why these edges are marked, where no remark says so. It sees the state after the step."""

    def restriction(self, place: Cell | Edge, note: int) -> tuple[int, int]:
        """The variable that a note is about, and the values that it leaves."""

    def notes(self, narrowed: Mapping[int, int]) -> dict[Cell | Edge, int]:
        """The notes that record a narrowing which is about to be made."""


def places_in(text: str) -> list[Cell]:
    return [(int(row), int(column)) for row, column in PLACE.findall(text)]


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def place(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


def spelled(count: int) -> str:
    """A small count as a word, so that it is not taken for a clue."""
    return _COUNTS[count] if count < len(_COUNTS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{spelled(count)} {noun}{'s' if count > 1 else ''}"


def series(words: Sequence[str], joint: str = "and") -> str:
    """The words as in "a, b and c"."""
    return f" {joint} ".join(filter(None, (", ".join(words[:-1]), words[-1])))

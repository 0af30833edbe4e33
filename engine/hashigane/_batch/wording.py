"""The reasons behind a verdict in words, for the terminal and the report alike."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from .._core.text import plural
from .._core.types import EMPTY, clue_text
from .._deduction.steps import places_in
from .._puzzle.puzzle import genre_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .._core.types import Cell
    from .request import Row


def undecided_in_words(row: Row, marked: str) -> str:
    counted = plural(len(row["undecided"]), genre_of(row["puzzle"]).edge_noun)
    if row["complete"]:
        return f"its solutions differ on {counted}, {marked}, and agree on all the rest"
    return f"its solutions differ on at least {counted}, {marked}; then time ran out"


def conflict_in_words(row: Row, marked: str) -> str:
    cells, noun = row["conflict"], genre_of(row["puzzle"]).clue_noun
    if not cells:
        return "the layout is at fault: no change to the numbers would give it a solution"
    if len(cells) == 1:
        words = f"the {noun} {marked} cannot be satisfied"
    else:
        words = f"the {len(cells):,} {noun}s {marked} cannot all be satisfied"
    return words + ("" if row["complete"] else "; time ran out before they were narrowed down")


def blamed_cells(row: Row) -> Sequence[Cell]:
    """Those of the conflict or, where the layout is at fault, those that the message names."""
    cells: Sequence[Cell] = row["conflict"] or places_in(row["message"] or "")
    return cells


def fixes_in_words(row: Row, marked: str, most: int) -> tuple[str, list[str]]:
    """A lead-in, and a line for each of the first so many clues."""
    puzzle, fixes = row["puzzle"], row["fixes"]
    if not fixes:
        noun = genre_of(puzzle).clue_noun
        if row["all_fixes_found"]:
            return f"no change to a single {noun} leaves exactly one solution", []
        return f"time ran out before a change to a single {noun} was found that mends it", []
    lines = []
    for (r, c), of_one in groupby(fixes, key=lambda fix: fix[:2]):
        numbers = [number for *_, number in of_one]
        clue = f"the {clue_text(puzzle.grid[r][c])} at ({r}, {c})"
        others = " or ".join(str(number) for number in numbers if number != EMPTY)
        if not others:
            lines.append(f"remove {clue}")
        else:
            lines.append(f"change {clue} to {others}{', or remove it' * (EMPTY in numbers)}")
    if len(lines) > most + 1:
        lines[most:] = [f"or change one of {len(lines) - most:,} more"]
    which = "this change" if len(fixes) == 1 else f"any one of these {len(fixes):,} changes"
    caveat = "" if row["all_fixes_found"] else " (time ran out, so there may be more)"
    return f"{which}, {marked}, leaves exactly one solution{caveat}:", lines

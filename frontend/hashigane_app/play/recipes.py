"""What to ask the generator for: a new puzzle, or today's."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from hashigane._terms import Grade

from .genres import KITS

if TYPE_CHECKING:
    from datetime import date

# From Monday to Sunday.
_DAILY_GRADES = (
    Grade.EASY,
    Grade.EASY,
    Grade.MEDIUM,
    Grade.MEDIUM,
    Grade.HARD,
    Grade.HARD,
    Grade.EXPERT,
)


@dataclass(frozen=True)
class Recipe:
    genre: str
    width: int
    height: int
    grade: Grade | None = None
    # None makes a different puzzle each time.
    seed: int | None = None
    id: str | None = None


def todays_recipe(genre: str, today: date) -> Recipe:
    """The same for everyone on one date. Puzzles grow larger and harder through the week."""
    side = KITS[genre].daily_sides[today.weekday()]
    grade = _DAILY_GRADES[today.weekday()]
    return Recipe(genre, side, side, grade, today.toordinal(), f"{genre}-{today.isoformat()}")

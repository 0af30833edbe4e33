"""Today's puzzle."""

from datetime import date

from hashigane import Grade
from hashigane._make import PuzzleRequest

from . import GENRE_PARTS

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


def todays_recipe(genre: str, today: date) -> PuzzleRequest:
    """The same for everyone on one date. Puzzles grow larger and harder through the week."""
    side = GENRE_PARTS[genre].play.daily_sides[today.weekday()]
    grade = _DAILY_GRADES[today.weekday()]
    return PuzzleRequest(
        genre, side, side, grade, str(today.toordinal()), f"{genre}-{today.isoformat()}"
    )

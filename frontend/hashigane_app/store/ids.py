"""Any file can claim the id of a chart or of a daily puzzle. A false claim is marked in the id."""

from datetime import date

from hashigane import Puzzle
from hashigane._genres import GENRES
from hashigane._puzzle import chart_named, chart_of, replace
from hashigane_app.genres.daily import todays_recipe


def day_of(puzzle: Puzzle) -> date | None:
    """The date of a daily puzzle. What comes from outside must have passed through `imported`."""
    if day := _claimed_day(puzzle):
        daily = todays_recipe(puzzle.genre, day)
        if (daily.id, daily.width, daily.height) == (puzzle.id, puzzle.width, puzzle.height):
            return day
    return None


def imported(puzzle: Puzzle) -> Puzzle:
    """Only generating a daily again could prove it, so no claim to be one is believed."""
    chart = chart_named(puzzle.id or "")
    if _claimed_day(puzzle) or (chart and chart.id == puzzle.id and chart != puzzle):
        return replace(puzzle, id=f"{puzzle.id} (unverified)")
    return puzzle


def is_official(puzzle: Puzzle) -> bool:
    return bool(chart_of(puzzle) or day_of(puzzle))


def _claimed_day(puzzle: Puzzle) -> date | None:
    genre, _, day = (puzzle.id or "").partition("-")
    try:
        return date.fromisoformat(day) if genre in GENRES else None
    except ValueError:
        return None

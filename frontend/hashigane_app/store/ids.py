"""Any file can claim the id of a chart or of a daily puzzle. A false claim is marked in the id."""

from hashigane import Puzzle
from hashigane._puzzle import chart_named, chart_of, replace
from hashigane_app.genres.daily import Daily


def daily_of(puzzle: Puzzle) -> Daily | None:
    """What comes from outside must have passed through `imported`."""
    return daily_with(puzzle.id, (puzzle.genre, puzzle.width, puzzle.height))


def daily_with(name: str | None, shape: tuple[str, int, int]) -> Daily | None:
    daily = Daily.named(name or "")
    return daily if daily and shape == (daily.genre, daily.side, daily.side) else None


def imported(puzzle: Puzzle) -> Puzzle:
    """Only generating a daily again could prove it, so no claim to be one is believed."""
    chart = chart_named(puzzle.id or "")
    if Daily.named(puzzle.id or "") or (chart and chart.id == puzzle.id and chart != puzzle):
        return replace(puzzle, id=f"{puzzle.id} (unverified)")
    return puzzle


def is_official(puzzle: Puzzle) -> bool:
    return bool(chart_of(puzzle) or daily_of(puzzle))

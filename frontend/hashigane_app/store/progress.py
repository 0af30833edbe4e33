"""What the records add up to: times by kind of puzzle, and streaks of daily puzzles."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple

from hashigane_app.genres.daily import GIANT, Daily

from .tables import Kind, Record

# A trend compares the median of the latest solves with that of as many before them.
RECENT = 5
_DAY = timedelta(1)


class Streak(NamedTuple):
    current: int
    longest: int


def times_by_kind(records: Iterable[Record]) -> dict[Kind, list[float]]:
    """The times of unaided first solves, the earliest first."""
    times: dict[Kind, list[float]] = {}
    for record in sorted(records, key=lambda record: record.first_played_at):
        if record.first_time_s is not None:
            times.setdefault(record.kind, []).append(record.first_time_s)
    return times


def running_medians(times: Sequence[float]) -> list[float]:
    return [median(times[max(end - RECENT, 0) : end]) for end in range(1, len(times) + 1)]


def trend(times: Sequence[float]) -> float | None:
    """The share by which recent times have grown: below 0 is faster. None for too few."""
    count = min(RECENT, len(times) // 2)
    if count < 2 or not (before := median(times[-2 * count : -count])):
        return None
    return median(times[-count:]) / before - 1


def daily_records(records: Iterable[Record], genre: str) -> dict[Daily, Record]:
    return {r.daily: r for r in records if r.daily and r.daily.genre == genre}


def streak(dailies: dict[Daily, Record], today: date) -> Streak:
    """Days in a row on which one of that day's puzzles was solved. Today is not missed yet."""
    days = {
        daily.day
        for daily, record in dailies.items()
        if record.solved
        and daily.size != GIANT
        and date.fromtimestamp(record.first_played_at) == daily.day
    }
    lengths: dict[date, int] = {}
    for day in sorted(days):
        lengths[day] = lengths.get(day - _DAY, 0) + 1
    current = lengths.get(today) or lengths.get(today - _DAY, 0)
    return Streak(current, max(lengths.values(), default=0))

"""The puzzles of each day and week. They follow from the date, so they need no network."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from hashigane import Grade
from hashigane._make import PuzzleRequest

from . import GENRE_PARTS

GIANT = "giant"
# From Monday to Sunday. The giant is Monday's, and lasts the week.
_GRADES = {
    "small": ("easy", "easy", "easy", "medium", "medium", "medium", "hard"),
    "medium": ("easy", "easy", "medium", "medium", "hard", "hard", "expert"),
    "large": ("easy", "medium", "medium", "medium", "hard", "hard", "hard"),
    GIANT: ("hard",),
}
# The medium one has no ending: stores hold such ids from when it was the only one.
_ID = re.compile(r"(\w+)-(\d{4}-\d\d-\d\d)(?:-(small|large|giant))?", re.ASCII)


class Daily(NamedTuple):
    genre: str
    day: date
    size: str

    @classmethod
    def named(cls, name: str) -> "Daily | None":
        if not (found := _ID.fullmatch(name)) or found[1] not in GENRE_PARTS:
            return None
        try:
            daily = cls(found[1], date.fromisoformat(found[2]), found[3] or "medium")
        except ValueError:
            return None
        return None if daily.size == GIANT and daily.day.weekday() else daily

    @property
    def id(self) -> str:
        return f"{self.genre}-{self.day}-{self.size}".removesuffix("-medium")

    @property
    def side(self) -> int:
        return GENRE_PARTS[self.genre].play.daily_sides[self.size][self.day.weekday()]

    @property
    def grade(self) -> Grade:
        return Grade(_GRADES[self.size][self.day.weekday()])

    def request(self) -> PuzzleRequest:
        seed = str(self.day.toordinal())
        return PuzzleRequest(self.genre, self.side, self.side, self.grade, seed, self.id)


def dailies_of(genre: str, day: date) -> list[Daily]:
    """The day's three, and then its week's giant."""
    monday = day - timedelta(day.weekday())
    return [Daily(genre, monday if size == GIANT else day, size) for size in _GRADES]

"""How puzzles and their records are put into words."""

from __future__ import annotations

import re
from datetime import date
from typing import TYPE_CHECKING

from hashigane._charts import PACKS
from hashigane._puzzle import genre_of

if TYPE_CHECKING:
    from hashigane import Puzzle

OWN_PACK = "My puzzles"


def puzzle_title(puzzle: Puzzle) -> str:
    genre, name = genre_of(puzzle), puzzle.id or ""
    for pack in PACKS:
        if number := re.fullmatch(rf"{pack.name}-([0-9]{{3}})", name):
            return f"{pack.title} {int(number[1])}"
    if name.startswith(f"{genre.name}-") and (day := _day(name.removeprefix(f"{genre.name}-"))):
        return f"{genre.title} of {day.day} {day:%B %Y}"
    return " ".join(name.split()) or genre.title


def puzzle_facts(puzzle: Puzzle) -> str:
    size = f"{puzzle.width}×{puzzle.height}"
    return f"{size} · {puzzle.grade.title()}" if puzzle.grade else size


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return None

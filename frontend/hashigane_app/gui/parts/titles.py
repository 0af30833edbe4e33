"""How puzzles and their records are put into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane._make import GRADES
from hashigane._puzzle import chart_of, genre_of
from hashigane_app.store.ids import daily_of

if TYPE_CHECKING:
    from hashigane import Grade, Puzzle

OWN_PACK = "My puzzles"
GRADE_NAMES: dict[Grade | None, str] = {None: "Any", **{grade: grade.title() for grade in GRADES}}
SYMMETRY_NAMES = {None: "None", "rotational": "Half turn", "mirror": "Mirror", "both": "Both"}


def puzzle_title(puzzle: Puzzle) -> str:
    return " of ".join(title_parts(puzzle))


def title_parts(puzzle: Puzzle) -> tuple[str, ...]:
    """A name, and for a daily its day."""
    genre, name = genre_of(puzzle), puzzle.id or ""
    if chart := chart_of(puzzle):
        return (f"{chart.pack.title} {chart.number}",)
    if daily := daily_of(puzzle):
        return f"{daily.size.title()} {genre.title}", f"{daily.day.day} {daily.day:%b %Y}"
    return (" ".join(name.split()) or genre.title,)


def chart_theme(puzzle: Puzzle) -> str | None:
    chart = chart_of(puzzle)
    return chart.pack.themes.get(puzzle.id or "") if chart else None


def puzzle_facts(puzzle: Puzzle) -> str:
    size = f"{puzzle.width}×{puzzle.height}"
    return f"{size} · {puzzle.grade.title()}" if puzzle.grade else size

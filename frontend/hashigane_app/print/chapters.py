"""The order of a booklet's puzzles, and their division into chapters."""

from collections.abc import Callable, Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from hashigane import Grade

from .entry import Entry


class Chapter(NamedTuple):
    """Without a title it is the whole of a booklet that has no chapters."""

    title: str
    entries: list[Entry]


def _by_grade(entry: Entry) -> tuple[float, ...]:
    return (list(Grade).index(entry.grade) if entry.grade else inf,)


def _by_size(entry: Entry) -> tuple[float, ...]:
    return entry.puzzle.width * entry.puzzle.height, entry.puzzle.width


ORDERS: dict[str, Callable[[Entry], tuple[float, ...]]] = {
    "rating": lambda entry: (inf if entry.rating is None else entry.rating,),
    "grade": _by_grade,
    "size": _by_size,
}
TITLES: dict[str, Callable[[Entry], str]] = {
    "grade": lambda entry: (entry.grade or "ungraded").capitalize(),
    "size": lambda entry: f"{entry.puzzle.width} × {entry.puzzle.height}",
}


def divide(entries: Sequence[Entry], chapters: str | None, sort: str | None) -> list[Chapter]:
    """Puzzles that are equal in both keep the order of the input."""
    ordered = list(entries)
    for name in filter(None, (sort, chapters)):
        ordered.sort(key=ORDERS[name])
    if not chapters:
        return [Chapter("", ordered)]
    return [Chapter(title, list(run)) for title, run in groupby(ordered, TITLES[chapters])]

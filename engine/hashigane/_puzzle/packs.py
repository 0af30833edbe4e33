"""The puzzles that ship with the game. They are frozen: an id always names the same grid."""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import hashigane_charts

from .puzzle import Puzzle

_STATED = ("id", "grade", "rating", "max_bridges")


@dataclass(frozen=True, eq=False)
class Pack:
    """Charts in playing order. Their ids are the pack's name and a number, as in hashi-007."""

    name: str
    title: str
    genre: str

    @property
    def path(self) -> Path:
        return Path(hashigane_charts.__file__).with_name(f"{self.name}.jsonl")

    @cached_property
    def charts(self) -> tuple[Puzzle, ...]:
        return tuple(
            Puzzle(record["genre"], record["grid"], **{name: record.get(name) for name in _STATED})
            for record in self._records
        )

    @cached_property
    def lessons(self) -> dict[str, str]:
        """By id, the technique that each of the opening charts was chosen to teach."""
        return {record["id"]: record["teaches"] for record in self._records if "teaches" in record}

    @cached_property
    def themes(self) -> dict[str, str]:
        """By id, what gives a chart its character, such as "Sparse" or "Heart"."""
        return {record["id"]: record["theme"] for record in self._records if "theme" in record}

    @cached_property
    def _records(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.path.read_text(encoding="utf-8").splitlines()]


PACKS = (
    Pack("sashi", "Apprentice", "sashikazune"),
    Pack("sashi2", "Master carpenter", "sashikazune"),
    Pack("hashi", "Archipelago", "hashi"),
    Pack("sashi3", "Marquetry", "sashikazune"),
    Pack("hashi2", "Far shores", "hashi"),
    Pack("hashi3", "Three bridges", "hashi"),
)


def charts() -> tuple[Puzzle, ...]:
    """Every shipped puzzle, with its id, grade and rating, pack after pack.

    >>> import hashigane as hg
    >>> hg.charts()[0]
    <Puzzle 'sashi-001': sashikazune, 4x4>
    """
    return tuple(chart for pack in PACKS for chart in pack.charts)


class Chart(NamedTuple):
    """A place in a pack, counted from 1."""

    pack: Pack
    number: int

    @property
    def puzzle(self) -> Puzzle:
        return self.pack.charts[self.number - 1]


def chart_of(puzzle: Puzzle) -> Chart | None:
    """The chart that this puzzle is. Any file can claim an id, so the puzzles must be equal too."""
    chart = _locate(puzzle.id or "")
    return chart if chart and (chart.puzzle.id, chart.puzzle) == (puzzle.id, puzzle) else None


def chart_named(name: str) -> Puzzle | None:
    """The chart with this id, in any letter case and with or without the leading zeros."""
    chart = _locate(name)
    return chart.puzzle if chart else None


def _locate(name: str) -> Chart | None:
    pack_name, _, digits = name.lower().partition("-")
    if digits.isascii() and digits.isdigit() and len(digits) <= 3:
        for pack in PACKS:
            if pack.name == pack_name and 1 <= int(digits) <= len(pack.charts):
                return Chart(pack, int(digits))
    return None

"""A draft's whole solve, to be stepped through."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from hashigane import Grade
from hashigane._puzzle import genre_of
from hashigane._solve import explain_within, technique_title

from ..wording import counted, sentence

if TYPE_CHECKING:
    from hashigane import Puzzle
    from hashigane._core import Budget, Cell, Edge, Rows


class PathStep(NamedTuple):
    title: str
    text: str
    cells: tuple[Cell, ...]
    sets: Rows
    # The place of its technique among the grades. Above 0 it is an insight.
    level: int


class SolvingPath:
    """`position` is the step on show, from 1; at 0 it is the whole path."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        """Solves the puzzle, so it is made off the window's thread."""
        found = explain_within(puzzle, budget)
        grades = {each.name: each.grade for each in genre_of(puzzle).techniques.listed}
        self.puzzle = puzzle
        self.position = 0
        self.steps = [
            PathStep(
                technique_title(puzzle, step.technique),
                sentence(step.text),
                step.cells,
                step.sets,
                list(Grade).index(grades.get(step.technique, Grade.EASY)),
            )
            for step in found.steps
        ]
        self.insights = [number for number, step in enumerate(self.steps, 1) if step.level]
        self._stop = "" if found.finished else sentence(f"then it stops: {found.message}")

    @property
    def step(self) -> PathStep | None:
        return self.steps[self.position - 1] if self.position else None

    @property
    def summary(self) -> str:
        text = f"{counted(len(self.steps), 'step')}, with {counted(len(self.insights), 'insight')}"
        if self.insights:
            text += f". The first comes at step {self.insights[0]}"
        return f"{sentence(text)} {self._stop}".strip()

    def go_to(self, position: int) -> None:
        self.position = min(max(position, 0), len(self.steps))

    def next_insight(self) -> None:
        """After the last, it returns to the whole path."""
        self.go_to(next((number for number in self.insights if number > self.position), 0))

    def drawn(self) -> dict[Edge, int]:
        """The walls or bridges after the step on show, or after them all."""
        rows = (row for step in self.steps[: self.position or None] for row in step.sets)
        return {(r1, c1, r2, c2): least for r1, c1, r2, c2, least, *_ in rows if least}

    def numbered_cells(self) -> dict[Cell, str]:
        """Where the insights come, numbered in their order. A cell shows its first."""
        numbered: dict[Cell, str] = {}
        for order, number in enumerate(self.insights, 1):
            if self.position in (0, number):
                numbered.setdefault(self.steps[number - 1].cells[0], str(order))
        return numbered

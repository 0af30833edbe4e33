"""How the packs were made: `python -m hashigane_charts.recipe FOLDER`, with version 0.1.0.

The generator offers several candidates for each place, and the recipe picks a rising run of
them. The shipped packs are frozen, so a later generator does not replace them.
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from hashigane import Puzzle, Step
from hashigane._core import Budget
from hashigane._make import GRADES, PuzzleRequest, make_puzzle
from hashigane._puzzle import PACKS, Pack, genre_of
from hashigane._solve import explain_within

# For each side of the square: how many charts are easy, medium, hard and expert.
PLANS = {
    "sashi": {4: (8, 2, 2, 0), 5: (9, 8, 5, 2), 6: (16, 18, 18, 8)},
    "sashi2": {
        8: (3, 4, 3, 2),
        9: (2, 3, 3, 2),
        10: (2, 3, 3, 2),
        11: (1, 2, 3, 2),
        12: (1, 2, 3, 2),
    },
    "hashi": {
        7: (10, 6, 3, 1),
        9: (5, 6, 4, 1),
        11: (4, 5, 5, 2),
        13: (4, 5, 4, 3),
        15: (3, 5, 5, 3),
        17: (2, 4, 3, 3),
        20: (2, 3, 4, 3),
        25: (2, 3, 4, 3),
    },
}
# A pack opens with one easy chart for each of these techniques.
LESSONS = {
    "sashi": (
        "only-direction",
        "other-arm",
        "one-is-a-bend",
        "dead-end",
        "arm-goes-on",
        "number-limit",
    ),
    "sashi2": (),
    "hashi": ("just-enough-room", "full-island", "one-each-way", "crossing", "overflow"),
}
CANDIDATES_PER_CHART = 6
CANDIDATES_FOR_LESSONS = 6000
# Nobody enjoys holding more steps of a what-if than this in their head.
LONGEST_CHAIN = 10


class Candidate(NamedTuple):
    puzzle: Puzzle
    steps: tuple[Step, ...]
    teaches: str | None = None

    def effort(self) -> int:
        """Steps, with harder ones and the links of a what-if counting for more."""
        grades = {each.name: each.grade for each in genre_of(self.puzzle).techniques.listed}
        return sum(
            3 ** GRADES.index(grades[step.technique]) + 2 * len(step.chain) for step in self.steps
        )

    def shape(self) -> tuple[tuple[int, ...], ...]:
        """The solution, in a form that turning and mirroring do not change."""
        drawn = {row[:4]: row[4] for step in self.steps for row in step.sets if row[4]}
        last = self.puzzle.width - 1
        views: list[dict[tuple[int, ...], int]] = []
        for _turn in range(4):
            drawn = {(c, last - r, d, last - s): n for (r, c, s, d), n in drawn.items()}
            views += [drawn, {(c, r, d, s): n for (r, c, s, d), n in drawn.items()}]
        return min(
            tuple(sorted((*min(e[:2], e[2:]), *max(e[:2], e[2:]), n) for e, n in view.items()))
            for view in views
        )


class Picker:
    """Picks the charts of one size, no two with the same solution."""

    def __init__(self, pack: Pack, side: int) -> None:
        self._pack = pack
        self._side = side
        self._shapes: set[tuple[tuple[int, ...], ...]] = set()
        self._seeds = 0

    def rising(self, grade: str, count: int) -> list[Candidate]:
        """Spread evenly over the grade's range of effort."""
        picked: list[Candidate] = []
        while len(picked) < count:
            ranked = sorted(self._offer(grade, count * CANDIDATES_PER_CHART), key=Candidate.effort)
            for candidate in ranked[1::CANDIDATES_PER_CHART]:
                if len(picked) < count and self._take(candidate):
                    picked.append(candidate)
        return sorted(picked, key=Candidate.effort)

    def lessons(self, techniques: tuple[str, ...]) -> list[Candidate]:
        """Each leans on its technique, and on as few as can be of those not yet taught."""
        offered = self._offer("easy", CANDIDATES_FOR_LESSONS) if techniques else []
        picked = []
        for number, technique in enumerate(techniques, 1):
            ranked = []
            for index, candidate in enumerate(offered):
                uses = Counter(step.technique for step in candidate.steps)
                untaught = len(uses.keys() - set(techniques[:number]))
                if uses[technique]:
                    ranked.append((untaught, -min(uses[technique], 3), uses.total(), index))
            best = next(filter(self._take, (offered[index] for *_, index in sorted(ranked))))
            picked.append(best._replace(teaches=technique))
        return picked

    def _offer(self, grade: str, count: int) -> list[Candidate]:
        offered: list[Candidate] = []
        while len(offered) < count:
            self._seeds += 1
            size, seed = (self._side, self._side), f"{self._pack.name} {self._seeds}"
            puzzle = make_puzzle(PuzzleRequest.of(self._pack.genre, size, grade, seed), Budget())
            steps = explain_within(puzzle, Budget()).steps
            if all(len(step.chain) <= LONGEST_CHAIN for step in steps):
                offered.append(Candidate(puzzle, steps))
        return offered

    def _take(self, candidate: Candidate) -> bool:
        shape = candidate.shape()
        is_new = shape not in self._shapes
        self._shapes.add(shape)
        return is_new


def pick(pack: Pack) -> list[Candidate]:
    picked: list[Candidate] = []
    for side, (easy, *harder) in PLANS[pack.name].items():
        picker = Picker(pack, side)
        # The smallest board has few solutions, so the charts that are hardest to find go first.
        lessons = picker.lessons(() if picked else LESSONS[pack.name])
        runs = [picker.rising(*each) for each in list(zip(GRADES[1:], harder, strict=True))[::-1]]
        runs += [picker.rising("easy", easy - len(lessons)), lessons]
        picked += [candidate for run in reversed(runs) for candidate in run]
    return picked


def write(pack: Pack, folder: Path) -> None:
    lines = []
    for number, (puzzle, _, teaches) in enumerate(pick(pack), 1):
        record = {"id": f"{pack.name}-{number:03}", "genre": puzzle.genre, "grade": puzzle.grade}
        lesson = {"teaches": teaches} if teaches else {}
        lines.append(json.dumps({**record, **lesson, "grid": puzzle.grid}, separators=(",", ":")))
    (folder / pack.path.name).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1]).is_dir():
        sys.exit("usage: python -m hashigane_charts.recipe FOLDER")
    for each in PACKS:
        write(each, Path(sys.argv[1]))

"""The rows of `validate`, for people."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hashigane import Verdict
from hashigane._puzzle import genre_of

from ..layout import PeopleStyle, heading, remark, set_off
from ..terminal import Tone, plural

if TYPE_CHECKING:
    from hashigane._batch import Row
    from hashigane._core import Rows

_TONES = {Verdict.UNIQUE: Tone.GOOD, Verdict.MULTIPLE: Tone.DOUBT, Verdict.TIMEOUT: Tone.DOUBT}


class VerdictStyle(PeopleStyle):
    def row(self, row: Row) -> str:
        verdict = row["verdict"]
        tag = f"({row['grade']})" if self.request.grade and row.get("grade") else ""
        if tag and row.get("rating") is not None:
            tag += f"  rating {row['rating']}"
        tone = _TONES.get(verdict, Tone.BAD)
        text = heading(self.screen, row, verdict, tone, tag)
        text += self.value(row.get("duplicate_of"))
        if row.get("undecided") is not None:
            text += self._undecided(row)
        if row.get("conflict") is not None:
            text += self._conflict(row)
        if self.request.solutions:
            for solution in (row.get("solution"), row.get("other")):
                text += "" if solution is None else self._board(row, solution)
        return text.replace("\n\n\n", "\n\n")

    def _undecided(self, row: Row) -> str:
        edges = row["undecided"]
        counted = plural(len(edges), genre_of(row["puzzle"]).edge_noun)
        if row["complete"]:
            words = f"its solutions differ on {counted}, dotted below, and agree on all the rest"
        else:
            words = f"its solutions differ on at least {counted}, dotted below; then time ran out"
        return remark(words) + self._board(row, row["solution"], edges=edges)

    def _conflict(self, row: Row) -> str:
        cells, noun = row["conflict"], genre_of(row["puzzle"]).clue_noun
        if not cells:
            return remark(
                "the layout is at fault: no change to the numbers would give it a solution"
            )
        if len(cells) == 1:
            words = f"the {noun} in [brackets] cannot be satisfied"
        else:
            words = f"the {len(cells):,} {noun}s in [brackets] cannot all be satisfied"
        caveat = "" if row["complete"] else "; time ran out before they were narrowed down"
        return remark(words + caveat) + self._board(row, None, cells=cells)

    def _board(self, row: Row, solution: Rows | None, **highlights: Any) -> str:
        from hashigane._puzzle import marks_of_solution

        from ..drawing import draw

        puzzle = row["puzzle"]
        marks = None if solution is None else marks_of_solution(puzzle, solution)
        return set_off(draw(puzzle, marks, screen=self.screen, **highlights))

"""The rows of `validate`, for people."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hashigane import Verdict

from ..layout import PeopleStyle, heading, remark, set_off
from ..terminal import Tone, safe

if TYPE_CHECKING:
    from hashigane._batch import Row
    from hashigane._core import Rows

_TONES = {Verdict.UNIQUE: Tone.GOOD, Verdict.MULTIPLE: Tone.DOUBT, Verdict.TIMEOUT: Tone.DOUBT}
_MOST_FIXES_LISTED = 8
_LONGEST_EXTRA = 300


class VerdictStyle(PeopleStyle):
    def row(self, row: Row) -> str:
        verdict = row["verdict"]
        tag = f"({row['grade']})" if self.request.grade and row.get("grade") else ""
        if tag and row.get("rating") is not None:
            tag += f"  rating {row['rating']}"
        tone = _TONES.get(verdict, Tone.BAD)
        text = heading(self.screen, row, verdict, tone, tag)
        text += self.value(row.get("duplicate_of"))
        if self.request.audit:
            text += "".join(map(self._finding, row["findings"]))
            if row["extra"] and (row["findings"] or verdict != Verdict.UNIQUE):
                fields = "; ".join(f"{name}: {value}" for name, value in row["extra"].items())
                text += remark(self.screen.paint(safe(fields[:_LONGEST_EXTRA]), Tone.FAINT))
        if self.request.explain and "puzzle" in row:
            text += self._reasons(row)
        if self.request.solutions:
            for solution in (row.get("solution"), row.get("other")):
                text += "" if solution is None else self._board(row, solution)
        return text.replace("\n\n\n", "\n\n")

    def _finding(self, finding: Row) -> str:
        return remark(f"{self.screen.paint(finding['kind'], Tone.BAD)}: {safe(finding['message'])}")

    def _reasons(self, row: Row) -> str:
        from hashigane._batch import (
            blamed_cells,
            conflict_in_words,
            fixes_in_words,
            undecided_in_words,
        )

        if row["undecided"] is not None:
            words = undecided_in_words(row, "dotted below")
            return remark(words) + self._board(row, row["solution"], edges=row["undecided"])
        if row["conflict"] is None:
            return ""
        lead, lines = fixes_in_words(row, "marked *", _MOST_FIXES_LISTED)
        said = [conflict_in_words(row, "in [brackets]"), lead, *(f"  {line}" for line in lines)]
        cells, starred = blamed_cells(row), [fix[:2] for fix in row["fixes"]]
        board = self._board(row, None, cells=cells, starred=starred) if cells or starred else ""
        return "".join(map(remark, said)) + board

    def _board(self, row: Row, solution: Rows | None, **highlights: Any) -> str:
        from hashigane._puzzle import marks_of_solution

        from ..drawing import draw

        puzzle = row["puzzle"]
        marks = None if solution is None else marks_of_solution(puzzle, solution)
        return set_off(draw(puzzle, marks, screen=self.screen, **highlights))

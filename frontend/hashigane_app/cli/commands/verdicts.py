"""The rows of `validate`, for people."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from hashigane import Verdict
from hashigane._puzzle import genre_of

from ..layout import heading, remark, set_off
from ..terminal import Tone, plural, safe

if TYPE_CHECKING:
    from collections.abc import Mapping

    from hashigane._batch import Request
    from hashigane._core import Rows

    from ..terminal import Screen

_TONES = {Verdict.UNIQUE: Tone.GOOD, Verdict.MULTIPLE: Tone.DOUBT, Verdict.TIMEOUT: Tone.DOUBT}


class VerdictStyle:
    quotes_lists = False
    draws_boards = True

    def __init__(self, screen: Screen, request: Request) -> None:
        self._screen = screen
        self._shows_solutions = request.solutions

    def row(self, row: Mapping[str, Any]) -> str:
        verdict, grade = row["verdict"], row.get("grade")
        tone = _TONES.get(verdict, Tone.BAD)
        text = heading(self._screen, row, verdict, tone, f"({grade})" if grade else "")
        text += str(row["duplicate_of"])
        if row.get("undecided") is not None:
            text += self._undecided(row)
        if row.get("conflict") is not None:
            text += self._conflict(row)
        if self._shows_solutions:
            for solution in (row.get("solution"), row.get("other")):
                text += "" if solution is None else self._board(row, solution)
        return text.replace("\n\n\n", "\n\n")

    def value(self, value: str | Mapping[str, Any] | None) -> str:
        if isinstance(value, str):
            return safe(value)
        if value is None:
            return ""
        first = f"{safe(value['source'])}:{value['line']}"
        return remark(self._screen.paint(f"a duplicate of {first}", Tone.DOUBT))

    def _undecided(self, row: Mapping[str, Any]) -> str:
        edges = row["undecided"]
        counted = plural(len(edges), genre_of(row["puzzle"]).edge_noun)
        if row["complete"]:
            words = f"its solutions differ on {counted}, dotted below, and agree on all the rest"
        else:
            words = f"its solutions differ on at least {counted}, dotted below; then time ran out"
        return remark(words) + self._board(row, row["solution"], edges=edges)

    def _conflict(self, row: Mapping[str, Any]) -> str:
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

    def _board(self, row: Mapping[str, Any], solution: Rows | None, **highlights: Any) -> str:
        from hashigane._puzzle import marks_of_solution

        from ..drawing import draw

        puzzle = row["puzzle"]
        marks = None if solution is None else marks_of_solution(puzzle, solution)
        return set_off(draw(puzzle, marks, screen=self._screen, **highlights))

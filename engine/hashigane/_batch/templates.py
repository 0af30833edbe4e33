"""Rows with holes. Both paths get theirs from one style, so they cannot differ in form."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

from .._core.types import Verdict
from .._genres import GENRES
from . import holes
from .fast.assembler import template_number
from .request import OUTCOMES, SOLVED

if TYPE_CHECKING:
    from .request import Request, Row
    from .styles import Style


def template(style: Style, row: Row) -> bytes:
    """The row, with holes for what is known only when its turn comes."""
    open_fields = {"index": holes.INDEX, "source": holes.SOURCE, "line": holes.LINE}
    return style.row(row | open_fields | {"duplicate_of": holes.DUPLICATE}).encode()


def compiled_rows(request: Request, style: Style) -> dict[Verdict, Row]:
    """The verdicts that the compiled path may finish, each with the fields of its row.

    To `check`, which solves nothing, an answer that keeps every rule stands for unique.
    """
    shows_solutions = request.solutions or request.command == "solve"
    if request.grade or request.needs_whole_rows or (shows_solutions and style.draws_boards):
        return {}
    unsolvable: Row = {"verdict": Verdict.UNSOLVABLE, "message": holes.MESSAGE}
    match request.command:
        case "validate":
            unique: Row = {"verdict": Verdict.UNIQUE}
            multiple: Row = {"verdict": Verdict.MULTIPLE}
            if request.solutions:
                unique["solution"] = holes.SOLUTION
                multiple |= {"solution": holes.SOLUTION, "other": holes.OTHER}
            improper = {Verdict.UNSOLVABLE: unsolvable, Verdict.MULTIPLE: multiple}
            return {Verdict.UNIQUE: unique} | ({} if request.explain else improper)
        case "solve":
            solved = {"verdict": SOLVED, "solution": holes.SOLUTION}
            rows = {Verdict.UNSOLVABLE: unsolvable, Verdict.UNIQUE: solved}
            return rows | ({Verdict.MULTIPLE: solved} if request.limit == 1 else {})
        case "count":
            return {
                Verdict.UNSOLVABLE: {"count": 0, "exact": True},
                Verdict.UNIQUE: {"count": 1, "exact": request.limit != 1},
            }
        case "check":
            return {Verdict.UNIQUE: {"solved": True, "faults": []}}
    return {}


def shared_templates(request: Request, style: Style) -> dict[int, bytes]:
    """The templates for every row that the compiled path decides, by their numbers."""
    templates = {}
    for (number, genre), (verdict, fields), has_id, has_message in product(
        enumerate(GENRES), compiled_rows(request, style).items(), (False, True), (False, True)
    ):
        row = fields | {"id": holes.ID if has_id else None, "genre": genre}
        key = template_number(number, OUTCOMES.index(verdict), has_id, has_message)
        templates[key] = template(style, row if has_message else row | {"message": None})
    return templates

"""Rows with holes. Both paths get theirs from one style, so they cannot differ in form."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING

from .._core.types import Verdict
from .._genres import GENRES
from . import holes
from .fast.decider import template_number
from .report import VERDICTS

if TYPE_CHECKING:
    from .report import Request, Row, Style


def template(style: Style, row: Row) -> bytes:
    """The row, with holes for what is known only when its turn comes."""
    open_fields = {"index": holes.INDEX, "source": holes.SOURCE, "line": holes.LINE}
    return style.row(row | open_fields | {"duplicate_of": holes.DUPLICATE}).encode()


def shared_templates(style: Style, request: Request) -> dict[int, bytes]:
    """The templates for every row that the compiled path decides, by their numbers."""
    decided = (Verdict.UNSOLVABLE, Verdict.UNIQUE, Verdict.MULTIPLE)
    templates = {}
    for (number, genre), verdict, has_id, has_message in product(
        enumerate(GENRES), decided, (False, True), (False, True)
    ):
        row: Row = {
            "id": holes.ID if has_id else None,
            "genre": genre,
            "verdict": verdict,
            "message": holes.MESSAGE if has_message else None,
        }
        if request.solutions and not style.draws_boards:
            row["solution"] = None if verdict is Verdict.UNSOLVABLE else holes.SOLUTION
            row["other"] = holes.OTHER if verdict is Verdict.MULTIPLE else None
        key = template_number(number, VERDICTS.index(verdict), has_id, has_message)
        templates[key] = template(style, row)
    return templates

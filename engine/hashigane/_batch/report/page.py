"""Gathers the rows of `validate` into one HTML page that needs no other file."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from html import escape
from typing import TYPE_CHECKING

from ..._core.text import plural, safe
from ..._core.types import EMPTY, Verdict
from ..._puzzle.marks import marks_of_solution
from ..._puzzle.puzzle import genre_of
from ..audit import NEAR_DUPLICATE, WRONG_GRADE, WRONG_SOLUTION
from ..request import INVALID, UNSUPPORTED
from ..wording import blamed_cells, conflict_in_words, fixes_in_words, undecided_in_words
from .picture import picture
from .stylesheet import STYLESHEET

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..._core.types import Cell
    from ..request import Row

_DUPLICATE, _WARNING = "duplicate", "warning"
# What each trouble is called, and its tone.
_TROUBLES: dict[str, tuple[str, str]] = {
    Verdict.UNSOLVABLE: ("No solution", "bad"),
    Verdict.MULTIPLE: ("Several solutions", "bad"),
    INVALID: ("Unreadable", "bad"),
    UNSUPPORTED: ("Other rules", "bad"),
    Verdict.TIMEOUT: ("Not decided", "doubt"),
    WRONG_SOLUTION: ("Wrong solution", "bad"),
    WRONG_GRADE: ("Wrong grade", "doubt"),
    NEAR_DUPLICATE: ("Near-duplicate", "doubt"),
    _DUPLICATE: ("Duplicate", "doubt"),
    _WARNING: ("Read with doubt", "doubt"),
}
_MOST_FIXES_LISTED = 12
_LONGEST_TEXT = 2000
# All text is escaped. Should that ever fail, the page still runs and fetches nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class Report:
    """Sees the rows in order. It keeps only those that it will show."""

    def __init__(self) -> None:
        self._total = 0
        self._troubles: Counter[str] = Counter()
        self._sections: list[str] = []

    def __call__(self, row: Row) -> None:
        self._total += 1
        if troubles := _troubles_of(row):
            self._troubles.update(troubles)
            self._sections.append(_section(row, troubles))

    def html(self, inputs_are_missing: bool = False) -> str:
        shown = len(self._sections)
        tiles = [(self._total, "Checked", ""), (self._total - shown, "In order", "good")]
        tiles += [(self._troubles[kind], *_TROUBLES[kind]) for kind in _TROUBLES]
        listed = "".join(
            f'<li class="{tone}"><b>{count:,}</b> {name}</li>'
            for at, (count, name, tone) in enumerate(tiles)
            if count or at < 2
        )
        if shown:
            lead = f"{shown:,} of {plural(self._total, 'puzzle')} need{'s' * (shown == 1)} a look."
        else:
            lead = "Every puzzle is in order." if self._total else "There were no puzzles."
        lead += " Some of the input could not be opened, and is left out." * inputs_are_missing
        places = "Places are (row, column), counted from 0 as on the drawings." * bool(shown)
        return (
            '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f"<title>Puzzle report</title>\n<style>{STYLESHEET}</style>\n</head>\n<body>\n"
            f'<header><h1>Puzzle report</h1><p>{lead}</p><ul class="tiles">{listed}</ul>'
            f'<p class="quiet">{places}</p></header>\n'
            f"<main>\n{''.join(self._sections)}</main>\n</body>\n</html>\n"
        )


def _troubles_of(row: Row) -> list[str]:
    kinds = [row["verdict"], *(finding["kind"] for finding in row["findings"])]
    kinds += [_DUPLICATE] * (bool(row.get("duplicate_of")) and NEAR_DUPLICATE not in kinds)
    kinds += [_WARNING] * bool(row["warning"])
    return [kind for kind in kinds if kind in _TROUBLES]


def _section(row: Row, troubles: list[str]) -> str:
    number, puzzle = row["index"] + 1, row.get("puzzle")
    facts = [f"No. {number:,}"] if row["id"] else []
    if puzzle:
        facts.append(f"{genre_of(puzzle).title}, {puzzle.width}×{puzzle.height}")
    if row["source"]:
        facts.append(f"<bdi>{_text(row['source'])}</bdi>, line {row['line']}")
    badges = "".join(
        f'<span class="badge {tone}">{name}</span> '
        for name, tone in map(_TROUBLES.__getitem__, troubles)
    )
    fields = "".join(
        f"<dt>{_text(name)}</dt><dd><bdi>{_text(value)}</bdi></dd>"
        for name, value in row["extra"].items()
    )
    title = _text(row["id"]) if row["id"] else f"No. {number:,}"
    return (
        f'<section id="puzzle-{number}"><div class="words">'
        f'<div><h2><bdi>{title}</bdi></h2><p class="quiet">{" · ".join(facts)}</p></div>'
        f"{fields and f'<dl>{fields}</dl>'}<p>{badges}</p>{''.join(_paragraphs(row))}</div>"
        f"{''.join(_figures(row)) if puzzle else ''}</section>\n"
    )


def _paragraphs(row: Row) -> Iterator[str]:
    if row.get("message"):
        yield _sentence(row["message"])
    if row.get("undecided") is not None:
        yield _sentence(undecided_in_words(row, "dotted in the drawing"))
    if row.get("conflict") is not None:
        yield _sentence(conflict_in_words(row, "marked in red"))
    if row.get("fixes") is not None:
        lead, lines = fixes_in_words(row, "tagged in green", _MOST_FIXES_LISTED)
        yield _sentence(lead)
        if lines:
            yield f"<ul>{''.join(f'<li>{_capital(line)}</li>' for line in lines)}</ul>"
    for finding in row["findings"]:
        yield _sentence(finding["message"])
    if _DUPLICATE in _troubles_of(row):
        first = row["duplicate_of"]
        yield _sentence(f"it repeats the puzzle at {first['source']}:{first['line']}")
    if row["warning"]:
        yield _sentence(f"as it was read: {row['warning']}")


def _figures(row: Row) -> Iterator[str]:
    puzzle = row["puzzle"]
    drawings = {}
    if row.get("undecided") is not None:
        # Without all the edges that differ, one solution's marks would pass for certain.
        marks = marks_of_solution(puzzle, row["solution"]) if row["complete"] else None
        label = "Where its solutions differ"
        drawings[label] = picture(puzzle, label, marks=marks, dotted=row["undecided"])
    elif row.get("conflict") is not None:
        label = "The clues in conflict" if row["conflict"] else "The layout"
        drawings[label] = picture(puzzle, label, blamed=blamed_cells(row), tags=_tags(row))
    if "wrong_marks" in row:
        label = "The stated solution"
        drawings[label] = picture(
            puzzle, label, marks=row["wrong_marks"], blamed=row["wrong_cells"]
        )
    for label, svg in (drawings or {"The puzzle": picture(puzzle, "The puzzle")}).items():
        yield f"<figure>{svg}<figcaption>{label}</figcaption></figure>"


def _tags(row: Row) -> dict[Cell, str]:
    numbers: defaultdict[Cell, list[str]] = defaultdict(list)
    for r, c, number in row.get("fixes") or ():
        numbers[r, c].append("×" if number == EMPTY else str(number))
    return {cell: ",".join(each[:3]) + "…" * (len(each) > 3) for cell, each in numbers.items()}


def _sentence(words: str) -> str:
    return f"<p>{_text(_capital(words))}{'' if words.endswith((':', '.')) else '.'}</p>"


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def _text(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return escape(safe(text[:_LONGEST_TEXT]) + "…" * (len(text) > _LONGEST_TEXT))

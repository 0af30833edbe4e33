"""The front of a booklet: its title, the rules of its genres, and its contents."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from hashigane import Puzzle, solve
from hashigane._puzzle import genre_of
from hashigane_app.draw.paper.canvas import FAINT, GREY, MM, Box, Canvas, Type
from hashigane_app.draw.paper.figure import Figure
from hashigane_app.genres import GENRE_PARTS

from .text import fit_line, wrap

_SUBTITLE = Type(13, ink=GREY)
_HEADING = Type(14, bold=True)
_BODY = Type(10.5)
_NOTE = Type(8, ink=GREY)
_LEADING = 14.5
_EXAMPLE_SIDE = 31 * MM
_EXAMPLE_GAP = 5 * MM
_EXAMPLE_LABEL = 4.2 * MM
_SECTION_GAP = 11 * MM
_HEADING_HEIGHT = _HEADING.size * 1.45 + 8
_LINE_OF_CONTENTS = _LEADING + 4
# On a narrower page the examples stand under the rules, not beside them.
_TWO_COLUMNS = 150 * MM


class ContentsLine(NamedTuple):
    name: str
    detail: str
    # Counted from the first page after the front.
    page: int


class Front:
    """Sets one part under another, and goes on to a new page when it must."""

    def __init__(self, canvas: Canvas, new_page: Callable[[], Box]) -> None:
        self._canvas, self._new_page = canvas, new_page
        self.rest = self._area = new_page()
        self.pages = 1
        self._has_rules = False

    def title(self, title: str, subtitle: str, drop: float) -> None:
        canvas, area = self._canvas, self.rest
        style = Type(min(34, area.width / 9), bold=True)
        if len(wrap(canvas, title, style, area.width, 3)) == 3:
            style = replace(style, size=style.size * 0.6)
        y = area.top + drop - style.size * 0.35
        for line in wrap(canvas, title, style, area.width, 3):
            y += style.size * 1.15
            fit_line(canvas, area.left, y, line, style, area.width)
        y += _SUBTITLE.size * 1.9
        fit_line(canvas, area.left, y, subtitle, _SUBTITLE, area.width)
        self.rest = area.below(y + _SECTION_GAP)

    def rules(self, puzzles: Sequence[Puzzle]) -> None:
        """The rules for these puzzles of one genre, with a solved example."""
        paper = GENRE_PARTS[puzzles[0].genre].paper
        side = min(_EXAMPLE_SIDE, (self.rest.width - _EXAMPLE_GAP) / 2)
        examples, example_height = 2 * side + _EXAMPLE_GAP, side + _EXAMPLE_LABEL + 3
        is_beside = self.rest.width >= _TWO_COLUMNS
        texts, width = [paper.aim, *paper.rules(puzzles)], self.rest.width
        lines = sum(len(wrap(self._canvas, text, _BODY, width - 5 * MM)) + 0.3 for text in texts)
        kept = example_height + (0 if is_beside else lines * _LEADING + 3 * MM)
        if not self._has_rules:
            kept = example_height  # rather begun under the title than a page of the title alone
        self._heading(f"How to solve {genre_of(puzzles[0]).title}", kept)
        self._has_rules = True
        page, bottom = self.pages, self.rest.top + example_height
        if is_beside:
            self._example(self.rest.right - examples, side, paper.example)
            width -= examples + 9 * MM
        for number, text in enumerate(texts):
            self._paragraph(text, str(number or ""), width)
        if not is_beside:
            self._make_room(example_height + 3 * MM)
            self._advance(3 * MM)
            self._example(
                self.rest.left + 5 * MM * (examples + 5 * MM < width), side, paper.example
            )
            self._advance(example_height)
        elif page == self.pages:
            self._advance(max(bottom - self.rest.top, 0))
        self._advance(_SECTION_GAP)

    def has_room_for(self, lines: Sequence[ContentsLine]) -> bool:
        return 14 * MM + len(lines) * _LINE_OF_CONTENTS <= self.rest.height

    def contents(self, lines: Sequence[ContentsLine]) -> None:
        """It is the front's last part."""
        canvas = self._canvas
        self._heading("Contents", min(len(lines) * _LINE_OF_CONTENTS, self._area.height / 2))
        here, to_a_page = (int(box.height // _LINE_OF_CONTENTS) for box in (self.rest, self._area))
        last_page = self.pages + -(-max(len(lines) - here, 0) // to_a_page)
        for name, detail, page in lines:
            self._make_room(_LINE_OF_CONTENTS)
            area, y = self.rest, self.rest.top + _BODY.size
            second = min(52 * MM, area.width * 0.4)
            fit_line(canvas, area.left, y, name, _BODY, second - 2 * MM)
            room = area.width - second - 9 * MM
            fit_line(canvas, area.left + second, y, detail, replace(_BODY, ink=GREY), room)
            canvas.text(area.right, y, str(last_page + page), _BODY, "end")
            canvas.lines([(area.left, y + 5.5, area.right, y + 5.5)], 0.25, FAINT)
            self._advance(_LINE_OF_CONTENTS)

    def _advance(self, height: float) -> None:
        self.rest = self.rest.below(self.rest.top + height)

    def _make_room(self, height: float) -> None:
        if height > self.rest.height < self._area.height:
            self.rest = self._new_page()
            self.pages += 1

    def _heading(self, heading: str, kept_with_it: float) -> None:
        self._make_room(_HEADING_HEIGHT + kept_with_it)
        area = self.rest
        self._canvas.lines([(area.left, area.top, area.right, area.top)], 0.75)
        y = area.top + _HEADING.size * 1.45
        fit_line(self._canvas, area.left, y, heading, _HEADING, area.width)
        self._advance(_HEADING_HEIGHT)

    def _paragraph(self, text: str, number: str, width: float) -> None:
        canvas, indent = self._canvas, 5 * MM if number else 0
        lines = wrap(canvas, text, _BODY, width - indent)
        self._make_room(len(lines) * _LEADING)
        if number:
            baseline = self.rest.top + _BODY.size
            canvas.text(self.rest.left, baseline, number, replace(_BODY, bold=True))
        for line in lines:
            self._make_room(_LEADING)
            canvas.text(self.rest.left + indent, self.rest.top + _BODY.size, line, _BODY)
            self._advance(_LEADING)
        self._advance(4)

    def _example(self, left: float, side: float, puzzle: Puzzle) -> None:
        top = self.rest.top + 3
        for label, solution in (("Example", None), ("Solved", solve(puzzle).solution)):
            figure = Figure(puzzle, solution, left, top, side / puzzle.width)
            GENRE_PARTS[puzzle.genre].paper.draw(self._canvas, figure)
            self._canvas.text(left, top + side + _EXAMPLE_LABEL, label, _NOTE)
            left += side + _EXAMPLE_GAP

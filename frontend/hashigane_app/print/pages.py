"""The order of a booklet's pages, and what every page carries."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hashigane import Grade, Puzzle
from hashigane._puzzle import genre_of
from hashigane_app.draw.paper.canvas import FAINT, GREY, MM, Box, Canvas, Paper, Type

from .entry import Entry
from .front import Chapter, contents_fit, draw_contents, draw_rules, draw_title
from .labels import draw_puzzle, draw_solution, puzzle_need, solution_need
from .layout import PUZZLES, SOLUTIONS, Place
from .text import fit_line

_SIDE_MARGIN, _TOP_MARGIN, _BOTTOM_MARGIN = 20 * MM, 25 * MM, 21 * MM
_TITLE_DROP = 45 * MM
_RUNNING = Type(8.5, ink=GREY)


def genre_titles(entries: Sequence[Entry]) -> str:
    return " and ".join(dict.fromkeys(genre_of(entry.puzzle).title for entry in entries))


class Pages:
    def __init__(self, canvas: Canvas, paper: Paper, title: str, entries: Sequence[Entry]) -> None:
        self._canvas = canvas
        self._title = title
        self._entries = entries
        self._page = 0
        width, height = paper.width - 2 * _SIDE_MARGIN, paper.height - _TOP_MARGIN - _BOTTOM_MARGIN
        self._area = Box(_SIDE_MARGIN, _TOP_MARGIN, width, height)
        self._by_genre: dict[str, list[Puzzle]] = {}
        for entry in entries:
            self._by_genre.setdefault(entry.puzzle.genre, []).append(entry.puzzle)

    def draw(self, with_solutions: bool) -> list[float]:
        """Draws the whole booklet, and returns the size of each puzzle's cells."""
        needs = [puzzle_need(self._canvas, entry, self._area.width) for entry in self._entries]
        rest = self._draw_front()
        if len(needs) == 1 and PUZZLES.fits(needs[0], rest):
            pages = [[PUZZLES.place(needs[0], rest)]]
            draw_puzzle(self._canvas, self._entries[0], pages[0][0], "", name_genre=False)
        else:
            pages = PUZZLES.pages(needs, self._area)
            self._draw_contents(rest, pages, with_solutions)
            self._draw_puzzles(pages)
        if with_solutions:
            self._draw_solutions()
        return [place.cell for page in pages for place in page]

    def _draw_front(self) -> Box:
        self._new_page()
        self._canvas.bookmark("Rules")
        has_room_to_spare = len(self._by_genre) == 1 < len(self._entries)
        rest = self._area.below(self._area.top + _TITLE_DROP * has_room_to_spare)
        rest = draw_title(self._canvas, rest, self._title, self._subtitle())
        for puzzles in self._by_genre.values():
            rest = draw_rules(self._canvas, rest, puzzles)
        return rest

    def _subtitle(self) -> str:
        entries = self._entries
        if len(entries) == 1:
            return _kind(entries[0]).removeprefix(f"{self._title}, ")
        genres = genre_titles(entries)
        named = "" if genres == self._title else f"{genres} "
        return ", ".join(filter(None, [f"{len(entries)} {named}puzzles", _grades(entries)]))

    def _draw_contents(self, area: Box, pages: list[list[Place]], with_solutions: bool) -> None:
        first_page = self._page + 1
        page_of = [number for number, page in enumerate(pages, first_page) for _ in page]
        back = [Chapter("Solutions", "", first_page + len(pages))] if with_solutions else []
        # The finest division that there is room for.
        for name in (_kind, lambda entry: genre_of(entry.puzzle).title, lambda entry: "Puzzles"):
            chapters, start = [], 0
            for title, group in groupby(self._entries, name):
                run = list(group)
                detail = ", ".join(filter(None, [_numbers(start, len(run)), _grades(run)]))
                chapters.append(Chapter(title, detail, page_of[start]))
                start += len(run)
            if contents_fit(area, chapters + back):
                if len(pages) > 1:
                    draw_contents(self._canvas, area, chapters + back)
                return

    def _draw_puzzles(self, pages: list[list[Place]]) -> None:
        for entry, place, number in self._fill(pages, "Puzzles"):
            draw_puzzle(self._canvas, entry, place, number, name_genre=len(self._by_genre) > 1)

    def _draw_solutions(self) -> None:
        pages = SOLUTIONS.pages([solution_need(entry) for entry in self._entries], self._area)
        for entry, place, number in self._fill(pages, "Solutions"):
            draw_solution(self._canvas, entry, place, number)

    def _fill(self, pages: list[list[Place]], part: str) -> Iterator[tuple[Entry, Place, str]]:
        """Opens these pages in turn, and gives out their places."""
        start = 0
        for places in pages:
            self._new_page()
            if start == 0:
                self._canvas.bookmark(part)
            last = start + len(places)
            self._draw_margins(
                f"{part} {start + 1}–{last}" if places[1:] else f"{part[:-1]} {last}"
            )
            for index, place in enumerate(places, start):
                yield self._entries[index], place, str(index + 1)
            start = last

    def _new_page(self) -> None:
        self._canvas.new_page()
        self._page += 1

    def _draw_margins(self, heading: str) -> None:
        canvas, area = self._canvas, self._area
        rule = area.top - 5.5 * MM
        fit_line(canvas, area.left, rule - 5, self._title, _RUNNING, area.width - 40 * MM)
        canvas.text(area.right, rule - 5, heading, _RUNNING, "end")
        canvas.lines([(area.left, rule, area.right, rule)], 0.4, FAINT)
        middle = area.left + area.width / 2
        canvas.text(middle, area.bottom + 9 * MM, str(self._page), _RUNNING, "middle")


def _kind(entry: Entry) -> str:
    puzzle = entry.puzzle
    return f"{genre_of(puzzle).title}, {puzzle.width} × {puzzle.height}"


def _numbers(start: int, length: int) -> str:
    return f"Nos. {start + 1}–{start + length}" if length > 1 else f"No. {start + 1}"


def _grades(entries: Sequence[Entry]) -> str:
    present = {entry.grade for entry in entries}
    grades = [grade for grade in Grade if grade in present]
    return " to ".join(dict.fromkeys(grades[:1] + grades[-1:]))

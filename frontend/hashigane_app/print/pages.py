"""The order of a booklet's pages, and what every page carries."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from hashigane import Grade, Puzzle
from hashigane._puzzle import genre_of
from hashigane_app.draw.paper.canvas import FAINT, GREY, MM, Box, Canvas, Type

from .chapters import Chapter
from .entry import Entry
from .front import ContentsLine, Front
from .labels import draw_puzzle, draw_solution, puzzle_need, solution_need
from .layout import PUZZLES, SOLUTIONS, Place
from .paper import Margins
from .text import fit_line

_TITLE_DROP = 45 * MM
_RUNNING = Type(8.5, ink=GREY)
_OPENING = Type(18, bold=True)


def genre_titles(entries: Sequence[Entry]) -> str:
    return " and ".join(dict.fromkeys(genre_of(entry.puzzle).title for entry in entries))


class Pages:
    def __init__(
        self,
        canvas: Canvas,
        margins: Margins,
        title: str,
        chapters: Sequence[Chapter],
        on_board: Callable[[], object],
    ) -> None:
        self._canvas, self._margins, self._title = canvas, margins, title
        self._chapters, self._on_board = chapters, on_board
        self._entries = [entry for chapter in chapters for entry in chapter.entries]
        self._page = 0
        # Boards are laid out for the first page, and moved across on those that mirror it.
        self._area = margins.area()
        self._by_genre: dict[str, list[Puzzle]] = {}
        for entry in self._entries:
            self._by_genre.setdefault(entry.puzzle.genre, []).append(entry.puzzle)

    def draw(self, per_page: int | None, with_solutions: bool) -> list[float]:
        """Draws the whole booklet, and returns the size of each puzzle's cells."""
        canvas, area = self._canvas, self._area
        needs = [
            [puzzle_need(canvas, entry, area.width) for entry in chapter.entries]
            for chapter in self._chapters
        ]
        laid_out = [
            PUZZLES.even_pages(run, area, per_page) if per_page else PUZZLES.pages(run, area)
            for run in needs
        ]
        front = self._draw_front()
        is_a_sheet = len(self._entries) == 1 and not (per_page or self._chapters[0].title)
        if is_a_sheet and PUZZLES.fits(needs[0][0], front.rest):
            laid_out = [[[place := PUZZLES.place(needs[0][0], front.rest)]]]
            draw_puzzle(canvas, self._entries[0], place, "", name_genre=False)
        else:
            self._draw_contents(front, [page for run in laid_out for page in run], with_solutions)
            self._draw_puzzles(laid_out)
        if with_solutions:
            pages = SOLUTIONS.pages([solution_need(entry) for entry in self._entries], area)
            opening = "Solutions" if self._chapters[0].title else ""
            for entry, place, number in self._fill(pages, "Solutions", opening, 0):
                draw_solution(canvas, entry, place, number)
        if self._margins.gutter is not None and self._page % 2:
            self._new_page()
        return [place.cell for run in laid_out for page in run for place in page]

    def _draw_front(self) -> Front:
        front = Front(self._canvas, self._new_page)
        self._canvas.bookmark("Rules")
        has_room_to_spare = len(self._by_genre) == 1 < len(self._entries)
        drop = _TITLE_DROP * has_room_to_spare * self._margins.scale**4
        front.title(self._title, self._subtitle(), drop)
        for puzzles in self._by_genre.values():
            front.rules(puzzles)
        return front

    def _subtitle(self) -> str:
        entries = self._entries
        if len(entries) == 1:
            return _kind(entries[0]).removeprefix(f"{self._title}, ")
        genres = genre_titles(entries)
        named = "" if genres == self._title else f"{genres} "
        return ", ".join(filter(None, [f"{len(entries)} {named}puzzles", _grades(entries)]))

    def _draw_contents(self, front: Front, pages: list[list[Place]], with_solutions: bool) -> None:
        page_of = [number for number, page in enumerate(pages, 1) for _ in page]

        def lines_of(chapters: Sequence[Chapter]) -> list[ContentsLine]:
            lines, start = [], 0
            for title, run in chapters:
                grades = _grades(run).replace(title.lower(), "")
                detail = ", ".join(filter(None, [_numbers(start, len(run)), grades]))
                lines.append(ContentsLine(title, detail, page_of[start]))
                start += len(run)
            return lines + [ContentsLine("Solutions", "", len(pages) + 1)] * with_solutions

        if self._chapters[0].title:
            front.contents(lines_of(self._chapters))
        elif len(pages) > 1:
            # The finest division that there is room for.
            for name in _kind, lambda entry: genre_of(entry.puzzle).title, lambda _: "Puzzles":
                runs = groupby(self._entries, name)
                lines = lines_of([Chapter(title, list(run)) for title, run in runs])
                if front.has_room_for(lines):
                    front.contents(lines)
                    return

    def _draw_puzzles(self, laid_out: list[list[list[Place]]]) -> None:
        start, name_genre = 0, len(self._by_genre) > 1
        for (title, entries), pages in zip(self._chapters, laid_out, strict=True):
            for entry, place, number in self._fill(pages, "Puzzles", title, start):
                draw_puzzle(self._canvas, entry, place, number, name_genre)
            start += len(entries)

    def _fill(
        self, pages: list[list[Place]], part: str, chapter: str, start: int
    ) -> Iterator[tuple[Entry, Place, str]]:
        """Opens these pages in turn, and gives out their places from the entry `start` on."""
        for places in pages:
            area, is_first, last = self._new_page(), places is pages[0], start + len(places)
            if is_first:
                self._canvas.bookmark(chapter or part)
            numbers = f"{part} {start + 1}–{last}" if places[1:] else f"{part[:-1]} {last}"
            if is_first and chapter:
                self._draw_margins(area, chapter, _OPENING, numbers)
            else:
                named = f"{chapter} · {numbers}" if chapter not in ("", part) else numbers
                self._draw_margins(area, self._title, _RUNNING, named)
            for index, place in enumerate(places, start):
                yield self._entries[index], place.moved(area.left - self._area.left), str(index + 1)
                self._on_board()
            start = last

    def _new_page(self) -> Box:
        self._canvas.new_page()
        self._page += 1
        return self._margins.area(self._page)

    def _draw_margins(self, area: Box, title: str, style: Type, heading: str) -> None:
        canvas, scale = self._canvas, self._margins.scale
        rule = area.top - 5.5 * MM * scale
        taken = min(canvas.measure(heading, _RUNNING) + 0.1, area.width * 0.6)
        fit_line(canvas, area.left, rule - 5, title, style, area.width - taken - 4 * MM)
        fit_line(canvas, area.right, rule - 5, heading, _RUNNING, taken, "end")
        canvas.lines([(area.left, rule, area.right, rule)], 0.4, FAINT)
        middle, foot = area.left + area.width / 2, area.bottom + 9 * MM * max(scale, 0.6)
        canvas.text(middle, foot, str(self._page), _RUNNING, "middle")


def _kind(entry: Entry) -> str:
    puzzle = entry.puzzle
    return f"{genre_of(puzzle).title}, {puzzle.width} × {puzzle.height}"


def _numbers(start: int, length: int) -> str:
    return f"Nos. {start + 1}–{start + length}" if length > 1 else f"No. {start + 1}"


def _grades(entries: Sequence[Entry]) -> str:
    present = {entry.grade for entry in entries}
    grades = [grade for grade in Grade if grade in present]
    return " to ".join(dict.fromkeys(grades[:1] + grades[-1:]))

"""Home: the two genres, and the way to everything else."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from hashigane._genres import GENRES
from hashigane._puzzle import PACKS
from hashigane_app.draw.theme import BODY, CAPS, DISPLAY, HEADING, SMALL, STRONG, TITLE
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.genres.daily import dailies_of
from hashigane_app.play.clock import clock_text
from hashigane_app.play.wording import counted
from hashigane_app.store.progress import daily_records, streak

from ..input.actions import Action, ActionEvent, Phase
from ..parts.emblem import draw_emblem
from ..parts.pictures import figure_picture, thumbnail
from ..parts.titles import puzzle_facts, puzzle_title
from ..shell.page import Page
from ..widgets import (
    Button,
    Column,
    Flow,
    Grid,
    Icon,
    Label,
    Meter,
    Picture,
    Row,
    Space,
    Tile,
    Widget,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping

    from hashigane import Puzzle
    from hashigane_app.store import Record


# The height, in points, of all but the covers.
_WITHOUT_COVERS = 520
# In a window narrower than this, each genre's column keeps to the essentials.
_NARROW = 720
# In one narrower than this, the bottom row does without icons, to stay one row.
_WIDE = 850


class HomeScreen(Page):
    title = "Home"
    widest = 1000.0
    centred = True

    @property
    def header_height(self) -> float:
        return 0

    def prompts(self) -> dict[str, Action]:
        return {"Choose": Action.SELECT, "Settings": Action.MENU}

    def build(self) -> Widget:
        records, routes = self.app.store.records(), self.app.routes
        latest = next((record for record in records.values() if record.in_progress), None)
        masthead = Grid(
            self._wordmark(),
            self._continue(latest) if latest else None,
            least=330,
            gap=20,
            fill=True,
        )
        genres = Grid(
            *(self._genre(name, records) for name in GENRE_PARTS),
            least=160,
            gap=12 if self._narrow else 20,
            fill=True,
        )
        ways = (
            ("New puzzle", routes.new_puzzle, "plus"),
            ("Open", routes.open, "folder"),
            ("Editor", routes.drafts, "pencil"),
            ("Records", routes.records, "clock"),
            ("Progress", routes.progress, "records"),
            ("Settings", routes.settings, "settings"),
            ("Quit", self.app.host.quit, "power"),
        )
        has_icons = self.app.rect.width >= _WIDE
        others = Flow(
            *(
                Button(text, go, icon=i if has_icons else None, style="quiet")
                for text, go, i in ways
            ),
            gap=8,
            align="center",
        )
        return Column(masthead, genres, others, gap=18)

    def on_action(self, event: ActionEvent) -> bool:
        if event.phase is Phase.PRESS and event.action is Action.PASTE:
            self.app.routes.open_clipboard()
        elif event.phase is Phase.PRESS and event.action is Action.MENU:
            self.app.routes.settings()
        else:
            super().on_action(event)
        # There is nothing behind Home, and Back never quits.
        return True

    @property
    def _narrow(self) -> bool:
        return self.app.rect.width < _NARROW

    def _wordmark(self) -> Widget:
        side = 72 if self.roomy else 52
        seal = Picture("seal", lambda canvas, rect, _: draw_emblem(canvas, rect), side, side)
        name = Label("Hashigane", DISPLAY if self.roomy else TITLE)
        motto = Label("TWO PUZZLES OF PURE LOGIC", CAPS, "muted")
        return Row(seal, Column(name, motto, gap=-2), gap=18)

    def _continue(self, record: Record) -> Widget:
        puzzle = record.puzzle
        facts = [puzzle_facts(puzzle), clock_text(record.seconds), *["Practice"] * record.practice]
        words = Column(
            Label("CONTINUE", CAPS, "accent"),
            Label(puzzle_title(puzzle), STRONG, one_line=True),
            Label(" · ".join(facts), SMALL, "muted", one_line=True),
            gap=0,
        )
        return Tile(
            Row(
                thumbnail(puzzle, 58, 58, self.app.store, None if record.practice else record),
                words,
                Icon("play", "accent", 24),
                gap=14,
            ),
            on_press=partial(self.app.routes.play, puzzle),
            key="Continue",
            padding=10,
            theme=self.app.theme_of(puzzle.genre),
        )

    def _genre(self, genre: str, records: Mapping[Puzzle, Record]) -> Widget:
        theme, guide = self.app.theme_of(genre), GENRE_PARTS[genre].guide
        charts = [chart for pack in PACKS if pack.genre == genre for chart in pack.charts]
        solved = sum(record.solved for record in map(records.get, charts) if record)
        narrow = self._narrow
        least, most = (84, self.app.rect.width / 4) if narrow else (80, 280)
        room = self.app.rect.height - _WITHOUT_COVERS
        # A picture is not worth scrolling for, unless the page scrolls anyway.
        is_pictured = narrow or room >= least
        progress = Label(f"{solved} of {len(charts)} solved", SMALL, "muted", grows=False)
        title = Label(GENRES[genre].title, HEADING if narrow else TITLE)
        details = (
            Label(guide.motto, BODY, "muted"),
            Space(2),
            Row(Meter(solved / len(charts)), progress),
        )
        cover = Tile(
            figure_picture(genre, guide.cover, min(max(room, least), most))
            if is_pictured
            else None,
            Space(4) if is_pictured else None,
            Row(title, Icon("forward", "accent", 22), gap=4),
            *([progress] if narrow else details),
            on_press=partial(self.app.routes.charts, genre),
            key=GENRES[genre].title,
            gap=2,
            padding=11 if narrow else 14,
            theme=theme,
        )

        def small(icon: str, title: str, detail: Widget, on_press: Callable[[], None]) -> Widget:
            words = Column(Label(title, STRONG, one_line=True), detail, gap=0)
            line = Row(Icon(icon, "accent", 22), words, gap=10)
            return Tile(line, on_press=on_press, key=(title, genre), padding=11, theme=theme)

        facts = Label(_todays_standing(genre, records), SMALL, "muted", one_line=True)
        lessons = Label("Rules and tips", SMALL, "muted", one_line=True)
        course = Label(self._course_standing(genre), SMALL, "muted", one_line=True)
        learning = (Column if narrow else Row)(
            small("hint", "Course", course, partial(self.app.routes.course, genre)),
            small("book", "How to play", lessons, partial(self.app.routes.help, genre)),
        )
        daily = small("sun", "Today's puzzles", facts, partial(self.app.routes.dailies, genre))
        return Column(cover, daily, learning)

    def _course_standing(self, genre: str) -> str:
        done = sum(lesson for lesson, _ in self.app.store.course(genre).values())
        return f"{counted(done, 'lesson')} done" if done else "Lessons, drills"


def _todays_standing(genre: str, records: Mapping[Puzzle, Record]) -> str:
    played, today = daily_records(records.values(), genre), date.today()
    three = dailies_of(genre, today)[:-1]
    solved = sum(daily in played and played[daily].solved for daily in three)
    days = streak(played, today).current
    return f"{solved} of {len(three)} · {days}-day streak" if days else "Three every day"

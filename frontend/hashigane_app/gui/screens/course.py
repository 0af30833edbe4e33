"""A genre's course: a lesson and drills for each technique, easiest first."""

from functools import partial
from itertools import groupby

from hashigane._genres import GENRES
from hashigane_app.draw.theme import CAPS, HEADING, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.course import DRILLS, TechniqueProgress

from ..shell.page import Page
from ..shell.stack import Shell
from ..widgets import Button, Column, Icon, Label, Meter, Row, Space, Tile, Widget

# In a window narrower than this, in points, a line has room only for its words.
_WIDE = 560


class CourseScreen(Page):
    def __init__(self, app: Shell, genre: str) -> None:
        super().__init__(app)
        self.genre = self._genre = genre
        self.title = f"{GENRES[genre].title} course"
        self._lessons = GENRE_PARTS[genre].course

    def build(self) -> Widget:
        saved = self.app.store.course(self._genre)
        progress = {name: TechniqueProgress(*saved.get(name, ())) for name in self._lessons}
        done = sum(each.is_complete for each in progress.values())
        count = Label(f"{done} of {len(progress)} techniques", SMALL, "muted", grows=False)
        parts: list[Widget] = [Row(Meter(done / len(progress)), count), self._way_on(progress)]
        listed = {each.name: each for each in GENRES[self._genre].techniques.listed}
        for grade, names in groupby(self._lessons, lambda name: listed[name].grade):
            parts += Space(2), Label(grade.upper(), CAPS, "muted")
            parts += (self._line(name, listed[name].title, progress[name]) for name in names)
        return Column(*parts, gap=10)

    def _way_on(self, progress: dict[str, TechniqueProgress]) -> Widget:
        name = next((name for name, each in progress.items() if not each.is_complete), None)
        if name is None:
            return Label("You have finished the course. The drills never run out.", STRONG)
        route = self.app.routes.drill if progress[name].has_lesson else self.app.routes.lesson
        text = "Continue" if any(map(any, progress.values())) else "Begin"
        button = Button(
            text, partial(route, self._genre, name), icon="play", style="primary", key="On"
        )
        about = f"Each technique has a lesson and {DRILLS} drills. They cost no record."
        return Row(Label(about, SMALL, "muted"), button)

    def _line(self, name: str, title: str, progress: TechniqueProgress) -> Widget:
        routes, drills = self.app.routes, min(progress.drills, DRILLS)
        state = f"Lesson {'done' if progress.has_lesson else 'to do'} · {drills} of {DRILLS} drills"
        words = Row(
            Icon("check", "success", 22) if progress.is_complete else Icon("book", "muted", 22),
            Column(Label(title, HEADING), Label(state, SMALL, "muted"), gap=0),
            Label("Lesson", STRONG, "accent", grows=False)
            if self.app.rect.width >= _WIDE
            else None,
        )
        return Row(
            Tile(words, on_press=partial(routes.lesson, self._genre, name), key=("Lesson", name)),
            Button("Drill", partial(routes.drill, self._genre, name), key=("Drill", name)),
        )

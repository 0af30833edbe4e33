"""A lesson or a drill of the course, on a live board. Nothing is stored but that it was done."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from random import getrandbits
from typing import TYPE_CHECKING

from hashigane import parse
from hashigane._core import Budget
from hashigane_app.draw.theme import BODY, CAPS, HEADING, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.course import (
    DRILLS,
    ExerciseJournal,
    TechniqueProgress,
    best_exercise,
    new_drill,
)
from hashigane_app.play.session import Session

from ...input.actions import Action, Phase
from ...input.pointer import Gesture
from ...parts.arrangement import arrange
from ...parts.waiting import JobDialog
from ...widgets import Button, Card, Column, Label, Medal, Meter, Panel, Row
from .prompts import controls
from .screen import BoardScreen

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane_app.draw.shapes import Canvas, Rect
    from hashigane_app.jobs import Job
    from hashigane_app.play.course import Exercise
    from hashigane_app.play.intents import Intent
    from hashigane_app.play.ports import Journal

    from ...input.actions import ActionEvent
    from ...input.pointer import Pointer
    from ...shell.stack import Shell
    from ...widgets import Widget

_DRILL_SECONDS = 30.0
# The keys with which a player lets go of a selection, for so long after the last move.
_HABIT_SECONDS = 0.7


def open_lesson(app: Shell, genre: str, technique: str) -> None:
    puzzle = parse(GENRE_PARTS[genre].course[technique].puzzle)
    exercise = best_exercise(puzzle, technique, Budget())
    assert exercise is not None
    _show(app, ExerciseScreen(app, exercise, is_lesson=True))


def open_drill(app: Shell, genre: str, technique: str) -> None:
    lesson = GENRE_PARTS[genre].course[technique]
    work = partial(new_drill, parse(lesson.puzzle), lesson.drill_side, technique, getrandbits(48))

    def start(done: Callable[[Exercise], None], failed: Callable[[str], None]) -> Job:
        return app.jobs.start(work, done, failed, _DRILL_SECONDS)

    def show(exercise: Exercise) -> None:
        _show(app, ExerciseScreen(app, exercise, is_lesson=False))

    app.push(JobDialog(app, "Making a drill", start, show, failure="No drill was made"))


def _show(app: Shell, screen: ExerciseScreen) -> None:
    """Exercises never pile up."""
    if open_one := next((each for each in app.screens if isinstance(each, ExerciseScreen)), None):
        app.swap(open_one, screen)
    else:
        app.push(screen)


class ExerciseScreen(BoardScreen):
    hides_without_focus = False
    links_to_lessons = prompts_under_news = False

    def __init__(self, app: Shell, exercise: Exercise, *, is_lesson: bool) -> None:
        self._exercise, self._is_lesson = exercise, is_lesson
        self._technique, genre = exercise.passages[0].technique, exercise.board.puzzle.genre
        noun, idea = (
            GENRE_PARTS[genre].play.mark_noun,
            GENRE_PARTS[genre].course[self._technique].idea,
        )
        self._task = exercise.as_lesson(idea, noun) if is_lesson else exercise.as_drill(noun)
        self._genre, self._was_shown = genre, False
        self._done_at: float | None = None
        super().__init__(app, exercise.board.puzzle)
        self.title = "Lesson" if is_lesson else "Drill"
        self._label = Panel(app, self._build_label, takes_focus=False)
        self._ending = Panel(app, self._build_ending)

    def send(self, intent: Intent) -> None:
        super().send(intent)
        view = self.session.view
        self._was_shown |= bool(view.hint and view.hint.number and not view.hint.is_mistake)
        if self._done_at is None and not (self._left or view.mistakes):
            self._done_at = self.app.input_time()
            counts = not (self._is_lesson or self._was_shown)
            self.app.store.add_to_course(
                self._genre, self._technique, lesson=self._is_lesson, drill=counts
            )

    def on_action(self, event: ActionEvent) -> bool:
        if self._done_at is None or event.action is Action.MENU:
            return super().on_action(event)
        if self.app.input_time() < self._done_at + _HABIT_SECONDS:
            return True
        if event.action is Action.BACK and event.phase is Phase.PRESS:
            self.app.close(self)
        elif not self._ending.on_action(event):
            self._messages.on_action(event)
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        is_on_board = arrange(self.app.rect).board.contains(pointer.x, pointer.y)
        if not (self._done_at is not None and is_on_board and pointer.gesture is Gesture.PRESS):
            super().on_pointer(pointer)

    def on_focus(self, focused: bool) -> None:
        """There is no clock to protect."""

    @property
    def _left(self) -> int:
        values = self.session.view.board.values
        return sum(values.get(edge, 0) < mark for edge, mark in self._task.values.items())

    @property
    def _strays(self) -> bool:
        """Whether something is drawn that the exercise neither gave nor asks for."""
        expected = {**self._exercise.board.values, **self._task.values}
        values = self.session.view.board.values
        return any(mark > max(expected.get(edge, 0), 0) for edge, mark in values.items())

    @property
    def _saved(self) -> TechniqueProgress:
        return TechniqueProgress(*self.app.store.course(self._genre).get(self._technique, ()))

    def _open_session(self, puzzle: Puzzle, journal: Journal | None) -> Session:
        app, genre = self.app, replace(GENRE_PARTS[self._genre].play, scoring=None)
        journal = ExerciseJournal(self._exercise.board, genre)
        # The board is small enough to be judged at once.
        return Session(puzzle, genre, app.now, journal, None, app.input_time, self._task)

    def _foot(self) -> Panel:
        return super()._foot() if self._done_at is None else self._ending

    def _said(self) -> object:
        return super()._said(), self._left, self._strays, self._done_at

    def _draw_status(self, canvas: Canvas, side: Rect, gap: float, *, roomy: bool) -> float:
        if not roomy:
            return side.y
        box = side._replace(height=CAPS.line_height + 2)
        self._draw_panel(canvas, self._label, box, (self._left, self._done_at))
        return box.bottom + gap / 2

    def _build_label(self) -> Widget:
        whole = len(self._task.values)
        names = list(GENRE_PARTS[self._genre].course)
        text = f"LESSON {names.index(self._technique) + 1} OF {len(names)}"
        if not self._is_lesson:
            number = self._saved.drills + (self._done_at is None or self._was_shown)
            text = f"DRILL {number} OF {DRILLS}" if number <= DRILLS else "ONE MORE DRILL"
        return Row(Label(text, CAPS, "accent", grows=False), Meter(1 - self._left / whole))

    def _build_messages(self, *, to_read: bool = False) -> Widget:
        roomy, view = to_read or arrange(self.app.rect).roomy, self.session.view
        if self._done_at is not None:
            return self._praise(roomy)
        said = super()._build_messages(to_read=to_read)
        if view.mistakes and not view.hint:
            why = Label("Undo takes it back, and Hint shows why it is wrong.", SMALL, "muted")
            return Column(said, why, gap=6)
        if (
            view.hint
            and not view.hint.is_mistake
            and not (self._is_lesson and view.hint.next_press)
        ):
            whole = len(self._task.values)
            tally = Label(
                f"{whole - self._left} of {whole} places drawn", STRONG if roomy else SMALL
            )
            lines = controls(self.session.puzzle, view, self.app.input)
            aside = Label("That is right too, but not this step.", SMALL, "muted")
            return Column(
                said, tally if whole > 1 else None, aside if self._strays else None, lines, gap=6
            )
        return said

    def _praise(self, roomy: bool) -> Widget:
        drills = self._saved.drills
        if self._is_lesson:
            text = "Now find the same step yourself, on boards that you have not seen."
        elif self._was_shown:
            text = "A drill counts once you find its step without being shown."
        elif drills < DRILLS:
            text = f"{drills} of {DRILLS} drills done."
        else:
            text = f"You have done the drills of “{self._task.pages[0].title}”."
        title = Label("Well done", HEADING if roomy else STRONG, "success")
        heading = Row(Medal("check", "success", 32), title) if roomy else title
        return Card(
            heading, Label(text, BODY if roomy else SMALL), gap=6, padding=14 if roomy else 7
        )

    def _build_ending(self) -> Widget:
        routes, names = self.app.routes, list(GENRE_PARTS[self._genre].course)
        later = names[names.index(self._technique) + 1 :]
        drill = partial(routes.drill, self._genre, self._technique)
        if self._is_lesson or self._saved.drills < DRILLS or not later:
            onward = Button("Drill" if self._is_lesson else "Next drill", drill, style="primary")
        else:
            onward = Button(
                "Next lesson", partial(routes.lesson, self._genre, later[0]), style="primary"
            )
        return Column(onward, Button("Back", partial(self.app.close, self)), gap=6)

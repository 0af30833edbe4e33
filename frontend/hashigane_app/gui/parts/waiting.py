"""The dialog that stands in while a job runs, so that it can be cancelled."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import HEADING, SMALL
from hashigane_app.play.wording import sentence
from hashigane_app.store.progress import daily_records

from ..shell.dialogs import Dialog
from ..widgets import Button, Column, DrawState, Flow, Label, Row, Widget

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane._make import PuzzleRequest
    from hashigane_app.genres.daily import Daily
    from hashigane_app.jobs import Job

    from ..shell.stack import Shell

Result = TypeVar("Result")

# Most jobs end sooner than this, and their dialog is never seen.
_GRACE = 0.2
_SPINNER_FRAME = 1 / 24


class JobDialog(Dialog, Generic[Result]):
    widest = 380.0

    def __init__(
        self,
        app: Shell,
        title: str,
        start: Callable[[Callable[[Result], None], Callable[[str], None]], Job],
        then: Callable[[Result], object],
        *,
        failure: str,
        detail: str = "",
    ) -> None:
        """`start` takes the job's two callbacks. `failure` is the title of the bad news."""
        super().__init__(app)
        self.title, self._detail = title, detail
        self.opened += _GRACE
        self._job = start(
            lambda result: self.finish(partial(then, result)),
            lambda cause: self.finish(partial(app.tell, failure, sentence(cause))),
        )

    def build(self) -> Widget:
        words = Column(
            Label(self.title, HEADING),
            Label(self._detail, SMALL, "muted") if self._detail else None,
            gap=2,
        )
        cancel = Flow(Button("Cancel", self.cancel), align="right")
        return Column(Row(_Spinner(self.app), words, gap=16), cancel)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        if self.app.now() < self.opened:
            self.app.redraw(self.opened - self.app.now())
        else:
            super().draw(canvas, rect)

    def on_close(self) -> None:
        self._job.cancel()


class _Spinner(Widget):
    def __init__(self, app: Shell) -> None:
        self._app = app

    def natural_width(self) -> float:
        return 32

    def measure(self, width: float) -> float:
        return 32

    def draw(self, canvas: Canvas, state: DrawState) -> None:
        angle = 0.0
        if not self._app.settings.reduced_motion:
            angle = self._app.now() * 4 % math.tau
            self._app.redraw(_SPINNER_FRAME)
        canvas.arc(*self.rect.centre, 14, state.theme.well, 3)
        canvas.arc(*self.rect.centre, 14, state.theme.accent, 3, start=angle, sweep=1.8)


def play_daily(app: Shell, daily: Daily) -> None:
    if record := daily_records(app.store.records().values(), daily.genre).get(daily):
        app.routes.play(record.puzzle)
    else:
        generate_and_play(app, daily.request())


def generate_and_play(app: Shell, request: PuzzleRequest) -> None:
    """Unless a seed fixes the puzzle, Next makes another like it."""
    another = partial(generate_and_play, app, request) if request.seed is None else None
    app.push(
        JobDialog(
            app,
            "Making your puzzle",
            partial(app.jobs.generate, request),
            partial(app.routes.play, on_next=another),
            failure="No puzzle was made",
            detail="Large and hard ones take longer.",
        )
    )

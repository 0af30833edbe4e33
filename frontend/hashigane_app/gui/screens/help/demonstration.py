"""Watch how to play: a captioned game that plays itself."""

from __future__ import annotations

from math import floor, hypot
from typing import TYPE_CHECKING

from hashigane_app.draw.boards import BoardPainter, Scene, viewport_in
from hashigane_app.draw.shapes import Font, Rect
from hashigane_app.draw.theme import CAPS, HEADING, SMALL
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.demonstration import Demonstration
from hashigane_app.play.intents import Resize

from ...input.actions import Action, Phase
from ...parts.arrangement import arrange
from ...parts.controls import signal_of
from ...parts.scoreboard import Scoreboard
from ...shell.screen import Screen
from ...shell.stack import FRAME
from ...widgets import Button, Column, Grid, Label, Panel, Row

if TYPE_CHECKING:
    from hashigane_app.draw.shapes import Canvas

    from ...input.actions import ActionEvent
    from ...input.pointer import Pointer
    from ...shell.stack import Shell
    from ...widgets import Widget

_CAPTION = Font(20)
# A window that was not drawn for a while does not make up for all of it.
_LONGEST_GAP = 0.25
_ARROW = ((0, 0), (0, 21), (5.6, 16), (15, 15))


class DemonstrationScreen(Screen):
    title = "Watch how to play"

    def __init__(self, app: Shell, genre: str) -> None:
        super().__init__(app)
        self.genre = self._genre = genre
        self._script = GENRE_PARTS[genre].view.script
        self._header = Panel(app, self._build_header, takes_focus=False)
        self._caption = Panel(app, self._build_caption, takes_focus=False)
        self._buttons = Panel(app, self._build_buttons)
        self._drawn_at: float
        self._shown: object
        self._replay()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        board, header, side, gap, roomy = arrange(rect)
        demonstration, theme = self.demonstration, self.theme
        session = demonstration.session
        session.handle(Resize(*viewport_in(board)))
        self._run()
        scene = Scene.of(session.puzzle, session.view)
        self._painter.draw(canvas, board, session.layout, scene, theme, demonstration.seconds)
        if not session.view.outcome:
            self._draw_pointer(canvas)

        self._header.draw(canvas, header, theme)
        height = self._buttons.measure(side.width)
        buttons = Rect(side.x, side.bottom - height, side.width, height)
        self._buttons.draw(canvas, buttons, theme)
        bottom = buttons.y - gap
        if roomy and (score := session.view.score):
            height = Scoreboard.height(None, score, roomy=True)
            bottom -= height
            self._scoreboard.draw(
                canvas, Rect(side.x, bottom, side.width, height), theme, None, score
            )
        self._caption.draw(canvas, side._replace(height=bottom - side.y), theme)

    def on_action(self, event: ActionEvent) -> bool:
        if event.action is Action.PAUSE and event.phase is Phase.PRESS:
            self._toggle()
            return True
        return self._buttons.on_action(event)

    def on_pointer(self, pointer: Pointer) -> None:
        for panel in self._header, self._caption, self._buttons:
            panel.on_pointer(pointer)

    def _run(self) -> None:
        demonstration, now = self.demonstration, self.app.now()
        if self._playing:
            demonstration.advance(min(now - self._drawn_at, _LONGEST_GAP))
            changes = demonstration.session.take_changes()
            self._painter.note(changes, animate=not self.app.settings.reduced_motion)
            if signal := signal_of(changes.effects):
                self.app.signal(signal)
            self.app.redraw(FRAME)
        self._drawn_at = now
        self._playing &= not demonstration.ended
        if (shown := (demonstration.segment, self._playing, demonstration.ended)) != self._shown:
            self._shown = shown
            self._caption.refresh()
            self._buttons.refresh()

    def _replay(self) -> None:
        self.demonstration = Demonstration(self._genre, GENRE_PARTS[self._genre].play, self._script)
        self._painter = BoardPainter(GENRE_PARTS[self._genre].view.renderer)
        self._scoreboard = Scoreboard(self.app)
        self._playing, self._drawn_at = True, self.app.now()
        self._shown = None

    def _toggle(self) -> None:
        self._playing, self._drawn_at = not self._playing, self.app.now()

    def _step(self) -> None:
        self._playing = False
        self.demonstration.step()
        self._painter.note(self.demonstration.session.take_changes(), animate=False)

    def _draw_pointer(self, canvas: Canvas) -> None:
        theme = self.theme
        x, y = self.demonstration.session.layout.to_pixels(*self._off_the_clue())
        if self.demonstration.pressed:
            canvas.circle(x, y, 15, theme.accent.fade(0.25), stroke=theme.accent, width=2)
        tip, left, notch, right = corners = [(x + across, y + down) for across, down in _ARROW]
        for start, end in zip(corners, [*corners[1:], tip], strict=True):
            canvas.line(*start, *end, theme.card, 5)
        for corner in left, right:
            canvas.triangle(tip, corner, notch, theme.ink)
        canvas.line(*tip, *notch, theme.ink, 1.5)

    def _off_the_clue(self) -> tuple[float, float]:
        """The pointer's place in cells, eased aside where it would hide a number."""
        x, y = self.demonstration.pointer
        session, row, column = self.demonstration.session, floor(y), floor(x)
        if not (session.layout.has((row, column)) and session.puzzle.grid[row][column]):
            return x, y
        aside = 0.22 * max(1 - 2 * hypot(x - column - 0.5, y - row - 0.5), 0)
        return x + aside, y + aside

    def _build_header(self) -> Widget:
        back = Button("", self.app.back, icon="back")
        return Row(back, Label(self.title, HEADING if arrange(self.app.rect).roomy else SMALL))

    def _build_caption(self) -> Widget:
        roomy = arrange(self.app.rect).roomy
        count = f"{self.demonstration.segment + 1} OF {len(self._script.segments)}"
        caption = Label(self.demonstration.caption, _CAPTION if roomy else SMALL)
        return Column(Label(count, CAPS, "accent"), caption, gap=8 if roomy else 2)

    def _build_buttons(self) -> Widget:
        roomy, ended = arrange(self.app.rect).roomy, self.demonstration.ended
        toggle = "Pause" if self._playing else "Play"
        buttons = (
            (toggle, "Pause", toggle.lower(), None if ended else self._toggle),
            ("Step", "Step", "step", None if ended else self._step),
            ("Replay", "Replay", "restart", self._replay),
        )
        return Grid(
            *(
                Button(text if roomy else "", act, icon=None if roomy else icon, key=key)
                for text, key, icon, act in buttons
            ),
            least=38,
            gap=8 if roomy else 3,
            fill=True,
        )

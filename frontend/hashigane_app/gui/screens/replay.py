"""The player's own solve, played back from its log."""

from collections.abc import Sequence

from hashigane import Puzzle
from hashigane_app.draw.boards import BoardPainter, Scene, viewport_in
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import CAPS, HEADING, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.events import Event
from hashigane_app.play.layout import Layout
from hashigane_app.play.playback import Playback

from ..input.actions import Action, ActionEvent, Device, Phase
from ..input.pointer import Pointer
from ..parts.arrangement import arrange
from ..parts.prompts import prompt_lines
from ..parts.titles import puzzle_title
from ..shell.screen import Screen
from ..shell.stack import FRAME, Shell
from ..widgets import Button, Column, Extras, Grid, Label, Meter, Panel, Row, Widget

_SPEEDS = (1, 3, 9)
_SECONDS_A_STEP = 0.45
_STEPS = {Action.UNDO: -1, Action.REDO: 1}


class ReplayScreen(Screen):
    title = "Your solve"

    def __init__(self, app: Shell, puzzle: Puzzle, log: Sequence[Event]) -> None:
        super().__init__(app)
        self.genre, self._puzzle = puzzle.genre, puzzle
        self.playback = Playback(puzzle, GENRE_PARTS[puzzle.genre].play, log)
        self._painter = BoardPainter(GENRE_PARTS[puzzle.genre].view.renderer)
        self._layout = Layout(puzzle.width, puzzle.height)
        self._header = Panel(app, self._build_header, takes_focus=False)
        self._caption = Panel(app, self._build_caption, takes_focus=False)
        self._buttons = Panel(app, self._build_buttons)
        self._speed = _SPEEDS[0]
        # None while paused.
        self._next_step_at: float | None = app.now() + _SECONDS_A_STEP

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        board, header, side, gap, _ = arrange(rect)
        if viewport_in(board) != self._layout.viewport:
            self._layout.resize(viewport_in(board))
            self._layout.fit()
        self._run()
        scene = Scene(self._puzzle.genre, self._puzzle.grid, self.playback.game.board)
        if self._painter.draw(canvas, board, self._layout, scene, self.theme, self.app.now()):
            self.app.redraw(FRAME)
        self._header.draw(canvas, header, self.theme)
        height = self._buttons.measure(side.width)
        self._buttons.draw(
            canvas, Rect(side.x, side.bottom - height, side.width, height), self.theme
        )
        self._caption.draw(canvas, side._replace(height=side.height - height - gap), self.theme)

    def on_action(self, event: ActionEvent) -> bool:
        if event.action is Action.PAUSE and event.phase is Phase.PRESS:
            self._toggle()
        elif event.action in _STEPS and event.phase is not Phase.RELEASE:
            self._step(_STEPS[event.action])
        else:
            return self._buttons.on_action(event)
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        for panel in self._header, self._caption, self._buttons:
            panel.on_pointer(pointer)

    def _run(self) -> None:
        now = self.app.now()
        if self._next_step_at is not None and now >= self._next_step_at:
            self._next_step_at = now + _SECONDS_A_STEP / self._speed
            self._go_to(self.playback.step + 1)
        if self._next_step_at is not None:
            self.app.redraw(self._next_step_at - now)

    def _go_to(self, step: int) -> None:
        animate = step > self.playback.step and not self.app.settings.reduced_motion
        self._painter.note(self.playback.go_to(step), animate=animate)
        if self.playback.step == self.playback.length:
            self._next_step_at = None
        self._caption.refresh()
        self._buttons.refresh()

    def _toggle(self) -> None:
        if self.playback.step == self.playback.length:
            self._go_to(0)
        self._next_step_at = self.app.now() + FRAME if self._next_step_at is None else None
        self._buttons.refresh()

    def _step(self, by: int) -> None:
        self._next_step_at = None
        self._go_to(self.playback.step + by)

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]

    def _build_header(self) -> Widget:
        font = HEADING if arrange(self.app.rect).roomy else SMALL
        return Row(Button("", self.app.back, icon="back"), Label(self.title, font))

    def _build_caption(self) -> Widget:
        playback, attempt = self.playback, self.playback.game.attempt
        return Column(
            Label(puzzle_title(self._puzzle), STRONG, one_line=True),
            Label(f"STEP {playback.step} OF {playback.length}", CAPS, "accent", one_line=True),
            Meter(playback.step / max(playback.length, 1)),
            Label(f"{attempt.score.points:,} points", SMALL, "muted") if attempt.scored else None,
            None if self.app.input.device is Device.MOUSE else self._prompts(),
            gap=8 if arrange(self.app.rect).roomy else 2,
        )

    def _prompts(self) -> Widget:
        actions = {"Step back": Action.UNDO, "Step on": Action.REDO, "Back": Action.BACK}
        prompts = {text: self.app.input.prompt(action) for text, action in actions.items()}
        return Extras(*prompt_lines(prompts), gap=5)

    def _build_buttons(self) -> Widget:
        is_paused = self._next_step_at is None
        gap = 8 if arrange(self.app.rect).roomy else 3
        steps = (
            Button("", self._toggle, icon="play" if is_paused else "pause", key="Pause"),
            Button("", lambda: self._step(-1), icon="back", key="Step back"),
            Button("", lambda: self._step(1), icon="forward", key="Step"),
        )
        return Column(
            Grid(*steps, least=38, gap=gap, fill=True),
            Button(f"Speed ×{self._speed}", self._change_speed, key="Speed"),
            gap=gap,
        )

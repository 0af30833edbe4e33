"""Forwards input to a session as intents, and draws its view."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from hashigane_app.draw.boards import BoardPainter, Scene, viewport_in
from hashigane_app.draw.shapes import Rect
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.intents import (
    Answer,
    Arrow,
    Command,
    Hide,
    HideReason,
    PointerLeave,
    Resize,
    Show,
)
from hashigane_app.play.session import Session
from hashigane_app.play.view import Cue, HintStage

from ...input.actions import Action, Device, Phase
from ...input.pointer import Gesture, Pointer
from ...parts.arrangement import TALL_SIDE, arrange
from ...parts.controls import action_intent, pointer_intent, signal_of
from ...parts.scoreboard import Scoreboard
from ...shell.dialogs import Menu, Question
from ...shell.screen import Screen
from ...shell.stack import FRAME
from ...widgets import Option, Panel
from .cursor import StoredCursor
from .finish import compared_view, finish_buttons
from .hint_panel import HintPanel
from .hud import Hud, MessagesDialog
from .menu import copy_link, menu_lines, pad_options, puzzle_options
from .messages import Messages, said
from .pad import HeldLock, goes_on, turns_the_page
from .panels import Panels

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane_app.draw.shapes import Canvas
    from hashigane_app.play.intents import Intent
    from hashigane_app.play.ports import Journal
    from hashigane_app.play.view import View

    from ...input.actions import ActionEvent
    from ...shell.stack import Shell
    from ...widgets import Widget

_PAGES = (Action.PAGE_UP, Action.PAGE_DOWN)
# In points: the room beside the messages for their scroll bar.
_GUTTER = 10
# Below this height the side has no room for both large figures and the prompts.
_LOW_SIDE = 500
# The keys that let go of a selection, and for how long after the finish they still mean that.
_DESELECTING = (Action.SELECT, Action.CLEAR, Action.BACK)
_HABIT_SECONDS = 1.5
HINT_PATIENCE = 0.15


class BoardScreen(Screen):
    hides_without_focus = True
    links_to_lessons = True
    prompts_under_news = True

    def __init__(
        self,
        app: Shell,
        puzzle: Puzzle,
        journal: Journal | None = None,
        on_next: Callable[[], object] | None = None,
    ) -> None:
        """Without a journal it is a play-test, and nothing is stored."""
        super().__init__(app)
        self.genre = puzzle.genre
        self.session = self._open_session(puzzle, journal)
        self.is_stored = journal is not None
        self._painter = BoardPainter(GENRE_PARTS[puzzle.genre].view.renderer)
        self._scoreboard = Scoreboard(app)
        hud = Hud(app, self.session, self.send, self._open_menu, play_test=not journal)
        self.title = hud.title
        self._header = Panel(app, hud.header, takes_focus=False)
        self._heading = Panel(app, hud.heading, takes_focus=False)
        self._progress = Panel(app, hud.progress, takes_focus=False)
        self._messages = Panel(app, self._build_messages, padding=(_GUTTER, 3), takes_focus=False)
        self._tools = Panel(app, hud.tools, takes_focus=False)
        self._hints = HintPanel(app, self.session, self.send, links=self.links_to_lessons)
        self._hint_buttons = Panel(app, self._hints.buttons, takes_focus=False)
        self._finish = Panel(
            app,
            partial(
                finish_buttons, app, self.session, self.send, on_next, is_stored=self.is_stored
            ),
        )
        self._pause_notice = Panel(
            app, hud.pause_notice, padding=(12, 12), widest=260, centred=True
        )
        self._panels = Panels(app)
        self._drawn_view: View | None = None
        self._deselects_until = -math.inf
        self._asking = False
        self._pressed_on_board = False
        self._board_rect = Rect(0, 0, 0, 0)
        self._held_lock = HeldLock()
        self._place_board()
        self._cursor = StoredCursor(app.store, self.session) if journal else None
        if app.input.device is not Device.MOUSE:
            self.session.handle(Command.SHOW_CURSOR)
        self.on_focus(app.focused)

    def send(self, intent: Intent) -> None:
        if intent is Command.HINT and self._is_thinking():
            # Or the keys that follow this press would overtake the move that it plays.
            self.app.await_job(HINT_PATIENCE)
        elif intent is Command.HINT and self._hints.read_on(self._messages):
            return
        self.session.fills = self.app.settings.fill_on_click
        self.session.handle(intent)
        self._catch_up(intent)

    def _open_session(self, puzzle: Puzzle, journal: Journal | None) -> Session:
        app, genre = self.app, GENRE_PARTS[puzzle.genre].play
        return Session(puzzle, genre, app.now, journal, app.jobs, app.input_time)

    # Input

    def on_action(self, event: ActionEvent) -> bool:
        self._tick_held_lock()
        view, action = self.session.view, event.action
        self._held_lock.hear(event, view, self.app.input_time())
        if view.outcome or action in (Action.MENU, *_PAGES) or turns_the_page(event, view):
            self._lay_out_side()
        if action is Action.MENU and event.phase is Phase.PRESS:
            self._open_menu(with_settings=event.device is Device.PAD)
        elif action is Action.COPY and event.phase is Phase.PRESS:
            copy_link(self.app, self.session.puzzle)
        elif action in _PAGES or (turns_the_page(event, view) and self._messages.scroll.limit):
            self._messages.on_action(event)
        elif action in _DESELECTING and self.app.input_time() < self._deselects_until:
            if event.phase is Phase.PRESS:
                self._deselects_until = -math.inf
        elif view.outcome and not view.rules_open and self._finish.on_action(event):
            pass
        elif action is Action.NEXT and view.hint and view.hint.letters:
            if event.phase is Phase.PRESS:
                self._hints.light_next_letter()
        elif goes_on(event, view, GENRE_PARTS[self.session.puzzle.genre].view):
            self.send(Command.NEXT_UNFINISHED)
        elif intent := action_intent(event):
            if intent in (Command.LOCK, Command.LOCK_GROUP):
                # It acts at the cursor, wherever the pointer is.
                self.session.handle(Command.SHOW_CURSOR)
            self.send(intent)
            if isinstance(intent, Arrow) and not view.outcome:
                self._allow_for_habit()
        return True

    def on_pointer(self, pointer: Pointer) -> None:
        gesture = pointer.gesture
        dragging = gesture in (Gesture.DRAG, Gesture.RELEASE)
        on_board = self._board_rect.contains(pointer.x, pointer.y) and not self.session.view.hidden
        if gesture is Gesture.PRESS:
            self._pressed_on_board = on_board
            if not on_board:
                self._lay_out_side()
        to_board = self._pressed_on_board if dragging else on_board
        self.send(pointer_intent(pointer) if to_board else PointerLeave())
        if not (dragging and to_board):
            for panel in self._panels.shown:
                panel.on_pointer(pointer)

    def on_interrupt(self) -> None:
        self._held_lock.let_go()
        self.session.handle(Command.LET_GO)

    def on_show(self) -> None:
        self.session.handle(Show(HideReason.OTHER_SCREEN))

    def on_hide(self) -> None:
        self.session.handle(Hide(HideReason.OTHER_SCREEN))

    def on_focus(self, focused: bool) -> None:
        self.session.handle((Show if focused else Hide)(HideReason.NO_FOCUS))

    def on_pad_lost(self) -> None:
        self.session.handle(Hide(HideReason.PAUSE))

    def on_close(self) -> None:
        if self._cursor:
            self._cursor.save()
        self.session.close()

    def _is_thinking(self) -> bool:
        hint = self.session.view.hint
        return hint is not None and hint.stage is HintStage.THINKING

    def _lay_out_side(self) -> None:
        """Undo must be usable as soon as there is a move, even one that no frame has shown."""
        if self.session.view is not self._drawn_view:
            self.app.lay_out()

    def _allow_for_habit(self) -> None:
        """Whoever builds the last bridge from a selected island goes on to let go of the island.

        That press must not choose Next or Back before the finish has been seen.
        """
        if self.session.view.outcome:
            self._deselects_until = self.app.input_time() + _HABIT_SECONDS

    # Drawing

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self._place_board()
        self.session.tick()
        self._tick_controls()
        self._catch_up()
        with self.session.at_rest() as view:
            self._draw_view(canvas, view)
        if (delay := self.session.next_tick()) is not None:
            self.app.redraw(delay)

    def _draw_view(self, canvas: Canvas, view: View) -> None:
        before, self._drawn_view = self._drawn_view, view
        # A move's own frame is the one that the player waits for. The words follow in the next.
        is_a_move = before and before.board is not view.board and not (before.hint or view.outcome)
        self._hints.follow(self._messages)
        with self._panels.frame(may_lag=(self._messages, self._progress) if is_a_move else ()):
            self._draw_board(canvas, view)
            self._draw_side(canvas, view)

    def _tick_held_lock(self) -> None:
        if due := self._held_lock.due:
            now = self.app.input_time()
            self.app.redraw(due - now)
            if command := self._held_lock.take_command(self.session.view, now):
                self.send(command)

    def _tick_controls(self) -> None:
        self._tick_held_lock()
        now, view = self.app.now(), self.session.view
        if self._cursor:
            self._cursor.save_if_due(now)
        # A controller may be found after the board has opened.
        if self.app.input.device is Device.PAD and not (view.focus.cursor_shown or view.outcome):
            self.session.handle(Command.SHOW_CURSOR)

    def _place_board(self) -> None:
        if (rect := arrange(self.app.rect).board) != self._board_rect:
            self._board_rect = rect
            self.session.handle(Resize(*viewport_in(rect)))

    def _draw_board(self, canvas: Canvas, view: View) -> None:
        session, settings, theme = self.session, self.app.settings, self.theme
        if view.hidden:
            canvas.rect(self._board_rect, theme.card, stroke=theme.line)
            self._draw_panel(canvas, self._pause_notice, self._board_rect, view.hidden)
            return
        scene = Scene.of(
            session.puzzle,
            view,
            show_faults=settings.show_broken_rules,
            show_remaining=settings.show_remaining,
        )
        if lit := self._hints.lit_cell:
            scene = replace(scene, lit=lit)
        if scene.focus and isinstance(self.app.screen, Menu):
            # The menu's Lock and Auto-complete act where the cursor is, even for the mouse.
            scene = replace(scene, focus=scene.focus._replace(cursor_shown=True))
        glide = not settings.reduced_motion
        now = self.app.now()
        if self._painter.draw(
            canvas, self._board_rect, session.layout, scene, theme, now, glide=glide
        ):
            self.app.redraw(FRAME)

    def _draw_side(self, canvas: Canvas, view: View) -> None:
        _, header, side, gap, roomy = arrange(self.app.rect)
        self._draw_panel(canvas, self._header, header, (bool(view.hidden), bool(view.outcome)))
        top = self._draw_status(canvas, side, gap, roomy=roomy)
        state = view.available, view.note_mode, view.in_trial, view.rules_open, view.hidden
        feet: dict[Panel, object] = {self._foot(): (state, bool(view.hint))}
        if view.hint and not view.hidden and self._tools in feet:
            # Where room is short, the tools are left to the menu.
            feet = feet if roomy else {}
            feet[self._hint_buttons] = view.available, view.hint.next_press, self._hints.has_more
        bottom = side.bottom
        for foot, made_from in feet.items():
            self._panels.refresh(foot, made_from)
            height = foot.measure(side.width)
            self._draw_panel(
                canvas, foot, Rect(side.x, bottom - height, side.width, height), made_from
            )
            bottom -= height + gap / 2
        box = Rect(side.x, top, side.width, max(bottom - top, 0)).inset(-_GUTTER, 0)
        self._draw_panel(canvas, self._messages, box, self._said())
        self._hints.see(self._messages)

    def _foot(self) -> Panel:
        return self._finish if self.session.view.outcome else self._tools

    def _said(self) -> object:
        return said(self.session.view), self._hints.lit

    def _draw_status(self, canvas: Canvas, side: Rect, gap: float, *, roomy: bool) -> float:
        """The name, the scoreboard and the progress. Returns where they end."""
        view, top = self.session.view, side.y
        # In a low window they give way to what is being said.
        talking = view.hint or view.rules_open or (not roomy and (view.notice or view.outcome))
        crowded = bool(talking) and side.height < TALL_SIDE
        if (view.practice and not view.hint) or not crowded:
            labels = view.practice, view.aided
            self._panels.refresh(self._heading, labels)
            box = side._replace(height=self._heading.measure(side.width))
            self._draw_panel(canvas, self._heading, box, labels)
            top = box.bottom + gap
        seconds = self.session.seconds if self.app.settings.show_clock or view.outcome else None
        if seconds is not None and not (view.hidden or view.outcome):
            self.app.redraw(1 - seconds % 1)
        is_large = roomy and not crowded and side.height >= _LOW_SIDE
        is_squeezed = bool(view.hint) and not roomy
        if not is_squeezed and (height := Scoreboard.height(seconds, view.score, roomy=is_large)):
            box = Rect(side.x, top, side.width, height)
            self._scoreboard.draw(canvas, box, self.theme, seconds, view.score)
            top = box.bottom + gap / 2
        if roomy and not (crowded or view.hidden):
            box = Rect(side.x, top, side.width, 20)
            self._draw_panel(canvas, self._progress, box, len(view.board.satisfied))
            top = box.bottom + gap
        return top

    def _draw_panel(self, canvas: Canvas, panel: Panel, rect: Rect, state: object) -> None:
        self._panels.draw(canvas, panel, rect, state, self.theme)

    def _build_messages(self, *, to_read: bool = False) -> Widget:
        hint, roomy = self.session.view.hint, to_read or arrange(self.app.rect).roomy
        return Messages(
            self.session.puzzle,
            compared_view(self.app, self.session, is_stored=self.is_stored),
            self.app.input,
            None if to_read else self.send,
            roomy=roomy,
            hint=self._hints.card(hint, roomy=roomy, to_read=to_read) if hint else None,
            tall=arrange(self.app.rect).side.height >= TALL_SIDE,
            show_faults=self.app.settings.show_broken_rules,
        ).build(prompts_under_news=self.prompts_under_news and not to_read)

    # What the session asks for

    def _catch_up(self, intent: Intent | None = None) -> None:
        changes = self.session.take_changes()
        self._painter.note(changes, animate=not self.app.settings.reduced_motion)
        if signal := signal_of(changes.effects, intent):
            self.app.signal(signal)
        if any(effect.cue is Cue.LEAVE for effect in changes.effects):
            self.app.close(self)
        elif (question := self.session.view.question) and not self._asking:
            self._asking = True
            *offers, cancel = question.options
            options = [Option(text, partial(self._answer, n)) for n, text in enumerate(offers)]
            refuse = partial(self._answer, len(offers))
            self.app.push(
                Question(
                    self.app,
                    question.title,
                    question.text,
                    options,
                    cancel=cancel,
                    on_cancel=refuse,
                )
            )

    def _answer(self, option: int) -> None:
        self._asking = False
        self.send(Answer(option))

    def _open_menu(self, *, with_settings: bool = False) -> None:
        app, view = self.app, self.session.view
        extras = self._hints.options()
        extras += puzzle_options(app, self.session.puzzle, view, editable=self.is_stored)
        if self._messages.scroll.limit:
            reader = partial(MessagesDialog, app, partial(self._build_messages, to_read=True))
            extras.insert(0, Option("Read the whole panel", lambda: app.push(reader()), "book"))
        if with_settings:
            app.routes.settings(self.genre, pad_options(view, self.send, extras))
            return
        settings = Option("Settings", partial(app.routes.settings, self.genre), "settings")
        app.push(Menu(app, self.title, menu_lines(view, self.send, settings, extras)))

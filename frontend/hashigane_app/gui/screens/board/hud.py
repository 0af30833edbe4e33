"""The buttons and labels around the board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane_app.draw.theme import SMALL, STRONG, TITLE
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.intents import Command, HideReason
from hashigane_app.play.limit import limit_of, usual_limit

from ...input.actions import Action, Device
from ...parts.arrangement import arrange
from ...parts.controls import ACTIONS
from ...parts.titles import puzzle_facts, puzzle_title, title_parts
from ...shell.dialogs import Dialog
from ...widgets import Badge, Button, Column, Flow, Grid, Label, Medal, Meter, Row, Space

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane_app.play.session import Session

    from ...shell.stack import Shell
    from ...widgets import Widget

# Points that a row of all six tools needs, as icons.
_ALL_ICONS_WIDTH = 6 * 40 + 5 * 3


class Hud:
    """Each method builds one panel from the session's present view."""

    def __init__(
        self,
        app: Shell,
        session: Session,
        send: Callable[[Command], object],
        open_menu: Callable[[], object],
        *,
        play_test: bool,
    ) -> None:
        self._app, self._session, self._send = app, session, send
        self._open_menu = open_menu
        self._genre = GENRE_PARTS[session.puzzle.genre].view
        self._to_satisfy = self._genre.to_satisfy(session.puzzle.grid)
        self.title = "Play-test" if play_test else puzzle_title(session.puzzle)
        self._name, *self._day = [self.title] if play_test else title_parts(session.puzzle)

    def header(self) -> Widget:
        view, roomy = self._session.view, self._roomy
        pause = None if view.outcome else partial(self._send, Command.PAUSE)
        return Row(
            Button("", self._app.back, icon="back", key="Leave"),
            Space() if roomy else None,
            Button("", pause, icon="play" if view.hidden else "pause", key="Pause"),
            Button(
                "Menu" if roomy else "",
                self._open_menu,
                icon="menu",
                prompt=self._prompt(Action.MENU) if roomy else "",
                key="Menu",
            ),
            gap=8,
        )

    def heading(self) -> Widget:
        puzzle, view = self._session.puzzle, self._session.view
        facts = [*self._day, puzzle_facts(puzzle)]
        if limit_of(puzzle) != usual_limit(puzzle.genre):
            facts.append(GENRE_PARTS[puzzle.genre].view.limit.note(limit_of(puzzle)))
        return Column(
            Label(self._name, TITLE if self._roomy else STRONG, one_line=True),
            Flow(
                Label(" · ".join(facts), SMALL, "muted"),
                Badge("Practice", "accent") if view.practice else None,
                Badge("With help") if view.aided else None,
                gap=8 if self._roomy else 3,
            ),
            gap=0,
        )

    def progress(self) -> Widget:
        done, whole = len(self._session.view.board.satisfied), self._to_satisfy
        text = f"{done:,} of {whole:,} {self._genre.satisfied_noun}"
        return Row(Meter(done / whole), Label(text, SMALL, "muted", grows=False))

    def tools(self) -> Widget:
        view = self._session.view
        tools = [
            self._tool("Undo", Command.UNDO, "undo"),
            self._tool("Redo", Command.REDO, "redo"),
            self._tool("Hint", Command.HINT, "hint"),
            self._tool("Rules", Command.RULES, "book", selected=view.rules_open),
            self._tool("Notes", Command.NOTE_MODE, "pencil", selected=view.note_mode),
            self._tool("Trial", Command.TRIAL, "flag", selected=view.in_trial),
        ]
        if self._tools_have_words:
            return Grid(*tools, least=110, gap=8)
        all_fit = arrange(self._app.rect).side.width >= _ALL_ICONS_WIDTH
        return Grid(*tools[: 6 if all_fit else 3], least=38, gap=3, fill=True)

    def pause_notice(self) -> Widget:
        paused = HideReason.PAUSE in self._session.view.hidden
        why = "The clock has stopped." if paused else "Come back to this window to go on."
        resume = partial(self._send, Command.PAUSE)
        prompt = self._prompt(Action.SELECT)
        return Column(
            Medal("pause", "ink", 56),
            Space(),
            Label("Paused", TITLE, align="center"),
            Label(why, tone="muted", align="center"),
            Space(2),
            Button("Resume", resume, style="primary", prompt=prompt) if paused else None,
            gap=6,
        )

    @property
    def _roomy(self) -> bool:
        return arrange(self._app.rect).roomy

    @property
    def _tools_have_words(self) -> bool:
        """A hint needs their room."""
        return self._roomy and not self._session.view.hint

    def _prompt(self, action: Action) -> str:
        hub = self._app.input
        return "" if hub.device is Device.MOUSE else hub.prompt(action)

    def _tool(self, text: str, command: Command, icon: str, *, selected: bool = False) -> Widget:
        view = self._session.view
        usable = command in view.available and not view.hidden
        return Button(
            text if self._tools_have_words else "",
            partial(self._send, command) if usable else None,
            icon=icon,
            prompt=self._prompt(ACTIONS[command]) if self._tools_have_words else "",
            selected=selected,
            key=text,
        )


class MessagesDialog(Dialog):
    """Messages that are too long for the side of the board, where any device can scroll them."""

    def __init__(self, app: Shell, messages: Callable[[], Widget]) -> None:
        super().__init__(app)
        self._messages = messages

    def build(self) -> Widget:
        return Column(Flow(Button("Close", self.cancel), align="right"), self._messages())

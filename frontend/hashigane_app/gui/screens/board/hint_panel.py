"""A hint beside the board: its page, the buttons that turn it, and the letter that is lit."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane_app.draw.boards.hints import marks_around
from hashigane_app.draw.boards.pen import Pen
from hashigane_app.draw.theme import BODY, HEADING, SMALL
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.intents import Command
from hashigane_app.play.notes import cells_of, most_in

from ...input.actions import Action, Device
from ...parts.arrangement import arrange
from ...widgets import Button, Card, Column, Icon, Label, Link, Option, Picture, Prose, Row, Rule

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane._core import Cell
    from hashigane_app.draw.boards.renderer import Sign
    from hashigane_app.draw.shapes import Canvas, Rect
    from hashigane_app.draw.theme import Theme
    from hashigane_app.play.session import Session
    from hashigane_app.play.view import HintView

    from ...shell.stack import Shell
    from ...widgets import Panel, Widget
    from ...widgets.base import Tone

_SMALL_STRONG = SMALL._replace(weight="semibold")
# In points: the cell that a sign of the key is drawn for, and the room that it gets.
_SIGN_CELL = 44
_SIGN_BOX = 32


class HintPanel:
    def __init__(
        self, app: Shell, session: Session, send: Callable[[Command], object], *, links: bool = True
    ) -> None:
        """With `links`, a hint's title opens its lesson."""
        self._app, self._session, self._send, self._links = app, session, send, links
        self._shown: HintView | None = None
        self._pointed_at = self._chosen = ""
        self.has_more = False
        self._prose: Widget | None = None

    @property
    def lit(self) -> str:
        """The letter that is pointed at, in the words or on the board, or else was chosen."""
        view = self._session.view
        cell = view.focus.cursor if view.focus.cursor_shown else view.focus.hover
        on_board = (
            (letter for letter, at in view.hint.letters if at == cell) if view.hint else iter(())
        )
        return self._pointed_at or self._chosen or next(on_board, "")

    @property
    def lit_cell(self) -> Cell | None:
        hint = self._session.view.hint
        return dict(hint.letters).get(self.lit) if hint else None

    def follow(self, messages: Panel) -> None:
        """Begins each page at its top, and learns which mention the pointer is on."""
        if (hint := self._session.view.hint) is not self._shown:
            self._shown, self._chosen = hint, ""
            messages.restart()
        self._pointed_at = getattr(messages.hovered, "letter", "") if hint else ""

    def see(self, messages: Panel) -> None:
        """Learns, once the page is laid out, whether words of it are out of sight."""
        if (has_more := bool(self._unread(messages))) != self.has_more:
            self.has_more = has_more
            self._app.redraw()

    def read_on(self, messages: Panel) -> bool:
        """Scrolls to the words that are out of sight. Returns whether there were any."""
        scroll, unread = messages.scroll, self._unread(messages)
        page = max(scroll.view.height - SMALL.line_height, SMALL.line_height)
        return bool(unread) and scroll.to(scroll.offset + min(page, unread + 8))

    def light_next_letter(self) -> None:
        if (hint := self._session.view.hint) and (letters := [*dict(hint.letters)]):
            after = letters.index(self._chosen) + 1 if self._chosen in letters else 0
            self._choose([*letters, ""][after])

    def options(self) -> list[Option]:
        """For the board's menu."""
        view = self._session.view
        if not (hint := view.hint) or view.hidden:
            return []
        offers = [
            (Command.HINT_BACK, "The hint's step before", "back", Action.CLEAR),
            (Command.PLAY_HINT, "Play the hint now", "step", None),
        ]
        options = [
            Option(text, partial(self._send, command), icon, action)
            for command, text, icon, action in offers
            if command in view.available
        ]
        if self._links:
            options.append(Option("Close the hint", partial(self._send, Command.BACK), "close"))
        if hint.letters:
            options.append(
                Option("Light the next letter", self.light_next_letter, "sun", Action.NEXT)
            )
        if lesson := self._lesson(hint):
            options.append(Option("Open its lesson", lesson, "book", detail=hint.title))
        return options

    def card(self, hint: HintView, *, roomy: bool, to_read: bool = False) -> Widget:
        font = HEADING if roomy else _SMALL_STRONG
        lesson = None if to_read else self._lesson(hint)
        title = Link(hint.title, lesson, font) if lesson else Label(hint.title, font)
        tone: Tone = "danger" if hint.is_mistake else "warning"
        count = f"{hint.number} of {hint.total}" if hint.total > 1 else ""
        step = " · ".join(filter(None, (count, hint.heading)))
        prose = Prose(hint.text, BODY if roomy else SMALL, self._choose, self.lit)
        if not to_read:
            self._prose = prose
        key = self._key(hint)
        return Card(
            Row(Icon("hint", tone), title, gap=10, line=font.line_height) if roomy else title,
            Label(step, _SMALL_STRONG, "danger" if hint.is_trouble else "muted") if step else None,
            prose,
            Rule() if key else None,
            Column(*key, gap=0) if key else None,
            gap=8 if roomy else 2,
            padding=14 if roomy else 7,
        )

    def buttons(self) -> Widget:
        """They stay in one place from page to page."""
        view, hub = self._session.view, self._app.input
        hint, roomy = view.hint, arrange(self._app.rect).roomy

        if hint is None:
            return Column()

        def press(command: Command) -> Callable[[], object] | None:
            return partial(self._send, command) if command in view.available else None

        def prompt(action: Action) -> str:
            return hub.prompt(action) if hub.device is not Device.MOUSE else ""

        text = "More" if self.has_more else hint.next_press
        onward = Button(
            text or "Next",
            press(Command.HINT) if text else None,
            prompt=prompt(Action.HINT),
            style="primary",
        )
        is_mouse = hub.device is Device.MOUSE
        skips = roomy and is_mouse and self._links
        back_prompt = prompt(Action.CLEAR) and hub.prompts(Action.CLEAR)[-1] if roomy else ""
        return Row(
            Button("", press(Command.HINT_BACK), icon="back", prompt=back_prompt, key="Step back"),
            Column(onward),
            Button("", press(Command.PLAY_HINT), icon="step", key="Play now") if skips else None,
            Button("", press(Command.BACK), icon="close", key="Close hint") if skips else None,
            gap=6 if roomy else 3,
        )

    def _unread(self, messages: Panel) -> float:
        hint = self._session.view.hint
        if not (self._prose and hint and hint is self._shown):
            return 0
        unread = self._prose.rect.bottom - messages.scroll.shown.bottom
        return unread if unread > 3 else 0

    def _choose(self, letter: str) -> None:
        self._chosen = "" if letter == self._chosen else letter
        if cell := self.lit_cell:
            self._session.layout.reveal(cell)
        self._app.redraw()

    def _lesson(self, hint: HintView) -> Callable[[], None] | None:
        genre, technique = self._session.puzzle.genre, hint.technique
        if not (technique and self._links):
            return None
        return partial(self._app.routes.lesson, genre, technique)

    def _key(self, hint: HintView) -> list[Widget]:
        """What the signs at this page's cells mean."""
        puzzle, board = self._session.puzzle, self._session.view.board
        renderer = GENRE_PARTS[puzzle.genre].view.renderer(
            Pen(self._app.canvas, _SIGN_CELL), puzzle.grid, self._app.theme_of(puzzle.genre)
        )
        near = {*hint.cells, *(cell for _, cell in hint.letters)}
        notes = {**board.notes, **{each.place: each.note for each in hint.sketches if each.note}}
        signs = {
            sign.meaning: sign
            for place, note in notes.items()
            if near.issuperset(cells_of(place))
            for sign in renderer.signs(place, note, marks_around(place, hint, board.values))
        }
        lines: list[Widget] = [
            Row(_sample(sign), Label(meaning, SMALL, "muted"), gap=6)
            for meaning, sign in signs.items()
        ]
        if supposed := [each for each in hint.sketches if each.is_supposed]:
            # A limit on an edge is a tag, which has a question mark in place of dashes.
            has_tag = any(
                len(each.place) == 4 and each.note and most_in(each.note) for each in supposed
            )
            what = "dashed or has a “?”" if has_tag else "dashed"
            lines.append(Label(f"What is {what} is only supposed.", SMALL, "muted"))
        return lines


def _sample(sign: Sign) -> Widget:
    def paint(canvas: Canvas, rect: Rect, theme: Theme) -> None:
        sign.draw(Pen(canvas, _SIGN_CELL), rect.centre, theme.ink, False)

    return Picture(("sign", sign.meaning), paint, _SIGN_BOX, _SIGN_BOX)

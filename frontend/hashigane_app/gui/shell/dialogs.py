"""Questions, menus and messages, on a card over the screen that opened them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hashigane_app.draw.motion import ease_out
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import HEADING
from hashigane_app.play.intents import MouseButton

from ..input.actions import Action, ActionEvent, Device, Phase
from ..input.pointer import Gesture, Pointer
from ..widgets import (
    Button,
    Column,
    Edit,
    Fixed,
    Flow,
    Label,
    Option,
    Panel,
    Row,
    Rule,
    Space,
    Widget,
    option_item,
)
from ..widgets.base import draw_card
from .screen import Screen

if TYPE_CHECKING:
    from .stack import Shell

_OPENING = 0.14
_MARGIN = 10
_CORNER = 14
_PADDING = 22, 18
# A menu with more lines than this is a drawer at the side, which leaves the board in sight.
_SHORT_MENU = 10
_DRAWER_WIDTH = 320


class Dialog(Screen):
    """A card with the widgets of `build`. Back, or a click beside it, calls `on_cancel`."""

    overlay = True
    widest = 440.0

    def __init__(self, app: Shell, on_cancel: Callable[[], object] | None = None) -> None:
        super().__init__(app)
        self.genre = app.screen.genre if app.screens else None
        self.panel = Panel(app, self.build, padding=_PADDING)
        self._on_cancel = on_cancel
        self.opened = app.now()
        self._pressed_outside = False

    def build(self) -> Widget:
        raise NotImplementedError

    def finish(self, then: Callable[[], object] | None = None) -> None:
        self.app.close(self)
        if then:
            then()

    def cancel(self) -> None:
        self.finish(self._on_cancel)

    @property
    def typing(self) -> bool:
        return self.panel.typing

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        card = self.card_in(rect.inset(_MARGIN))
        scrolls = self.panel.measure(card.width) > card.height
        canvas.rect(rect.inset(-2), self.theme.scrim)
        with canvas.shifted(0, 10 * (1 - ease_out(self.app.progress(self.opened, _OPENING)))):
            draw_card(canvas, card, self.theme, radius=_CORNER, lift=4)
            self.panel.draw(canvas, card.inset(0, _CORNER / 2) if scrolls else card, self.theme)

    def card_in(self, room: Rect) -> Rect:
        width = min(self.widest, room.width)
        return Rect.around(*room.centre, width, min(self.panel.measure(width), room.height))

    def on_action(self, event: ActionEvent) -> bool:
        if event.action is Action.BACK and event.phase is Phase.PRESS:
            self.cancel()
        else:
            self.panel.on_action(event)
        return True

    def on_text(self, entry: str | Edit) -> None:
        self.panel.on_text(entry)

    def on_pointer(self, pointer: Pointer) -> None:
        outside = not self.panel.on_pointer(pointer) and pointer.button is MouseButton.LEFT
        if pointer.gesture is Gesture.PRESS:
            self._pressed_outside = outside
        elif pointer.gesture is Gesture.RELEASE and outside and self._pressed_outside:
            self.cancel()


class Question(Dialog):
    """The first option is the one that Enter takes. `cancel` names the way out, if it needs one."""

    def __init__(
        self,
        app: Shell,
        title: str,
        text: str,
        options: Sequence[Option] = (Option("OK"),),
        *,
        cancel: str = "",
        on_cancel: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app, on_cancel)
        self.title, self.text, self._options, self._cancel = title, text, options, cancel

    def build(self) -> Widget:
        first, *others = self._options
        hub = self.app.input
        back = hub.prompt(Action.BACK) if hub.device is not Device.MOUSE else ""
        buttons = Flow(
            Button(first.text, lambda: self.finish(first.act), style="primary"),
            *(Button(option.text, _chooser(self, option)) for option in others),
            Button(self._cancel, self.cancel, prompt=back) if self._cancel else None,
            align="right",
        )
        return Column(Label(self.title, HEADING), Label(self.text), Space(2), buttons, gap=8)


class Menu(Dialog):
    """A list of options, in which None draws a line."""

    widest = 380.0

    def __init__(
        self,
        app: Shell,
        title: str,
        options: Sequence[Option | None],
        *,
        on_cancel: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app, on_cancel)
        self.title, self._options = title, options

    def build(self) -> Widget:
        close = Button("", self.cancel, icon="close", style="quiet")
        heading = Row(Label(self.title, HEADING), close)
        lines = [
            Column(Space(), Rule(), Space(), gap=5)
            if option is None
            else option_item(self.app, option, _chooser(self, option))
            for option in self._options
        ]
        width = _DRAWER_WIDTH - 2 * _PADDING[0]
        whole, room = Fixed(width, heading, *lines, gap=0), self.app.rect.inset(_MARGIN)
        fits = whole.measure(width) + 2 * _PADDING[1] <= room.height
        breaks = [index for index, option in enumerate(self._options) if option is None]
        if fits or not breaks or len(lines) <= _SHORT_MENU or room.width < 3 * _DRAWER_WIDTH:
            return whole
        # Two columns, rather than scrolling.
        halves = min(
            ((Column(*lines[:at], gap=0), Column(*lines[at + 1 :], gap=0)) for at in breaks),
            key=lambda pair: max(half.measure(width) for half in pair),
        )
        return Fixed(2 * width + 12, heading, Row(*halves, gap=12, line=0), gap=0)

    def card_in(self, room: Rect) -> Rect:
        if len(self._options) <= _SHORT_MENU or room.width < 2 * _DRAWER_WIDTH:
            return super().card_in(room)
        width = self.panel.root.natural_width() + 2 * _PADDING[0]
        return Rect(room.right - width, room.y, width, min(self.panel.measure(width), room.height))

    def on_show(self) -> None:
        self.panel.focus(next((o.text for o in self._options if o and o.enabled), None))

    def on_action(self, event: ActionEvent) -> bool:
        if event.action is Action.MENU and event.phase is Phase.PRESS:
            self.cancel()
            return True
        return super().on_action(event)


def _chooser(dialog: Dialog, option: Option) -> Callable[[], None]:
    return lambda: dialog.finish(option.act)

"""The frame of most screens: a title with a way back, a scrolling body, and the prompts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane_app.draw.ornaments import HEIGHT, draw_hairline
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import HEADING, SMALL, TITLE
from hashigane_app.genres import GENRE_PARTS

from ..input.actions import MOVES, Action, ActionEvent, Device
from ..input.pointer import Pointer
from ..widgets import Button, Edit, Flow, Keys, Label, Panel, Row, Widget
from .screen import Screen

if TYPE_CHECKING:
    from .stack import Shell

_MARGIN = 20
_PROMPTS_HEIGHT = 38
# A window lower than this, in points, gives up its trimmings to the content.
_ROOMY_HEIGHT = 440


class Page(Screen):
    """A subclass gives a `title` and `build`s the body from its own state."""

    widest = 720.0
    centred = False

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        widest = self.widest
        self.body = Panel(
            app, self.build, padding=(_MARGIN, 18), widest=widest, centred=self.centred
        )
        self.header = Panel(
            app,
            self.build_header,
            padding=(_MARGIN, 0),
            widest=widest,
            centred=True,
            takes_focus=False,
        )
        self._prompts = Panel(app, self._build_prompts, centred=True, takes_focus=False)
        self._is_long = False

    def build(self) -> Widget:
        raise NotImplementedError

    def build_header(self) -> Widget:
        title = Label(self.title, TITLE if self.roomy else HEADING, one_line=True)
        return Row(Button("", self.app.back, icon="back"), title, gap=14)

    def prompts(self) -> dict[str, Action]:
        return {"Choose": Action.SELECT, "Back": Action.BACK}

    def refresh(self) -> None:
        for panel in self.body, self.header, self._prompts:
            panel.refresh()

    @property
    def roomy(self) -> bool:
        return self.app.rect.height >= _ROOMY_HEIGHT

    @property
    def header_height(self) -> float:
        return 76 if self.roomy else 56

    @property
    def foot_height(self) -> float:
        device = self.app.input.device
        # A television with large text is low, and is where a controller's prompts matter most.
        is_shown = device is Device.PAD or (device is Device.KEYBOARD and self.roomy)
        return _PROMPTS_HEIGHT if is_shown else 0

    @property
    def typing(self) -> bool:
        return self.body.typing

    def on_show(self) -> None:
        self.refresh()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        theme, top, foot = self.theme, self.header_height, self.foot_height
        body = Rect(rect.x, rect.y + top, rect.width, rect.height - top - foot)
        # Or a centred page would jump when the prompts come and go with the device.
        self.body.room_below = _PROMPTS_HEIGHT - foot
        self.draw_body(canvas, body)
        if top:
            self.header.draw(canvas, rect._replace(height=top - HEIGHT / 2), theme)
            ornament = GENRE_PARTS[self.genre].view.ornament if self.genre else draw_hairline
            ornament(canvas, Rect(rect.x, body.y - HEIGHT, rect.width, HEIGHT), theme)
        if (is_long := self.body.scroll.limit > body.height / 2) != self._is_long:
            self._is_long = is_long
            self._prompts.discard()
        if foot:
            bar = Rect(rect.x, body.bottom, rect.width, foot)
            canvas.rect(bar, theme.paper)
            canvas.rect(bar._replace(height=1), theme.line)
            self._prompts.draw(canvas, bar, theme)

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        self.body.draw(canvas, rect, self.theme)

    def on_action(self, event: ActionEvent) -> bool:
        return self.body.on_action(event)

    def on_text(self, entry: str | Edit) -> None:
        self.body.on_text(entry)

    def on_pointer(self, pointer: Pointer) -> None:
        self.body.on_pointer(pointer)
        self.header.on_pointer(pointer)

    def _build_prompts(self) -> Widget:
        hub = self.app.input
        names = {"Move": hub.group_prompt(MOVES)}
        for text, action in self.prompts().items():
            # Where a field has the focus, Space is text; Enter always chooses.
            names[text] = "Enter" if "Enter" in hub.prompts(action) else hub.prompt(action)
        if self._is_long and hub.device is Device.PAD:
            names["Next page"] = hub.prompt(Action.PAGE_DOWN) or hub.prompt(Action.EDGE_DOWN)
        prompts = [
            Row(Keys(name), Label(text, SMALL, "muted"), gap=7)
            for text, name in names.items()
            if name
        ]
        # The bar has one line, and the last are needed least.
        while len(prompts) > 1 and Flow(*prompts, gap=22).natural_width() > self.app.rect.width:
            prompts.pop()
        return Flow(*prompts, gap=22, align="center")

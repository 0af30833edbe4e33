"""A genre's help: rules with pictures, controls, tips, questions and where it comes from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane import __version__
from hashigane._genres import GENRES
from hashigane_app.draw.theme import BODY, HEADING, SMALL
from hashigane_app.genres import GENRE_PARTS

from ...input.actions import EDGES, MOVES, Action, Device
from ...parts.pictures import figure_picture
from ...parts.tabs import TabbedPage
from ...widgets import (
    Button,
    Card,
    Choice,
    Column,
    Fixed,
    Flow,
    Icon,
    Keys,
    Label,
    Row,
    Rule,
    Widget,
)

if TYPE_CHECKING:
    from hashigane_app.genres.guide import Figure, Topic

    from ...shell.stack import Shell

_DEVICES = {Device.MOUSE: "Mouse", Device.KEYBOARD: "Keyboard", Device.PAD: "Controller"}
_GROUPS = {"move": MOVES, "edge": EDGES}
_FIGURE = 152, 112
# Narrower than this, in points, the figures go under their text.
_WIDE = 700


class HelpScreen(TabbedPage):
    widest = 820.0
    tab = "Rules"

    def __init__(self, app: Shell, genre: str) -> None:
        super().__init__(app)
        self.genre = self._genre = genre
        self.title = f"How to play {GENRES[genre].title}"
        self._guide = GENRE_PARTS[genre].guide
        self._chosen_device: Device | None = None

    def tabs(self) -> list[str]:
        return ["Rules", "Controls", "Tips", "Questions", "About"]

    def build(self) -> Widget:
        guide = self._guide
        watch = Button("Watch how to play", self._watch, icon="play", style="primary")
        topics = {
            "Rules": guide.rules,
            "Tips": guide.tips,
            "Questions": guide.questions,
            "About": guide.about,
        }
        parts = map(self._topic, topics[self.tab]) if self.tab in topics else [self._controls()]
        version = Label(f"Hashigane {__version__}", SMALL, "muted", align="center")
        return Column(
            Flow(*self.tab_buttons(), watch, gap=8, spread=True),
            *parts,
            version if self.tab == "About" else None,
        )

    def _watch(self) -> None:
        from .demonstration import DemonstrationScreen

        self.app.push(DemonstrationScreen(self.app, self._genre))

    def _topic(self, topic: Topic) -> Widget:
        words = Column(Label(topic.title, HEADING), Label(topic.text, BODY, "muted"), gap=4)
        if not topic.figures:
            return Card(words, padding=18)
        figures = Flow(*map(self._figure, topic.figures), gap=12)
        if self.app.rect.width < _WIDE:
            return Card(words, figures, padding=18)
        return Card(Row(words, figures, gap=24), padding=18)

    def _figure(self, figure: Figure) -> Widget:
        width, height = _FIGURE
        mark = Icon("close", "danger", 14) if figure.breaks else Icon("check", "success", 14)
        caption = Row(mark, Label(figure.caption, SMALL._replace(size=13), "muted"), gap=4)
        return Fixed(width, figure_picture(self._genre, figure, height), caption, gap=6)

    def _controls(self) -> Widget:
        device = self._chosen_device or self.app.input.device
        lines: list[Widget] = []
        for names, effect in self._bindings(device):
            caps = Flow(*(Keys(name) for name in names), gap=5)
            lines += Rule(), Row(Fixed(0), Fixed(150, caps), Label(effect), gap=9)
        choice = Choice("Controls for", _DEVICES, device, self._choose_device)
        return Card(choice, *lines, gap=8)

    def _choose_device(self, device: Device) -> None:
        self._chosen_device = device

    def _bindings(self, device: Device) -> list[tuple[list[str], str]]:
        if device is Device.MOUSE:
            return [([gesture], effect) for gesture, effect in self._guide.mouse.items()]
        hub, bindings = self.app.input, []
        for name, effect in self._guide.buttons.items():
            if name in _GROUPS:
                names = [hub.group_prompt(_GROUPS[name], device)]
            else:
                names = list(dict.fromkeys(hub.prompts(Action(name), device)))
            if any(names):
                bindings.append((names, effect))
        return bindings

"""Settings. Opened from a board, it lists the board's own actions first."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from hashigane_app.draw.theme import SMALL
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.settings import DEAD_ZONE_RANGE, TEXT_SCALES, ThemeName

from ...input.actions import Action, ActionEvent, Device, Phase
from ...shell.page import Page
from ...widgets import (
    Choice,
    Column,
    Grid,
    Icon,
    Label,
    ListItem,
    Option,
    Section,
    Slider,
    Toggle,
    Widget,
    option_item,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ...shell.stack import Shell

_THEMES = {name: name.replace("-", " ").capitalize() for name in ThemeName}
_TEXT_SIZES = {scale: f"{scale:.0%}" for scale in TEXT_SCALES}
_DEAD_ZONES = range(round(DEAD_ZONE_RANGE[0] * 100), round(DEAD_ZONE_RANGE[1] * 100) + 1, 5)


class SettingsScreen(Page):
    title = "Settings"
    widest = 680.0

    def __init__(
        self, app: Shell, genre: str | None = None, actions: Sequence[Option] = ()
    ) -> None:
        """Choosing one of the actions closes the screen first."""
        super().__init__(app)
        self.genre = genre
        self._actions = actions

    def build(self) -> Widget:
        settings, setter = self.app.settings, self._setter
        actions = [
            option_item(self.app, action, partial(self._run, action)) for action in self._actions
        ]
        return Column(
            Section("This puzzle", Grid(*actions, least=280, gap=20, row_gap=0))
            if actions
            else None,
            Section(
                "Display",
                Choice("Theme", _THEMES, settings.theme, setter("theme")),
                Choice("Text size", _TEXT_SIZES, settings.text_scale, self._set_text_size),
                self._toggle("Full screen", "full_screen"),
                self._toggle(
                    "Reduced motion", "reduced_motion", "Nothing slides, grows or sweeps."
                ),
            ),
            Section(
                "Play",
                self._toggle("Show the clock", "show_clock", "Hidden or not, it keeps your time."),
                self._toggle(
                    "Show broken rules",
                    "show_broken_rules",
                    "Marks them as they arise. It is not counted as help.",
                ),
                *(
                    self._toggle(switch.text, switch.name, switch.detail)
                    for genre in GENRE_PARTS.values()
                    for switch in genre.view.switches
                ),
                self._toggle("Sound", "sound"),
            ),
            Section(
                "Controls",
                self._remapping("Keys", Device.KEYBOARD),
                self._remapping("Controller buttons", Device.PAD),
                Slider(
                    "Dead zone",
                    _DEAD_ZONES,
                    round(settings.dead_zone * 100),
                    lambda percent: self.app.change_settings(dead_zone=percent / 100),
                    unit="%",
                    detail="How far a stick moves before it counts.",
                ),
            ),
            self._storage(),
            gap=18,
        )

    def on_action(self, event: ActionEvent) -> bool:
        if event.action is Action.MENU and event.phase is Phase.PRESS:
            self.app.close(self)
            return True
        return super().on_action(event)

    def _run(self, action: Option) -> None:
        self.app.close(self)
        if action.act:
            action.act()

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self.app.change_settings(**{name: value})

    def _set_text_size(self, scale: float) -> None:
        self.app.change_settings(text_scale=scale)
        # Everything has moved, so bring this line back into view.
        self.body.focus("Text size")

    def _toggle(self, text: str, name: str, detail: str = "") -> Widget:
        return Toggle(text, getattr(self.app.settings, name), self._setter(name), detail=detail)

    def _remapping(self, text: str, device: Device) -> Widget:
        def remap() -> None:
            from .remap import RemapScreen

            self.app.push(RemapScreen(self.app, device))

        return ListItem(text, remap, trailing=Icon("forward", "muted", 18))

    def _storage(self) -> Widget:
        if self.app.store.can_save:
            return Label(f"Games and settings are saved in {self.app.folder}", SMALL, "muted")
        return Label(f"Nothing can be saved in {self.app.folder} just now.", SMALL, "danger")

"""The base of every screen and dialog. It overrides those of the hooks that it needs."""

from hashigane_app.draw.theme import Theme

from .hooks import ScreenHooks
from .stack import Shell


class Screen(ScreenHooks):
    def __init__(self, app: Shell) -> None:
        self.app = app

    @property
    def theme(self) -> Theme:
        return self.app.theme_of(self.genre)

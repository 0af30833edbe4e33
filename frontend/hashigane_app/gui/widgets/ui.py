"""The little that widgets need of the game around them."""

from typing import Protocol

from hashigane_app.draw.shapes import Rect
from hashigane_app.play.settings import Settings

from ..input.actions import Signal
from ..input.hub import InputHub


class Ui(Protocol):
    input: InputHub
    settings: Settings
    rect: Rect

    def now(self) -> float: ...
    def redraw(self, delay: float = 0) -> None: ...
    def progress(self, since: float, duration: float) -> float: ...
    def signal(self, signal: Signal) -> None: ...
    def clipboard_text(self) -> str: ...

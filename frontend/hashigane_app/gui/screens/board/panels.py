"""The panels round a board, each built anew only when what it is made from has changed."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import Theme

from ...input.pointer import Gesture, Pointer
from ...shell.stack import FRAME
from ...widgets import Panel, Ui


class Panels:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.shown: list[Panel] = []
        self._built_from: dict[Panel, object] = {}
        self._may_lag: Collection[Panel] = ()

    @contextmanager
    def frame(self, may_lag: Collection[Panel]) -> Iterator[None]:
        """Those that may lag stay as they were, and catch up in the next frame."""
        were_shown, self.shown, self._may_lag = self.shown, [], may_lag
        yield
        for panel in set(were_shown).difference(self.shown):
            panel.on_pointer(Pointer(Gesture.LEAVE, 0, 0))
            # Out of sight it may be built from another state than the one that it comes back with.
            del self._built_from[panel]

    def draw(self, canvas: Canvas, panel: Panel, rect: Rect, state: object, theme: Theme) -> None:
        self.refresh(panel, state)
        panel.draw(canvas, rect, theme)
        self.shown.append(panel)

    def refresh(self, panel: Panel, state: object) -> None:
        if self._built_from.get(panel) == state:
            return
        if panel in self._may_lag and panel in self._built_from:
            self._ui.redraw(FRAME)
        else:
            self._built_from[panel] = state
            panel.discard()

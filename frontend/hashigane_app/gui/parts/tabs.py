"""Pages that show one part at a time: by tabs, or a long list in numbered pages."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, TypeVar

from hashigane_app.draw.theme import SMALL

from ..input.actions import Action, ActionEvent, Device, Phase
from ..shell.page import Page
from ..widgets import Button, Flow, Label, Widget

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..widgets import Panel

Entry = TypeVar("Entry")

# On a controller these are the shoulder buttons.
TURNS = {Action.UNDO: -1, Action.REDO: 1}


class TabbedPage(Page):
    tab: str

    def tabs(self) -> list[str]:
        raise NotImplementedError

    def tab_buttons(self) -> list[Widget]:
        return [
            Button(name, partial(self.show_tab, name), style="quiet", selected=name == self.tab)
            for name in self.tabs()
        ]

    def prompts(self) -> dict[str, Action]:
        turn = {"Next tab": Action.REDO} if self.app.input.device is Device.PAD else {}
        return super().prompts() | turn

    def show_tab(self, name: str) -> None:
        self.tab = name
        self.body.focus(name)
        self.refresh()

    def on_action(self, event: ActionEvent) -> bool:
        if event.action in TURNS and event.phase is Phase.PRESS:
            tabs = self.tabs()
            self.show_tab(tabs[(tabs.index(self.tab) + TURNS[event.action]) % len(tabs)])
            return True
        return super().on_action(event)


class Pager:
    """Cuts a list that may have thousands of entries into pages that are quick to lay out."""

    def __init__(self, panel: Panel, size: int) -> None:
        self._panel, self._size = panel, size
        self.first = 0

    def shown(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        return entries[self.first : self.first + self._size]

    def buttons(self, count: int) -> Widget | None:
        if count <= self._size:
            return None
        end = min(self.first + self._size, count)
        return Flow(
            Button("Previous", partial(self._turn, -1) if self.first else None, icon="back"),
            Label(f"{self.first + 1}–{end} of {count:,}", SMALL, "muted"),
            Button("More", partial(self._turn, 1) if end < count else None, icon="forward"),
            gap=14,
            align="center",
        )

    def _turn(self, step: int) -> None:
        self.first += step * self._size
        self._panel.restart()

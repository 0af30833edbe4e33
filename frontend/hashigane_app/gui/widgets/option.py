"""One line of a menu."""

from collections.abc import Callable
from typing import NamedTuple

from ..input.actions import Action
from .base import Widget
from .buttons import ListItem
from .ui import Ui


class Option(NamedTuple):
    """Choosing it closes the dialog and then calls `act`."""

    text: str
    act: Callable[[], object] | None = None
    icon: str | None = None
    action: Action | None = None
    """Its key or button is shown beside it in a menu."""
    detail: str = ""
    enabled: bool = True


def option_item(ui: Ui, option: Option, on_press: Callable[[], object]) -> Widget:
    return ListItem(
        option.text,
        on_press if option.enabled else None,
        icon=option.icon,
        detail=option.detail,
        prompt=ui.input.prompt(option.action) if option.action else "",
    )

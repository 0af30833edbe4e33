"""The editor: the list of drafts, and the screen on which one is worked on."""

from .drafts import DraftsScreen
from .screen import open_in_editor

__all__ = ["DraftsScreen", "open_in_editor"]

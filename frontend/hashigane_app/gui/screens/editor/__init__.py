"""The editor: the list of drafts, and the desk on which one is worked on."""

from .drafts import EditorScreen
from .screen import open_in_editor

__all__ = ["EditorScreen", "open_in_editor"]

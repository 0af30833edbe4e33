"""The editor: the list of drafts, and the desk on which one is worked on."""

from .desk import open_in_editor
from .drafts import EditorScreen

__all__ = ["EditorScreen", "open_in_editor"]

"""The screen on which a puzzle is played."""

from .screen import BoardScreen

__all__ = ["BoardScreen"]

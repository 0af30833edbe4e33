"""The game's sounds."""

from .player import Sound

__all__ = ["Sound"]

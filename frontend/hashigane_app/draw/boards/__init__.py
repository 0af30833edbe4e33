"""Boards: what a genre's renderer must draw, and the painter that draws a scene with it."""

from .painter import BoardPainter, viewport_in
from .scene import Scene, Survey

__all__ = ["BoardPainter", "Scene", "Survey", "viewport_in"]

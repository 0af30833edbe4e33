"""Boards: what a genre's renderer must draw, and the painter that draws a scene with it."""

from .painter import BoardPainter, viewport_in
from .scene import DraftView, Scene

__all__ = ["BoardPainter", "DraftView", "Scene", "viewport_in"]

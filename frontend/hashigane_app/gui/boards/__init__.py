"""Boards: a look for each genre, and the painter that draws a scene in it."""

from .painter import BoardPainter, viewport_in
from .picture import draw_picture, picture_scene
from .scene import Scene, Survey

__all__ = ["BoardPainter", "Scene", "Survey", "draw_picture", "picture_scene", "viewport_in"]

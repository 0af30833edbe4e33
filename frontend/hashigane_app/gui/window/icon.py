"""The window's icon, in the form that pyglet asks for."""

from __future__ import annotations

from typing import Self

from hashigane_app.draw.shapes import Canvas, Rect

from ..parts.emblem import SEAL_RED, draw_emblem
from .renderer import Renderer

_SIDE = 128


class WindowIcon:
    """As much of pyglet's `ImageData` as `set_icon` uses. The real one loads every image codec."""

    width = height = _SIDE

    def __init__(self, canvas: Canvas, renderer: Renderer) -> None:
        side = _SIDE / canvas.scale

        def draw(canvas: Canvas) -> None:
            draw_emblem(canvas, Rect(0, 0, side, side))

        frame = canvas.compose(_SIDE, _SIDE, canvas.scale, SEAL_RED.fade(0), draw)
        self._rgba = renderer.render_aside(frame)

    def get_image_data(self) -> Self:
        return self

    def get_data(self, channels: str, pitch: int) -> bytes:
        """A negative pitch asks for the top row first."""
        data = bytearray(_SIDE * abs(pitch))
        for place, channel in enumerate(channels):
            data[place :: len(channels)] = self._rgba["RGBA".index(channel) :: 4]
        rows = [data[start : start + abs(pitch)] for start in range(0, len(data), abs(pitch))]
        return b"".join(rows if pitch < 0 else reversed(rows))

"""Paints frames with OpenGL, into a picture that it keeps between them."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Hashable
from functools import cache

from pyglet import gl

from hashigane_app.draw.shapes.atlas import SIDE
from hashigane_app.draw.shapes.color import Color
from hashigane_app.draw.shapes.frame import (
    INSTANCE,
    Batch,
    Bounds,
    Frame,
    Kind,
    Placement,
    Still,
    area,
    damage,
    overlap,
)

from .programs import LAST_KINDS, Program, runs

# The count, type, normalisation and bytes of each field of an instance.
_ATTRIBUTES = [
    *[(4, gl.GL_FLOAT, False, 16)] * 3,
    (1, gl.GL_UNSIGNED_BYTE, False, 4),
    (3, gl.GL_FLOAT, False, 12),
    (4, gl.GL_UNSIGNED_BYTE, True, 4),
]


class _Surface:
    """An off-screen picture, kept as a window's is: top row first, and blue before red.

    A software renderer can then copy it to the window as plain memory.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.shown: Frame | None = None
        self._texture = _new_texture(gl.GL_TEXTURE1, gl.GL_RGBA, gl.GL_BGRA, width, height)
        self.framebuffer = _generate(gl.glGenFramebuffers)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.framebuffer)
        gl.glFramebufferTexture(gl.GL_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, self._texture, 0)

    def pixels(self) -> bytes:
        """RGBA, from the top row down."""
        pixels = ctypes.create_string_buffer(self.width * self.height * 4)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self.framebuffer)
        gl.glReadPixels(0, 0, self.width, self.height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels)
        return pixels.raw

    def delete(self) -> None:
        gl.glDeleteFramebuffers(1, self.framebuffer)
        gl.glDeleteTextures(1, self._texture)


class _GlyphSheet:
    """The atlas's texture. It grows downward as it fills, since few windows need a tenth of it."""

    def __init__(self) -> None:
        self._height = 128
        self._texture = _new_texture(gl.GL_TEXTURE0, gl.GL_R8, gl.GL_RED, SIDE, self._height)

    def upload(self, frame: Frame) -> None:
        for x, y, bitmap in frame.new_bitmaps:
            while y + bitmap.height > self._height:
                self._double()
            self._write((x, y, bitmap.width, bitmap.height), bitmap.coverage)
        frame.new_bitmaps.clear()

    def _double(self) -> None:
        kept = ctypes.create_string_buffer(SIDE * self._height)
        gl.glGetTexImage(gl.GL_TEXTURE_2D, 0, gl.GL_RED, gl.GL_UNSIGNED_BYTE, kept)
        gl.glDeleteTextures(1, self._texture)
        self._texture = _new_texture(gl.GL_TEXTURE0, gl.GL_R8, gl.GL_RED, SIDE, 2 * self._height)
        self._write((0, 0, SIDE, self._height), kept.raw)
        self._height *= 2

    @staticmethod
    def _write(place: tuple[int, int, int, int], coverage: bytes) -> None:
        gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *place, gl.GL_RED, gl.GL_UNSIGNED_BYTE, coverage)


class Renderer:
    """Needs the OpenGL context that it was made in to be current."""

    def __init__(self) -> None:
        self._surface = _Surface(1, 1)
        self._stills: dict[Hashable, _Surface] = {}
        self._program = cache(Program)
        _bind_instances()
        self._glyphs = _GlyphSheet()
        gl.glPixelStorei(gl.GL_UNPACK_ALIGNMENT, 1)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(
            gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA
        )

    def warm_up(self) -> None:
        """Has the driver compile the programs that every frame needs, as it does on first use."""
        self.render(Frame(1, 1, Color(0, 0, 0)))
        dot = INSTANCE.pack(0, 0, 1, 1, *[0] * 4, 1, *[0] * 11)
        gl.glEnable(gl.GL_SCISSOR_TEST)
        for last_kind in LAST_KINDS.values():
            self._program(last_kind).use(0, 0, 1, 1)
            _draw_instances(dot)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        self.present()
        # Nothing more is ever compiled, and the compiler holds megabytes.
        if gl.current_context and gl.current_context.get_info().have_extension(
            "GL_ARB_ES2_compatibility"
        ):
            gl.glReleaseShaderCompiler()

    def render(self, frame: Frame) -> list[Bounds]:
        """Brings the picture up to date, and tells where it changed."""
        self._take_glyphs(frame)
        self._paint_stills(frame)
        if (self._surface.width, self._surface.height) != (frame.width, frame.height):
            self._surface.delete()
            self._surface = _Surface(frame.width, frame.height)
        return self._paint(frame, self._surface)

    def present(self, patch: Bounds | None = None) -> None:
        """Copies the picture, or a patch of it, to the window's back buffer."""
        height = self._surface.height
        left, top, right, bottom = source = patch or (0, 0, self._surface.width, height)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._surface.framebuffer)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        flipped = left, height - top, right, height - bottom
        gl.glBlitFramebuffer(*source, *flipped, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)

    def pixels(self) -> bytes:
        return self._surface.pixels()

    def render_aside(self, frame: Frame) -> bytes:
        """The pixels of a frame without stills. The window's own picture stays as it is."""
        self._take_glyphs(frame)
        surface = _Surface(frame.width, frame.height)
        self._paint(frame, surface)
        pixels = surface.pixels()
        surface.delete()
        return pixels

    def _take_glyphs(self, frame: Frame) -> None:
        # New glyphs may have taken the places of old ones, in shapes that compare equal.
        if any(x == y == 0 for x, y, _ in frame.new_bitmaps):
            self._surface.shown = None
            while self._stills:
                self._stills.popitem()[1].delete()
        self._glyphs.upload(frame)

    def _paint_stills(self, frame: Frame) -> None:
        """One that takes another's place is painted over it, where the two differ."""
        wanted = {part.key: part for part in frame.parts if isinstance(part, Still)}
        if wanted.keys() == self._stills.keys():
            return
        shown = self._surface.shown.parts if self._surface.shown else []
        leaving = {
            part.area: part.key
            for part in shown
            if isinstance(part, Still) and part.key not in wanted
        }
        new = [still for key, still in wanted.items() if key not in self._stills]
        for still in new:
            if surface := self._stills.pop(leaving.get(still.area), None):
                self._stills[still.key] = surface
        for key in self._stills.keys() - wanted.keys():
            self._stills.pop(key).delete()
        for still in new:
            if still.key not in self._stills:
                self._stills[still.key] = _Surface(still.frame.width, still.frame.height)
            self._paint(still.frame, self._stills[still.key])

    def _paint(self, frame: Frame, surface: _Surface) -> list[Bounds]:
        patches, surface.shown = damage(surface.shown, frame), frame
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, surface.framebuffer)
        gl.glViewport(0, 0, surface.width, surface.height)
        parts = _joined(frame.parts) if patches else []
        # A copy waits for all the drawing before it, so as many as can come before any.
        ahead = {
            patch: self._copy_cover(parts, patch)
            for number, patch in enumerate(patches)
            if not any(area(overlap(patch, earlier)) for earlier in patches[:number])
        }
        for patch in patches:
            first = ahead.pop(patch) if patch in ahead else self._copy_cover(parts, patch)
            gl.glEnable(gl.GL_SCISSOR_TEST)
            if not first:
                self._clear(frame, surface, patch)
            for part in parts[first:]:
                if isinstance(part, Batch):
                    self._draw(part, surface, overlap(patch, part.placement.clip))
                elif area(seen := overlap(patch, overlap(part.area, part.clip))):
                    gl.glDisable(gl.GL_SCISSOR_TEST)
                    self._copy(part, seen)
                    gl.glEnable(gl.GL_SCISSOR_TEST)
            gl.glDisable(gl.GL_SCISSOR_TEST)
        return patches

    def _copy_cover(self, parts: list[Batch | Still], patch: Bounds) -> int:
        """Copies the last picture that covers a whole patch. Tells how many parts that settles."""
        for number, part in reversed(list(enumerate(parts, 1))):
            if isinstance(part, Still) and overlap(patch, overlap(part.area, part.clip)) == patch:
                self._copy(part, patch)
                return number
        return 0

    def _clear(self, frame: Frame, surface: _Surface, patch: Bounds) -> None:
        if patch == frame.bounds:
            _scissor(patch)
            gl.glClearColor(*(channel / 255 for channel in frame.ground))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            return
        # To clear a part, a software renderer compiles a shader of its own, in mid-play.
        ground = INSTANCE.pack(*patch, 0, 0, 0, 0, 1, 0, 0, 0, Kind.FLAT, 0, 0, 0, *frame.ground)
        self._draw(Batch(Placement(patch, 0, 0), [(*patch, ground)]), surface, patch)

    def _draw(self, batch: Batch, surface: _Surface, patch: Bounds) -> None:
        if patch[0] >= patch[2] or patch[1] >= patch[3]:
            return
        _, across, down = batch.placement
        left, top, right, bottom = (
            patch[0] - across,
            patch[1] - down,
            patch[2] - across,
            patch[3] - down,
        )
        instances = b"".join(
            [
                data
                for x1, y1, x2, y2, data in batch.items
                if x1 < right and x2 > left and y1 < bottom and y2 > top
            ]
        )
        if not instances:
            return
        _scissor(patch)
        for last_kind, run in runs(instances, area(patch)):
            self._program(last_kind).use(across, down, surface.width, surface.height)
            _draw_instances(run)

    def _copy(self, still: Still, patch: Bounds) -> None:
        """Without a scissor the software renderer copies memory instead of running a shader."""
        left, top, right, bottom = patch
        x, y, _, _ = still.area
        source = left - x, top - y, right - x, bottom - y
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._stills[still.key].framebuffer)
        gl.glBlitFramebuffer(*source, *patch, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)


def _joined(parts: list[Batch | Still]) -> list[Batch | Still]:
    """With one batch for each stretch of them that is placed alike."""
    joined: list[Batch | Still] = []
    for part in parts:
        if isinstance(part, Still):
            joined.append(part)
        elif not part.items:
            continue
        elif joined and isinstance(last := joined[-1], Batch) and last.placement == part.placement:
            joined[-1] = Batch(part.placement, last.items + part.items)
        else:
            joined.append(part)
    return joined


def _draw_instances(instances: bytes) -> None:
    gl.glBufferData(gl.GL_ARRAY_BUFFER, len(instances), instances, gl.GL_STREAM_DRAW)
    gl.glDrawArraysInstanced(gl.GL_TRIANGLE_STRIP, 0, 4, len(instances) // INSTANCE.size)


def _generate(generator: Callable[[int, gl.GLuint], None]) -> gl.GLuint:
    name = gl.GLuint()
    generator(1, name)
    return name


def _bind_instances() -> None:
    gl.glBindVertexArray(_generate(gl.glGenVertexArrays))
    gl.glBindBuffer(gl.GL_ARRAY_BUFFER, _generate(gl.glGenBuffers))
    offset = 0
    for index, (count, kind, normalized, size) in enumerate(_ATTRIBUTES):
        gl.glEnableVertexAttribArray(index)
        gl.glVertexAttribPointer(index, count, kind, normalized, INSTANCE.size, offset)
        offset += size
        gl.glVertexAttribDivisor(index, 1)


def _new_texture(unit: int, stored: int, given: int, width: int, height: int) -> gl.GLuint:
    """Binds it to the unit, and leaves the first unit, which has the glyphs, the active one."""
    texture = _generate(gl.glGenTextures)
    gl.glActiveTexture(unit)
    gl.glBindTexture(gl.GL_TEXTURE_2D, texture)
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, stored, width, height, 0, given, gl.GL_UNSIGNED_BYTE, None)
    for setting in gl.GL_TEXTURE_MIN_FILTER, gl.GL_TEXTURE_MAG_FILTER:
        gl.glTexParameteri(gl.GL_TEXTURE_2D, setting, gl.GL_NEAREST)
    gl.glActiveTexture(gl.GL_TEXTURE0)
    return texture


def _scissor(bounds: Bounds) -> None:
    left, top, right, bottom = bounds
    gl.glScissor(left, top, right - left, bottom - top)

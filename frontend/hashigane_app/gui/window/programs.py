"""The shader, compiled three times over.

A software renderer runs every branch of a shader for every pixel. So plain fills, and the cheap
kinds that make up most of a frame, each get a copy without the branches that they never take.
"""

from __future__ import annotations

import ctypes
import re
from collections.abc import Iterator
from pathlib import Path

from pyglet import gl

from hashigane import HashiganeError
from hashigane_app.draw.shapes.frame import INSTANCE, KIND_OFFSET, Kind

# Over the kinds of a list of instances. Changing programs costs as much as a few small shapes,
# so a run of the costly kinds takes in short stretches of cheap ones.
_RUN = re.compile(rb"(\x00+)|([\x01-\x04]+)|[^\x00](?:[\x01-\x04]{0,8}[^\x00-\x04])*")
LAST_KINDS = {1: Kind.FLAT, 2: Kind.TRIANGLE, None: Kind.ARC}
# In a patch no larger, plain fills are not worth a change of program.
_FEW_PIXELS = 160 * 160


def runs(instances: bytes, pixels: int) -> Iterator[tuple[Kind, bytes]]:
    """The instances in order, in runs, each with the last kind that its program must know."""
    size = INSTANCE.size
    kinds = instances[KIND_OFFSET::size]
    for run in _RUN.finditer(kinds if pixels > _FEW_PIXELS else kinds.replace(b"\x00", b"\x01")):
        yield LAST_KINDS[run.lastindex], instances[run.start() * size : run.end() * size]


class Program:
    def __init__(self, last_kind: Kind) -> None:
        self._name = gl.glCreateProgram()
        preamble = f"#version 330 core\n#define LAST_KIND {last_kind:.1f}\n".encode()
        shaders = []
        for stage, name in (gl.GL_VERTEX_SHADER, "vert"), (gl.GL_FRAGMENT_SHADER, "frag"):
            text = Path(__file__).with_name(f"shape.{name}.glsl").read_bytes()
            source = ctypes.create_string_buffer(preamble + text)
            shader = gl.glCreateShader(stage)
            gl.glShaderSource(shader, 1, ctypes.cast(source, ctypes.POINTER(ctypes.c_char)), None)
            gl.glCompileShader(shader)
            gl.glAttachShader(self._name, shader)
            shaders.append(shader)
        self._link()
        for shader in shaders:
            gl.glDetachShader(self._name, shader)
            gl.glDeleteShader(shader)
        self._view = gl.glGetUniformLocation(self._name, b"view")

    def use(self, across: int, down: int, width: int, height: int) -> None:
        """Draws from now on with this shift, into a target of this size."""
        gl.glUseProgram(self._name)
        gl.glUniform4f(self._view, across, down, width, height)

    def _link(self) -> None:
        gl.glLinkProgram(self._name)
        linked = gl.GLint()
        gl.glGetProgramiv(self._name, gl.GL_LINK_STATUS, linked)
        if not linked.value:
            log = ctypes.create_string_buffer(1024)
            gl.glGetProgramInfoLog(self._name, len(log), None, log)
            reason = log.value.decode(errors="replace").strip()
            raise HashiganeError(f"the graphics driver refused the game's shader: {reason}")

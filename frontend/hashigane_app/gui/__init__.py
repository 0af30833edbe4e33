"""The window. Nothing outside this package imports pyglet."""

import sys

import pyglet
import pyglet.lib

# pyglet reads these when its submodules are first imported.
pyglet.options.shadow_window = False
pyglet.options.dpi_scaling = "scaled"
pyglet.options.debug_gl = False
# Its XAudio2 player and the driver's callback take two locks in opposite orders, and can freeze.
pyglet.options.audio = tuple(name for name in pyglet.options.audio if name != "xaudio2")

# No picture is ever read from a file, and this decoder would load all of Pillow.
sys.modules.setdefault("pyglet.image.codecs.pil", None)  # type: ignore[arg-type]

if sys.platform == "linux":
    # pyglet starts a process to find each library, though these names have not changed in decades.
    _VERSIONS = {
        "GL": 1,
        "X11": 6,
        "Xext": 6,
        "Xinerama": 1,
        "Xrandr": 2,
        "Xrender": 1,
        "Xxf86vm": 1,
    }
    _search = pyglet.lib.loader.find_library

    def _find_library(name: str) -> str | None:
        return f"lib{name}.so.{_VERSIONS[name]}" if name in _VERSIONS else _search(name)

    pyglet.lib.loader.find_library = _find_library  # type: ignore[method-assign, assignment]

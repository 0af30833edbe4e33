"""The window. Nothing outside this package imports pyglet."""

import pyglet

# pyglet reads these when its submodules are first imported.
pyglet.options.shadow_window = False
pyglet.options.dpi_scaling = "scaled"
pyglet.options.debug_gl = False

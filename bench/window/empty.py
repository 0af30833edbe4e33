"""The yardstick: an empty pyglet window of the game's size. Prints the time of its first frame."""

import os
import time

import pyglet

pyglet.options.shadow_window = False
pyglet.options.debug_gl = False

window = pyglet.window.Window(1100, 760)
window.dispatch_events()
window.clear()
window.flip()
pyglet.gl.glFinish()
print(time.monotonic(), flush=True)
os._exit(0)

"""pyglet's window: its events, X11 and the renderer."""

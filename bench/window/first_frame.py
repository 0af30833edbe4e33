"""Runs `hashigane ARGUMENTS`, and prints the time when the first board frame is on the screen."""

import os
import sys
import time

from hashigane_app.cli.main import main
from hashigane_app.gui import launch

open_window = launch._open_window


def open_watched_window():
    from pyglet import gl

    window = open_window()
    flip = window.flip

    def flip_and_report():
        flip()
        gl.glFinish()
        print(time.monotonic(), flush=True)
        os._exit(type(window._app.screen).__name__ != "BoardScreen")

    window.flip = flip_and_report
    return window


launch._open_window = open_watched_window
main(sys.argv[1:])

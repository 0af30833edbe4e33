"""Opens the window, or says in plain words why this computer cannot."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hashigane import HashiganeError

if TYPE_CHECKING:
    from .app import App
    from .window import GameWindow

_WITHOUT_A_WINDOW = (
    "These commands need no window: validate, solve, count, check, explain, generate, convert, "
    "charts, print, bench, records and doctor. See 'hashigane --help'."
)
_INSTALL = "On Debian or Ubuntu, install libgl1 and libgl1-mesa-dri."


class NoWindowError(HashiganeError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} {_WITHOUT_A_WINDOW}")


def launch(folder: Path, begin: Callable[[App], object]) -> None:
    """Runs the game on a data folder until its window closes. `begin` may open a first screen."""
    window = _open_window()
    from .app import App

    app = App(window, folder)
    try:
        window.attach(app)
        begin(app)
        app.start()
        window.run()
    finally:
        app.shut_down()
        window.close()


def _open_window() -> GameWindow:
    try:
        import pyglet.gl
        import pyglet.window

        from .window import GameWindow, NoSuchDisplayException
    except ImportError as error:
        raise NoWindowError(f"the game cannot load its graphics ({error}). {_INSTALL}") from error
    try:
        return GameWindow()
    except NoSuchDisplayException as error:
        raise NoWindowError("there is no display to open the game on.") from error
    except (
        pyglet.gl.ContextException,
        pyglet.gl.ConfigException,
        pyglet.window.WindowException,
    ) as error:
        cause = f"the game needs OpenGL 3.3, and this display has none ({error}). {_INSTALL}"
        raise NoWindowError(cause) from error

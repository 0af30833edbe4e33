"""Opens the window, or says in plain words why this computer cannot."""

from __future__ import annotations

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from hashigane import HashiganeError
from hashigane_app.system import GRAPHICS_ADVICE, IS_LINUX

if TYPE_CHECKING:
    from .app import App
    from .window.game_window import GameWindow

_WITHOUT_A_WINDOW = (
    "These commands need no window: validate, solve, count, check, explain, generate, convert, "
    "charts, print, bench, records and doctor. See 'hashigane --help'."
)
_NO_DISPLAY = "there is no display to open the game on."
_SHORT_TURN = 0.00005
PRELOADED = ".app", ".window.events", ".screens.board.playing", "freetype"


class NoWindowError(HashiganeError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} {_WITHOUT_A_WINDOW}")


def launch(data_dir: str | Path | None, begin: Callable[[App], object]) -> None:
    """Runs the game until its window closes. `begin` may open a first screen."""
    # Starting up makes no garbage worth looking for. The window turns the collector on again.
    gc.disable()
    window = _open_window()
    from hashigane_app.store import data_folder

    from .app import App

    app = App(window, data_folder(data_dir))
    try:
        window.attach(app)
        begin(app)
        app.start()
        if IS_LINUX:
            _close_when_terminated(window)
        window.run()
    finally:
        app.shut_down()
        window.close()


def _close_when_terminated(window: GameWindow) -> None:
    """Shutting the computer down sends this signal. A second one ends the game at once."""

    def close(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        # The code that was interrupted may hold the lock that posting takes.
        Thread(target=window.post_event, args=["on_close"], name="closing").start()

    signal.signal(signal.SIGTERM, close)


def _open_window() -> GameWindow:
    # Asked first, since installing the graphics libraries would not help.
    if IS_LINUX and not os.environ.get("DISPLAY"):
        raise NoWindowError(_NO_DISPLAY)
    try:
        from pyglet.gl import ConfigException, ContextException
        from pyglet.window import NoSuchDisplayException, WindowException

        from .window.game_window import GameWindow
    # pyglet trips over some absent libraries only when it looks up a function in them.
    except (ImportError, AttributeError) as error:
        raise NoWindowError(
            f"the game cannot load its graphics ({error}). {GRAPHICS_ADVICE}"
        ) from error
    try:
        with _importing_meanwhile(*PRELOADED):
            return GameWindow()
    except NoSuchDisplayException as error:
        raise NoWindowError(_NO_DISPLAY) from error
    except (ConfigException, ContextException, WindowException) as error:
        raise NoWindowError(
            f"the game needs OpenGL 3.3, which this display lacks. {GRAPHICS_ADVICE}"
        ) from error


@contextmanager
def _importing_meanwhile(*modules: str) -> Iterator[None]:
    """Loading the graphics driver leaves Python idle, so the game is imported in that time."""

    def load() -> None:
        # A failure comes again, with its traceback, where the module is really needed.
        with suppress(Exception):
            for module in modules:
                import_module(module, __package__)

    interval, loader = sys.getswitchinterval(), Thread(target=load, name="imports")
    # The window makes hundreds of calls into C, and must not wait long for Python after each.
    sys.setswitchinterval(_SHORT_TURN)
    loader.start()
    try:
        yield
    finally:
        loader.join()
        sys.setswitchinterval(interval)

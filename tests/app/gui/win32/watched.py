"""The game with stand-in pads: `python -m … PLUGGED,PADS ARGS…`.

It reads lines such as "sony button1 1" and "sony plugged 0", and writes what the game does.
"""

import sys
import threading

import pyglet

import hashigane_app.gui  # noqa: F401 (it sets pyglet's options)
from hashigane_app.cli.main import main
from hashigane_app.gui.input.actions import Phase
from hashigane_app.gui.input.hub import InputHub
from hashigane_app.gui.window import win32
from hashigane_app.gui.window.game_window import GameWindow
from hashigane_app.gui.window.renderer import Renderer
from tests.app.gui.win32.drivers import Stick, Xbox, install_directinput

PADS = {
    "xbox": Xbox(),
    "sony": Stick("Wireless Controller", 0x09CC054C),
    "plain": Stick("Arcade stick", 0x00011209),
}


def obey():
    for line in sys.stdin:
        name, control, value = line.split()
        if control == "plugged":
            PADS[name].is_plugged = bool(int(value))
            # What pyglet does on WM_DEVICECHANGE, which no other process can send.
            devices = sys.modules["pyglet.input.win32.directinput"]._di_manager
            pyglet.app.platform_event_loop.post_event(devices, "_recheck_devices")
        else:
            PADS[name].set(control, int(value))


def report(owner, method, describe):
    real = getattr(owner, method)

    def reporting(*arguments):
        result = real(*arguments)
        if text := describe(*arguments[1:]):
            print(text, flush=True)
        return result

    setattr(owner, method, reporting)


if __name__ == "__main__":
    for name in filter(None, sys.argv.pop(1).split(",")):
        PADS[name].is_plugged = True
    PADS["xbox"].install()
    install_directinput([PADS["sony"], PADS["plain"]])
    # Input that is left waiting would otherwise be only a little late.
    win32._Loop.longest_sleep = 3600
    report(InputHub, "start_pads", lambda: "ready")
    report(InputHub, "_add_pad", lambda pad: f"found {pad.name}")
    report(InputHub, "_remove_pad", lambda pad: f"lost {pad.name}")
    report(InputHub, "_on_control", lambda _, name, how: f"{'-+'[how is not Phase.RELEASE]}{name}")
    report(Renderer, "present", lambda *_: "drawn")
    report(GameWindow, "flip", lambda: "swapped")
    report(win32._Loop, "_blocking_timer", lambda: "timer")
    threading.Thread(target=obey, daemon=True).start()
    sys.exit(main())

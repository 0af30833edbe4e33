"""Plays a Mac's events to the real game, and prints what came of them: `python -m … FOLDER`."""

# ruff: noqa: E402

import json
import sys
import time

import pyglet

from hashigane_app import system

pyglet.options.headless = True
# The module is run again, as on a Mac.
platform, sys.platform = sys.platform, "darwin"
system.__spec__.loader.exec_module(system)
sys.platform = platform

import hashigane_app.gui  # noqa: F401 (it sets pyglet's options)
from hashigane_app.cli.main import main
from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.input.discovery import connected_pads
from hashigane_app.gui.input.hub import REPEAT_DELAY, REPEAT_INTERVAL
from tests.app.gui.cocoa import appkit
from tests.app.gui.cocoa.appkit import APP, COMMAND, CONTROL, SHIFT

RIGHT, DOWN = (0x7C, "\uf703"), (0x7D, "\uf701")
Z, Y, F, EQUALS, TWO, SEMICOLON = 0x06, 0x10, 0x03, 0x18, 0x13, 0x29
DUALSENSE_ON_USB = "030000004c050000e60c000000010000"


def see(name, value):
    print(json.dumps({name: value}), flush=True)


def long_enough_to_repeat():
    for seconds in REPEAT_DELAY, REPEAT_INTERVAL, REPEAT_INTERVAL:
        time.sleep(seconds + 0.01)
        yield


def keys(app):
    def walls():
        return len(app.screen.session.view.board.values)

    def cursor():
        return app.screen.session.view.focus.cursor

    for _ in range(4):
        APP.key(*RIGHT, SHIFT)
        APP.key(*DOWN)
    counts = [walls()]
    APP.command(is_down=True)
    for _ in range(2):
        APP.key(Z, "z", COMMAND)
        yield from long_enough_to_repeat()
        counts.append(walls())
    APP.command(is_down=False)
    see("walls after each Cmd+Z", counts)

    start = cursor()
    arrow = {"keyCode": RIGHT[0], "modifierFlags": 0, "isARepeat": False}
    APP.send("keyDown_", **arrow)
    APP.command(is_down=True)  # the arrow is let go now, of which AppKit says nothing
    APP.command(is_down=False)
    yield from long_enough_to_repeat()
    see("steps of an arrow let go under Cmd", cursor()[1] - start[1])

    APP.key(TWO, "é")
    APP.key(SEMICOLON, "ö")
    counts = [walls()]
    APP.key(Z, "я")
    counts.append(walls())
    APP.key(Y, "н", COMMAND)
    see("walls after é and ö, я and Cmd+н", [*counts, walls()])


def scrolling(app):
    layout = app.screen.session.layout

    def view():
        (x, y), (beside, _) = layout.centre_of((5, 5)), layout.centre_of((5, 6))
        # In the desktop's points.
        return [value * app.scale / app.density for value in (x, y, beside - x)]

    place = layout.centre_of((5, 5))[0], APP.window.points[1] / 2
    for name, right, down, options in [
        ("at first", 0, 0, {"trackpad": False}),
        *[("wheel up", 0, 1, {"trackpad": False})] * 6,
        ("two fingers", 12, -20, {"trackpad": True}),
        ("two fingers and Cmd", 0, -30, {"trackpad": True, "modifiers": COMMAND}),
    ]:
        APP.scroll(*place, right, down, **options)
        yield
        see(name, view())


def full_screen(app):
    states = []
    for modifiers in COMMAND, CONTROL | COMMAND, CONTROL | COMMAND:
        APP.key(F, "f", modifiers)
        yield
        states.append(APP.window._nswindow.style == appkit.FULL_SCREEN)
    see("full screen", states)
    actions = Action.PASTE, Action.FULL_SCREEN
    see("prompts", [app.input.prompt(action, Device.KEYBOARD) for action in actions])


def pad(app):
    assert connected_pads() == []
    buttons = [(9, number, 1) for number in range(1, 15)]
    axes = [(1, usage, 255) for usage in range(0x30, 0x36)]
    makers_own = 0xFF00, 0x20, 255
    device = appkit.HidDevice("Pad", DUALSENSE_ON_USB, [*buttons, *axes, (1, 0x39, 7), makers_own])
    manager = sys.modules["pyglet.input.macos.darwin_hid"]._hid_manager
    manager.dispatch_event("on_connect", device)
    yield from range(3)
    see("pads", [(pad.name, pad.is_mapped) for pad in app.input.pads])
    pressed = []
    app.input.listener = lambda _, control: pressed.append(control) or True
    for report in makers_own, (9, 2, 1), (9, 2, 0), (1, 0x39, 2), (1, 0x39, 8):
        device.report(*report)
        yield
    app.input.listener = None
    see("pressed", pressed)
    manager.dispatch_event("on_disconnect", device)
    yield from range(3)
    see("pads left", len(app.input.pads))


def script():
    yield
    app = APP.window._app
    see("window", APP.window.points)
    see("timer", APP.interval)
    for part in keys, scrolling, full_screen, pad:
        yield from part(app)
    time.sleep(0.05)
    see("clock", app.screen.session.seconds)
    APP.terminate()


if __name__ == "__main__":
    appkit.install(screen_points=(1440, 900), density=2)
    APP.script = script()
    sys.exit(main(["play", "sashi2-037", "--data-dir", sys.argv[1]]))

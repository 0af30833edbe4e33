"""From keys, and from evdev events through pyglet's own controller code, to actions."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from importlib import import_module
from types import SimpleNamespace

import pyglet
import pytest
from pyglet.window import key

from hashigane_app.gui.input import discovery
from hashigane_app.gui.input import hub as hub_module
from hashigane_app.gui.input.actions import EDGES, MOVES, Action, Device, Phase, Signal
from hashigane_app.gui.input.hub import InputHub
from hashigane_app.gui.input.layouts import control_label
from hashigane_app.gui.input.setup import Setup
from hashigane_app.gui.window import diagnosis
from hashigane_app.play.settings import Settings
from tests.app.gui.input.evdev import (
    ALL_BUTTONS,
    DUALSHOCK,
    JOYSTICK,
    KEYBOARD,
    XBOX,
    run_loop,
    run_until,
)


class Rig:
    def __init__(self, port):
        self.port = port
        self.events, self.notices, self.losses = [], [], []
        self.hub = InputHub(
            Settings(),
            on_action=self.events.append,
            on_change=lambda: None,
            on_pad_lost=lambda: self.losses.append(True),
            on_notice=self.notices.append,
        )
        self.hub.start_pads()

    def plug(self, model):
        before = len(self.hub.pads)
        pad = self.port.plug(model)
        run_until(lambda: len(self.hub.pads) > before)
        return pad

    def unplug(self, pad):
        before = len(self.hub.pads)
        pad.unplug()
        run_until(lambda: len(self.hub.pads) < before)

    def seen(self, phase=Phase.PRESS):
        return [event.action for event in self.events if event.phase is phase]


@pytest.fixture
def rig(port, monkeypatch):
    monkeypatch.setattr(hub_module, "REPEAT_DELAY", 1000)
    rig = Rig(port)
    yield rig
    rig.hub.close()


@pytest.fixture
def quick_repeat(rig, monkeypatch):
    monkeypatch.setattr(hub_module, "REPEAT_DELAY", 0.01)
    monkeypatch.setattr(hub_module, "REPEAT_INTERVAL", 0.005)


@pytest.mark.parametrize(
    ("symbol", "modifiers", "action"),
    [
        (key.LEFT, 0, Action.LEFT),
        (key.LEFT, key.MOD_SHIFT, Action.EDGE_LEFT),
        (key.NUM_LEFT, 0, Action.LEFT),
        (key.NUM_DELETE, 0, Action.CLEAR),
        (key.NUM_ENTER, 0, Action.SELECT),
        (key.Z, key.MOD_CAPSLOCK | key.MOD_NUMLOCK, Action.UNDO),
        (key.Z, key.MOD_CTRL, Action.UNDO),
        (key.Z, key.MOD_CTRL | key.MOD_SHIFT, Action.REDO),
        (key.EQUAL, key.MOD_SHIFT, Action.ZOOM_IN),
        (key._0, 0, Action.ZOOM_FIT),
        (key.TAB, key.MOD_ALT, None),
        (key.LSHIFT, key.MOD_SHIFT, None),
    ],
)
def test_keys(rig, symbol, modifiers, action):
    assert rig.hub.key_press(symbol, modifiers) is (action is not None)
    rig.hub.key_release(symbol)
    assert rig.seen() == rig.seen(Phase.RELEASE) == ([action] if action else [])


@pytest.mark.usefixtures("quick_repeat")
def test_only_movement_undo_and_redo_repeat(rig):
    for symbol, modifiers in ((key.H, 0), (key.SPACE, 0), (key.UP, key.MOD_SHIFT)):
        rig.hub.key_press(symbol, modifiers)
        run_loop(0.03)
    assert not rig.seen(Phase.REPEAT)
    for symbol, action in ((key.DOWN, Action.DOWN), (key.Z, Action.UNDO), (key.Y, Action.REDO)):
        rig.hub.key_press(symbol, 0)
        run_until(lambda action=action: rig.seen(Phase.REPEAT).count(action) > 1)
        rig.hub.key_release(symbol)
        run_loop(0.03)
        assert rig.events[-1].phase is Phase.RELEASE


@pytest.mark.usefixtures("quick_repeat")
def test_a_release_that_waits_behind_a_stall_is_read_before_any_repeat(rig):
    rig.hub.key_press(key.DOWN, 0)
    time.sleep(0.03)
    pyglet.clock.tick()
    rig.hub.key_release(key.DOWN)
    run_loop(0.03)
    assert [event.phase for event in rig.events] == [Phase.PRESS, Phase.RELEASE]


def test_a_repeat_never_comes_early(rig, monkeypatch):
    monkeypatch.setattr(hub_module, "REPEAT_DELAY", 0.1)
    pyglet.clock.tick()
    time.sleep(0.1)
    pressed = time.monotonic()
    rig.hub.key_press(key.DOWN, 0)
    run_until(lambda: rig.seen(Phase.REPEAT))
    assert time.monotonic() >= pressed + hub_module.REPEAT_DELAY


@pytest.mark.usefixtures("quick_repeat")
def test_a_forgotten_press_neither_repeats_nor_ends(rig):
    rig.hub.key_press(key.DOWN, 0)
    rig.hub.forget_held()
    run_loop(0.03)
    rig.hub.key_release(key.DOWN)
    assert len(rig.events) == 1


@pytest.mark.filterwarnings("ignore::UserWarning:pyglet")
@pytest.mark.parametrize("model", [XBOX, DUALSHOCK, ALL_BUTTONS], ids=lambda model: model.name)
def test_every_control_of_a_known_pad(rig, model):
    expected = {
        **dict(zip(("dpad-up", "dpad-down", "dpad-left", "dpad-right"), MOVES, strict=True)),
        "leftstick-up": Action.UP,
        "leftstick-right": Action.RIGHT,
        "rightstick-down": Action.EDGE_DOWN,
        "rightstick-left": Action.EDGE_LEFT,
        "a": Action.SELECT,
        "b": Action.BACK,
        "x": Action.CLEAR,
        "y": Action.UNDO,
        "leftshoulder": Action.UNDO,
        "rightshoulder": Action.REDO,
        "start": Action.MENU,
        "back": Action.RULES,
        "righttrigger": Action.LOCK,
        "lefttrigger": Action.HINT,
        "leftstick": Action.ZOOM_CYCLE,
        "rightstick": Action.NOTES,
    }
    rig.plug(model).tap(*expected)
    assert rig.seen() == rig.seen(Phase.RELEASE) == list(expected.values())


def test_the_dead_zone_is_a_setting(rig):
    pad = rig.plug(XBOX)
    pad.hold("leftstick-left", 0.34)
    assert not rig.events
    rig.hub.configure(Settings(dead_zone=0.1))
    pad.hold("leftstick-left", 0.35)
    assert rig.seen() == [Action.LEFT]


def test_a_trembling_stick_or_trigger_presses_once(rig):
    pad = rig.plug(XBOX)
    for level in (0.55, 0.38, 0.56, 0.37, 1.0):
        pad.hold("rightstick-up", level)
        pad.hold("righttrigger", level)
    assert rig.seen() == [Action.EDGE_UP, Action.LOCK]


def test_a_slanting_flick_goes_by_its_stronger_axis(rig):
    rig.plug(XBOX).set({"rightstick-x": 0.6, "rightstick-y": 0.8})
    assert rig.seen() == [Action.EDGE_DOWN]


def test_a_stick_must_return_to_its_centre_between_edits(rig):
    pad = rig.plug(XBOX)
    for control in ("rightstick-up", "rightstick-right", "leftstick-up", "leftstick-right"):
        pad.hold(control)
    assert rig.seen() == [Action.EDGE_UP, Action.UP]
    assert rig.seen(Phase.REPEAT) == [Action.RIGHT]


def test_a_stick_tells_its_weaker_direction_only_near_a_diagonal(rig):
    pad = rig.plug(XBOX)
    for down in 0.65, 0.3:
        pad.set({"leftstick-x": 0.75, "leftstick-y": down})
        pad.release("leftstick-right")
    presses = [(event.action, event.slant) for event in rig.events if event.phase is Phase.PRESS]
    assert presses == [(Action.RIGHT, Action.DOWN), (Action.RIGHT, None)]


@pytest.mark.parametrize("levels", [(1, 0, -0.7, 0), (1, -0.7, 0)])
@pytest.mark.parametrize("late", [0, 0.5], ids=["read at once", "read late"])
def test_a_sticks_rebound_is_no_flick(rig, monkeypatch, levels, late):
    now, stall = [5000.0], [0.0]

    def clock():
        return now[0] + stall[0]

    pad = rig.plug(XBOX)
    pad.clock = lambda: now[0]
    for module in hub_module, import_module("hashigane_app.gui.input.devices.evdev"):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=clock, monotonic=clock))
    for level in levels:
        pad.hold("rightstick-right", level)
        now[0] += 0.02
        stall[0] += late
    assert rig.seen() == [Action.EDGE_RIGHT]
    now[0] += 0.2
    pad.hold("rightstick-left", 0.7)
    pad.release("rightstick-left")
    pad.hold("rightstick-right")
    assert rig.seen() == [Action.EDGE_RIGHT, Action.EDGE_LEFT, Action.EDGE_RIGHT]


def test_reports_that_have_waited_keep_their_order(rig):
    pad = rig.plug(XBOX)
    pad.set({"leftstick-x": 0.01, "leftstick-y": 0.01})
    with pad.at_once():
        pad.hold("a")
        pad.tap(*["dpad-right", "b"] * 15)
    assert rig.seen() == [Action.SELECT, *[Action.RIGHT, Action.BACK] * 15]


def test_pads_are_ignored_without_the_focus(rig):
    pad = rig.plug(XBOX)
    rig.hub.set_focused(False)
    pad.hold("a")
    rig.hub.set_focused(True)
    pad.release("a")
    assert not rig.events


def test_prompts_follow_the_device_used_last(rig):
    def prompts():
        hub = rig.hub
        return hub.prompt(Action.UNDO), hub.group_prompt(MOVES), hub.group_prompt(EDGES)

    rig.hub.pointer_used()
    pad = rig.plug(XBOX)
    assert prompts() == ("Z", "Arrows", "Shift+Arrows")
    pad.tap("x")
    assert prompts() == ("Y", "D-pad", "Right stick")
    rig.hub.key_press(key.Q, 0)
    rig.hub.configure(Settings(keys={"up": ("w",), "undo": ("ctrl+u",)}))
    assert prompts() == ("Ctrl+U", "W Down Left Right", "Shift+Arrows")


def test_a_sony_pad_has_its_own_names():
    assert control_label("a", "030000004c050000c405000011810000") == "Cross"


def test_only_losing_the_pad_in_use_is_reported(rig):
    used, spare = rig.plug(XBOX), rig.plug(XBOX)
    used.hold("a")
    rig.unplug(spare)
    assert not rig.losses
    rig.unplug(used)
    assert rig.losses
    assert rig.hub.device is Device.KEYBOARD
    rig.plug(XBOX).tap("b")
    assert rig.seen(Phase.RELEASE) == [Action.BACK]


def test_rumble_reaches_only_a_pad_in_use(rig):
    pad = rig.plug(XBOX)
    rig.hub.rumble(Signal.LOCK)
    pad.tap("a")
    rig.hub.rumble(Signal.DRAW)
    assert not pad.rumbles
    for signal in (Signal.LOCK, Signal.REFUSE, Signal.FINISH):
        rig.hub.rumble(signal)
    assert len({milliseconds for _, _, milliseconds in pad.rumbles}) == 3


def test_a_keyboard_is_no_pad(rig):
    rig.port.plug(KEYBOARD)
    rig.plug(JOYSTICK)
    assert [pad.name for pad in rig.hub.pads] == ["Arcade stick"]


def test_an_unmapped_joystick_works_at_once(rig):
    rig.plug(JOYSTICK).tap("leftstick-up", "dpad-up", "dpad-left", "button1", "button2")
    assert rig.seen() == [Action.UP, Action.UP, Action.LEFT, Action.SELECT, Action.BACK]
    assert rig.hub.prompt(Action.SELECT) == "Button 1"
    assert rig.hub.prompt(Action.NOTES) == rig.hub.group_prompt(EDGES) == ""


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (3, {Action.MENU: 3}),
        (4, {Action.UNDO: 3, Action.MENU: 4}),
        (8, {Action.REDO: 6, Action.RULES: 7, Action.MENU: 8}),
        (10, {Action.HINT: 7, Action.LOCK: 8, Action.MENU: 10}),
        (16, {Action.HINT: 7, Action.MENU: 10, Action.NOTES: 12}),
    ],
)
def test_a_joystick_with_few_buttons_gets_the_most_needed(rig, count, expected):
    buttons = {f"button{number}": 0x11F + number for number in range(1, count + 1)}
    joystick = rig.plug(replace(JOYSTICK, buttons=buttons))
    joystick.tap("button1", "button2", *(f"button{number}" for number in expected.values()))
    assert rig.seen() == [Action.SELECT, Action.BACK, *expected]


def test_the_set_up_is_not_fooled_by_a_control_that_rests_at_one_end(rig):
    joystick = rig.plug(JOYSTICK)
    setup = Setup()
    rig.hub.pad.on_own_levels = setup.set_levels
    joystick.tap("throttle", "throttle", "button2")
    assert setup.layout == {"a": "axis3+", "b": "button2"}


def test_a_set_up_overrides_a_wrong_mapping(rig):
    pad = rig.plug(XBOX)
    rig.hub.configure(Settings(joysticks={rig.hub.pad.guid: {"a": "button2"}}))
    pad.tap("a", "b")
    assert rig.seen() == [Action.SELECT]


def test_waiting_for_pads_is_silent_and_asleep(rig, capfd):
    run_loop(0.05)
    before = time.process_time()
    time.sleep(0.3)
    assert time.process_time() - before < 0.1
    assert (rig.notices, *capfd.readouterr()) == ([], "", "")


def test_several_mappings_in_the_sdl_variable():
    script = """
import pyglet
pyglet.options.shadow_window = False
pyglet.options.win32_disable_xinput = True  # Wine's lacks a function
from hashigane_app.gui.input.devices.common import prepare_mappings
prepare_mappings()
print(*(pyglet.input.controller.get_mapping(guid)["a"].index for guid in ("aaaa", "bbbb")))
"""
    environment = os.environ | {"SDL_GAMECONTROLLERCONFIG": "aaaa,One,a:b1,\nbbbb,Two,a:b2,"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
    assert printed.split() == [b"1", b"2"]


def test_doctor_lists_pads_and_joysticks_once_each(port):
    for model in (XBOX, KEYBOARD, JOYSTICK):
        port.plug(model)
    assert diagnosis.controllers() == [
        "X360 Controller (030000005e0400008e02000014010000)",
        "Arcade stick (03000000091200000100000000010000), no known mapping",
    ]


def test_drivers_that_fail_to_start_stop_neither_the_game_nor_doctor(game, monkeypatch):
    def fail(*_):
        raise RuntimeError("no driver")

    monkeypatch.setattr(discovery, "_devices", fail)
    game.app.input.start_pads()
    assert game.app.input.pads == []
    assert diagnosis.controllers() == ["not available: no driver"]

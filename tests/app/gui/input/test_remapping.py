import pytest
from pyglet.window import key

from hashigane_app.gui.input.actions import TITLES, Action, Device
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.gui.screens.settings import joystick, remap
from hashigane_app.gui.screens.settings.remap import RemapScreen
from tests.app.gui.input.evdev import JOYSTICK, run_until

DPAD = ("dpad-up", "dpad-down", "dpad-left", "dpad-right")


@pytest.mark.parametrize("device", [Device.KEYBOARD, Device.PAD])
def test_every_action_is_listed(game, device):
    game.open(RemapScreen, device)
    assert set(TITLES.values()) <= set(game.text().splitlines())


def test_a_key_is_changed_and_kept(game, new_game):
    game.open(RemapScreen, Device.KEYBOARD)
    game.click("Hint")
    game.click("Change the key")
    game.app.input.key_press(key.LCTRL, key.MOD_CTRL)
    game.app.input.key_press(key.J, key.MOD_CTRL)
    game.close()
    assert new_game().app.input.prompts(Action.HINT) == ["Ctrl+J"]


def test_escape_cancels_and_reset_restores(game):
    screen = game.open(RemapScreen, Device.KEYBOARD)
    for symbol in (key.ESCAPE, key.U):
        game.click("Undo")
        game.click("Add a key")
        game.app.input.key_press(symbol, 0)
        assert game.screen is screen
    assert game.app.input.prompts(Action.UNDO) == ["Z", "Ctrl+Z", "U"]
    game.app.input.pointer_used()
    game.click("Reset all")
    game.click("Reset")
    assert game.app.settings.keys == {}


def test_a_pad_swaps_its_own_buttons(game, sofa):
    screen = game.open(RemapScreen, Device.PAD)
    sofa.plug()
    sofa.choose("Select", "Change the button")
    sofa.tap("b")
    assert game.screen is screen
    assert game.app.settings.buttons == {"select": ("b",), "back": ("a",)}
    sofa.tap("b")
    assert game.screen.title == "Select"


def test_a_pad_cancels_by_waiting(game, sofa, monkeypatch):
    monkeypatch.setattr(remap, "CAPTURE_SECONDS", 0.05)
    screen = game.open(RemapScreen, Device.PAD)
    sofa.plug()
    sofa.choose("Pause")
    run_until(lambda: game.screen is screen)
    assert (game.app.settings.buttons, game.app.input.listener) == ({}, None)


def begin_set_up(game, sofa):
    screen = game.open(RemapScreen, Device.PAD)
    sofa.plug(JOYSTICK)
    sofa.buttons = {"a": "button1"}
    sofa.choose(("pad", 0))
    assert "Press the button for Select" in game.text()
    return screen


def test_a_joystick_is_set_up_by_itself_alone(game, sofa):
    screen = begin_set_up(game, sofa)
    sofa.tap("button3", "button3", "button4", *DPAD, "button10")
    sofa.tap("button3", "throttle", "button4")  # skips Clear, gives Undo, skips the rest
    assert game.screen is screen
    hub = game.app.input
    prompts = [hub.prompt(action) for action in (Action.SELECT, Action.MENU, Action.CLEAR)]
    assert prompts == ["Button 3", "Button 10", ""]
    assert hub.pad.own_layout["y"] == "axis3+"
    sofa.unplug()
    sofa.plug(JOYSTICK)
    sofa.buttons = {"a": "button3"}
    sofa.choose(("pad", 0), "Forget its set-up")
    assert game.app.settings.joysticks == {}


def test_an_unfinished_set_up_changes_nothing(game, sofa, monkeypatch):
    screen = begin_set_up(game, sofa)
    monkeypatch.setattr(joystick, "IDLE_SECONDS", 0.05)
    sofa.tap("button5")
    run_until(lambda: game.screen is screen)
    assert game.app.settings.joysticks == {}


def test_back_gives_up_a_set_up_that_is_not_yet_usable(game, sofa):
    screen = begin_set_up(game, sofa)
    sofa.tap("button1", "button2", "dpad-up")
    assert "press the one that you gave for Back" in game.text()
    sofa.tap("button2")
    assert (game.screen, game.app.settings.joysticks) == (screen, {})


def test_a_pad_is_offered_no_way_out_that_it_cannot_take(game, sofa):
    game.open(RemapScreen, Device.PAD)
    sofa.plug()
    for line in "Pause", ("pad", 0):
        sofa.choose(line)
        assert "Cancel" not in game.text()
        assert "Esc" not in game.text()
        game.point(Gesture.MOVE, 0, 0)
        game.click("Cancel")


def test_unplugging_ends_the_set_up(game, sofa):
    screen = begin_set_up(game, sofa)
    sofa.unplug()
    assert game.screen is screen
    assert "No controller is connected" in game.text()

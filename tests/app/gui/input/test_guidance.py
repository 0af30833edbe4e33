"""Someone with only a pad is told which button to press, and needs few presses."""

from dataclasses import replace

import pytest

from hashigane_app.draw.shapes import Canvas
from hashigane_app.gui.input import hub
from hashigane_app.gui.input.actions import Device
from hashigane_app.gui.screens.help.screen import HelpScreen
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.gui.screens.settings.screen import SettingsScreen
from tests.app.gui.input.evdev import JOYSTICK, XBOX, run_loop, run_until
from tests.app.gui.input.test_by_pad_alone import GENRES, open_first_chart


@pytest.fixture
def drawn(game, monkeypatch):
    """Gives each text of a fresh frame, and how far down it is."""
    texts, draw = {}, Canvas.text

    def note(canvas, text, x, y, *others, **options):
        texts[text] = y
        return draw(canvas, text, x, y, *others, **options)

    def frame():
        texts.clear()
        game.step(0.5)
        return texts

    monkeypatch.setattr(Canvas, "text", note)
    monkeypatch.setattr(Canvas, "keep", lambda canvas, kept, state, paint: paint())
    return frame


def test_a_pad_is_prompted_before_its_first_press(game, sofa, drawn):
    game.open(HomeScreen)
    sofa.plug()
    assert {"D-pad", "A", "Start"} <= set(drawn())
    assert not game.app.toasts.texts


def test_a_toast_leaves_the_prompts_in_sight(game, sofa, drawn):
    game.open(HomeScreen)
    sofa.plug()
    game.app.toast("News")
    texts = drawn()
    assert texts["News"] < texts["Choose"] - 40


def test_a_pad_that_comes_back_is_told_how_to_resume(game, sofa, drawn):
    game.open(HomeScreen)
    sofa.plug()
    open_first_chart(game, sofa, "hashi")
    sofa.unplug()
    assert "Space" in drawn()
    sofa.plug()
    assert "X360 Controller connected" in game.app.toasts.texts
    assert "Space" not in drawn()
    assert {"Resume", "A"} <= set(drawn())


def test_a_pad_that_was_never_touched_pauses_nothing(game, sofa):
    game.open(HomeScreen)
    sofa.plug()
    game.screen.on_pad_lost = pytest.fail
    sofa.unplug()
    assert game.app.input.device is not Device.PAD


def test_prompts_change_from_one_pad_to_another(game, sofa, port, drawn):
    game.open(SettingsScreen)
    sofa.plug(XBOX)
    sofa.tap("dpad-down")
    other = port.plug(replace(JOYSTICK, name="Other"))
    run_until(lambda: len(game.app.input.pads) == 2)
    assert "A" in drawn()
    other.tap("dpad-down")
    assert "Button 1" in drawn()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)])
def test_a_television_with_large_text_keeps_the_prompts_and_the_focus(game, sofa, drawn, size):
    game.app.resize(*size, density=1)
    home = game.open(HomeScreen)
    sofa.plug()
    sofa.choose("Settings")
    sofa.reach("Text size")
    sofa.tap(*["dpad-right"] * 4, "b")
    assert game.app.settings.text_scale == 2
    assert {"A", "Choose"} <= set(drawn())
    assert home.body.scroll.shown.contains(*home.body.focused.rect.centre)


def test_tabs_name_the_button_that_turns_them(game, sofa, drawn):
    game.open(HelpScreen, "hashi")
    sofa.plug()
    assert {"RB", "Next tab"} <= set(drawn())


def test_a_long_page_names_the_stick_that_turns_it_if_there_is_room(game, sofa, drawn):
    game.open(HomeScreen)
    sofa.plug()
    assert "Next page" not in drawn()
    sofa.tap("a")
    assert {"Right stick ↓", "Next page"} <= set(drawn())
    game.app.change_settings(text_scale=2)
    texts = drawn()
    assert "Next page" not in texts
    assert texts["Move"] == texts["Next tab"]


def test_a_list_wraps_on_a_press_but_not_while_held(game, sofa, monkeypatch):
    body = game.open(SettingsScreen).body
    sofa.plug()
    sofa.tap("dpad-up")
    assert body.focused.key == "Dead zone"
    assert body.scroll.shown.contains(*body.focused.rect.centre)
    body.scroll.to(body.scroll.limit)
    sofa.tap("dpad-down")
    assert body.focused.key == "Theme"

    monkeypatch.setattr(hub, "REPEAT_DELAY", 0.001)
    monkeypatch.setattr(hub, "REPEAT_INTERVAL", 0.001)
    sofa.pad.hold("dpad-down")
    run_until(lambda: body.scroll.offset == body.scroll.limit)
    for _ in range(10):
        run_loop(0.002)
        assert body.scroll.offset == body.scroll.limit


@pytest.mark.parametrize("genre", GENRES)
def test_note_mode_keeps_its_place_in_the_start_menu(game, sofa, genre):
    game.open(HomeScreen)
    sofa.plug()
    open_first_chart(game, sofa, genre)
    places = set()
    for press in "rightstick-right", "y", "a":
        sofa.tap(press, "start")
        places.add(game.widget("Note mode").rect)
        sofa.tap("start")
    assert len(places) == 1

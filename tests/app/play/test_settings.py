import json

import pytest

from hashigane_app.play.settings import Settings, ThemeName

CHANGED = Settings(
    theme=ThemeName.DARK,
    text_scale=1.5,
    reduced_motion=True,
    show_clock=False,
    show_broken_rules=False,
    show_remaining=True,
    fill_on_click=True,
    sound=False,
    full_screen=True,
    window_size=(640, 480),
    dead_zone=0.2,
    keys={"undo": ("U", "ctrl+Z")},
    buttons={"hint": ()},
    joysticks={"0300": {"a": "button3"}},
)


def test_every_setting_survives_json():
    defaults = Settings().to_data()
    assert all(value != defaults[name] for name, value in CHANGED.to_data().items())
    assert Settings.from_data(json.loads(json.dumps(CHANGED.to_data()))) == CHANGED


@pytest.mark.parametrize("nonsense", [None, "sepia", -7, float("nan"), [1], {"undo": 3}])
def test_a_value_that_makes_no_sense_keeps_its_default(nonsense):
    data = dict.fromkeys([*CHANGED.to_data(), "from_the_future"], nonsense)
    assert Settings.from_data(data) == Settings()

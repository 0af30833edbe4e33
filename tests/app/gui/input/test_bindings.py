import json

from hypothesis import given, settings
from hypothesis import strategies as st

from hashigane_app.gui.input.actions import TITLES, Action
from hashigane_app.gui.input.bindings import BUTTONS, ESSENTIAL, KEYS, Bindings
from hashigane_app.play.settings import Settings


def test_every_action_has_a_title_and_a_key():
    assert set(TITLES) == set(KEYS) == set(Action)


def test_no_default_is_shadowed_by_another():
    for table in (KEYS, BUTTONS):
        bindings = Bindings(table, {})
        assert {action: bindings.controls(action) for action in table} == table


def test_a_control_moves_from_its_old_action():
    bindings = Bindings(KEYS, Bindings(KEYS, {}).assign(Action.HINT, ["z"]))
    assert bindings.controls(Action.HINT) == ("z",)
    assert bindings.controls(Action.UNDO) == ("ctrl+z",)
    assert bindings.action("h") is None


def test_taking_the_last_control_of_an_action_swaps():
    changes = Bindings(BUTTONS, {}).assign(Action.SELECT, ["b"])
    assert changes == {"select": ("b",), "back": ("a",)}
    assert Bindings(BUTTONS, changes).reset(Action.SELECT) == {}


def test_an_essential_action_cannot_be_left_bare():
    bindings = Bindings(BUTTONS, {})
    assert bindings.assign(Action.SELECT, []) is None
    assert bindings.assign(Action.PAUSE, ["start"]) is None


def test_stored_changes_that_would_lock_the_player_out_are_ignored():
    assert Bindings(KEYS, {"select": [], "hint": ["q"]}).action("space") is Action.SELECT


def test_unknown_actions_in_the_store_are_ignored():
    assert Bindings(KEYS, {"fly": ["h"]}).action("h") is Action.HINT


CONTROLS = sorted({control for controls in BUTTONS.values() for control in controls})
EDITS = st.tuples(st.sampled_from(Action), st.lists(st.sampled_from(CONTROLS), max_size=3))


@given(st.lists(EDITS, max_size=12))
@settings(derandomize=True, deadline=None, max_examples=50)
def test_any_edits_survive_the_store_and_keep_the_essentials(edits):
    bindings = Bindings(BUTTONS, {})
    for action, controls in edits:
        if (changes := bindings.assign(action, controls)) is not None:
            stored = json.loads(json.dumps(Settings(buttons=changes).to_data()))
            bindings = Bindings(BUTTONS, Settings.from_data(stored).buttons)
            assert set(bindings.controls(action)) == set(controls)
    assert all(bindings.controls(action) for action in ESSENTIAL)

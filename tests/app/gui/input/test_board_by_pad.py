"""The board's shortcuts and guards, from evdev events."""

import pytest

from hashigane_app.gui.input.actions import Action, Device
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.play.intents import Command
from hashigane_app.play.view import NOTE, HintStage
from tests.app.gui.hand import Hand, chart
from tests.app.gui.look.test_text import lines_drawn
from tests.app.play.player import BLOCKS, CROSS, TOP_LEFT, chain, link


@pytest.fixture
def begin(game, sofa):
    game.open(HomeScreen)
    sofa.plug()

    def open_board(puzzle):
        hand = Hand(game, puzzle)
        hand.wait_for_the_solution()
        return hand.session

    return open_board


def in_sight(game):
    return {line.text for line in lines_drawn(game) if line.box.bottom <= line.clip.bottom}


def use_a_handheld(game, scale):
    game.app.resize(1280, 800, density=1)
    game.app.change_settings(text_scale=scale)


def take_a_hint(game, sofa, session):
    sofa.tap("lefttrigger", "a")
    game.wait_until(lambda: session.view.hint.stage is not HintStage.THINKING)


def test_holding_a_and_steering_traces_an_l(game, sofa, begin):
    session = begin(BLOCKS)
    sofa.tap("dpad-down")
    sofa.pad.hold("a")
    sofa.tap("dpad-up", "leftstick-right", "dpad-right")
    assert "Let go to draw" in game.text()
    sofa.pad.release("a")
    assert session.view.board.satisfied == {(1, 0), (0, 0), (0, 1), (0, 2)}


def test_the_stick_goes_diagonally_and_x_to_the_next_unfinished_island(sofa, begin):
    session = begin(CROSS)
    sofa.pad.set({"leftstick-x": 0.7, "leftstick-y": 0.7})
    sofa.pad.release("leftstick-right")
    assert session.view.focus.cursor == (2, 4)
    sofa.tap("a", "x")
    assert (session.view.focus.cursor, session.view.focus.selection) == ((2, 4), None)
    sofa.tap("x")
    assert session.view.focus.cursor == (4, 2)


def test_notes_have_a_button(sofa, begin):
    session = begin(CROSS)
    sofa.tap("rightstick", "rightstick-right", "rightstick")
    assert (session.view.board.values, session.view.note_mode) == ({TOP_LEFT: NOTE}, False)


@pytest.mark.parametrize(("seconds", "locked"), [(0.5, 1), (1, 3)])
def test_holding_lock_locks_the_network(game, sofa, begin, seconds, locked):
    session = begin(chain(6))
    sofa.tap("rightstick-right", *["dpad-right", "rightstick-right"] * 2, "dpad-left")
    assert set(session.view.board.values) == {link(0), link(1), link(2)}
    sofa.pad.hold("righttrigger")
    game.step(seconds)
    sofa.pad.release("righttrigger")
    game.step(2)
    assert len(session.view.board.locked) == locked


def test_the_start_menu_has_the_same_order_in_both_genres(game, sofa, begin):
    def lines(puzzle):
        begin(puzzle)
        sofa.tap("start")
        keys = [widget.key for widget in game.widgets() if isinstance(widget.key, str)]
        sofa.tap("b")
        return keys[: keys.index("Theme")]

    plain, scored = lines(BLOCKS), lines(CROSS)
    assert "Note mode" in plain
    assert scored[: len(plain)] == plain
    assert scored[-1] == "Auto-complete this island"


@pytest.mark.parametrize("command", [Command.HINT, Command.RULES])
def test_the_right_stick_scrolls_a_long_text_and_draws_nothing(game, sofa, begin, command):
    game.app.change_settings(text_scale=2)
    session = begin(chart("sashi2-032"))
    board = game.screen
    board.send(command)
    if command is Command.HINT:
        sofa.tap("a", "lefttrigger")
        game.wait_until(lambda: session.view.hint.stage is HintStage.WHY)
        while not (session.view.hint and any(panel.scroll.limit for panel in game.panels())):
            sofa.tap("lefttrigger")
            game.wait_until(lambda: not (h := session.view.hint) or h.stage != HintStage.THINKING)
    drawn = dict(session.view.board.values)
    sofa.tap("rightstick-down", "rightstick-right")
    assert any(panel.scroll.offset for panel in game.panels())
    assert session.view.board.values == drawn


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize(
    ("name", "own"),
    [("hashi-001", {"Lock", "Next unfinished", "Auto-complete"}), ("sashi2-048", {"Trace an L"})],
)
def test_a_handheld_shows_every_prompt_at_every_text_size(game, sofa, begin, name, own, scale):
    use_a_handheld(game, scale)
    begin(chart(name))
    assert own | {"Move", "Draw", "Zoom", "Undo", "Hint", "Notes", "Menu"} <= in_sight(game)


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_no_message_or_mode_takes_the_prompts_away(game, sofa, begin, scale):
    use_a_handheld(game, scale)
    session = begin(chart("hashi-001"))
    sofa.tap("a", "dpad-right", "dpad-right")
    assert session.view.board.faults
    assert {"Build that way", "Deselect", "Menu"} <= in_sight(game)
    sofa.tap("x")
    assert {"Move", "Draw"} <= in_sight(game)
    sofa.tap("y", "y", "rightstick")
    assert "Note that side" in in_sight(game)
    sofa.tap("rightstick")
    take_a_hint(game, sofa, session)
    assert "Close the hint" in in_sight(game)
    sofa.tap("b", "rightstick-right", "rightstick-right", "start")
    sofa.choose("Show mistakes")
    assert "Rewind is in the menu" in in_sight(game)


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
def test_a_handheld_shows_the_editors_prompts(game, sofa, begin, scale):
    use_a_handheld(game, scale)
    game.app.routes.edit(BLOCKS)
    game.wait_until(lambda: "One solution" in game.text())
    assert {"Start", "Next number", "Erase", "Undo"} <= in_sight(game)


@pytest.mark.parametrize("name", ["hashi-114", "sashi2-048"])
def test_the_cursor_comes_along_when_undo_or_a_hint_moves_the_view(game, sofa, begin, name):
    session = begin(chart(name))
    sofa.tap("rightstick-right", "rightstick-down")
    for _ in range(7):
        game.screen.send(Command.ZOOM_IN)
    for move_the_view in lambda: sofa.tap("y", "y"), lambda: take_a_hint(game, sofa, session):
        game.press(*[Action.DOWN, Action.RIGHT] * 12, device=Device.PAD)
        far_away = session.view.focus.cursor
        move_the_view()
        assert not session.layout.shows(far_away)
        assert session.layout.shows(session.view.focus.cursor)


def test_the_cursor_is_shown_to_a_pad_that_is_found_late(game, sofa):
    session = Hand(game, CROSS).session
    assert not session.view.focus.cursor_shown
    sofa.plug()
    assert session.view.focus.cursor_shown


@pytest.mark.parametrize("device", [Device.PAD, Device.KEYBOARD])
def test_the_cursor_is_shown_after_replay(game, begin, device):
    session = begin(chain(2))
    game.press(Action.EDGE_RIGHT, device=device)
    game.screen.send(Command.REPLAY)
    game.step()
    assert session.view.practice
    assert session.view.focus.cursor_shown


def test_a_trace_that_is_cut_short_goes_back_to_its_first_cell(sofa, begin):
    session = begin(BLOCKS)
    sofa.pad.hold("a")
    sofa.tap("dpad-right", "dpad-down")
    sofa.unplug()
    sofa.plug()
    sofa.tap("a")
    focus = session.view.focus
    assert (focus.cursor, focus.selection, session.view.board.values) == ((0, 0), (0, 0), {})


def test_the_replay_names_the_buttons_that_step_it(game, sofa, begin):
    begin(chain(2))
    sofa.tap("rightstick-right")
    sofa.choose("Watch")
    assert {"Step back", "Y", "Step on", "RB"} <= in_sight(game)


def test_the_cursor_is_where_it_was_on_reopening(game, new_game, sofa, begin):
    puzzle = chart("hashi-114")
    session = begin(puzzle)
    sofa.tap("dpad-down", "dpad-down", "dpad-right")
    left_at = session.view.focus.cursor
    sofa.tap("b")
    assert begin(puzzle).view.focus.cursor == left_at
    sofa.tap("dpad-down")
    left_at = game.screen.session.view.focus.cursor
    sofa.tap("b")
    assert Hand(new_game(), puzzle).session.view.focus.cursor == left_at


@pytest.mark.parametrize("stored", [(1, 1), (99, 0), ("a", None)])
def test_a_stored_cursor_that_makes_no_sense_is_ignored(game, begin, stored):
    game.app.store.save_cursor(CROSS, stored)
    assert begin(CROSS).view.focus.cursor == (0, 0)

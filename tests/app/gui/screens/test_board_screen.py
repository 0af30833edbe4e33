"""What surrounds a board: pause, the menu, questions and the finish."""

import pytest

from hashigane import Puzzle, parse
from hashigane._puzzle.packs import PACKS
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.gui.input.actions import Action, ActionEvent, Device
from hashigane_app.gui.input.pointer import Gesture, Pointer
from hashigane_app.gui.screens.board import BoardScreen, screen
from hashigane_app.gui.screens.home import HomeScreen
from hashigane_app.play.intents import Command, MouseButton
from hashigane_app.play.view import NOTE
from tests.app.gui.desktop import wait_for
from tests.app.gui.hand import Hand, chart
from tests.app.play.player import ACROSS, CROSS, EAST, TOP_LEFT, WEST, board, chain


@pytest.fixture
def hand(game):
    game.open(HomeScreen)
    hand = Hand(game, CROSS)
    hand.wait_for_the_solution()
    return hand


def from_the_menu(game, *keys):
    for key in "Menu", *keys:
        game.click(key)


WAYS_TO_HIDE = {
    "pause": (lambda game: game.click("Pause"), lambda game: game.click("Resume")),
    "settings": (
        lambda game: from_the_menu(game, "Settings"),
        lambda game: game.press(Action.BACK),
    ),
    "help": (lambda game: from_the_menu(game, "How to play"), lambda game: game.press(Action.BACK)),
    "focus": (lambda game: game.app.on_focus(False), lambda game: game.app.on_focus(True)),
}


@pytest.mark.parametrize("way", WAYS_TO_HIDE)
def test_the_clock_stops_and_nothing_of_the_board_shows(game, hand, way):
    hide, show = WAYS_TO_HIDE[way]

    def hidden_picture():
        hide(game)
        game.point(Gesture.LEAVE, 0, 0)
        picture = game.screenshot(60).crop((0, 0, 500, 600))
        show(game)
        return picture

    game.step(5)
    empty = hidden_picture()
    hand.change(WEST)
    assert hidden_picture() == empty
    game.step(5)
    assert hand.session.seconds == 10


def test_the_clock_runs_under_a_menu_that_leaves_the_board_in_sight(game, hand):
    game.click("Menu")
    game.step(5)
    assert hand.session.seconds == 5


def test_the_left_button_alone_reaches_notes_trials_aids_and_restart(game, hand):
    def values():
        return hand.session.view.board.values

    game.click("Notes")
    hand.change(EAST)
    game.click("Notes")
    game.click("Trial")
    hand.change(WEST)
    game.click("Trial")
    game.click("Return to the mark")
    assert values() == {EAST: NOTE}
    game.click("Undo")
    hand.change(ACROSS)
    from_the_menu(game, "Show mistakes")
    assert "set no time" in game.text()
    game.click("Show mistakes")
    game.click("Rewind")
    assert values() == {WEST: 1}, "the note was wrong too"
    from_the_menu(game, "Restart", "Cancel")
    assert values()
    from_the_menu(game, "Restart", "Restart")
    assert not values()


def test_the_menu_auto_completes_the_island_pressed_last(game, hand):
    hand.click((0, 0))
    from_the_menu(game, "Auto-complete this island", "Auto-complete")
    assert hand.session.view.board.values == {TOP_LEFT: 1, WEST: 2}


def test_a_press_begun_on_another_screen_is_ignored(game, hand):
    game.click("Menu")
    hand.point((1, 0), Gesture.PRESS, MouseButton.LEFT)
    game.press(Action.BACK)
    hand.point((1, 0), Gesture.RELEASE, MouseButton.LEFT)
    assert (game.screen, hand.session.view.board.values) == (hand.board, {})


def test_keys_that_are_ahead_of_the_frames_count(game, hand):
    hand.change(WEST)
    for action in Action.RESTART, Action.RIGHT, Action.SELECT:
        game.app.on_action(ActionEvent(action))
    assert (game.screen, hand.session.view.board.values) == (hand.board, {WEST: 1})


def test_a_click_whose_release_waits_behind_a_slow_frame_is_still_a_click(game, hand):
    for lane in WEST, WEST, TOP_LEFT:
        hand.change(lane)
    hand.point((0, 0), Gesture.PRESS, MouseButton.LEFT)
    game.input_lag = 2.9
    game.step(3)
    hand.point((0, 0), Gesture.RELEASE, MouseButton.LEFT)
    view = hand.session.view
    assert (view.board.locked, view.aided) == ({(0, 0)}, False)


def test_broken_rules_can_be_switched_off(game, hand):
    for _ in range(2):
        hand.change(EAST)
    message = "The island at row 3, column 5 has 2 bridges"
    assert message in game.text()
    game.app.change_settings(show_broken_rules=False)
    assert message not in game.text()


def test_the_finish_offers_next_replay_and_back(game, hand):
    hand = Hand(game, chart("hashi-001"))
    hand.wait_for_the_solution()
    game.step(65)
    hand.build()
    assert "1:05 goes into your records" in game.text()
    game.click("Replay")
    assert "Practice" in game.text()
    hand.build()
    game.click("Next")
    assert game.screen.session.puzzle == chart("hashi-002")
    game.press(Action.BACK)
    assert game.screen.title == "Home"


@pytest.mark.parametrize("puzzle", [CROSS, PACKS[0].charts[-1]], ids=["imported", "last"])
def test_there_is_no_next_where_no_chart_follows(game, hand, puzzle):
    game.app.back()
    hand = Hand(game, puzzle)
    hand.wait_for_the_solution()
    hand.build()
    keys = {widget.key for widget in game.widgets()}
    assert keys & {"Next", "Replay", "Back"} == {"Replay", "Back"}


def test_a_link_to_the_puzzle_can_be_copied(game, hand):
    game.press(Action.COPY)
    assert parse(game.clipboard) == CROSS
    game.clipboard = ""
    from_the_menu(game, "Copy a link to it")
    assert parse(game.clipboard) == CROSS


def test_the_cursor_shows_before_a_key_acts_on_it_and_on_a_lock(game, hand):
    assert not hand.session.view.focus.cursor_shown
    hand.point((2, 4))
    game.press(Action.LOCK)
    assert hand.session.view.focus.cursor_shown
    assert Hand(game, chart("sashi-001")).session.view.focus.cursor_shown


UNDO_REDO = "Undo", "Redo"


def click_between_frames(game, *places):
    for place in places:
        for gesture in Gesture.PRESS, Gesture.RELEASE:
            game.app.on_pointer(Pointer(gesture, *place, MouseButton.LEFT))


def test_clicks_that_are_ahead_of_the_frames_find_the_buttons_ready(game, hand):
    undo, redo = (w.rect.centre for w in game.widgets() if getattr(w, "text", "") in UNDO_REDO)
    click_between_frames(game, hand.at((1, 0)), undo)
    assert hand.session.view.board.values == {}
    click_between_frames(game, redo)
    assert hand.session.view.board.values == {WEST: 1}


def test_a_press_finds_the_verdict_that_came_since_the_last_frame(game):
    game.app.push(board := BoardScreen(game.app, CROSS))
    wait_for(lambda: game.app.on_action(ActionEvent(Action.CLEAR)) or board.session.view.score)


@pytest.mark.parametrize("letting_go", [Action.SELECT, Action.BACK])
@pytest.mark.parametrize(("pause", "presses"), [(0.2, 2), (3, 1)])
def test_letting_go_of_the_last_island_does_not_skip_the_finish(game, letting_go, pause, presses):
    game.open(HomeScreen)
    hand = Hand(game, chain(2))
    game.press(Action.SELECT, Action.RIGHT)
    game.step(pause)
    for _ in range(presses):
        assert game.screen is hand.board
        assert hand.session.view.outcome
        game.press(letting_go)
    assert game.screen is not hand.board or hand.session.view.practice


def test_once_the_last_island_is_let_go_the_finish_takes_keys(game):
    hand = Hand(game, chain(2))
    game.press(Action.SELECT, Action.RIGHT, Action.CLEAR, Action.SELECT)
    assert hand.session.view.practice


def test_the_click_that_brings_back_the_focus_draws_nothing(game, hand):
    game.app.on_focus(False)
    hand.point((1, 0))
    game.app.on_focus(True)
    click_between_frames(game, hand.at((1, 0)))
    assert hand.session.view.board.values == {}
    click_between_frames(game, hand.at((1, 0)))
    assert hand.session.view.board.values == {WEST: 1}


def test_an_aimed_click_counts_however_soon_after_the_focus(game, hand):
    game.app.on_focus(False)
    game.app.on_focus(True)
    hand.click((1, 0))
    assert hand.session.view.board.values == {WEST: 1}


def test_a_pads_press_is_not_timed_by_the_windows_waiting_input(game, hand):
    game.input_time = lambda: game.clock - 60
    game.app.input.device = Device.PAD
    game.app.on_action(ActionEvent(Action.SELECT, device=Device.PAD))
    del game.input_time
    game.step(0.1)
    assert not hand.session.view.aided


def test_each_opening_chart_shows_its_lesson(game):
    for pack in PACKS:
        for name, technique in pack.lessons.items():
            Hand(game, chart(name))
            assert GENRE_PARTS[pack.genre].course[technique].idea.split("\n")[0] in game.text()
    for puzzle in chart("hashi-020"), Puzzle("hashi", CROSS.grid, id="hashi-001"):
        Hand(game, puzzle)
        assert "IDEA" not in game.text()


@pytest.mark.parametrize(("button", "left"), [("Keep", {WEST: 1}), ("Take back", {})])
def test_a_trial_ends_from_its_card_with_the_board_in_sight(game, hand, button, left):
    game.click("Trial")
    hand.change(WEST)
    game.click(button)
    view = hand.session.view
    assert (game.screen, view.in_trial, view.board.values) == (hand.board, False, left)


def test_the_prompts_follow_the_selection_and_the_mode(game, hand):
    game.press(Action.TRIAL)
    assert {"Move", "End the trial", "Auto-complete"} <= set(game.text().splitlines())
    game.press(Action.SELECT)
    assert {"Move", "Deselect"} & set(game.text().splitlines()) == {"Deselect"}


def test_the_menu_offers_no_lock_on_a_locked_island(game, hand):
    hand.change(WEST)
    hand.change(WEST)
    hand.click((2, 0))
    game.click("Menu")
    assert "this island" not in game.text()


def test_the_editor_is_closed_to_an_unsolved_first_attempt(game, hand):
    def offered():
        game.click("Menu")
        keys = {widget.key for widget in game.widgets()}
        game.press(Action.BACK)
        return "Open in the editor" in keys

    assert not offered()
    hand.build()
    assert offered()
    game.click("Replay")
    assert offered()
    ambiguous = Hand(game, board("hashi", "3.3 ... 3.3"))
    game.wait_until(lambda: ambiguous.session.view.banner)
    assert offered()


def test_hints_that_are_pressed_ahead_of_the_search_keep_their_order(game, hand, monkeypatch):
    monkeypatch.setattr(screen, "HINT_PATIENCE", 30)
    hand.ask(Command.SHOW_MISTAKES)
    for action in *[Action.HINT] * 6, Action.UNDO:
        game.app.on_action(ActionEvent(action))
    assert {Command.UNDO, Command.REDO} <= hand.session.view.available


def test_no_lock_is_suggested_where_none_can_be_made(game):
    hand = Hand(game, board("hashi", "3.3 ... 3.3"))
    game.wait_until(lambda: hand.session.view.banner)
    assert "lock" not in game.text().lower()
    game.press(Action.RIGHT)
    assert "lock" not in game.text().lower()


def test_the_whole_menu_is_in_sight_at_the_default_size(game, hand):
    game.app.resize(1100, 760, density=1)
    hand.change(WEST)
    hand.ask(Command.HINT)
    game.wait_until(lambda: hand.session.view.hint.next_press)
    game.press(Action.HINT, Action.MENU)
    assert game.screen.panel.scroll.limit == 0
    game.press(Action.RIGHT)
    assert game.screen.panel.focused.rect.x > game.widget("Restart").rect.right


@pytest.mark.parametrize("text_scale", [1.0, 1.25, 1.5, 1.75, 2.0])
def test_a_trial_leaves_room_for_a_pads_prompts(game, hand, text_scale):
    game.app.change_settings(text_scale=text_scale)
    game.app.resize(1280, 800, density=1)
    game.press(Action.TRIAL, device=Device.PAD)
    assert "trial" in game.text().lower()
    assert hand.board._messages.scroll.limit == 0

import pytest

from hashigane_app.play.intents import Command, MouseButton
from hashigane_app.play.view import HintStage
from tests.app.play.player import (
    ACROSS,
    CROSS,
    CROSS_SOLUTION,
    EAST,
    TOP_LEFT,
    TOP_RIGHT,
    WEST,
    Player,
    SlowRunner,
)


@pytest.fixture
def player():
    return Player(CROSS)


@pytest.fixture
def runner():
    return SlowRunner()


@pytest.fixture
def patient(runner):
    """A player who has asked for a hint that has not come yet."""
    player = Player(CROSS, runner=runner)
    runner.finish()
    player.ask(Command.HINT)
    return player


@pytest.mark.parametrize("aid", [Command.HINT, Command.SHOW_MISTAKES])
def test_only_the_first_aid_says_what_it_costs_and_asks(player, aid):
    player.do(aid)
    assert "no time" in player.view.question.text
    assert "multiplier" in player.view.question.text
    player.answer("Cancel")
    assert (player.view.aided, player.score) == (False, (0, 3))
    player.ask(aid)
    if aid is Command.HINT:
        player.do(Command.HINT, Command.PLAY_HINT)
    player.do(aid)
    assert (player.view.question, player.score) == (None, (0, 1))
    player.solve_cross()
    assert player.view.outcome.title == "Solved with help"


def test_three_presses_are_charged_as_one_hint(player):
    player.ask(Command.HINT)
    player.do(Command.HINT, Command.HINT)
    assert player.score == (0, 2)


def test_presses_made_while_a_hint_is_sought_count(patient, runner):
    patient.do(Command.HINT, Command.HINT)
    assert (patient.view.hint.stage, patient.values) == (HintStage.THINKING, {})
    runner.finish()
    assert patient.values
    assert (patient.view.hint, patient.score) == (None, (0, 2))


def test_a_hint_overtaken_by_a_move_is_dropped_free_of_charge(patient, runner):
    patient.build(WEST)
    runner.finish()
    assert (patient.view.hint, patient.view.aided) == (None, False)


def test_where_no_technique_applies_a_hint_offers_to_reveal_a_lane(patient, runner):
    runner.finish(fail="time ran out")
    assert (patient.view.hint.next_press, patient.view.hint.sketches) == ("Reveal it", ())
    patient.do(Command.HINT, Command.HINT)
    ((lane, bridges),) = patient.values.items()
    assert CROSS_SOLUTION[lane] == bridges


def test_mistakes_are_what_exceeds_the_solution_and_show_until_the_next_move(player):
    player.build(WEST, ACROSS, TOP_LEFT, TOP_LEFT)
    player.ask(Command.SHOW_MISTAKES)
    assert player.view.mistakes == {ACROSS, TOP_LEFT}
    assert Command.REWIND in player.view.available
    player.build(EAST)
    assert not player.view.mistakes
    assert Command.REWIND not in player.view.available


def test_rewind_returns_to_the_last_right_position_undoably(player):
    player.build(ACROSS)
    player.click((2, 1), button=MouseButton.RIGHT)
    player.build(EAST, TOP_LEFT, TOP_LEFT, WEST, TOP_RIGHT)
    wrong = player.values
    player.ask(Command.SHOW_MISTAKES)
    player.do(Command.REWIND)
    assert player.values == {EAST: 1, TOP_LEFT: 1}
    player.do(Command.UNDO)
    assert player.values == wrong


def test_rewind_leaves_frozen_lanes(player):
    player.build(TOP_RIGHT, TOP_RIGHT, WEST, WEST)
    player.click((2, 0))
    player.ask(Command.SHOW_MISTAKES)
    player.do(Command.REWIND)
    assert player.values == {TOP_RIGHT: 1, WEST: 2}

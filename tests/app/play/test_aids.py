import pytest

from hashigane import charts
from hashigane_app.play.intents import Command, MouseButton
from hashigane_app.play.view import NOTE, HintStage, Preview
from tests.app.play.player import (
    ACROSS,
    BLOCKS,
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
    player.build(WEST)
    player.do(aid)
    assert (player.view.question, player.score) == (None, (0, 1))
    player.solve_cross()
    assert player.view.outcome.title == "Solved with help"


@pytest.mark.parametrize("puzzle", [CROSS, BLOCKS])
def test_a_hint_says_where_then_why_then_plays_undoably(puzzle):
    player = Player(puzzle)
    player.ask(Command.HINT)
    where = player.view.hint
    assert (where.stage, where.moves, where.steps) == (HintStage.WHERE, (), ())
    assert where.cells
    player.do(Command.HINT)
    why = player.view.hint
    assert (why.stage, why.text, player.values) == (HintStage.WHY, why.steps[-1].text, {})
    player.do(Command.HINT)
    assert player.values == {move.edge: move.value for move in why.moves} != {}
    assert player.view.hint is None
    player.do(Command.UNDO)
    assert player.values == {}


def test_three_presses_are_charged_as_one_hint(player):
    player.ask(Command.HINT)
    player.do(Command.HINT, Command.HINT)
    assert player.score == (0, 2)


def test_any_edit_starts_a_hint_over(player):
    player.ask(Command.HINT)
    player.do(Command.HINT)
    player.build(EAST)
    assert player.view.hint is None
    player.do(Command.HINT)
    assert player.view.hint.stage is HintStage.WHERE


def test_a_hint_shows_a_mistake_instead(player):
    player.build(WEST, TOP_LEFT, TOP_LEFT)
    player.ask(Command.HINT)
    assert player.view.hint.is_mistake
    player.do(Command.HINT)
    assert player.view.hint.moves == (Preview(TOP_LEFT, 1),)
    player.do(Command.HINT)
    assert player.values == {WEST: 1, TOP_LEFT: 1}


def test_hints_ignore_notes(player):
    for place in ((0, 1), (0, 3), (1, 0), (1, 2), (1, 4)):
        player.click(place, ctrl=True)
    assert player.values == dict.fromkeys(CROSS_SOLUTION, NOTE)
    for _ in range(3 * 6):
        player.ask(Command.HINT)
        assert not (player.view.hint and player.view.hint.is_mistake)
    assert player.values == CROSS_SOLUTION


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
    assert (patient.view.hint.next_press, patient.view.hint.moves) == ("Reveal it", ())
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


def test_every_chart_is_finished_by_following_hints():
    assert charts()
    for chart in charts():
        player = Player(chart)
        while not player.view.outcome:
            player.ask(Command.HINT)
            player.do(Command.HINT)
            assert player.view.hint.steps, f"{chart.id} needed a reveal"
            player.do(Command.HINT)

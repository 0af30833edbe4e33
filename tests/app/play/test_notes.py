import pytest

from hashigane_app.genres.sashikazune.notes import BEND, NO_BEND
from hashigane_app.play.intents import Command, EditSide, MouseButton
from hashigane_app.play.notes import at_most
from tests.app.play.following import read_hint
from tests.app.play.player import (
    ACROSS,
    BLOCKS,
    CROSS,
    FOURS,
    RIGHT,
    TOP_LEFT,
    UPRIGHT,
    Player,
    board,
)


@pytest.mark.parametrize(
    "renote",
    [
        lambda player: player.click((0, 0), (0, 0)),
        lambda player: player.click((0, 0), button=MouseButton.RIGHT),
        lambda player: (player.select(), player.select()),
    ],
)
def test_a_cell_is_noted_as_a_bend_then_no_bend_then_nothing(renote):
    player = Player(BLOCKS)
    player.do(Command.NOTE_MODE)
    for notes in ({(0, 0): BEND}, {(0, 0): NO_BEND}, {}):
        renote(player)
        assert (player.view.board.notes, player.values) == (notes, {})
    player.do(Command.UNDO)
    assert player.view.board.notes == {(0, 0): NO_BEND}


def test_a_lane_is_noted_as_exact_and_keeps_its_bridge_until_that_changes():
    player = Player(CROSS)
    player.build(TOP_LEFT)
    player.click((0, 1), ctrl=True)
    assert (player.values, player.view.board.notes) == ({TOP_LEFT: 1}, {TOP_LEFT: at_most(1)})
    player.build(TOP_LEFT)
    assert (player.values, player.view.board.notes) == ({TOP_LEFT: 2}, {})
    player.do(Command.UNDO, Command.NOTE_MODE, EditSide(RIGHT))
    assert (player.values, player.view.board.notes) == ({TOP_LEFT: 1}, {})


def test_a_lane_of_four_can_be_noted():
    player = Player(FOURS)
    player.do(*[EditSide(RIGHT)] * 4, Command.NOTE_MODE, EditSide(RIGHT))
    assert list(player.view.board.notes.values()) == [at_most(4)] != [0]


def test_restart_and_a_dropped_trial_take_notes_back():
    player = Player(BLOCKS)
    player.click((0, 0), button=MouseButton.RIGHT)
    player.do(Command.TRIAL)
    player.click((0, 0), (1, 1), button=MouseButton.RIGHT)
    player.do(Command.DROP_TRIAL)
    assert player.view.board.notes == {(0, 0): BEND}
    player.ask(Command.RESTART)
    assert player.view.board.notes == {}


def test_a_hint_builds_on_a_note_of_the_players():
    player = Player(BLOCKS)
    player.click((0, 0), button=MouseButton.RIGHT)
    while "[A] is a bend" not in (text := read_hint(player)[0].text):
        assert "bends at" not in text or (0, 0) not in dict(player.view.hint.letters).values()
        player.do(Command.HINT)


def test_an_island_that_can_no_longer_be_filled_is_a_broken_rule():
    player = Player(CROSS)
    player.build(ACROSS)
    assert player.view.board.fault_cells[UPRIGHT[2:]] == "too-few-bridges"
    player.do(Command.UNDO)
    assert not player.view.board.faults

    player = Player(board("hashi", "2.2.1 ..... 1...."))
    player.build(TOP_LEFT, TOP_LEFT)
    assert {
        cell for cell, rule in player.view.board.fault_cells.items() if rule == "too-few-bridges"
    } == {(0, 4), (2, 0)}

"""What is kept of an attempt, and what a record says of it."""

import os
import threading
from dataclasses import replace

import pytest

from hashigane import Puzzle, charts
from hashigane_app.play.intents import Command
from hashigane_app.play.session import SAVE_SECONDS
from hashigane_app.store import database, read_progress
from tests.app.play.player import (
    BLOCKS,
    CROSS,
    EAST,
    TOP_LEFT,
    TOP_RIGHT,
    WEST,
    SlowRunner,
    board,
    chain,
    link,
)
from tests.app.store.sitting import Sitting, run_sql, saved_values


def first_attempt(record):
    return record.solved, record.first_time_s, record.aided, record.resumed, record.first_score


def test_position_history_clock_and_score_come_back(sit):
    with sit() as first:
        player = first.play(chain(6))
        player.build(link(0), link(2), link(3))
        player.click((0, 0))
        player.do(Command.UNDO)
        player.wait(61)
        seconds = player.session.seconds
    player = sit().play(chain(6))
    assert player.values == {link(0): 1, link(2): 1}
    assert (player.score, player.view.board.locked) == ((300, 3), {(0, 0)})
    assert player.session.seconds == pytest.approx(seconds)
    player.do(Command.REDO)
    assert link(3) in player.values
    player.do(*[Command.UNDO] * 3)
    assert player.values == {link(0): 1}


def test_notes_and_a_trial_come_back(sit):
    with sit() as first:
        player = first.play(CROSS)
        player.click((1, 4), ctrl=True)
        player.do(Command.TRIAL)
        player.build(WEST)
        values = player.values
    player = sit().play(CROSS)
    assert (player.values, set(player.view.board.trial)) == (values, {WEST})
    player.do(Command.UNDO, Command.UNDO)
    assert player.values == {EAST: values[EAST]}


def test_the_clock_is_saved_while_nothing_is_played(sit):
    sitting = sit()
    sitting.play(CROSS).wait(30)
    assert 30 - SAVE_SECONDS - 0.01 <= sitting.store.records()[CROSS].seconds <= 30


def test_a_move_does_not_wait_for_the_disk(sit, folder, monkeypatch):
    sitting = sit()
    player = sitting.play(CROSS)
    disk_answers, run = threading.Event(), database._run
    writers = set()

    def slow_run(*arguments):
        writers.add(threading.current_thread())
        assert disk_answers.wait(30)
        run(*arguments)

    monkeypatch.setattr(database, "_run", slow_run)
    player.build(TOP_LEFT, TOP_RIGHT)
    assert threading.current_thread() not in writers
    disk_answers.set()
    sitting.quit()
    assert saved_values(folder, CROSS) == {TOP_LEFT: 1, TOP_RIGHT: 1}


def test_an_unaided_first_solve_is_recorded_with_its_time_and_score(sit):
    sitting = sit()
    player = sitting.play(CROSS)
    player.wait(90)
    player.solve_cross()
    player.wait(500)
    sitting.leave()
    assert first_attempt(sitting.store.records()[CROSS]) == (True, 90.3, False, False, 600)


@pytest.mark.parametrize("practice_is_aided", [False, True])
@pytest.mark.parametrize("first_is_aided", [False, True])
def test_no_later_attempt_changes_the_record(sit, first_is_aided, practice_is_aided):
    def solve(player, seconds, aided):
        player.wait(seconds)
        if aided:
            player.ask(Command.SHOW_MISTAKES)
        player.solve_cross()
        assert player.view.outcome

    with sit() as first:
        player = first.play(CROSS)
        solve(player, 90, first_is_aided)
        record = first_attempt(first.store.records()[CROSS])
        assert record == (True, None if first_is_aided else 90.3, first_is_aided, False, 600)
        player.do(Command.REPLAY)
        solve(player, 1, practice_is_aided)
    second = sit()
    player = second.play(CROSS)
    assert (player.view.practice, player.values, player.session.seconds) == (True, {}, 0)
    player.build(WEST, WEST, TOP_LEFT)
    player.click((0, 0))
    solve(player, 2, practice_is_aided)
    assert player.score[0] > 600
    assert first_attempt(second.store.records()[CROSS]) == record


def test_opening_a_solved_puzzle_resumes_its_practice(sit):
    with sit() as first:
        first.play(CROSS).solve_cross()
        first.play(CROSS).build(EAST)
    second = sit()
    record = second.store.records()[CROSS]
    assert (record.solved, record.practice, record.in_progress) == (True, True, True)
    player = second.play(CROSS)
    assert (player.view.practice, player.values) == (True, {EAST: 1})


def test_help_is_not_forgotten_by_a_restart_or_a_reload(sit):
    with sit() as first:
        player = first.play(CROSS)
        player.ask(Command.HINT)
        player.build(EAST)
        player.ask(Command.RESTART)
    second = sit()
    second.play(CROSS).solve_cross()
    assert first_attempt(second.store.records()[CROSS]) == (True, None, True, True, 600)


def test_a_solve_is_resumed_only_if_it_spanned_two_runs(sit):
    with sit() as first:
        first.play(BLOCKS).wait(40)
        first.play(CROSS).build(EAST)
        first.play(CROSS).solve_cross()
    second = sit()
    second.play(BLOCKS).solve_blocks()
    records = second.store.records()
    assert not records[CROSS].resumed
    assert first_attempt(records[BLOCKS]) == (True, 40, False, True, None)


@pytest.mark.parametrize("failure", [None, "there is not enough memory"])
def test_a_puzzle_that_did_not_prove_unique_records_no_score(sit, failure):
    square, runner, sitting = board("hashi", "3.3 ... 3.3"), SlowRunner(), sit()
    player = sitting.play(square, runner)
    runner.finish(failure)
    player.build(*[(0, 0, 0, 2), (2, 0, 2, 2)] * 2, (0, 0, 2, 0), (0, 2, 2, 2))
    record = sitting.store.records()[square]
    assert (record.solved, record.first_score) == (True, None)


def test_a_puzzle_is_its_genre_grid_and_limit_whatever_its_name(sit):
    sitting = sit()
    sitting.play(BLOCKS).click((0, 0), (0, 1))
    assert sitting.play(Puzzle(BLOCKS.genre, BLOCKS.grid, id="renamed")).values
    assert sitting.play(Puzzle(BLOCKS.genre, BLOCKS.grid)).values
    assert not sitting.play(Puzzle(BLOCKS.genre, BLOCKS.grid, max_numbers=3)).values
    assert not sitting.play(Puzzle("hashi", BLOCKS.grid)).values
    assert sorted(puzzle.id or "" for puzzle in sitting.store.records()) == ["", "", "renamed"]


def test_settings_drafts_and_the_own_pack_come_back(sit):
    name = "'); DROP TABLE drafts; -- 橋"
    with sit() as first:
        store = first.store
        settings = replace(store.settings(), theme="dark", keys={"undo": ("u", "ctrl+u")})
        store.save_settings(settings)
        for draft, data in (name, [1]), ("gone", 2), ("latest", 3), (name, {"title": name}):
            store.save_draft(draft, data)
        store.delete_draft("gone")
        for puzzle in CROSS, chain(3), BLOCKS, Puzzle("hashi", CROSS.grid, id=name):
            store.save_to_pack(puzzle)
        store.remove_from_pack(chain(3))
    store = sit().store
    assert store.settings() == settings
    assert list(store.drafts().items()) == [(name, {"title": name}), ("latest", 3)]
    assert [(puzzle, puzzle.id) for puzzle in store.own_pack()] == [
        (CROSS, name),
        (BLOCKS, "blocks"),
    ]


def test_a_folder_may_have_any_name(tmp_path):
    question = "" if os.name == "nt" else "?"
    folder = tmp_path / f"a b{question}mode=ro#%41 橋"
    with Sitting(folder) as sitting:
        sitting.play(CROSS).build(EAST)
    assert [record.puzzle for record, _ in read_progress(folder)] == [CROSS]
    assert list(tmp_path.iterdir()) == [folder]


def test_a_limit_of_four_bridges_and_its_lanes_come_back(sit):
    puzzle = Puzzle("hashi", [[4, 0, 5, 0, 1]], max_bridges=4)
    with sit() as first:
        first.play(puzzle).click(*[(0, 1)] * 4)
    sitting = sit()
    assert list(sitting.store.records()) == [puzzle]
    assert sitting.play(puzzle).values == {(0, 0, 0, 2): 4}
    assert not sitting.play(Puzzle("hashi", puzzle.grid)).values


def test_a_hint_that_is_left_between_its_parts_is_not_paid_for_again(sit, folder):
    def payments():
        sitting.told()
        return run_sql(folder, "SELECT event FROM events WHERE event LIKE '[\"hint\"%'")

    # Here the notes of the first part lead to another wall than the one that was paid for.
    puzzle = next(chart for chart in charts() if chart.id == "sashi3-051")
    with sit() as sitting:
        player = sitting.play(puzzle)
        while not (player.view.hint and player.view.hint.heading.startswith("Part 2")):
            player.ask(Command.HINT)
        paid = payments()
    sitting = sit()
    player = sitting.play(puzzle)
    player.do(Command.HINT, Command.HINT, Command.PLAY_HINT)
    assert (player.view.hint, payments()) == (None, paid)
    player.do(Command.HINT, Command.HINT, Command.PLAY_HINT)  # the wall that was paid for
    player.do(Command.HINT)
    assert len(payments()) == len(paid) + 1

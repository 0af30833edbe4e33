"""A disk that takes nothing: the game plays on, says so, and catches up when it can."""

import pytest

from hashigane_app.store import AttemptInUseError, database
from hashigane_app.store.files import FILE_NAME
from tests.app.gui.desktop import wait_for
from tests.app.play.player import BLOCKS, CROSS, EAST, TOP_LEFT, WEST
from tests.app.store.disks import full_disk, permissions, read_only_disk
from tests.app.store.sitting import saved_values

each_trouble = pytest.mark.parametrize("trouble", [full_disk, read_only_disk])


@pytest.fixture(autouse=True)
def prompt_retries(monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 0.02)


@pytest.fixture
def begun(sit):
    with sit() as sitting:
        sitting.play(CROSS).build(EAST)


@each_trouble
def test_the_game_plays_on_from_what_was_saved_and_says_so_once(sit, folder, begun, trouble):
    with trouble(folder), sit() as sitting:
        player = sitting.play(CROSS)
        assert player.values == {EAST: 1}
        player.solve_cross()
        sitting.play(BLOCKS).solve_blocks()
        assert [record.solved for record in sitting.store.records().values()] == [True, True]
        assert sitting.told().count("Cannot save") == 1
        assert not sitting.store.can_save
    assert sit().play(CROSS).values == {EAST: 1}


@each_trouble
def test_a_first_run_plays_without_a_store(sit, folder, trouble):
    folder.mkdir()
    with trouble(folder), sit() as sitting:
        sitting.play(CROSS).build(EAST)
        assert sitting.play(CROSS).values == {EAST: 1}
        assert "Cannot save" in sitting.told()
    assert sit().told() == ""


@each_trouble
def test_everything_is_saved_once_the_disk_works_again(sit, folder, begun, trouble):
    with trouble(folder):
        sitting = sit()
        player = sitting.play(CROSS)
        player.build(WEST)
        assert "Cannot save" in sitting.told()
    wait_for(lambda: sitting.store.can_save)
    player.build(TOP_LEFT)
    assert "Saving works again" in sitting.told()
    assert saved_values(folder, CROSS) == {EAST: 1, WEST: 1, TOP_LEFT: 1}


def test_a_store_that_was_read_only_saves_again(sit, folder, begun):
    with permissions(folder, 0o777):
        (folder / FILE_NAME).chmod(0o444)
        sitting = sit()
        sitting.play(CROSS).build(WEST)
        assert "Cannot save" in sitting.told()
    wait_for(lambda: sitting.store.can_save)
    assert saved_values(folder, CROSS) == {EAST: 1, WEST: 1}


def test_a_disk_that_fills_during_play_loses_nothing(sit, folder, monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 1000)
    sitting = sit()
    player = sitting.play(CROSS)
    player.build(EAST)
    assert sitting.told() == ""
    with full_disk(folder):
        player.build(WEST)
        assert "Cannot save" in sitting.told()
        assert sitting.play(CROSS).values == {EAST: 1, WEST: 1}
    sitting.quit()
    assert saved_values(folder, CROSS) == {EAST: 1, WEST: 1}


def test_a_puzzle_with_unsaved_moves_is_not_handed_to_another_window(sit, folder, monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", 1000)
    first, second = sit(), sit()
    player = first.play(CROSS)
    with full_disk(folder):
        player.build(EAST)
        first.leave()
    with pytest.raises(AttemptInUseError):
        second.play(CROSS)
    first.quit()
    assert second.play(CROSS).values == {EAST: 1}


def test_a_store_that_could_not_be_read_keeps_its_records(sit, folder):
    with sit() as first:
        player = first.play(CROSS)
        player.wait(90)
        player.solve_cross()
        first.leave()
        records = first.store.records()
    with permissions(folder, 0):
        second = sit()
        second.play(CROSS).solve_cross()
        assert "Cannot save" in second.told()
    second.quit()
    assert sit().store.records() == records


def test_a_file_in_the_folders_place_is_left_alone(sit, folder):
    folder.write_text("notes")
    with sit() as sitting:
        sitting.play(CROSS).solve_cross()
        assert f"Cannot save to {folder}" in sitting.told()
    assert folder.read_text() == "notes"

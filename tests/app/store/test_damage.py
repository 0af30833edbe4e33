"""A damaged store is set aside and never overwritten; a damaged row costs only itself."""

import random
import shutil

import pytest

from hashigane_app.play.intents import Command
from hashigane_app.store.files import FILE_NAME
from tests.app.play.player import BLOCKS, CROSS, EAST, TOP_LEFT, WEST
from tests.app.store.sitting import Sitting, run_sql, saved_values

PAGE = 4096


@pytest.fixture
def path(sit, folder):
    with sit() as sitting:
        player = sitting.play(BLOCKS)
        player.wait(40)
        player.solve_blocks()
        sitting.play(CROSS).build(EAST, WEST, TOP_LEFT)
    return folder / FILE_NAME


def set_aside(folder):
    return sorted(folder.glob("*damaged*.sqlite3"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"This is no database. " * 40,
        lambda data: data[: len(data) // 2 + 100],
        lambda data: data[:PAGE] + bytes(2 * PAGE) + data[3 * PAGE :],
        lambda data: data.replace(b"CREATE TABLE events", b"CREATE TABLE \xffvents"),
        lambda data: data.replace(b"played_at", b"played_on"),
    ],
    ids=["text", "cut short", "lost pages", "unreadable tables", "other tables"],
)
def test_a_damaged_store_is_set_aside_whole_and_the_player_told(sit, folder, path, damage):
    path.write_bytes(damaged := damage(path.read_bytes()))
    with sit() as sitting:
        (copy,) = set_aside(folder)
        assert f"set aside as {copy}" in sitting.told()
        sitting.play(CROSS).build(WEST)
    assert copy.read_bytes() == damaged
    assert saved_values(folder, CROSS) == {EAST: 1, WEST: 2, TOP_LEFT: 1}


def test_a_second_damaged_store_does_not_replace_the_first(sit, folder, path):
    for text in "one" * 100, "two" * 100:
        path.write_text(text)
        sit().quit()
    assert {copy.read_text()[:3] for copy in set_aside(folder)} == {"one", "two"}


@pytest.mark.parametrize(
    "event",
    [
        "{",
        '["dance"]',
        '["move",[[[9,9,9,10],1]]]',
        '["move",[[[0,0,2,0],7]]]',
        '["move",[[[0,0,2,0],1.5]]]',
        '["redo"]',
        '["lock",[1,1],[]]',
        '["wrong-lock",7,[]]',
        '["finish"]',
    ],
)
def test_an_attempt_resumes_from_before_a_damaged_move(sit, folder, path, event):
    shutil.rmtree(folder / "backups")
    run_sql(folder, "UPDATE events SET event = ? WHERE event LIKE '%[0,0,2,0]%'", event)
    with sit() as sitting:
        player = sitting.play(CROSS)
        assert (player.values, player.score, player.view.outcome) == ({EAST: 1}, (0, 3), None)
        (copy,) = set_aside(folder)
        assert str(copy) in sitting.told()
        player.build(TOP_LEFT)
        assert sitting.store.records()[BLOCKS].solved
    assert saved_values(folder, CROSS) == {EAST: 1, TOP_LEFT: 1}


def test_a_backup_gives_a_damaged_move_back(sit, folder, path):
    run_sql(folder, "UPDATE events SET event = '{' WHERE event LIKE '%[0,0,2,0]%'")
    assert sit().play(CROSS).values == {EAST: 1, WEST: 1, TOP_LEFT: 1}


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE puzzles SET record = replace(record, '[0,0,3,3]', '[0,0,3,2]')",
        "UPDATE puzzles SET record = replace(record, 'grid', 'grit')",
        "UPDATE attempts SET puzzle = x'00' WHERE finished",
        "UPDATE attempts SET number = 1 WHERE finished",
    ],
)
def test_a_changed_value_that_sqlite_accepts_hides_no_record(sit, folder, path, sql):
    run_sql(folder, sql)
    sitting = sit()
    assert "Recovered: 2 records" in sitting.told()
    assert sitting.store.records().keys() == {BLOCKS, CROSS}
    assert sitting.store.records()[BLOCKS].first_time_s >= 40
    assert sit().told() == ""


@pytest.mark.posix("Windows lets no open file be deleted")
@pytest.mark.parametrize("later", [[], [EAST]])
def test_a_store_deleted_in_mid_play_is_written_again(sit, folder, later):
    with sit() as sitting:
        player = sitting.play(CROSS)
        player.build(WEST)
        if not later:
            sitting.leave()
        assert sitting.told() == ""
        (folder / FILE_NAME).unlink()
        player.build(*later)
    assert "deleted while in use" in "".join(sitting.store.take_notices())
    assert saved_values(folder, CROSS) == dict.fromkeys([WEST, *later], 1)


@pytest.mark.posix("Windows lets no open file be replaced")
def test_a_window_saves_to_the_store_that_another_has_mended(sit, folder, path):
    first = sit()
    player = first.play(CROSS)
    assert first.told() == ""
    run_sql(folder, "UPDATE attempts SET seconds = 'soon' WHERE finished")
    with sit() as second:
        assert "Recovered: 2 records" in second.told()
        second.store.save_draft("second", [1])
        second.told()
        player.build(WEST)
        first.quit()
    assert saved_values(folder, CROSS) == {EAST: 1, WEST: 2, TOP_LEFT: 1}
    assert sit().store.drafts() == {"second": [1]}


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE attempts SET seconds = 'soon'",
        "UPDATE attempts SET seconds = 9e999",
        "UPDATE attempts SET played_at = 1e300",
        "UPDATE attempts SET played_at = x'00' WHERE finished",
        "UPDATE attempts SET number = 'first'",
        "UPDATE attempts SET points = 'many'",
        "UPDATE events SET number = number - 9",
        "DELETE FROM attempts",
        "UPDATE puzzles SET record = '[]'",
        "UPDATE puzzles SET record = replace(record, '3', '4')",
    ],
)
def test_rows_that_make_no_sense_stop_neither_play_nor_saving(folder, path, sql):
    run_sql(folder, sql)
    assert_usable(folder)


def test_any_damaged_byte_leaves_a_game_that_plays_and_saves(tmp_path, path):
    data, rng = path.read_bytes(), random.Random(1)
    used = [place for place, byte in enumerate(data) if byte]
    for place in rng.sample(used, 30):
        folder = tmp_path / "copy"
        folder.mkdir()
        byte = data[place] ^ 1 << rng.randrange(8)
        (folder / FILE_NAME).write_bytes(data[:place] + bytes([byte]) + data[place + 1 :])
        assert_usable(folder)
        shutil.rmtree(folder)


def assert_usable(folder):
    with Sitting(folder) as sitting:
        for record in sitting.store.records().values():
            assert 0 <= record.seconds < 1e9
            assert 0 <= record.played_at < 1e11
            assert isinstance(record.first_score, int | None)
        sitting.play(BLOCKS).wait(3)
        player = sitting.play(CROSS)
        player.ask(Command.RESTART)
        player.solve_cross()
        told = sitting.told()
        assert sitting.store.records()[CROSS].solved
    # A damaged version number cannot be told from a later one.
    if "newer version" not in told:
        assert "Cannot save" not in told
        assert saved_values(folder, CROSS) == player.values

"""Damage costs only the rows that lay in the damaged bytes, and backups give even those back."""

import random
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import date
from pathlib import PureWindowsPath

import pytest

import hashigane as hg
from hashigane_app.store import Store, backups, read_records, tables
from hashigane_app.store.connections import uri_of
from hashigane_app.store.files import FILE_NAME
from hashigane_app.store.salvage import salvage
from tests.app.play.player import BLOCKS, CROSS, EAST, WEST
from tests.app.store.samples import sample_path
from tests.app.store.sitting import Sitting, run_sql, saved_values

PAGE = 4096
RECORDS = 300
TABLES = ("puzzles", "attempts", "events", "drafts", "settings", "own_pack")
LONG_DRAFT = list(range(4000))


def contents(connection):
    return {
        (table, row) for table in TABLES for row in connection.execute(f"SELECT * FROM {table}")
    }


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """The bytes of a store of hundreds of records, and its rows."""
    folder, rng = tmp_path_factory.mktemp("original"), random.Random(1)
    with Sitting(folder) as sitting:
        for number in range(RECORDS):
            grid = [[1, *[0] * (1 + number % 50), 1], *[[0] * (3 + number % 50)] * (number // 50)]
            puzzle = hg.Puzzle("hashi", grid, id=f"puzzle-{number}")
            player = sitting.play(puzzle)
            player.wait(rng.uniform(1, 99))
            player.build((0, 0, 0, 2 + number % 50))
            if number % 40 == 0:
                sitting.store.save_to_pack(puzzle)
                sitting.store.save_draft(f"draft-{number}", [number, rng.random()])
        sitting.store.save_draft("long", LONG_DRAFT)
    run_sql(folder, "INSERT INTO settings VALUES ('theme', '\"dark\"')")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        held = contents(connection)
    return (folder / FILE_NAME).read_bytes(), held


def touched_by(data, start, end):
    """Tells whether a row may lie in these bytes. Its first value shows where it is."""

    def is_touched(row):
        if row[0] == "long":
            return True  # it lies on several pages
        first = row[0] if isinstance(row[0], bytes) else row[0].encode()
        length = sum(len(value) if isinstance(value, bytes | str) else 8 for value in row)
        # Before the values stand the cell's lengths and the types.
        return first in data[max(0, start - length) : end + 16 + len(first)]

    return is_touched


def damages(data):
    rng = random.Random(2)
    pages = len(data) // PAGE
    for length in 100, 3000, len(data) // 3:
        yield len(data) - length, len(data), b""
    # The file's header and list of tables, each table's root, and then anywhere.
    for start in *range(0, 11 * PAGE, PAGE), *(rng.randrange(len(data) - PAGE) for _ in range(4)):
        length = rng.choice([12, 512, PAGE])
        yield start, start + length, bytes(length)
    headers = [PAGE * rng.randrange(pages) + rng.randrange(24) for _ in range(8)]
    for place in headers + [rng.randrange(len(data)) for _ in range(8)]:
        yield place, place + 1, bytes([data[place] ^ rng.randrange(1, 256)])


def test_cuts_zeroes_and_flips_lose_only_what_lay_there(original, tmp_path):
    data, held = original
    path = tmp_path / FILE_NAME
    assert sum(table == "attempts" for table, _ in held) == RECORDS
    for start, end, replacement in damages(data):
        path.write_bytes(data[:start] + replacement + data[end:])
        with closing(salvage(path).store) as store:
            found = contents(store)
        is_touched = touched_by(data, start, end)
        lost = [(table, row) for table, row in held - found if not is_touched(row)]
        assert not lost, (start, end)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-100],
        lambda data: data[: 3 * PAGE] + b"\xff" + data[3 * PAGE + 1 :],
        lambda data: bytes(PAGE) + data[PAGE:],
    ],
    ids=["cut", "flipped root", "no header"],
)
def test_the_game_recovers_says_how_many_and_keeps_the_file(original, sit, folder, damage):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(damaged := damage(original[0]))
    warnings = []
    listed = read_records(folder, warnings.append)
    assert (folder / FILE_NAME).read_bytes() == damaged
    with sit() as sitting:
        count = len(sitting.store.records())
        assert RECORDS - 1 <= count == len(listed)
        assert f"Recovered: {count} records" in sitting.told()
        assert sitting.store.settings().theme == "dark"
    (kept,) = folder.glob("*damaged*.sqlite3")
    assert kept.read_bytes() == damaged
    assert sit().told() == ""


def test_a_row_of_several_pages_comes_through(original, sit, folder):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(bytes(PAGE) + original[0][PAGE:])
    assert sit().store.drafts()["long"] == LONG_DRAFT


def test_a_store_of_the_first_version_is_salvaged_too(sit, folder):
    folder.mkdir()
    (folder / FILE_NAME).write_bytes(bytes(100) + sample_path(1).read_bytes()[100:])
    assert sit().store.records()[CROSS].first_time_s == 75.3


@pytest.fixture
def played(sit, folder):
    with sit() as sitting:
        player = sitting.play(BLOCKS)
        player.wait(40)
        player.solve_blocks()
        sitting.play(CROSS).build(EAST)
        sitting.store.save_draft("kept", [1])
        sitting.store.save_draft("deleted", [2])
        sitting.leave()
        return sitting.store.records()


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_an_emptied_or_missing_file_is_filled_from_the_backup(sit, folder, played, lose):
    lose(folder / FILE_NAME)
    sitting = sit()
    assert sitting.store.records() == played
    assert "2 came from a backup" in sitting.told()
    assert sitting.play(CROSS).values == {EAST: 1}


def after_the_backup(sit, folder, play):
    shutil.copytree(folder / "backups", folder / "old")
    with sit() as sitting:
        play(sitting)
    shutil.rmtree(folder / "backups")
    (folder / "old").rename(folder / "backups")


def zero_table(folder, table):
    ((root,),) = run_sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((root - 1) * PAGE)
        file.write(bytes(PAGE))


def test_a_backup_neither_undoes_later_play_nor_revives_what_was_deleted(sit, folder, played):
    def play(sitting):
        sitting.play(CROSS).build(WEST)
        sitting.store.delete_draft("deleted")

    after_the_backup(sit, folder, play)
    zero_table(folder, "puzzles")
    sitting = sit()
    assert sitting.store.records().keys() == played.keys()
    assert sitting.store.drafts().keys() == {"kept"}
    assert saved_values(folder, CROSS) == {EAST: 1, WEST: 1}


def test_a_solve_whose_clock_was_lost_stays_solved_and_sets_no_time(sit, folder, played):
    def play(sitting):
        player = sitting.play(CROSS)
        player.wait(500)
        player.build(EAST, EAST)
        player.solve_cross()

    after_the_backup(sit, folder, play)
    zero_table(folder, "attempts")
    records = sit().store.records()
    assert records[BLOCKS] == played[BLOCKS]
    assert (records[CROSS].solved, records[CROSS].first_time_s) == (True, None)


def test_a_charts_record_outlives_the_row_with_its_grid(sit, folder):
    chart = hg.charts()[0]
    with sit() as sitting:
        sitting.play(chart)
    shutil.rmtree(folder / "backups")
    zero_table(folder, "puzzles")
    assert [puzzle.id for puzzle in sit().store.records()] == [chart.id]


def test_a_damaged_backup_gives_what_can_be_read_of_it(sit, folder, played):
    (backup,) = backups.backups_of(folder / FILE_NAME)
    backup.write_bytes(bytes(100) + backup.read_bytes()[100:])
    (folder / FILE_NAME).write_bytes(b"")
    assert sit().store.records() == played


def test_a_cursor_is_not_counted_as_a_setting(sit, folder):
    with sit() as sitting:
        sitting.play(CROSS)
        sitting.store.save_cursor(CROSS, (0, 2))
    (folder / FILE_NAME).write_bytes(b"")
    assert "Recovered: 1 record. " in sit().told()


def test_backups_roll_and_a_damaged_store_displaces_none(folder, played):
    path = folder / FILE_NAME
    for day in range(1, 6):
        backups.back_up(path, date(2100, 1, day))
    kept = backups.backups_of(path)
    assert [backup.stem[-2:] for backup in kept] == ["05", "04", "03"]
    zero_table(folder, "events")
    with pytest.raises(sqlite3.DatabaseError):
        backups.back_up(path, date(2100, 1, 6))
    assert sorted((folder / "backups").iterdir()) == sorted(kept)


def test_no_backup_is_made_on_the_callers_thread(folder, monkeypatch):
    threads = []
    monkeypatch.setattr(backups, "back_up", lambda *_: threads.append(threading.current_thread()))
    store = Store(folder)
    store.save_draft("first", [1])
    store.close()
    assert threads
    assert threading.current_thread() not in threads


def test_no_lock_file_outlives_its_use(sit, folder):
    (folder / "locks").mkdir(parents=True)
    (folder / "locks" / tables.key_of(BLOCKS).hex()).touch()
    with sit() as sitting:
        sitting.play(CROSS)
        assert (folder / "locks" / tables.key_of(CROSS).hex()).exists()
    assert not list((folder / "locks").iterdir())


def test_a_windows_share_is_named_in_a_way_that_sqlite_takes():
    assert uri_of(PureWindowsPath(r"\\server\José\a#b")) == "file:////server/Jos%C3%A9/a%23b"
    assert uri_of(PureWindowsPath(r"C:\games\a")) == "file:///C:/games/a"

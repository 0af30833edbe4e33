"""A killed game leaves its last moves in the write-ahead log alone."""

import shutil
from datetime import date

import pytest

from hashigane_app.store import backups
from hashigane_app.store.files import FILE_NAME
from hashigane_app.store.wal import read_log
from tests.app.play.player import CROSS, EAST, TOP_LEFT, WEST
from tests.app.store.disks import read_only_disk
from tests.app.store.sitting import Sitting, saved_values

WAL = f"{FILE_NAME}-wal"
HEADER, FRAME = 32, 24 + 4096
DRAWN = {EAST: 1, WEST: 1, TOP_LEFT: 1}


@pytest.fixture
def killed(folder, tmp_path):
    """The log's bytes."""
    live = tmp_path / "live"
    Sitting(live).quit()
    with Sitting(live) as sitting:
        player = sitting.play(CROSS)
        for edge in DRAWN:
            player.build(edge)
            sitting.told()
        folder.mkdir()
        for name in FILE_NAME, WAL:
            shutil.copy(live / name, folder)
    return (folder / WAL).read_bytes()


@pytest.mark.parametrize(
    ("start", "length"),
    [(0, 512), (17, 1), (HEADER + 2, 1), (HEADER + 900, 1), (HEADER + 3 * FRAME, 24)],
    ids=["header", "salt", "page number", "page", "frame header"],
)
def test_the_moves_behind_a_damaged_byte_come_through(sit, folder, killed, start, length):
    flipped = bytes(byte ^ 0x55 for byte in killed[start : start + length])
    (folder / WAL).write_bytes(damaged := killed[:start] + flipped + killed[start + length :])
    assert saved_values(folder, CROSS) == DRAWN
    sitting = sit()
    assert "Recovered: 1 record" in sitting.told()
    assert sitting.play(CROSS).values == DRAWN
    assert [kept.read_bytes() for kept in folder.glob("*damaged*-wal")] == [damaged]


def test_a_write_cut_short_and_the_frames_of_an_earlier_use_are_no_damage(killed):
    earlier = killed[HEADER:].replace(killed[16:24], b"old salt")
    for data in b"", killed[:9], killed, killed[:-9], killed[:-9] + b"x" * 9, killed + earlier:
        assert not read_log(data).is_damaged


@pytest.mark.parametrize("lose", [lambda path: path.write_bytes(b""), lambda path: path.unlink()])
def test_the_log_alone_gives_its_moves(sit, folder, killed, lose):
    lose(folder / FILE_NAME)
    assert sit().play(CROSS).values == DRAWN


def test_the_log_is_read_on_a_read_only_disk(sit, folder, killed):
    with read_only_disk(folder), sit() as sitting:
        assert saved_values(folder, CROSS) == DRAWN
        assert sitting.play(CROSS).values == DRAWN


def test_what_a_backup_holds_is_no_longer_in_the_log_alone(sit, folder, tmp_path):
    Sitting(folder).quit()
    sitting = sit()
    sitting.play(CROSS).build(EAST)
    sitting.told()
    backups.back_up(folder / FILE_NAME, date.today())
    shutil.copy(folder / FILE_NAME, tmp_path)
    assert saved_values(tmp_path, CROSS) == {EAST: 1}

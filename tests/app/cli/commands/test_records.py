import csv

import pytest

from hashigane import Puzzle
from hashigane_app.play.intents import Command
from hashigane_app.store.files import FILE_NAME
from tests.app.play.player import BLOCKS, CROSS, EAST, TOP_LEFT, WEST
from tests.app.store.sitting import Sitting
from tests.command import hashigane, json_rows


@pytest.fixture
def sitting(tmp_path):
    """A game that is still running when the command is."""
    with Sitting(tmp_path) as sitting:
        player = sitting.play(BLOCKS)
        player.ask(Command.HINT)
        player.solve_blocks()
        player.do(Command.REPLAY)
        player.click((1, 0), (1, 1), (0, 3), (0, 2))
        player = sitting.play(CROSS)
        player.wait(90)
        player.solve_cross()
        player.do(Command.REPLAY)
        player.build(WEST, WEST, TOP_LEFT, EAST)
        player.click((2, 0), (0, 0))
        assert sitting.told() == ""
        yield sitting


def test_a_row_has_the_first_attempt_and_then_the_latest(sitting, tmp_path):
    finished = hashigane("records", "--json", "--data-dir", tmp_path)
    assert (finished.returncode, finished.stderr) == (0, "")
    hashi, sashikazune = json_rows(finished)
    assert hashi == {
        "index": 0,
        "source": None,
        "line": None,
        "id": "cross",
        "genre": "hashi",
        "grid": [list(row) for row in CROSS.grid],
        "max_numbers": None,
        "max_bridges": 2,
        "solved": True,
        "first_time_s": 90.3,
        "aided": False,
        "resumed": False,
        "first_score": 600,
        "practice": True,
        "undo_depth": 1,
        "position": {"bridges": [[0, 0, 0, 2, 1], [0, 0, 2, 0, 2], [0, 4, 2, 4, 1]]},
        "score": 600,
        "multiplier": 3,
        "locked": [[0, 0], [2, 0]],
    }
    assert sashikazune.keys() == hashi.keys()
    assert sashikazune == sashikazune | {
        "solved": True,
        "first_time_s": None,
        "aided": True,
        "first_score": None,
        "position": {"walls": [[0, 2, 0, 3], [1, 0, 1, 1]]},
        "undo_depth": 2,
        "score": None,
        "multiplier": None,
        "locked": None,
    }


def test_the_table_and_the_csv_show_names_as_text(sitting, tmp_path):
    sitting.play(Puzzle("hashi", [[1, 0, 1]], id="=1+1\x1b[2J"))
    sitting.leave()
    table = hashigane("records", "--data-dir", tmp_path).stdout
    assert "\x1b" not in table
    assert [" ".join(line.split()) for line in table.splitlines()[-2:]] == [
        "cross hashi 5x5 solved 1:30 600",
        "blocks sashikazune 4x4 solved with help - -",
    ]
    lines = hashigane("records", "--csv", "--data-dir", tmp_path).stdout.splitlines()
    named, cross, _ = csv.DictReader(lines)
    assert not named["id"].startswith("=")
    assert cross["first_time_s"] == "90.3"


def test_no_store_gives_no_rows_and_none_is_made(tmp_path):
    finished = hashigane("records", "--json", "--data-dir", tmp_path / "data")
    assert (finished.returncode, finished.stdout) == (0, "")
    assert not list(tmp_path.iterdir())


def test_a_damaged_store_is_named_and_left_in_place(tmp_path):
    (tmp_path / FILE_NAME).write_text("rubbish" * 99)
    finished = hashigane("records", "--json", "--data-dir", tmp_path)
    assert (finished.returncode, finished.stdout) == (0, "")
    assert f"cannot read the records in {tmp_path / FILE_NAME}" in finished.stderr
    assert (tmp_path / FILE_NAME).read_text() == "rubbish" * 99

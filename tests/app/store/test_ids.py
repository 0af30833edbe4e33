import pytest

from hashigane import Puzzle, charts
from hashigane_app.store import read_progress
from tests.app.play.player import CROSS
from tests.app.store.sitting import Sitting


def ids_after_playing(folder, *puzzles):
    with Sitting(folder) as sitting:
        for puzzle in puzzles:
            sitting.play(puzzle)
    return [record.puzzle.id for record, _ in read_progress(folder)]


@pytest.mark.parametrize("name", ["hashi-001", "hashi-2027-01-04", "sashikazune-2027-01-04"])
def test_a_false_id_in_the_store_is_marked(tmp_path, name):
    false = Puzzle("hashi", CROSS.grid, id=name)
    assert ids_after_playing(tmp_path, false) == [f"{name} (unverified)"]


def test_a_copy_does_not_rename_the_record_of_a_chart(tmp_path):
    chart, other = charts()[:2]
    copy = Puzzle(chart.genre, chart.grid, id=other.id)
    assert ids_after_playing(tmp_path, chart, copy) == [chart.id]

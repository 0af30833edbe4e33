"""The compiled readers of text grids and of lists of links, against the full reader."""

import random
from unittest import mock

import pytest

import hashigane as hg
from hashigane._formats import entries_of
from hashigane._formats.pieces import Kind
from hashigane._formats.splitting import splitter
from hashigane._formats.splitting.runs import cut
from tests.engine.batch.grids import both_readers, pieces_of, random_grid
from tests.engine.batch.records import compiled_count, random_link
from tests.engine.batch.styles import STYLES

ROWS = ["2 . . 3", ". . . .", "2 . . 3"]


def read(pieces):
    entries = (entry for piece in pieces for entry in entries_of(piece, "hashi"))
    return [
        (entry.line, entry.id, entry.puzzle, str(entry.error), entry.warning) for entry in entries
    ]


@pytest.mark.parametrize("seed", range(30))
def test_both_readers_give_the_same_rows(seed):
    compiled, full = both_readers(seed, 25, list(STYLES.values())[seed % 3])
    assert compiled == full


def test_the_fuzzed_grids_exercise_both_readers():
    rng = random.Random(0)
    kinds = [pieces_of(random_grid(rng))[0].kind for _ in range(300)]
    assert 30 < kinds.count(Kind.GRIDS) < 200


@pytest.mark.parametrize("to", ["text", "has"])
def test_what_we_write_takes_the_compiled_path(to):
    charts = [chart for chart in hg.charts()[:264] if to == "text" or chart.genre == "hashi"]
    (run,) = pieces_of("".join(f"{hg.dump(chart, to)}\n\n" for chart in charts))
    assert compiled_count(run) == len(charts)


@pytest.mark.parametrize("above", ["", "Harbour\n", "# 橋 1\n", "# 01_4x3\n3 4\n"])
@pytest.mark.parametrize("separator", ["", " ", "  ", ",", "\t"])
def test_ordinary_grids_take_the_compiled_path(above, separator):
    grid = "\n".join(row.replace(" ", separator) for row in ROWS)
    run = pieces_of(f"{above}{grid}\n\n" * 9, ("hashi.txt",))[0]
    # The last four, without a title, may be the parts of one.
    assert compiled_count(run) == (9 if above else 5)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_sheets_with_blank_cells_are_cut_by_the_compiled_reader(separator):
    grids = [chart.grid for chart in hg.charts()[:264:8] if chart.genre == "hashi"]
    grids += [((0,) * len(grid[0]), *grid) for grid in grids]
    sheets = ("\n".join(separator.join(str(n or "") for n in row) for row in g) for g in grids)
    text = "".join(f"{sheet}\n\n\n" for sheet in sheets)
    with mock.patch.object(splitter, "plain_grids", return_value=(0, 0, 0)):
        careful = pieces_of(text)
    (run,) = pieces_of(text)
    assert read([run]) == read(careful)
    assert any(warning for *_, warning in read([run]))


def test_both_readers_doubt_the_same_blank_lines():
    rng = random.Random(0)
    shapes = [ROWS, ROWS, ROWS, ROWS[:1], ROWS * 2, ROWS * 4, [f"{row} ." for row in ROWS]]
    for _ in range(60):
        above = ["", "", "", "", "\n", "Reef\n"]
        text = "".join(rng.choice(above) + "\n".join(rng.choice(shapes)) + "\n\n" for _ in range(8))
        with mock.patch.object(splitter, "plain_grids", return_value=(0, 0, 0)):
            careful = pieces_of(text)
        joined = [[p.line for p in pieces if p.joined] for pieces in (pieces_of(text), careful)]
        assert joined[0] == joined[1]


def test_a_run_of_grids_is_cut_between_two_of_them():
    grid = "\n".join(ROWS)
    (run,) = pieces_of("".join(f"# {n}\n{grid}" + "\n" * (2 + n % 3) for n in range(6)))
    for count in range(1, 6):
        first, rest = cut(run, count)
        assert (len(read([first])), read([first, rest])) == (count, read([run]))


def test_a_list_of_links_is_cut_as_the_full_reader_cuts_it():
    rng = random.Random(0)
    for _ in range(30):
        text = "".join(f"{random_link(rng)}\n" for _ in range(10))
        with mock.patch.object(splitter, "plain_links", return_value=(0, 0)):
            careful = pieces_of(text)
        assert read(pieces_of(text)) == read(careful)

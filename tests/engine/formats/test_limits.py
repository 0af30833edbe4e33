import gzip
import tracemalloc

import pytest

import hashigane as hg
from hashigane._formats.sources.inputs import Inputs
from tests.engine.formats.oversized import MIB, OVERSIZED, RECORD_START
from tests.engine.formats.samples import GAME_ID, PACKED, RECORD, outline, read_inputs, read_text


@pytest.mark.parametrize("name", OVERSIZED)
def test_refused_with_one_row_that_names_the_limit(tmp_path, name):
    make, word = OVERSIZED[name]
    (tmp_path / "hashi").write_bytes(make())
    (entry,) = read_inputs(tmp_path / "hashi")
    assert isinstance(entry.error, hg.InvalidPuzzleError)
    assert word in str(entry.error)
    assert len(str(entry.error)) < 200


def padded_record(length):
    start = RECORD_START.decode()
    return f'{start}"{"x" * (length - len(start) - 3)}"}}'


@pytest.mark.parametrize("ending", ["", "\n", f"\n{RECORD}\n"])
def test_the_limit_on_a_text_is_exact(ending):
    assert read_text(padded_record(4 * MIB) + ending)[0].puzzle
    assert "4 MiB" in str(read_text(padded_record(4 * MIB + 1) + ending)[0].error)


def test_the_limit_on_nesting_is_exact_and_spares_strings():
    start = RECORD_START.decode()
    assert hg.parse(start + "[" * 31 + "]" * 31 + "}").width == 3
    assert hg.parse(start + '"\\"' + "[" * 99 + '"}').width == 3


@pytest.mark.parametrize(
    "bad",
    [padded_record(5 * MIB), "x" * 5 * MIB, "1.1\n" * 5000, "1.1\n" + "1" * 5 * MIB + "\n1.1\n"],
    ids=["record", "line", "rows", "row"],
)
def test_an_oversized_puzzle_hides_no_neighbour(bad):
    found = read_text(f"{GAME_ID}\n{bad}\n{RECORD}\n\n{PACKED}", "hashi")
    after = 3 + bad.count("\n")
    assert outline(found) == [(1, True), (2, False), (after, True), (after + 2, True)]


def test_an_oversized_element_hides_no_neighbour():
    found = read_text(f"[{RECORD}, {padded_record(5 * MIB)}, {RECORD}]")
    assert outline(found) == [(1, True), (1, False), (1, True)]


def test_giving_up_on_an_input_is_said(tmp_path):
    (tmp_path / "a.gz").write_bytes(OVERSIZED["endless line"][0]())
    endless, following = read_inputs(tmp_path / "a.gz", GAME_ID)
    assert "the rest of this input was not read" in str(endless.error)
    assert following.puzzle


@pytest.mark.memory_cap
@pytest.mark.parametrize(("start", "gap", "end"), [("", "\n", ""), ("[", ",", "]")])
def test_a_batch_streams_in_bounded_memory(tmp_path, start, gap, end):
    text = start + gap.join([padded_record(8000)] * 4000) + end
    (tmp_path / "a.gz").write_bytes(gzip.compress(text.encode(), 1))
    tracemalloc.start()
    try:
        puzzles = sum(piece.puzzles for piece in Inputs([tmp_path / "a.gz"]))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert puzzles == 4000
    assert peak < 12 * MIB < len(text) // 2

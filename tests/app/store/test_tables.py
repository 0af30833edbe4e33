"""A record tells of its puzzle without decoding it, and never of one that cannot be decoded."""

import pytest

from hashigane import Puzzle
from hashigane_app.store import tables

PUZZLES = [
    Puzzle("hashi", [[1, 0, 1]]),
    Puzzle("hashi", [[3], [-1]], max_bridges=3, id="three", grade="easy"),
    Puzzle("sashikazune", [[0, 12], [0, 0], [1, 0]], max_numbers=2, id='橋 ","grid":[[1]]'),
    Puzzle("sashikazune", [[0]], id="", grade="expert"),
]


def records_of(key, text):
    return tables.read_records(lambda *_: [(key, text, 0, 1.0, 9.0, 1, 1, 0, 0, None)])


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_record_agrees_with_its_puzzle_whatever_bit_is_damaged(puzzle):
    key, text = tables.key_of(puzzle), tables.encode_puzzle(puzzle)
    assert records_of(key, text)[puzzle].puzzle.id == puzzle.id
    for place, character in enumerate(text):
        for flipped in 0, 1, 2, 4, 8, 16, 32, 64:
            damaged = text[:place] + chr(ord(character) ^ flipped) + text[place + 1 :]
            records, decoded = records_of(key, damaged), tables.decode_puzzle(damaged)
            assert list(records) == ([decoded] if decoded else [])
            assert not decoded or records[decoded].kind == tables.Kind.of(decoded)


def test_a_list_of_records_decodes_no_puzzle(monkeypatch):
    puzzle = PUZZLES[1]
    monkeypatch.delattr(tables, "Puzzle")
    records = records_of(tables.key_of(puzzle), tables.encode_puzzle(puzzle))
    assert records[puzzle].kind == ("hashi", 1, 2, "easy")
    assert PUZZLES[0] not in records

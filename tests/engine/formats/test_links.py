import pytest

import hashigane as hg
from tests.engine.formats.samples import GAME_ID, GRID, RECORD, URL, outline, read_text


@pytest.mark.parametrize(
    "text",
    [
        "4x3i30e10m2d2:3b2d1c",
        "4x3:3b2d1c",
        "4x3m2:3aa2bb1c",
        "4x3m2:3b2d1c  # the first one",
        "https://example.org/js/bridges.html#4x3m2:3b2d1c",
        "https://example.org/js/bridges.html#4x3m2%3A3b2d1c",
        "http://pzv.jp/p.html?hashikake/4/3/3h2j1i",
        "https://example.org/p?bridges_edit/4/3/3h2j1i/",
        "https://puzz.link/p?type=player&hashi/4/3/3h2j1i",
        "https://puzz.link/p?HASHI/4/3/3h2j1i&from=mail",
        "https://puzz.link/p?hashi%2F4%2F3%2F3h2j1i",
        "puzz.link/p?hashi/4/3/3h2j1",
        "?hashi/4/3/3h2j1z",
        "hashi/4/3/3h2j1i",
        "type=player&hashi/4/3/3h2j1i",
        "<https://puzz.link/p?hashi/4/3/3h2j1i>",
        '"4x3m2:3b2d1c"',
    ],
)
def test_spellings_of_one_puzzle(text):
    assert hg.parse(text, genre="sashikazune") == hg.Puzzle("hashi", GRID)


def test_large_and_unknown_clues_in_a_url():
    puzzle = hg.parse("sashikazune/3/2/f-10+100.")
    assert puzzle.grid == ((15, 16, 256), (-1, 0, 0))
    assert hg.dump(puzzle, "url") == "https://puzz.link/p?sashikazune/3/2/f-10+100.h"


def test_a_url_may_have_no_cells():
    assert hg.parse("https://puzz.link/p?sashikazune/3/2").grid == ((0, 0, 0), (0, 0, 0))


def test_a_square_game_id_may_give_one_side():
    assert hg.parse("3m2:1a1f").grid == ((1, 0, 1), (0, 0, 0), (0, 0, 0))


def test_long_runs_are_split():
    puzzle = hg.Puzzle("hashi", [[1, *[0] * 52, 1]])
    tall = hg.Puzzle("hashi", [*puzzle.grid, *[[0] * 54] * 2])
    assert hg.dump(tall, "tatham") == "54x3m2:1zz1zzzzd"
    assert hg.dump(puzzle, "url").endswith("/54/1/1zzr1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x3m5:3b2d1c", "m5"),
        ("4x3m0:3b2d1c", "m0"),
        ("4x3m2L:3b2d1c", "loops"),
        ("4x3i30e10m2Ld2:3b2d1c", "loops"),
        ("https://puzz.link/p?nurikabe/4/3/3h2j1i", "nurikabe"),
        ("https://puzz.link/p?hashi/v:/4/3/3h2j1i", "variant"),
    ],
)
def test_other_rules_are_unsupported(text, cause):
    with pytest.raises(hg.UnsupportedError, match=cause):
        hg.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7x7i30e10m2d0#12345", "descriptive game ID"),
        ("4x3m2:3b2d1", "has 9 cells, but a 4×3 grid has 12"),
        ("4x3m2:3b2d1d", "more cells"),
        ("4x3m2:3b2d!c", "stray '!'"),
        ("4x3m2:9b2d1c", "is 9"),
        ("0x3m2:", "no columns"),
        ("hashi/4/3/3h2j1i1", "more cells"),
        ("hashi/4/3/3h2j0i", "clue of 0"),
        ("hashi/4/3/3h2j-1", "stray '-'"),
        ("https://puzz.link/p?hashi/4", "no size"),
        ("https://puzz.link/p?hashi/four/3/3h", "'four'"),
        ("hashi/4/3/", "no islands"),
    ],
)
def test_faults_are_named(text, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        hg.parse(text)


def test_a_bad_link_leaves_its_neighbours_alone():
    found = read_text(f"{GAME_ID}\n4x3m2:3b\n# next\n{URL}\nwhat?\n\n{GAME_ID}")
    assert outline(found) == [(1, True), (2, False), (4, True), (5, False), (7, True)]
    assert [(entry.id, entry.genre) for entry in found[1:3]] == [(None, "hashi")] * 2


@pytest.mark.parametrize("start", ["pzprv3/", "\ufeffpzprv3/", "sep=", "```", "a\u2028"])
def test_a_line_that_only_looks_like_a_link_reads_the_same_after_a_real_one(start):
    line = f"{start}x?hashi/4/3/3h2j1i"
    after_link, after_record = (read_text(f"{first}\n{line}") for first in (URL, RECORD))
    assert list(map(repr, after_link[1:])) == list(map(repr, after_record[1:]))

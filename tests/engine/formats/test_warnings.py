"""A text with another likely reading, or with a rule that is ignored, says so."""

import json
from pathlib import Path

import pytest

import hashigane as hg
from hashigane._core.budget import WorkBudget
from hashigane._solve.driver import decide
from tests.engine.formats.families import (
    GAME_ID,
    GRID,
    PLACES,
    URL,
    lines,
    listed,
    objects,
    workbook,
)
from tests.engine.formats.samples import read_inputs, read_text
from tests.samples import slow

SHEET = lines("{}", between=",", water="")
ZEROS = lines("{}", between=",", water="0")
FILES = Path(__file__).parents[4] / "shared" / "corpus" / "files"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (listed("{x},{y},{n}"), "column, row and number"),
        (listed("({x}, {y}, {n})"), "column, row and number"),
        ("6 5\n6\n" + listed("{x} {y} {n}"), "column, row and number"),
        ("0,1,2,3,4,5\n" + ZEROS, "numbers the columns"),
        ("1\t2\t3\t4\t5\t6\n" + SHEET.replace(",", "\t"), "numbers the columns"),
        (
            ",0,1,2,3,4,5\n" + "\n".join(f"{n},{row}" for n, row in enumerate(ZEROS.split())),
            "numbers the others",
        ),
        ("5,6,,,,\n" + SHEET, "the grid's size"),
    ],
    ids=range(7),
)
def test_the_only_sound_reading_is_taken_and_named(text, words):
    puzzle = hg.parse(text, genre="hashi")
    assert puzzle.grid == GRID
    assert words in puzzle.warning


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("6 0 0\n" + listed("{y} {x} {n}"), "list of coordinates"),
        (listed("{n} {x} {y}"), "list of coordinates"),
        (listed("{x} {y} {n}").replace(" 4", " 5", 1), "list of coordinates"),
        ("0 0 3 0 2\n0 0 0 2 1\n3 0 5 0 1\n3 0 3 2 1", "list of coordinates"),
        ("0,1,2,3,4,5\n" + ZEROS.replace("4", "5"), "numbers the columns"),
        (f"{SHEET}\n,,,,,\n{SHEET}", "seems to part two"),
        (f"{SHEET}\n,,,,,\n# Next,,,,,\n{SHEET.replace('4', '5')}", "seems to part two"),
        ("\n".join(f"{row},,{row}" for row in SHEET.split()), "blank column 7"),
        ("2   2\n2   2", "spaces"),
        (lines("{}", water=" ").replace("4", "5"), "space"),
        (f"# max_bridges: 3\n{lines('{}')}", "--max-bridges 3"),
        (f"Harbour (up to three bridges)\n{lines('{}')}", "--max-bridges 3"),
        (f"{lines('{}')}\n# no loops", "rule"),
        (f"{URL} # one bridge per lane", "--max-bridges 1"),
        (f"title,notes,url\nReef,triple bridges,{URL}", "--max-bridges 3"),
        (json.dumps({"grid": GRID, "max_planks": 3}), "max_planks"),
        (json.dumps({"grid": GRID, "rules": {"maxBridges": 4}}), "maxBridges"),
        (json.dumps({"grid": GRID, "allow_loops": False}), "allow_loops"),
        (json.dumps({"grid": GRID, "variant": "diagonal"}), "variant"),
        (json.dumps({"board": GRID, "width": 7, "height": 5}), "7×5"),
        (json.dumps({"grid": GRID, "width": 6, "height": 6}), "6×6"),
        (json.dumps({"grid": GRID, "rows": 7}), "?×7"),
        (URL[:-2], "24 of its 30 cells"),
        ("x,y,n\n" + listed("{x},{y},{n}", start=1), "count from 1"),
        ("7 7\nx y n\n" + listed("{x} {y} {n}", start=1), "count from 1"),
        (listed("island({x},{y},{n}).", start=1), "count from 1"),
        (lines("{},", between=",", water="0"), "blank column at the edge"),
        (f"Harbour,,,,,\n,,,,,\n,,,,,\n{SHEET}", "blank row at the edge"),
        (f"Harbour 6x6,,,,,\n{SHEET}", "the title says 6x6"),
        (lines("{0}    {0}", between=" ") + "\n\n", "gap after column 6"),
        ("2.", "title"),
        ("- 3", "title"),
    ],
    ids=range(32),
)
def test_doubts(text, words):
    assert words in hg.parse(text, genre="hashi").warning


def test_a_spacer_row_stays_and_is_named():
    chart = next(hg.read("sashi-001"))
    sheet = "\n".join(",".join(str(clue or "") for clue in row) for row in chart.grid)
    assert hg.parse(sheet, genre="sashikazune").warning is None
    spaced = hg.parse(f"# Title,,,\n,,,\n{sheet}", genre="sashikazune")
    assert (spaced.height, "spacer" in spaced.warning) == (chart.height + 1, True)


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        SHEET.replace("4", "5"),
        f",,,,,\n{SHEET}",
        ZEROS,
        "1 0 1\n0 0 0\n0 0 0\n0 0 0",
        "2 2\n2 2",
        f"Seven bridges\n{lines('{}')}",
        f"# at most two bridges per lane\n{lines('{}')}",
        json.dumps({"grid": GRID, "variant": "classic", "loops": True, "max_time": 9}),
        json.dumps({"grid": GRID, "width": 5, "height": 6}),
        URL[:-1],
        f"Harbour 6x5,,,,,\n{SHEET}",
        f"Harbour 6x7,,,,,\n,,,,,\n{SHEET}\n,,,,,",
        "# 7:6 (xy)\n" + listed("{x},{y},{n}", start=1),
        "8 7\nx y n\n" + listed("{x} {y} {n}", start=1),
        lines("{}", between="   "),
        "11",
    ],
    ids=range(17),
)
def test_ordinary_texts_have_no_warning(text):
    assert hg.parse(text, genre="hashi").warning is None


def test_a_rule_at_the_top_is_for_all_and_one_above_a_grid_for_that():
    grid = lines("{}")
    for text, warned in (
        (f"# three bridges allowed\n\n{grid}\n\n{grid}\n\n{GAME_ID}\n{URL}", [True] * 4),
        (f"# three bridges allowed\n{grid}\n\n{grid}", [True, False]),
    ):
        assert [bool(entry.warning) for entry in read_text(text, "hashi")] == warned
    assert hg.parse(f"# three bridges\n{grid}", genre="hashi", max_bridges=3).warning is None


@pytest.mark.parametrize("text", [SHEET, ZEROS, lines("{}"), lines("{}", between=" ")])
@pytest.mark.parametrize("gaps", [[1], [2], [3], [4], [1, 2, 3, 4]], ids=str)
def test_each_part_of_a_grid_with_stray_blank_lines_says_so(text, gaps):
    rows = ["\n" * (at in gaps) + row for at, row in enumerate(text.split("\n"))]
    found = read_text("\n".join([*rows, "", "Next", text, "", text, "", ""]), "hashi")
    assert len(found) == len(gaps) + 3
    assert all(entry.error or "one grid of 5 rows" in entry.warning for entry in found[:-2])
    assert [(entry.puzzle.grid, entry.warning) for entry in found[-2:]] == [(GRID, None)] * 2
    assert all(entry.error or entry.warning for entry in read_text("\n".join(rows), "hashi"))


TALL = next(iter(hg.generate("hashi", "6x14", seed=1)))
TALL_ROWS = hg.dump(TALL, "text").split("\n")[1:]


@pytest.mark.parametrize("blank", ["\n", "  \n"])
@pytest.mark.parametrize("others", [0, 3])
@pytest.mark.parametrize("gaps", [[3], [6], [7], [4, 9]], ids=str)
def test_a_tall_grid_with_stray_blank_lines(gaps, others, blank):
    parted = "\n".join(blank * (at in gaps) + row for at, row in enumerate(TALL_ROWS))
    whole = ["\n".join(TALL_ROWS)] * others
    found = read_text("\n\n".join([*whole, parted, *whole, ""]), "hashi")
    parts = found[others : len(found) - others]
    assert ["one grid of 14 rows" in entry.warning for entry in parts] == [True] * (len(gaps) + 1)
    assert all(e.puzzle == TALL and not e.warning for e in found if e not in parts)


@pytest.mark.parametrize(("size", "rows"), [("6x15", 5), ("6x16", 4), ("5x15", 5)])
@pytest.mark.parametrize("end", ["", "\n\n"])
def test_a_tall_grid_cut_into_equal_parts(size, rows, end):
    [puzzle] = hg.generate("hashi", size, seed=1)
    whole = hg.dump(puzzle, "text").split("\n")[1:]
    parts = ["\n".join(whole[at : at + rows]) for at in range(0, len(whole), rows)]
    found = read_text("\n\n".join(parts) + end, "hashi")
    assert [f"one grid of {len(whole)} rows" in e.warning for e in found] == [True] * len(parts)


@pytest.mark.parametrize("genre", ["hashi", "sashikazune"])
def test_a_few_proper_grids_of_one_size_are_not_doubted(genre):
    grids = [
        hg.dump(p, "text").partition("\n")[2] for p in hg.generate(genre, "6x5", count=3, seed=1)
    ]
    assert [e.warning for e in read_text("\n\n".join(grids), genre)] == [None] * 3


def test_a_mistyped_grid_among_proper_ones_that_it_joins_by_chance():
    grids = [
        ".43.../....23/....../....../....3.",
        "....2./231.3./3...3./....../123..5",
        ".2..../3...../.4..../....../.2...5",
    ]
    assert hg.solve(hg.parse("/".join(grids), genre="sashikazune")).verdict == "unique"
    found = read_text("\n\n".join(grids).replace("/", "\n"), "sashikazune")
    assert [hg.solve(entry.puzzle).verdict for entry in found].count("unique") == 2
    assert [entry.warning for entry in found] == [None] * 3


@pytest.mark.parametrize("text", ["    \n 3 2\n    \n", "      \n 32212\n"])
def test_a_sashikazune_with_spaces_around_its_one_row_of_clues(text):
    assert "spaces" in hg.parse(text, genre="sashikazune").warning


def test_a_sheet_whose_few_clues_stand_in_one_row_is_not_doubted():
    made = hg.generate("sashikazune", "4x4", count=60, seed=1)
    sparse = [puzzle for puzzle in made if sum(map(any, puzzle.grid)) == 1]
    assert sparse
    for puzzle in sparse:
        sheet = "\n".join(",".join(str(clue or "") for clue in row) for row in puzzle.grid)
        assert hg.parse(sheet, genre="sashikazune").warning is None


def test_spaces_both_as_water_and_between_cells():
    [puzzle] = hg.generate("hashi", "9x7", seed=1)
    text = "\n".join(" ".join(str(clue or " ") for clue in row) for row in puzzle.grid)
    found = hg.parse(text, genre="hashi")
    assert (found, "every second space" in found.warning) == (puzzle, True)


@pytest.mark.parametrize("title", ["{}.", "- {}", "* {}", "{})"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_number_above_a_link_is_its_title(title, between):
    found = read_text(between.join(f"{title.format(n)}\n{URL}" for n in (1, 2, 12)), "hashi")
    assert [(e.id, e.puzzle.grid) for e in found] == [(id, GRID) for id in ("1", "2", "12")]


@pytest.mark.parametrize(
    ("text", "height"),
    [
        (json.dumps({"n": 6, "islands": objects("y", "x", "value")[:-1]}), 6),
        (json.dumps({"n": 6, "cells": [*sum(GRID, ()), *[0] * 6]}), 6),
        ("#const n=7.\n" + listed("island({x},{y},{n})."), 7),
        ("Harbour, 6x6\nx,y,n\n" + listed("{x},{y},{n}"), 6),
        ("6 6\nrow col value\n" + listed("{y} {x} {n}"), 6),
        (json.dumps({"n": 6, "islands": objects("y", "x", "value")}), 5),  # their number
        (json.dumps({"n": 40, "islands": objects("y", "x", "value")}), 5),  # the puzzle's
        ("x,y,n,\n" + listed("{x},{y},{n},") + "\n,,,", 5),
        ("x,y,n\n" + listed("{x}.0,{y}.0,{n}.0"), 5),
        ("name,x,y,n\n" + listed("Isle {n},{x},{y},{n}"), 5),
        (json.dumps({"width": 6, "height": 5, "islands": PLACES}), 5),
    ],
    ids=range(11),
)
def test_the_size_of_a_list(text, height):
    puzzle = hg.parse(text, genre="hashi")
    assert (puzzle.height, puzzle.grid[0][:6], puzzle.warning) == (height, GRID[0], None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (lines("{}", water="x"), "another sign"),
        ("+------+\n" + lines("|{}|") + "\n+------+", "delete the box"),
        ("1.\n" + lines("{}", between=" "), "start it with #"),
        (listed("({y}, {x}): {n}"), "list of coordinates"),
    ],
    ids=range(4),
)
def test_a_refusal_says_how_to_mend_the_text(text, words):
    with pytest.raises(hg.InvalidPuzzleError, match=words):
        hg.parse(text, genre="hashi")


def test_a_workbook_keeps_the_empty_first_row_of_a_square(tmp_path):
    def fill(sheet):
        for row, column, clue in PLACES:
            sheet.cell(row + 2, column + 1, clue)

    (tmp_path / "hashi.xlsx").write_bytes(workbook([], edit=fill))
    [found] = hg.read(tmp_path / "hashi.xlsx")
    assert found.grid == ((0,) * 6, *GRID)


def test_a_workbook_without_its_empty_last_row(tmp_path):
    for seed in range(99):
        [puzzle] = hg.generate("sashikazune", "5x5", seed=seed)
        grid = puzzle.grid[:-1]
        if not any(puzzle.grid[-1]) and not hg.solve(hg.Puzzle("sashikazune", grid)).solution:
            break
    path = tmp_path / "sashikazune.xlsx"
    path.write_bytes(workbook([[clue or None for clue in row] for row in grid]))
    [found] = hg.read(path)
    assert (found.grid, "empty row below" in found.warning) == (grid, True)


def test_trials_end_by_work_and_not_by_the_clock():
    first, second = (decide(hg.parse(slow()), WorkBudget(20)) for _ in range(2))
    assert (first.verdict, first.nodes) == ("timeout", second.nodes)


@pytest.mark.skipif(not FILES.is_dir(), reason="there is no corpus in ../shared")
def test_the_files_of_the_corpus():
    for case in map(json.loads, (FILES / "expected.jsonl").read_text("utf-8").splitlines()):
        flags = dict(zip(case["flags"][::2], case["flags"][1::2], strict=True))
        limit = int(flags.get("--max-bridges", 0)) or None
        found = read_inputs(FILES / case["file"], genre=flags.get("--genre"), max_bridges=limit)
        if case["must"] == "not-misread" and all(e.error or e.warning for e in found):
            continue
        assert [e.error or e.puzzle for e in found] == list(map(hg.parse, case["puzzles"])), case
        for entry, expected in zip(found, case["puzzles"], strict=True):
            assert (entry.warning, entry.id) == (None, expected.get("id", entry.id))
            assert "solution" not in expected or hg.check(entry.puzzle).solved


def test_a_mistyped_label_does_not_vouch_for_its_grid():
    text = "# genre: hashxi\n2 4 . .\n2 2 . .\n2 2 3 3\n\n"
    (entry,) = read_text(text, genre="hashi")
    assert "first row is the grid's size" in entry.puzzle.warning


@pytest.mark.parametrize("text", ['"', '""', '" ', '"""'])
def test_a_row_of_nothing_but_quotes_is_refused(text):
    with pytest.raises(hg.InvalidPuzzleError):
        hg.parse(text, genre="hashi")

import pytest

import hashigane as hg
from tests.engine.formats.samples import GRID, GRIDS, PACKED, outline, read_inputs, read_text


def grid_of(text, genre="sashikazune"):
    return hg.parse(text, genre=genre).grid


@pytest.mark.parametrize(
    "text",
    [
        '"3","","","2"\n"","","",""\n"1","","",""',
        "3.0,,,2.0\n,,,\n1.00,0.0,,",
        "3,0;;;2,0\n;;;\n1,0;;;",
        "3, 0, 0, 2\n0, 0, 0, 0\n1, 0, 0, 0",
        "sep=;\n3;;;2\n;;;\n1;;;",
        "3 4\n3..2\n....\n1...",
        "3,4\n3,,,2\n,,,\n1,,,",
        "3 4\n3\t\t\t2\n\t\t\t\n1\t\t\t",
        "\t3..2\n\t....\n\t1...",
        "\t3002\n\t0000\n\t1000",
        "\t3 . . 2\t\n\t. . . .\n\t1 . . .",
        "\t3,,,2\n\t,,,\n\t1,,,",
        "\t\n3..2\n....\n1...\n\t\n",
        "3..2  # the top\n# the middle\n....\n1...\n# the end",
        "3 . . 2 / . . . . / 1 . . . /",
        "3..2/\n..../\n1.../",
        "3..2\n….\n1…",
        "3 \u2013 \u2013 2\n- \u2013 \u2212 -\n1 \u2013 \u2013 -",
        "3E+00,,,2\n,,,\n1E+00,,,",
        "```text\n3..2\n....\n1...\n```",
        "3..2\n#2..2\n....\n1...",
        "3.000e+00 0.000e+00 0.0E+00 2.0e+00\n0 0 0 0\n1 0 0 0",
    ],
)
def test_spellings_of_one_grid(text):
    assert grid_of(text, "hashi") == GRID


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("\t\t\n\t3\t\n\t\t", ((0, 0, 0), (0, 3, 0), (0, 0, 0))),
        ("\t2\t\n\t3\t\n3\t\t1\n2\t1\t", ((0, 2, 0), (0, 3, 0), (3, 0, 1), (2, 1, 0))),
        ("\t1\n\t2", ((0, 1), (0, 2))),
        ("\t\t12\n\t\t", ((0, 0, 12), (0, 0, 0))),
        ("\t\t\n\t\t", ((0, 0, 0), (0, 0, 0))),
        (",,\n,2,\n,,", ((0, 0, 0), (0, 2, 0), (0, 0, 0))),
        ("12 ?\n. 300", ((12, -1), (0, 300))),
        ("12\n.?", ((1, 2), (0, -1))),
        ("--\n--", ((0, 0), (0, 0))),
    ],
)
def test_separators(text, grid):
    assert grid_of(text) == grid


@pytest.mark.parametrize(
    ("text", "genre", "grid"),
    [
        ("2 2\n1 -\n- 1", "sashikazune", ((1, 0), (0, 1))),
        ("2 1\n1 -\n- 1", "sashikazune", ((2, 1), (1, 0), (0, 1))),
        ("2 1\n10\n-", "sashikazune", ((10,), (0,))),
        ("2 3 2\n1 0 1\n0 0 0", "hashi", ((1, 0, 1), (0, 0, 0))),
        ("2 3 3\n1 0 1\n0 0 0", "hashi", ((2, 3, 3), (1, 0, 1), (0, 0, 0))),
        ("2 3 2\n1 0 1\n0 0 0", "sashikazune", ((2, 3, 2), (1, 0, 1), (0, 0, 0))),
        ("2 2 2\n1 0\n1 0", "hashi", ((1, 0), (1, 0))),
        ("1 1", "hashi", ((1, 1),)),
        ("1\t2\t\t\n\t\t\t1", "sashikazune", ((1, 2, 0, 0), (0, 0, 0, 1))),
    ],
)
def test_a_header_is_shorter_than_a_row_or_fits(text, genre, grid):
    assert grid_of(text, genre) == grid


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3..2\n...\n1...", "line 2: .*ragged"),
        ("3.2\n....\n1...", "line 1: .*ragged"),
        ("title\n3,,,2\n,,\n1,,,", "line 3: .*ragged"),
        ("3..2\n..x.\n1...", "line 2: cell 3 is 'x'"),
        ("3.x2\n....\n1...", "line 1: cell 3 is 'x'"),
        ("3 . xy 2\n. . . .\n1 . . .", "line 1: cell 3 is 'xy'"),
        ("3oo2\n....\n1...", "line 1: cell 2 is 'o'"),
        ("#..2\n....\n1...", "line 1: this row starts with #"),
        ("3 . . 2\n# . . .\n1 . . .", "line 2: this row starts with #"),
        ("#DIV/0!,,,2\n,,,\n1,,,", "line 1: this row starts with #"),
        ("Harbour,,1,\n3,,,2\n,,,\n1,,,", "line 1: .*title, start it with #"),
        ("3.x\n....\n1...", "line 1: cell 3 is 'x'"),
        ("3 . x\n. . . . .\n1 . . . .", "line 1: cell 3 is 'x'"),
        ("x..2\n.........\n1........", "line 1: cell 1 is 'x'"),
        ("3..2\n....\n1...\nPuzzle 2\n2.2", "line 4: 'Puzzle 2' is not a row.*blank line"),
        ("3 . . 2\n1 . . .\nby Ann", "line 3: 'by Ann' is not a row"),
        ("3..2 <- new\n....\n1...", "line 1: cell 5 is ' '"),
        ("3 . . 2 (was 1)\n. . . .\n1 . . .", "line 1: cell 5 is '.was'"),
        ("12\n3..2\n....\n1...", "line 1: .*ragged.*title, start it with #"),
        ("-----\n3--2\n----\n1---", "line 1: .*ragged"),
        ("3oo2", "line 1: cell 2 is 'o'"),
        ("a,b,c,d\n3,,,2\n,,,\n1,,,", "line 1: cell 1 is 'a'"),
        ("3..2\n....\n9...", "line 3: cell 1 is '9'.* 1 to 8"),
        ("3 . . 2.5\n1 . . .", "line 1: cell 4 is '2.5'"),
        ("3 . . -2\n1 . . .", "line 1: cell 4 is '-2'"),
        ("4 4\n3 - - 2\n- - - -\n1 - - -", "line 1: .*says 4 rows, but the grid has 3"),
        ("3 5\n3 - - 2\n- - - -\n1 - - -", "line 1: .*says 5 columns, but the grid has 4"),
        ("3 4 2\n3 0 0 2\n0 0 0 0\n1 0 0 0", "line 1: .*says 2 islands, but the grid has 3"),
        ("....\n....", "no islands"),
    ],
)
def test_faults_have_line_and_cause(text, cause):
    with pytest.raises(hg.InvalidPuzzleError, match=cause):
        grid_of(text, "hashi")


@pytest.mark.parametrize("grid", GRIDS.values(), ids=GRIDS)
@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("Harbour", "Harbour"),
        ("# 01_9x9", "01_9x9"),
        ("#12", "12"),
        ("#001", "001"),
        ("# 1.", "1."),
        ("No. 12", "No. 12"),
        ("Puzzle 12", "Puzzle 12"),
        ("--- Puzzle 4 ---", "--- Puzzle 4 ---"),
        ("by A. N. 2026-12-01", "by A. N. 2026-12-01"),
        ("100. Harbour", "100. Harbour"),
        ("2000 islands", "2000 islands"),
        ("10x10", "10x10"),
        ("2024-03-12", "2024-03-12"),
        ("12/03/2024", "12/03/2024"),
        ("7x7: the harbour", "7x7: the harbour"),
        ("[1] Harbour", "[1] Harbour"),
        ("Who/what? Nobody", "Who/what? Nobody"),
        ("# first\nHarbour\n=======", "Harbour"),
        ("Spring\n\n# Harbour\n", "Harbour"),
        ("Mole\nPort\n", "Port"),
        ("# Harbour, north;,,", "Harbour, north"),
        ('"Harbour, north"', "Harbour, north"),
        ('"Harbour","",""', "Harbour"),
        ("(1)", "(1)"),
        ("A-1", "A-1"),
        ("<b>Reef</b>", "<b>Reef</b>"),
        ("Line Row Col", "Line Row Col"),
        ("橋をかけろ １", "橋をかけろ １"),
    ],
)
def test_the_last_title_is_the_id(above, name, grid):
    (entry,) = read_text(f"{above}\n{grid}", "hashi")
    assert (entry.id, entry.line, entry.puzzle.grid) == (name, above.count("\n") + 2, GRID)


@pytest.mark.parametrize("above", ["", "Harbour\n"])
@pytest.mark.parametrize(
    "grid", ["3..2/..../1...", "3 . . 2/. . . ./1 . . .", "300020/000000/100000", "1 2 1/0 0 0"]
)
@pytest.mark.parametrize("slip", "xO'*")
def test_a_slip_never_makes_a_title_of_the_first_row(above, grid, slip):
    first, *rest = grid.split("/")
    for place in range(len(first) + 1):
        for overwritten in (0, 1):
            row = first[:place] + slip + first[place + overwritten :]
            (entry,) = read_text(above + "\n".join([row, *rest]), "hashi")
            assert (entry.puzzle, entry.line) == (None, 2 if above else 1), row


@pytest.mark.parametrize("title", ["No. 7", "No. 12", "Day 3", "2024-03-12", "12.03.2024"])
def test_a_numbered_title_may_be_as_long_as_the_rows(title):
    puzzle = hg.parse(f"{title}\n{'1'.ljust(len(title), '.')}", genre="hashi")
    assert (puzzle.id, puzzle.height) == (title, 1)


@pytest.mark.parametrize("grid", [PACKED, GRIDS["commas"], "3 . . 2\n. . . .\n1 . . ."])
@pytest.mark.parametrize("rule", ["-------", "___"])
def test_a_title_may_be_underlined(grid, rule):
    (entry,) = read_text(f"Harbour\n{rule}\n{grid}", "hashi")
    assert (entry.id, entry.line, entry.puzzle.grid) == ("Harbour", 3, GRID)


def test_a_row_may_look_like_a_date():
    assert grid_of("1234.12.12\n..........")[0] == (1, 2, 3, 4, 0, 1, 2, 0, 1, 2)


def test_a_title_may_hold_another_separator_than_the_grid():
    assert hg.parse(f"Hashi, easy; no. 1\n{PACKED}").id == "Hashi, easy; no. 1"


@pytest.mark.parametrize(
    ("path", "title", "given", "genre"),
    [
        ("a/b.txt", "", "hashi", "hashi"),
        ("hashi/hashi.txt", "Hashi", "sashikazune", "sashikazune"),
        ("hashi/hashi.txt", "SASHIKAZUNE 1", None, "sashikazune"),
        ("hashi/sashikazune_01.txt", "Harbour", None, "sashikazune"),
        ("Hashi 2024/b.txt", "", None, "hashi"),
        ("a/b.txt", "Hashiwokakero\nby Ann", None, "hashi"),
        ("a/b.txt", "Sashikazune: burning bridges", None, "sashikazune"),
        ("sashikazune/b.txt", "Seven bridges", None, "sashikazune"),
        ("sashikazune/bridges.txt", "", None, "sashikazune"),
        ("sashikazune/b.txt", "Hashikake", None, "hashi"),
        ("a/b.txt", "Seven bridges", None, "hashi"),
        ("a/b.txt", "Sashikazune or Hashiwokakero", None, None),
        ("hashi/deeper/b.txt", "", None, None),
        ("a/hashigane.txt", "Hashing", None, None),
        ("hashi/b.txt", "Hashi or Sashikazune", None, None),
        ("hashi/hashi-sashikazune.txt", "", None, None),
    ],
)
def test_where_the_genre_comes_from(tmp_path, path, title, given, genre):
    file = tmp_path / path
    file.parent.mkdir(parents=True)
    file.write_text(f"{title}\n{PACKED}")
    (entry,) = read_inputs(file, genre=given)
    assert entry.genre == genre
    assert entry.puzzle.grid == GRID if genre else "--genre" in str(entry.error)


def test_the_folder_of_a_relative_path_counts(tmp_path, monkeypatch):
    (tmp_path / "hashi").mkdir()
    (tmp_path / "hashi" / "a.txt").write_text(PACKED)
    monkeypatch.chdir(tmp_path / "hashi")
    assert [puzzle.genre for puzzle in hg.read("a.txt")] == ["hashi"]


@pytest.mark.parametrize("bad", ["3..\n.\n1...", "3x.2\n.y..\n1..z", "abcd\nefgh\nijkl", "3oo2"])
def test_a_bad_grid_hides_no_neighbour(bad):
    found = read_text(f"one\n{PACKED}\n  \n{bad}\n\n\nthree\n{PACKED}\n", "hashi")
    assert outline(found) == [(2, True), (6, False), (10 + bad.count("\n"), True)]
    assert [entry.id for entry in found] == ["one", None, "three"]


def test_a_line_of_tabs_ends_only_a_grid_without_tabs():
    assert outline(read_text(f"{PACKED}\n\t\n{PACKED}", "hashi")) == [(1, True), (5, True)]


def test_grids_with_slashes_may_stand_one_a_line():
    found = read_text("1.1/...\n# second\n2.2/...\n1/1", "hashi")
    assert [(entry.id, entry.puzzle.width) for entry in found] == [
        (None, 3),
        ("second", 3),
        (None, 1),
    ]


def test_prose_is_one_fault():
    (entry,) = read_text("Dear editor,\n\nhere are my puzzles.\nYours\n")
    assert "line 1: 'Dear editor,' is not" in str(entry.error)

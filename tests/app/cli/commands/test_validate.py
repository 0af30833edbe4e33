import csv
import io
import json
import zipfile
from pathlib import Path

import pytest

from tests.app.cli.running import jsonl
from tests.corpus import CORPUS, SETS, answers, needs_corpus
from tests.samples import INVALID, MULTIPLE, SOLUTION, UNIQUE, UNSOLVABLE, UNSUPPORTED, blank, slow

EVERY_KIND = [UNIQUE, MULTIPLE, UNSOLVABLE, INVALID, UNSUPPORTED, slow()]
EVERY_FLAG = ["--solutions", "--grade", "--explain", "--duplicates", "--timeout", 0.2]
REASONS = """\
unique       in.jsonl:1  a  (easy)  rating 1
multiple     in.jsonl:2  ring
             its solutions differ on 4 lanes, dotted below, and agree on all the rest

    (3)┄┄┄┄┄(3)
     ┆       ┆
     ┆   ·   ┆
     ┆       ┆
    (3)┄┄┄┄┄(3)

unsolvable   in.jsonl:3  odd
             the numbers have an odd sum, 7, but every bridge has two ends
             the 4 islands in [brackets] cannot all be satisfied
             any one of these 3 changes, marked *, leaves exactly one solution:
               change the 2 at (0, 2) to 1
               change the 2 at (2, 0) to 1
               change the 1 at (2, 2) to 2

        0   1   2
    0  [2]  ·  [2]*

    1   ·   ·   ·

    2  [2]* ·  [1]*

multiple     in.jsonl:4
             its solutions differ on 4 walls, dotted below, and agree on all the rest

    ┏━━━━━━━━━━━┓
    ┃   ┆   ┆   ┃
    ┃   ╺━━━╸   ┃
    ┃   ┆   ┆   ┃
    ┗━━━━━━━━━━━┛

unique       in.jsonl:5  a  (easy)  rating 1
             a duplicate of in.jsonl:1
"""


def test_a_row_has_exactly_the_promised_form(command):
    command("validate", [UNIQUE], "--json")
    assert command.out == (
        '{"index": 0, "source": "in.jsonl", "line": 1, "id": "a", "genre": "hashi", '
        '"verdict": "unique", "message": null, "warning": null}\n'
    )
    assert command.code == 0


def test_every_verdict_has_its_row_its_message_and_its_place_in_the_summary(command):
    command("validate", EVERY_KIND, "--json", "--timeout", 0.2)
    verdicts = ["unique", "multiple", "unsolvable", "invalid", "unsupported", "timeout"]
    assert command.column("verdict") == verdicts
    assert command.column("index") == [0, 1, 2, 3, 4, 5]
    assert command.column("line") == [1, 2, 3, 4, 5, 6]
    assert command.column("message")[:2] == [None, None]
    for word, message in zip(
        ["odd", "9", "sudoku", "0.2"], command.column("message")[2:], strict=True
    ):
        assert word in message
    assert all(f"1 {verdict}" in command.err for verdict in verdicts)
    assert command.code == 1


def test_the_fields_of_each_flag_are_always_there_and_null_where_they_do_not_apply(command):
    command("validate", [*EVERY_KIND, UNIQUE], "--json", *EVERY_FLAG)
    extras = ["solution", "other", "grade", "undecided", "conflict", "complete", "duplicate_of"]
    assert [[field for field in extras if row[field] is not None] for row in command.rows] == [
        ["solution", "grade"],
        ["solution", "other", "undecided", "complete"],
        ["conflict", "complete"],
        [],
        [],
        ["complete"],
        ["solution", "grade", "duplicate_of"],
    ]
    unique, multiple, unsolvable, _, _, timeout, again = command.rows
    assert (unique["solution"], unique["grade"]) == (SOLUTION, "easy")
    assert multiple["solution"] != multiple["other"]
    assert multiple["undecided"] == [[0, 0, 0, 2], [0, 0, 2, 0], [0, 2, 2, 2], [2, 0, 2, 2]]
    assert unsolvable["conflict"] == [[0, 0], [0, 2], [2, 0], [2, 2]]
    assert (multiple["complete"], unsolvable["complete"]) == (True, True)
    assert timeout["complete"] is False
    assert again["duplicate_of"] == {"index": 0, "source": "in.jsonl", "line": 1}


def test_csv_holds_the_same_values_as_json(command):
    records = [*EVERY_KIND[:-1], UNIQUE | {"id": 'a, "b"; c'}]
    rows = command("validate", records, "--json", *EVERY_FLAG[:4]).rows
    cells = csv.DictReader(io.StringIO(command("validate", records, "--csv", *EVERY_FLAG[:4]).out))

    def as_cell(value):
        return "" if value is None else value if isinstance(value, str) else json.dumps(value)

    assert list(cells) == [{key: as_cell(value) for key, value in row.items()} for row in rows]


def test_duplicates_are_found_across_files_formats_and_orientations(command):
    Path("turned.jsonl").write_text(
        jsonl(MULTIPLE, UNIQUE | {"grid": [[1, 0, 3], [0, 0, 0], [0, 0, 0], [0, 0, 2]]})
    )
    command(
        "validate",
        [UNIQUE, INVALID, INVALID],
        "turned.jsonl",
        "4x3m2:3b2d1c",
        "--duplicates",
        "--json",
    )
    first = {"index": 0, "source": "in.jsonl", "line": 1}
    assert command.column("duplicate_of") == [None, None, None, None, first, first]
    assert "2 duplicates" in command.err


def test_a_puzzle_typed_as_the_argument_is_its_own_source(command):
    (row,) = command.run("validate", "4x3m2:3b2d1c", "--json").rows
    assert (row["source"], row["line"], row["id"]) == ("4x3m2:3b2d1c", 1, None)


def test_the_number_limit_applies_only_where_none_is_stated(command):
    three = {"genre": "sashikazune", "grid": [[1, 2, 0], [2, 0, 0]]}
    records = [three, three | {"max_numbers": 2}]
    assert command("validate", records, "--json").column("verdict") == ["unsolvable"] * 2
    command("validate", records, "--json", "--max-numbers", 3)
    assert command.column("verdict") == ["unique", "unsolvable"]


def test_reasons_are_drawn_on_the_grid(command):
    records = [UNIQUE, MULTIPLE, UNSOLVABLE, blank(3, 2), UNIQUE]
    command("validate", records, "--explain", "--duplicates", "--grade")
    assert command.out == REASONS


def test_an_input_that_cannot_be_opened_exits_2_after_the_others_have_run(command):
    command("validate", [UNIQUE], "--json", "missing.txt", "in.jsonl")
    assert command.column("index") == [0, 1]
    assert "missing.txt" in command.err
    assert command.code == 2


@pytest.mark.parametrize("name", ["validate", "solve", "count"])
def test_skipped_files_are_counted(command, name):
    Path("box").mkdir()
    for file in ("a.jsonl", ".hidden", "notes.md"):
        Path("box", file).write_text(jsonl(UNIQUE))
    command.run(name, "box", "--json")
    assert (len(command.rows), command.code) == (1, 0)
    assert "skipped 2" in command.err


def test_a_skipped_office_document_is_named(command):
    Path("box").mkdir()
    for file in ("Ann.XLSX", "~$Ann.xlsx", "logo.png"):
        Path("box", file).touch()
    with zipfile.ZipFile("box/post.zip", "w") as archive:
        archive.writestr("Bob.docx", "")
        archive.writestr("a.jsonl", jsonl(UNIQUE))
    command.run("validate", "box", "--json")
    *warnings, summary = command.err.splitlines()
    named = [Path(line.split()[1]) for line in warnings]
    assert named == [Path("box/Ann.XLSX"), Path("box/post.zip/Bob.docx")]
    assert "skipped 4" in summary
    assert (len(command.rows), command.code) == (1, 0)


@needs_corpus
@pytest.mark.parametrize("name", SETS)
def test_the_corpus(command, name):
    rows = command.run("validate", CORPUS / SETS[name], "--json", "--solutions").rows
    for row, answer in zip(rows, answers(name), strict=True):
        assert row["verdict"] == answer["verdict"]
        assert row["verdict"] != "unique" or row["solution"] == answer["solution"]

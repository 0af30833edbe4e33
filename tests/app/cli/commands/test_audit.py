"""`validate --audit` and `--report`, and the library's functions of those names."""

import csv
import io
import json
from html.parser import HTMLParser
from pathlib import Path

import pytest

import hashigane as hg
from tests.samples import INVALID, MULTIPLE, SOLUTION, UNIQUE, UNSOLVABLE

SPREAD = [[0, 0, 0, 0], [1, 0, 0, 3], [0, 0, 0, 2]]
MARKUP = "<script>alert(1)</script><img src=\"x\" onerror='y'>&amp;"
SUBMISSIONS = [
    UNIQUE | {"id": "sound", "grade": "easy", "solution": SOLUTION, "author": "Quiet"},
    MULTIPLE | {"author": "橋本", "grade": "hard"},
    UNSOLVABLE | {"Sent": {"day": 3}},
    INVALID | {"author": "Unread"},
    {"id": "boast", "genre": "hashi", "grid": [[1, 1]], "grade": "expert"},
    {"id": "slip", "genre": "hashi", "grid": [[2, 2]], "solution": [[0, 0, 0, 1, 1]]},
    {"id": "garbled", "genre": "hashi", "grid": [[1, 2, 1]], "solution": [[0]]},
    {"id": "copy", "genre": "hashi", "grid": SPREAD},
]
KINDS = [[], [], [], [], ["wrong-grade"], *[["wrong-solution"]] * 2, ["near-duplicate"]]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def count(self, tag, kind=None):
        return sum(name == tag and kind in (None, it.get("class")) for name, it in self.tags)


def page_for(command, records, *flags):
    command("validate", records, "--report", "out.html", *flags)
    return Page(Path("out.html").read_text(encoding="utf-8"))


def test_each_false_claim_is_a_finding(command):
    rows = command("validate", SUBMISSIONS, "--audit", "--json").rows
    assert [[finding["kind"] for finding in row["findings"]] for row in rows] == KINDS
    messages = [finding["message"] for row in rows for finding in row["findings"]]
    for words, message in zip(["easy", "(0, 0)", "row 0", "in.jsonl:1"], messages, strict=True):
        assert words in message
    assert command.column("extra")[1:5] == [
        {"author": "橋本"},
        {"Sent": {"day": 3}},
        {"author": "Unread"},
        {},
    ]
    assert "4 findings" in command.err


def test_a_finding_alone_makes_the_exit_code_1(command):
    assert command("validate", SUBMISSIONS[:1], "--audit").code == 0
    assert command("validate", SUBMISSIONS[4:]).code == 0
    assert command("validate", SUBMISSIONS[4:5], "--audit").code == 1
    assert "wrong-grade: the stated grade is expert, but the puzzle is easy" in command.out


def test_a_drawn_answer_is_audited_but_a_position_is_not(command):
    Path("hashi.txt").write_text("2---2\n|...|\n2---3\n")
    begun = UNIQUE | {"position": {"bridges": SOLUTION[:1]}}
    command("validate", [begun], "hashi.txt", "--audit", "--json")
    assert [len(findings) for findings in command.column("findings")] == [0, 1]


def test_new_columns_follow_the_old_and_names_stay_legible(command):
    flags = ["--audit", "--explain", "--grade", "--duplicates", "--csv"]
    command("validate", [*SUBMISSIONS, UNIQUE | {"score": float("nan")}], *flags)
    rows = list(csv.DictReader(io.StringIO(command.out)))
    assert ",".join(rows[0]).endswith("complete,duplicate_of,warning,rating,fixes,findings,extra")
    assert [rows[at]["extra"] for at in (1, -1)] == ['{"author": "橋本"}', '{"score": "NaN"}']
    assert json.loads(rows[-1]["duplicate_of"])["index"] == 0


def test_the_library_finds_the_same():
    puzzles = [hg.parse(record) for record in SUBMISSIONS if record is not SUBMISSIONS[3]]
    assert [[finding.kind for finding in each] for each in hg.audit(puzzles)] == KINDS[1:]
    page = Page(hg.report(puzzles, audit=True))
    assert (page.count("section"), "橋本" in page.text) == (6, True)


def test_the_report_has_each_puzzle_that_fell_short_with_its_author(command):
    page = page_for(command, SUBMISSIONS, "--audit")
    assert "7 of 8 puzzles need a look" in page.text
    assert (page.count("section"), page.count("svg")) == (7, 6)
    assert all(words in page.text for words in ("橋本", "Unread", '{"day": 3}', "boast", "copy"))
    assert "Quiet" not in page.text


def test_the_trouble_is_marked(command):
    assert page_for(command, [MULTIPLE]).count("path", "dotted") == 1
    (row,) = command("validate", [UNSOLVABLE], "--explain", "--json").rows
    page = page_for(command, [UNSOLVABLE])
    assert page.count("circle", "blamed") == len(row["conflict"])
    assert page.count("g", "tag") == len({tuple(fix[:2]) for fix in row["fixes"]}) > 0


@pytest.mark.parametrize("style", [[], ["--json"], ["--csv"]])
def test_a_report_changes_no_row(command, style):
    rows = command("validate", SUBMISSIONS, "--duplicates", *style).out
    page_for(command, SUBMISSIONS, "--duplicates", *style)
    assert command.out == rows


def test_text_from_the_input_stays_text_and_nothing_is_fetched(command):
    odd = {"id": MARKUP, MARKUP: [MARKUP], "note": "\ud800\x1b\u202e"}
    page = page_for(command, [MULTIPLE | odd, MULTIPLE, {"genre": MARKUP[:20]}], "--audit")
    assert page.text.count(MARKUP) >= 3
    assert r"\ud800\x1b\u202e" in page.text
    assert not {"script", "img", "link"} & {name for name, _ in page.tags}
    assert not {"src", "href", "onerror"} & {name for _, it in page.tags for name in it}


@pytest.mark.parametrize("path", ["in.jsonl", "mine.txt", "nowhere/out.html", "."])
def test_a_report_replaces_no_puzzles_and_fails_before_the_run(command, path):
    Path("mine.txt").write_text("1.1")
    command("validate", [UNIQUE], "--report", path)
    assert (command.code, command.out, Path("mine.txt").read_text()) == (2, "", "1.1")
    assert json.loads(Path("in.jsonl").read_text()) == UNIQUE

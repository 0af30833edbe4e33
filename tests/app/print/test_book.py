"""What a printer asks of a book: its size, its gutter, its chapters and its type."""

import os
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

import hashigane as hg
from hashigane_app.draw.paper.canvas import MM
from hashigane_app.print import Booklet, PrintError, examine
from hashigane_app.print.paper import paper_named
from tests.app.print.samples import HASHI, SVG, page_texts, poppler, svg_pages
from tests.command import hashigane

CHARTS = {chart.id: chart for chart in hg.charts()}


@pytest.fixture(scope="module")
def mixed():
    """Charts of every size and grade, out of order."""
    names = [f"hashi-{n:03}" for n in (120, 3, 60, 90, 1, 114, 30, 45)]
    return [examine(CHARTS[name]) for name in (*names, "sashi2-048", "sashi-001")]


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("6x9in", (432, 648)),
        ("5.5in × 8.5in", (396, 612)),
        ("148x210mm", paper_named("A5")),
        ("21X29.7cm", paper_named("a4")),
    ],
)
def test_paper_sizes(text, size):
    assert paper_named(text) == pytest.approx(size)


@pytest.mark.parametrize(
    "flags",
    [
        {"paper": "6x9"},
        {"paper": "6x9mm"},
        {"paper": "900x9in"},
        {"gutter": "wide"},
        {"gutter": "-3mm"},
        {"gutter": "10in"},
        {"per_page": 500},
    ],
)
def test_a_page_that_cannot_be_made_is_refused_at_once(tmp_path, flags):
    with pytest.raises(PrintError):
        Booklet(tmp_path / "a.svg", **flags)


@pytest.mark.parametrize("paper", ["a4", "a5", "6x9in", "4.25x6.87in", "9x6in"])
@pytest.mark.parametrize("per_page", [None, 2])
def test_all_is_inside_the_margins_and_no_type_is_below_seven_points(
    tmp_path, mixed, paper, per_page
):
    path = tmp_path / "book.svg"
    Booklet(path, "A book of bridges", paper, True, "5mm", per_page, "size").write(mixed)
    width, height = paper_named(paper)
    for page in svg_pages(path):
        for text in page.iter(f"{SVG}text"):
            assert float(text.get("font-size")) >= 7
            assert 6 * MM < float(text.get("x")) < width - 6 * MM
            assert 6 * MM < float(text.get("y")) < height - 6 * MM


@pytest.mark.parametrize("count", [2, 3])
def test_a_gutter_mirrors_the_margins_and_makes_the_pages_even(tmp_path, count):
    path = tmp_path / "book.svg"
    Booklet(path, gutter="10mm", per_page=1).write([examine(hg.Puzzle(**HASHI))] * count)
    pages = svg_pages(path)
    assert len(pages) == 4
    left, right = (page.findall(f"{SVG}rect")[-1] for page in pages[1:3])
    assert float(right.get("x")) - float(left.get("x")) == pytest.approx(10 * MM, abs=0.02)


@pytest.mark.parametrize("per_page", [1, 2, 3, 4, 5, 6, 9])
def test_a_page_holds_as_many_as_were_asked_for(tmp_path, mixed, per_page):
    path = tmp_path / "book.svg"
    Booklet(path, per_page=per_page).write(mixed)
    counts = [len(re.findall(r"shi2?-\d+", page)) for page in page_texts(path)]
    full, rest = divmod(len(mixed), per_page)
    assert list(filter(None, counts)) == [per_page] * full + [rest] * bool(rest)


def test_chapters_start_pages_have_bookmarks_and_rise_in_rating(tmp_path, mixed):
    path = tmp_path / "book.pdf"
    names = [entry.puzzle.id for entry in mixed]
    flags = [
        "--paper",
        "6x9in",
        "--gutter",
        "0.25in",
        "--chapters",
        "grade",
        "--sort",
        "rating",
        "--solutions",
    ]
    assert hashigane("print", *names, "-o", path, *flags).returncode == 0
    assert "432 x 648 pts" in poppler("pdfinfo", path)
    pages = page_texts(path)
    printed = [[CHARTS[name] for name in re.findall(r"\w+shi2?-\d+", page)] for page in pages]
    assert all(len({chart.grade for chart in page}) <= 1 for page in printed)
    order = [(list(hg.Grade).index(c.grade), hg.rating(c)) for page in printed for c in page]
    assert (len(order), order) == (len(mixed), sorted(order))
    starts = {}
    for number, page in enumerate(printed, 1):
        for chart in page:
            starts.setdefault(chart.grade.capitalize(), number)
    outline = poppler("pdftohtml", "-xml", "-stdout", "-i", path)
    bookmarks = {name: int(n) for n, name in re.findall(r'<item page="(\d+)">(\w+)', outline)}
    assert bookmarks.items() > starts.items()
    contents = " ".join(" ".join(pages).split())
    for name, number in starts.items():
        assert re.search(rf"{name} Nos?\. \S+ {number} ", contents)


def test_contents_longer_than_a_page_still_give_the_right_pages(tmp_path):
    path = tmp_path / "book.svg"
    entries = [examine(hg.Puzzle("hashi", [[1, *[0] * gap, 1]])) for gap in range(1, 41)]
    Booklet(path, paper="a5", chapters="size").write(entries)
    pages = [" ".join(page.split()) for page in page_texts(path)]
    assert f"42 × 1 No. 40, easy {len(pages)}" in " ".join(pages)


@pytest.mark.posix("the pipeline is a shell script")
def test_the_manuals_book_at_a_small_size(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "print.md").read_text(encoding="utf-8")
    script = re.search(r"## A book.*?```sh(.*?)```", manual, re.DOTALL)[1]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = ["bash", "-ec", script.replace("--count 30", "--count 2")]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PATH": path}, check=True)
    puzzles = list(hg.read(tmp_path / "book.jsonl"))
    for puzzle in puzzles:
        places = [bool(clue) for row in puzzle.grid for clue in row]
        assert places == places[::-1]
    ratings = [sorted(map(hg.rating, puzzles[start : start + 2])) for start in range(0, 8, 2)]
    assert all(lower[-1] < higher[0] for lower, higher in pairwise(ratings))
    pages = page_texts(tmp_path / "book.pdf")
    openings = [page.split()[0] for page in pages if page.strip()]
    assert " ".join(openings).count("Easy Medium Hard Expert Solutions") == 1
    assert "432 x 648 pts" in poppler("pdfinfo", tmp_path / "book.pdf")

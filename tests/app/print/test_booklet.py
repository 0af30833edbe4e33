import os
import re
from itertools import combinations
from random import Random

import pytest

from hashigane import Grade, Puzzle, Verdict, charts, solve
from hashigane_app.draw.paper.canvas import MM, Box
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.print import Booklet, PrintError, examine, formats, print_puzzle
from hashigane_app.print.layout import PUZZLES, SOLUTIONS, Need
from tests.app.print.samples import (
    HASHI,
    SASHIKAZUNE,
    SVG,
    page_texts,
    poppler,
    svg_pages,
)

AREA = Box(50, 70, 170 * MM, 251 * MM)


@pytest.fixture(params=[".svg", ".pdf"])
def path(request, tmp_path):
    return tmp_path / f"booklet{request.param}"


def entries(*records):
    return [examine(Puzzle(**record)) for record in records]


def segments(element):
    found = re.findall(r"M(\S+) (\S+?)L(\S+) ([\d.]+)", element.get("d"))
    return [tuple(map(float, segment)) for segment in found]


def test_rules_come_first_then_puzzles_then_solutions(path):
    made = entries(HASHI | {"id": "first", "grade": "hard"}, SASHIKAZUNE | {"id": "second"})
    Booklet(path, solutions=True).write(made)
    front, puzzles, back = page_texts(path)
    assert "How to solve Hashi" in front
    assert "How to solve Sashikazune" in front
    assert re.search("Easy.*first.*Easy.*second", puzzles, re.DOTALL)
    assert "Solutions 1–2" in back


def test_the_contents_give_the_right_pages(path):
    Booklet(path, solutions=True).write(entries(*[HASHI] * 13, *[SASHIKAZUNE] * 12))
    front, *pages = (" ".join(page.split()) for page in page_texts(path))
    assert "Nos. 1–13, easy 2 Sashikazune, 3 × 2 Nos. 14–25, easy 3 Solutions 5" in front
    assert "Puzzles 13–24" in pages[1]
    assert "Solutions 1–24" in pages[3]


def test_every_main_chart_is_in_the_booklet_once(path):
    main = [chart for chart in charts() if chart.id.startswith("sashi-")]
    Booklet(path, solutions=True).write([examine(chart) for chart in main])
    pages = page_texts(path)
    assert re.findall(r"sashi-\d+", "".join(pages)) == [chart.id for chart in main]
    assert (len(main), len(pages)) == (96, 1 + 8 + 4)


def test_another_number_limit_and_unknown_clues_are_explained(path):
    odd = {"genre": "sashikazune", "grid": [[1, -1, 0], [0, 0, 0]], "max_numbers": 3}
    Booklet(path).write(entries(odd))
    text = " ".join(page_texts(path)[0].split())
    assert "At most 3 numbers in a block" in text
    assert "A ? stands for any number" in text


@pytest.mark.parametrize("record", [HASHI, SASHIKAZUNE])
def test_the_example_beside_the_rules_is_proper(record):
    assert solve(GENRE_PARTS[record["genre"]].paper.example).verdict is Verdict.UNIQUE


def test_a_grade_is_given_only_to_a_proper_puzzle():
    assert examine(Puzzle(**HASHI)).grade is Grade.EASY
    assert examine(Puzzle("hashi", [[1, 0, 2]], grade="easy")).grade is None


def test_walls_are_drawn_where_the_solution_has_them(tmp_path):
    path = tmp_path / "walls.svg"
    Booklet(path, solutions=True).write(entries(SASHIKAZUNE))
    page = svg_pages(path)[-1]
    frame = page.findall(f"{SVG}rect")[-1]
    corner, cell = [float(frame.get(axis)) for axis in "xyxy"], float(frame.get("width")) / 3
    walls = {
        tuple(round((at - origin) / cell) for at, origin in zip(segment, corner, strict=True))
        for segment in segments(page.findall(f"{SVG}path")[-1])
    }
    assert walls == {(2, 0, 2, 1), (1, 1, 2, 1), (1, 1, 1, 2)}


def test_bridges_are_drawn_in_the_solution_alone(tmp_path):
    path = tmp_path / "bridges.svg"
    Booklet(path, solutions=True).write(entries(HASHI, HASHI))
    _, puzzles, solutions = svg_pages(path)
    assert len(puzzles.findall(f"{SVG}path")) == 1  # the rule under the running head
    bridges = segments(solutions.findall(f"{SVG}path")[-1])
    assert [y1 == y2 for _, y1, _, y2 in bridges] == [True, True, False]


@pytest.mark.parametrize("plan", [PUZZLES, SOLUTIONS])
def test_boards_of_any_sizes_stay_in_order_inside_the_page_and_apart(plan):
    random = Random(1)
    sides = [1, 4, 5, 6, 7, 10, 17, 25, 60, 256]
    needs = [Need(random.choice(sides), random.choice(sides), 7 * MM, 0) for _ in range(300)]
    waiting = iter(needs)
    for page in plan.pages(needs, AREA):
        boxes = [
            Box(place.left, place.top, need.columns * place.cell, need.rows * place.cell)
            for place, need in zip(page, waiting, strict=False)
        ]
        assert min(box.left for box in boxes) > AREA.left - 0.01
        assert max(box.right for box in boxes) < AREA.right + 0.01
        assert max(box.bottom for box in boxes) < AREA.bottom + 0.01
        for first, later in combinations(boxes, 2):
            assert first.bottom < later.top or (first.top == later.top and first.right < later.left)
    assert next(waiting, None) is None


@pytest.mark.parametrize(
    ("side", "to_a_page"), [(4, 12), (6, 12), (7, 6), (10, 4), (12, 2), (20, 1)]
)
def test_larger_boards_come_fewer_to_a_page(side, to_a_page):
    need = Need(side, side, GENRE_PARTS[SASHIKAZUNE["genre"]].paper.pencil_cell, 0)
    assert {len(page) for page in PUZZLES.pages([need] * 24, AREA)} == {to_a_page}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_dozen_six_by_sixes_are_one_page_of_either_paper(tmp_path, paper):
    path = tmp_path / "dozen.svg"
    Booklet(path, paper=paper).write([examine(Puzzle("sashikazune", [[0] * 6] * 6))] * 12)
    assert len(svg_pages(path)) == 2


@pytest.mark.parametrize("sizes", [[(40, 20), (9, 16)], [(40, 20)] * 2, [(7, 7)] * 3 + [(20, 20)]])
def test_a_board_takes_no_more_of_the_page_than_it_needs(sizes):
    (page,) = PUZZLES.pages([Need(*size, 6 * MM, 0) for size in sizes], AREA)
    for place, (columns, _) in zip(page, sizes, strict=True):
        assert place.cell > min(6 * MM, AREA.width / columns) - 0.01


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_pdf_has_its_paper_size_embedded_fonts_and_no_bitmaps(tmp_path, paper):
    path = tmp_path / "a.pdf"
    Booklet(path, paper=paper).write(entries(HASHI))
    assert f"({paper})" in poppler("pdfinfo", path).lower()
    assert poppler("pdfimages", "-list", path).splitlines()[2:] == []
    assert {line.split()[-5] for line in poppler("pdffonts", path).splitlines()[2:]} == {"yes"}


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "old.svg"
    path.write_text("the old edition")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PrintError, match=r"old\.svg: No space left"):
        Booklet(path).write(entries(HASHI))
    assert [file.read_text() for file in tmp_path.iterdir()] == ["the old edition"]


@pytest.mark.posix("it makes a link")
def test_writing_through_a_link_keeps_the_link_and_the_permissions(tmp_path):
    target, link = tmp_path / "target.svg", tmp_path / "link.svg"
    target.touch(0o600)
    link.symlink_to(target)
    Booklet(link).write(entries(HASHI))
    assert link.is_symlink()
    assert len(svg_pages(target)) == 1
    assert target.stat().st_mode & 0o777 == 0o600


def test_the_open_puzzle_is_one_sheet_that_overwrites_nothing(tmp_path):
    puzzle = Puzzle(**HASHI, id="../my puzzle")
    paths = [print_puzzle(puzzle, tmp_path) for _ in range(2)]
    assert paths == [tmp_path / "my-puzzle.pdf", tmp_path / "my-puzzle-2.pdf"]
    (sheet,) = page_texts(paths[0])
    assert "How to solve Hashi" in sheet
    assert "../my puzzle" in sheet


def test_without_the_extra_there_is_still_svg(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "find_spec", lambda name: None)
    with pytest.raises(PrintError, match=r"print extra.*\.svg"):
        Booklet(tmp_path / "a.pdf")
    assert len(svg_pages(print_puzzle(Puzzle(**HASHI), tmp_path))) == 1

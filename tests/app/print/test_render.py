import xml.etree.ElementTree as ET

import pytest
from PIL import Image

from hashigane import Puzzle
from hashigane_app.print import PictureStyle, PrintError, print_puzzle, save_picture
from tests.app.print.samples import HASHI, IMPOSSIBLE, SVG, lines_of, page_texts, poppler
from tests.command import hashigane


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def ink(path):
    with Image.open(path) as image:
        return sum(image.convert("L").histogram()[:128])


@pytest.mark.parametrize("chart", ["hashi-001", "sashi-001"])
def test_a_png_has_its_width_is_cropped_and_only_the_solution_shows_the_answer(tmp_path, chart):
    flags = ["--format", "png", "--width", "333", "--solutions"]
    assert hashigane("render", chart, "-o", tmp_path / "new", *flags).returncode == 0
    puzzle, solution = (tmp_path / "new" / f"{chart}{end}.png" for end in ("", "-solution"))
    with Image.open(puzzle) as image:
        assert image.size == (333, 333)
        left, top, right, bottom = image.point(lambda grey: 255 - grey).getbbox()
    assert max(left, top, 333 - right, 333 - bottom) <= 3
    assert ink(solution) > ink(puzzle) * 1.1


def test_svg_and_pdf_are_one_board_without_words(tmp_path):
    for format in "svg", "pdf":
        hashigane("render", "4x3m2:3b2d1c", "-o", tmp_path, "--format", format, "--width", "200")
    texts = ET.parse(tmp_path / "puzzle-1.svg").iter(f"{SVG}text")
    assert [text.text for text in texts] == ["3", "2", "1"]
    assert "200 x 150.5 pts" in poppler("pdfinfo", tmp_path / "puzzle-1.pdf")
    assert page_texts(tmp_path / "puzzle-1.pdf")[0].split() == ["3", "2", "1"]


def test_one_puzzle_may_go_to_a_file_in_the_format_of_its_name(tmp_path):
    path = tmp_path / "one.PNG"
    assert hashigane("render", "hashi-001", "-o", path, "--solutions").returncode == 0
    assert ink(tmp_path / "one-solution.PNG") > ink(path) > 0
    for more, words in (["hashi-002"], "name a folder"), (["--format", "pdf"], "does not go with"):
        done = hashigane("render", "hashi-001", *more, "-o", tmp_path / "two.png")
        assert (done.returncode, words in done.stderr) == (2, True)
    assert names_in(tmp_path) == ["one-solution.PNG", "one.PNG"]


def test_any_id_gives_a_file_of_its_own_inside_the_folder(tmp_path):
    ids = [
        "../up",
        "/etc/x",
        "a",
        "A",
        "a-solution",
        "CON",
        "橋 1.5",
        "-rf",
        "..",
        "x" * 999,
        "b\0",
    ]
    stdin = lines_of(*(HASHI | {"id": name} for name in ids))
    done = hashigane("render", "-", "-o", tmp_path / "out", "--solutions", stdin=stdin)
    assert done.returncode == 0
    assert names_in(tmp_path) == ["out"]
    stems = ["up", "etc-x", "a", "A-2", "a-solution-2", "_CON", "橋-1.5", "rf", "puzzle-9", "b"]
    assert names_in(tmp_path / "out") == sorted(
        f"{stem}{end}.svg" for stem in [*stems, "x" * 150] for end in ("", "-solution")
    )


def test_what_cannot_be_drawn_is_named_and_the_rest_is_written(tmp_path):
    stdin = lines_of(IMPOSSIBLE | {"id": "none"}, {"genre": "hashi", "grid": [[99]]})
    done = hashigane("render", "-", "-o", tmp_path, "--solutions", stdin=stdin)
    assert (done.returncode, names_in(tmp_path)) == (1, ["none.svg"])
    assert "-:1: none has no solution" in done.stderr
    assert "-:2: left out" in done.stderr


def test_a_picture_too_large_for_memory_is_refused():
    with pytest.raises(PrintError, match="from 16 to"):
        PictureStyle("png", 10**6)
    with pytest.raises(PrintError, match="pixels"):
        PictureStyle("png", 9000).draw(Puzzle("hashi", [[1], *[[0]] * 200, [1]]))


def test_the_window_exports_a_picture_and_a_solution_page(tmp_path):
    puzzle = Puzzle(**HASHI, id="tide")
    assert ink(save_picture(puzzle, tmp_path)) > 0
    assert "Solution 1" in page_texts(print_puzzle(puzzle, tmp_path, solution=True))[-1]

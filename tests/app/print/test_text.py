"""Whatever people call a booklet or a puzzle stays text."""

import shutil
import unicodedata
from pathlib import Path

import matplotlib
import pytest

from hashigane import Puzzle
from hashigane_app.print import Booklet, examine, fonts
from tests.app.print.samples import HASHI, page_texts, poppler

# It has Arabic, Hebrew and a few emoji, but neither CJK nor Devanagari.
DEJAVU = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")
NAMES = [
    "</text><script>alert(1)</script> &amp; ]]>",
    r"**a** __b__ [c](d) {nb} (e\) %s",
    "Ünïcödé, Головоломки, Γρίφοι",
    "さしかずね 橋をかけろ",
    "हिन्दी पहेलियाँ",
    "smile 😀",
]


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    """Stands in for the system's fonts, and starts empty."""
    folder = tmp_path / "fonts"
    folder.mkdir()
    monkeypatch.setattr(fonts, "font_folders", lambda: [str(folder)])
    return folder


@pytest.fixture(params=[".svg", ".pdf"])
def path(request, tmp_path):
    return tmp_path / f"booklet{request.param}"


def write(path, title, ids):
    return Booklet(path, title).write([examine(Puzzle(**HASHI, id=name)) for name in ids])


@pytest.mark.parametrize("has_fonts", [False, True])
def test_names_can_be_read_back_with_or_without_a_font(path, font_folder, has_fonts):
    if has_fonts:
        shutil.copy(DEJAVU, font_folder)
    title = "<b>橋</b> & {nb}"
    write(path, title, NAMES)
    front, *pages = page_texts(path)
    assert title in front
    assert [name for name in NAMES if name not in "".join(pages)] == []


def test_text_goes_on_after_a_line_that_begins_in_a_fallback_font(tmp_path, font_folder):
    shutil.copy(DEJAVU, font_folder)
    write(tmp_path / "a.pdf", "😀 first", ["one", "two"])
    assert "Puzzles 1–2" in page_texts(tmp_path / "a.pdf")[1]


def test_control_characters_are_spelled_out(path):
    write(path, "a\0b\x1b[31m\nc", ["d\u202ee\udc80\uffff"])
    (text,) = page_texts(path)
    assert r"a\x00b\x1b[31m c" in text
    assert r"d\u202ee\udc80\uffff" in text


def test_a_name_too_long_for_the_page_is_kept_whole_in_the_file(path):
    name = "".join(f"{number:x}" for number in range(300))
    write(path, "word " * 200, [name, "next"])
    assert name in "".join(page_texts(path))


@pytest.mark.posix("it makes a link")
def test_a_system_font_is_embedded_and_a_damaged_one_passed_over(tmp_path, font_folder):
    shutil.copy(DEJAVU, font_folder)
    whole = DEJAVU.read_bytes()
    (font_folder / "CutSans.ttf").write_bytes(whole[:60_000])
    (font_folder / "BlottedSans.ttf").write_bytes(
        whole[:100_000] + b"\xff" * 400_000 + whole[500_000:]
    )
    (font_folder / "Empty.otf").touch()
    (font_folder / "Gone.ttf").symlink_to("nowhere")
    path = tmp_path / "a.pdf"
    assert write(path, "ألغاز الجسور", ["橋"]).undrawable == "橋"
    assert "DejaVuSans" in poppler("pdffonts", path)
    assert "الجسور" in unicodedata.normalize("NFKC", poppler("pdftotext", path, "-"))

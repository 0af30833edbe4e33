import pytest

from tests.app.print.samples import (
    AMBIGUOUS,
    HASHI,
    IMPOSSIBLE,
    lines_of,
    page_texts,
)
from tests.command import hashigane


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.svg"


def test_a_pdf_is_written_quietly(tmp_path):
    path = tmp_path / "out.pdf"
    done = hashigane("print", "4x3m2:3b2d1c", "-o", path, "--solutions", "--title", "Sunday")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", f"Wrote 1 puzzle to {path}\n")
    assert ["Sunday" in page for page in page_texts(path)] == [True, True]


def test_improper_puzzles_are_printed_and_named(out):
    stdin = lines_of(HASHI, AMBIGUOUS | {"id": "loose\x1b"}, IMPOSSIBLE)
    done = hashigane("print", "-", "-o", out, stdin=stdin)
    assert done.returncode == 0
    assert r"-:2: puzzle 2 (loose\x1b) has more than one solution" in done.stderr
    assert "-:3: puzzle 3 has no solution" in done.stderr
    assert "Puzzles 1–3" in page_texts(out)[1]


def test_a_solution_that_is_missing_falls_short(out):
    done = hashigane("print", "-", "-o", out, "--solutions", stdin=lines_of(AMBIGUOUS, IMPOSSIBLE))
    assert done.returncode == 1
    assert "One of several" in page_texts(out)[-1]
    assert "No solution" in page_texts(out)[-1]


def test_an_unreadable_puzzle_is_named_and_left_out(out):
    stdin = lines_of(HASHI, {"id": "nine", "genre": "hashi", "grid": [[9, 1]]}, HASHI)
    done = hashigane("print", "-", "-o", out, stdin=stdin)
    assert done.returncode == 1
    assert "-:2: left out (nine)" in done.stderr
    assert "Puzzles 1–2" in page_texts(out)[1]


def test_a_board_too_large_to_read_is_named(out):
    done = hashigane("print", "-", "-o", out, stdin=lines_of(HASHI | {"grid": [[1, *[0] * 99, 1]]}))
    assert "puzzle 1 is too large" in done.stderr


@pytest.mark.parametrize(("inputs", "code"), [(["-"], 1), (["4x3m2:3b2d1c", "missing.txt"], 2)])
def test_a_good_booklet_is_not_replaced_after_a_slip(out, inputs, code):
    out.write_text("the old edition")
    assert hashigane("print", *inputs, "-o", out, stdin="{\n").returncode == code
    assert out.read_text() == "the old edition"


@pytest.mark.parametrize(("name", "cause"), [("a.png", ".pdf or .svg"), ("no/a.svg", "No such")])
def test_a_bad_output_is_refused(tmp_path, name, cause):
    done = hashigane("print", "4x3m2:3b2d1c", "-o", tmp_path / name)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert list(tmp_path.iterdir()) == []

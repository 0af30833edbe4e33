import gzip
import io
import os
import pickle
import subprocess
import sys
import tarfile
import zipfile

import pytest

import hashigane as hg
from hashigane._formats.pieces import Kind
from hashigane._formats.sources.files import BLOCK
from hashigane._formats.sources.inputs import Inputs
from tests.engine.formats.samples import (
    GAME_ID,
    GRID,
    PACKED,
    RECORD,
    URL,
    outline,
    read_inputs,
    record,
)

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


PILE = {
    "z.txt": GAME_ID,
    "hashi/b.txt": PACKED,
    "a/no-ending": URL,
    "a.jsonl": RECORD,
    "README": "Some puzzles",
    "notes.md": GAME_ID,
    "a/.hidden": GAME_ID,
    "__MACOSX/._z.txt": b"\0\5\26\7",
    "photo": PNG,
}
PILE_IN_ORDER = ["a/no-ending", "a.jsonl", "hashi/b.txt", "z.txt"]


@pytest.mark.parametrize("packed", [False, True])
def test_a_pile_is_read_in_sorted_order_and_the_rest_counted(save, packed):
    if packed:
        save("pile", zipped(PILE))
    else:
        for name, content in PILE.items():
            save(f"pile/{name}", content)
    found = read_inputs("pile")
    assert [entry.source.replace(os.sep, "/") for entry in found] == [
        f"pile/{name}" for name in PILE_IN_ORDER
    ]
    assert {entry.puzzle.grid for entry in found} == {GRID}
    inputs = Inputs(["pile"])
    list(inputs)
    assert (inputs.skipped, inputs.done) == (5, inputs.total())


def test_a_file_asked_for_by_name_is_never_skipped(save):
    good, image = read_inputs(save(".notes.md", GAME_ID), save("photo.png", PNG))
    assert (good.puzzle.grid, str(image.error)) == (GRID, "this is not a text file")


@pytest.mark.posix("it makes links and a FIFO")
def test_odd_things_in_a_folder(save):
    save("pile/c.txt", GAME_ID)
    save("pile/d.zip", zipped(PILE)[:100])
    save("pile/e.txt", "")
    os.symlink("..", "pile/back")
    os.symlink("nowhere", "pile/a.txt")
    os.mkfifo("pile/pipe")
    errors = [str(entry.error) for entry in read_inputs("pile")]
    assert errors == [
        "this cannot be read: no such file or directory",
        "None",
        "this cannot be read: the zip archive is damaged (File is not a zip file)",
        "there is no puzzle in this input",
    ]


@pytest.mark.parametrize("name", ["hashi.txt.gz", "hashi/a.gz"])
def test_gzip_with_many_members(save, name):
    content = gzip.compress(PACKED.encode("utf-16")) + gzip.compress(b"") + bytes(20)
    (entry,) = read_inputs(save(name, content))
    assert (entry.source, entry.puzzle.grid) == (name, GRID)


def test_the_archive_is_the_folder_of_its_top_members(save):
    found = read_inputs(save("hashi.zip", zipped({"a.txt": PACKED, "b/c.txt": PACKED})))
    assert [entry.genre for entry in found] == ["hashi", None]


def test_a_gzip_cut_short_gives_what_it_has(save):
    whole = gzip.compress("".join(record(str(n)) + "\n" for n in range(5000)).encode())
    *good, last = read_inputs(save("a.gz", whole[: len(whole) // 2]))
    assert [entry.puzzle.id for entry in good] == [str(n) for n in range(len(good))]
    assert len(good) > 2000
    assert last.line == len(good) + 1
    assert "cut short" in str(last.error)


def test_a_damaged_member_hides_no_other(save):
    members = {"a.txt": GAME_ID, "b.txt": "4x3m2:1b2d3c", "c.txt": URL}
    content = zipped(members, zipfile.ZIP_STORED).replace(b"1b2d3c", b"2b2d2c")
    found = read_inputs(save("pile.zip", content))
    assert outline(found) == [(1, True), (1, False), (1, True)]
    assert "CRC" in str(found[1].error)


def test_a_damaged_name_is_not_quoted_at_length(save):
    content = bytearray(zipped({"a.txt": "x" * 5000}, zipfile.ZIP_STORED))
    content[27] = 16  # the high byte of the length of the member's name
    (entry,) = read_inputs(save("a.zip", bytes(content)))
    assert "damaged" in str(entry.error)
    assert len(str(entry.error)) < 200


def tarred():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        archive.addfile(tarfile.TarInfo("a.txt"))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"inner.zip": zipped({"a.txt": GAME_ID})}), "do not nest"),
        (zipped({"inner.gz": gzip.compress(b"1.1")}), "do not nest"),
        (gzip.compress(gzip.compress(b"1.1")), "do not nest"),
        (gzip.compress(tarred()), "do not nest"),
        (tarred(), "only .gz and .zip"),
        (zipped({"a.txt": GAME_ID}, zipfile.ZIP_BZIP2), "deflate"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "save it as CSV"),
    ],
    ids=range(7),
)
def test_archives_that_are_refused(save, content, cause):
    (entry,) = read_inputs(save("a", content))
    assert cause in str(entry.error)


@pytest.mark.parametrize("argument", [GAME_ID, URL, "hashi/4/3/3h2j1i", RECORD, "3..2/..../1..."])
def test_an_argument_may_be_a_puzzle(argument):
    (entry,) = read_inputs(argument, genre="hashi")
    assert (entry.source, entry.line, entry.puzzle.grid) == (argument, 1, GRID)


def test_charts_by_id_and_all_at_once():
    charts = hg.charts()
    assert [(p, p.id, p.grade) for p in hg.read("builtin")] == [(p, p.id, p.grade) for p in charts]
    assert list(hg.read(charts[-1].id)) == [charts[-1]]


@pytest.mark.parametrize(
    "name", ["missing.txt", "hashi-999", "", "a\0b", "pile/2024/03/a.txt", "2024/03"]
)
def test_an_input_that_is_not_there(save, name):
    with pytest.raises(hg.InputError, match="cannot open"):
        hg.read(name)


def test_the_other_inputs_go_on_after_one_that_cannot_be_opened(save):
    errors = []
    inputs = Inputs([save("a.zip", b"PK\3\4 and no more"), "missing", GAME_ID], errors.append)
    assert [str(error).split(":")[0] for error in errors] == ["cannot open missing"]
    assert [piece.source for piece in inputs] == [GAME_ID]
    assert str(errors[1]).startswith("cannot read a.zip: the zip archive is damaged")


def test_read_is_lazy_and_goes_on_after_a_bad_puzzle(save):
    puzzles = hg.read(save("a.txt", f"{GAME_ID}\n4x3m2:\n{URL}\n"))
    assert next(puzzles).grid == GRID
    with pytest.raises(hg.InvalidPuzzleError, match=r"^a\.txt:2: "):
        next(puzzles)
    assert [puzzle.grid for puzzle in puzzles] == [GRID]


def test_parse_takes_one_puzzle():
    with pytest.raises(hg.InvalidPuzzleError, match="more than one"):
        hg.parse(f"{GAME_ID}\n{URL}")


@pytest.mark.parametrize("function", [hg.parse, hg.read])
def test_wrong_options(function):
    with pytest.raises(hg.UsageError, match="max_numbers"):
        function(GAME_ID, max_numbers=0)
    with pytest.raises(hg.UnsupportedError, match="sudoku"):
        function(GAME_ID, genre="sudoku")


def test_lines_travel_in_large_chunks_that_pickle(save):
    text = f"{RECORD}\r\n" * 20_000
    pieces = pickle.loads(pickle.dumps(list(Inputs([save("a", text)]))))
    assert {piece.kind for piece in pieces} == {Kind.LINES}
    assert len(pieces) <= len(text) // BLOCK + 2
    assert b"".join(piece.data for piece in pieces) == text.replace("\r", "").encode()
    assert pieces[-1].line + pieces[-1].puzzles == 20_001


ECHO = """
import sys, hashigane
for puzzle in hashigane.read("-"):
    print(puzzle.width, flush=True)
print("numpy" in sys.modules)
"""


def echo():
    return subprocess.Popen([sys.executable, "-c", ECHO], stdin=-1, stdout=-1, bufsize=0)


def test_a_slow_pipe_is_answered_puzzle_by_puzzle():
    with echo() as process:
        for text in (GAME_ID, RECORD, f"# hashi\n{PACKED}\n", RECORD.replace(", ", ",\n ")):
            process.stdin.write(f"{text}\r\n".encode())
            assert process.stdout.readline().strip() == b"4"
        assert process.communicate()[0].split() == [b"False"]


@pytest.mark.parametrize("content", [zipped({"a": URL}), gzip.compress(URL.encode())], ids=range(2))
def test_an_archive_on_standard_input(content):
    with echo() as process:
        assert process.communicate(content)[0].split() == [b"4", b"False"]

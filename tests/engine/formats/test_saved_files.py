"""Every format, in every form in which people save a file."""

import pytest

from hashigane._formats.entries import entries_of
from hashigane._formats.sources.encoding import normalized
from hashigane._formats.splitting.splitter import split
from tests.engine.formats.samples import GRID, PACKED, SAMPLES, read_inputs, record

FULL_WIDTH = str.maketrans("0123456789 ", "０１２３４５６７８９\u3000")


def each_line(template):
    return lambda text: "".join(template.format(line) for line in text.splitlines()).encode()


FORMS = {
    "clean": str.encode,
    "no final newline": lambda text: text.removesuffix("\n").encode(),
    "crlf": each_line("{}\r\n"),
    "cr": each_line("{}\r"),
    "cr cr lf": each_line("{}\r\r\n"),
    "trailing spaces": each_line("{}  \n"),
    "indented": each_line("    {}\n"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "blank lines": lambda text: f"\n  \n{text}\n \n\n".encode(),
    "comments": lambda text: f"# made by Ann\n{text}# the end\n".encode(),
    "windows-1252": lambda text: f"# Brücken – für Zoë\n{text}".encode("cp1252"),
    "full width": lambda text: text.translate(FULL_WIDTH).encode(),
    "full-width indentation": each_line("\u3000{}\u3000\n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "dos end mark": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_reads_as_the_clean_file(tmp_path, sample, form):
    file = tmp_path / "hashi.dat"
    file.write_bytes(FORMS[form](f"{SAMPLES[sample]}\n\n{SAMPLES[sample]}\n"))
    found = read_inputs(file)
    assert [entry.error for entry in found] == [None, None]
    assert [entry.puzzle.grid for entry in found] == [GRID, GRID]


@pytest.mark.parametrize("form", FORMS)
def test_it_does_not_matter_where_a_block_ends(form):
    data = FORMS[form]("\n\n".join(SAMPLES.values()) + "\n")

    def read(head, rest):
        pieces = split(normalized(head, rest), "")
        return [entry for piece in pieces for entry in entries_of(piece, "hashi")]

    whole = read(data, [])
    assert [entry.puzzle.grid for entry in whole] == [GRID] * len(SAMPLES)
    assert read(data[:8], (data[at : at + 1] for at in range(8, len(data)))) == whole


def test_each_return_ends_a_line_unless_a_line_feed_takes_it():
    assert b"".join(normalized(b"a\r\r\r\nb\r\rc\r", [])) == b"a\n\nb\n\nc\n"


def test_each_line_may_have_its_own_encoding(tmp_path):
    line = record("NAME").replace("NAME", "Zoë’s") + "\n"
    file = tmp_path / "joined.jsonl"
    file.write_bytes(line.encode("cp1252") + line.encode() + line.encode("utf-8-sig"))
    assert [entry.id for entry in read_inputs(file)] == ["Zoë’s"] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_titles_keep_their_letters(tmp_path, encoding):
    file = tmp_path / "a.txt"
    file.write_text(f"Hashi – Brücken\n{PACKED}", encoding)
    assert [entry.puzzle.id for entry in read_inputs(file)] == ["Hashi – Brücken"]

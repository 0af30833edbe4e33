"""Seeded damage to good inputs, and what must hold however they are damaged."""

import gzip
import io
import json
import random
import zipfile
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache

import numpy as np

import hashigane as hg
from hashigane._formats.entries import entries_of
from hashigane._formats.sources.encoding import normalized
from hashigane._formats.sources.files import FileReader, Origin
from hashigane._formats.splitting.splitter import split
from hashigane._formats.writing import FORMATS
from tests.engine.formats.families import FAMILIES, URL, workbook
from tests.engine.formats.samples import BLOCKS, PZPRV3, SAMPLES, record

SEEDS = [
    *SAMPLES.values(),
    *FAMILIES.values(),
    hg.dump(hg.Puzzle("hashi", [[1, 2], [0, 1]]), "drawn"),
    hg.dump(hg.Puzzle("sashikazune", BLOCKS), "drawn"),
    "0,1,2\n1,,1\n,,\n1,,1",
    "5 5\n0 0 1\n2 0 2\n2 2 2\n4 2 1",
    record("a", grade="easy", position={"bridges": [[0, 0, 0, 3, 2]]}, solution=[[0, 0, 2, 0, 1]]),
    json.dumps({"genre": "sashikazune", "grid": BLOCKS, "max_numbers": 3, "solution": BLOCKS}),
    json.dumps({"genre": "sashikazune", "grid": BLOCKS, "position": {"walls": [[0, 0, 0, 1]]}}),
    PZPRV3 + "\n2 2 2\n0 -1 0\n0 0 0\n1 0 0 0\n1 0 0 0\ninfo:{\n}",
    "pzprv3\nhashikake\n2\n1\n1\n1\n\n\n1",
    "pzprv3/sashikazune/2/2/1 -/. 12/1/-1/0 2/0 0/4 0",
    "https://puzz.link/p?type=player&sashikazune/3/2/f-10+100./",
    '# genre: sashikazune, id: "a\\nb"\n12 ?\n. 3.0',
    'Hashi\n"1","","1"',
]
TOKENS = [
    *(sign.encode() for sign in '\n\r\t ,;/#"\\{}[]:?.-_0129xm%\0\x1a\x0c１\u3000\ufeff\u2028［²'),
    *b"\xff \xe9 null true 1e999 -1 256 257 99999999999999999999 3.0 \\ud800 %2f %0a".split(),
    *b"pzprv3 pzprv3/ info:{ hashi sashikazune sep=; 2024-03-12 [{ }]".split(),
    *b"( ) < > </ <a> <!-- &x; | = * + H E (1) ' % FIELD BRIDGES island( SAVEFILE".split(),
    *(b"\n\n", b"\n\t\n", b"\n# ", b"\n2 2\n", b"\n2 2 2\n"),
]
VALUES = [
    *(0, 0, 0, 1, 2, 8, 9, -1, -2, 2**31, 2**63, -(2**64), 10**5000, 3.0, 0.5, 1e300),
    *(float("nan"), float("inf"), True, None, "1", b"1", 1j, [], [1], (), {}, {1}, range(2)),
    *(Decimal(2), Fraction(2), np.int8(3), np.uint64(2**63), np.float32(2), np.True_),
    *(np.array(1), np.array([1]), np.array(1.0), np.ma.masked, np.timedelta64(1, "s")),
]
DTYPES = [
    "i1",
    "u1",
    ">i2",
    "i8",
    "u8",
    "f2",
    "f8",
    "g",
    "c8",
    "?",
    "O",
    "U2",
    "S2",
    "m8[s]",
    "i1,i1",
]


def damaged(rng, data):
    data = bytearray(data)
    for _ in range(rng.choice([0, 1, 1, 2, 3, 6])):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 1, 2, rng.randrange(40), len(data)])
        other = rng.choice(SEEDS).encode()
        data[start:end] = rng.choice(
            [
                b"",
                rng.choice(TOKENS),
                rng.choice(TOKENS),
                rng.choice(TOKENS) * rng.choice([2, 3, 40, 300]),
                rng.randbytes(1),
                data[start:end] * 2,
                other[rng.randrange(len(other)) :],
            ]
        )
    return bytes(data)


def damaged_text(rng):
    parts = [rng.choice(SEEDS) for _ in range(rng.choice([1, 1, 2, 3]))]
    return damaged(rng, rng.choice(["\n", "\n\n"]).join(parts).encode())


def sound_entries(pieces, genre):
    """The entries, after checking all that holds of any input whatever."""
    found = []
    for piece in pieces:
        of_piece = list(entries_of(piece, genre))
        assert len(of_piece) == piece.puzzles
        found += of_piece
    for entry in found:
        assert (entry.puzzle is None) != (entry.error is None)
        assert len(str(entry.error)) < 1000
        if entry.puzzle:
            assert (entry.id, entry.genre) == (entry.puzzle.id, entry.puzzle.genre)
    return found


def round_trip(rng, puzzle):
    with suppress(hg.UnsupportedError):
        assert hg.parse(hg.dump(puzzle, rng.choice(list(FORMATS)))) == puzzle


def fuzz_text(rng):
    """It reads the same in blocks of any size, and the puzzles around it are still found."""
    data, genre = damaged_text(rng), rng.choice([None, "hashi", "sashikazune"])
    data = b"%s\n\n%s\n\n%s\n" % (record("first").encode(), data, record("last").encode())
    found = sound_entries(split(normalized(data, []), ""), genre)
    # The last may be taken for an element of an array, whose missing end is then reported.
    good = [entry.id for entry in found if entry.puzzle]
    assert (found[0].id, good[-1]) == ("first", "last"), data
    assert [entry.line for entry in found] == sorted(entry.line for entry in found), data

    size = rng.choice([1, 2, 7, 64])
    blocks = (data[start : start + size] for start in range(0, len(data), size))
    again = sound_entries(split(normalized(b"", blocks), ""), genre)
    assert list(map(repr, again)) == list(map(repr, found)), data
    for entry in found[1:-1]:
        if entry.puzzle:
            round_trip(rng, entry.puzzle)


def fuzz_parse(rng):
    text = damaged_text(rng).decode(errors="surrogateescape")
    with suppress(hg.InvalidPuzzleError, hg.UnsupportedError):
        round_trip(rng, hg.parse(text, genre=rng.choice([None, "hashi", "sashikazune"])))


def fuzz_file(rng):
    text = rng.choice(SEEDS).encode(rng.choice(["utf-8", "utf-16", "utf-16-be", "utf-32"]))
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name in ("a.txt", "hashi/é"):
            writer.writestr(zipfile.ZipInfo(name), text, rng.choice([0, zipfile.ZIP_DEFLATED]))
    data = damaged(rng, rng.choice([text, gzip.compress(text, mtime=0), archive.getvalue()]))
    with suppress(hg.InputError):
        sound_entries(FileReader().pieces(io.BytesIO(data), Origin("a")), None)


@cache
def _workbook_parts():
    def link(sheet):
        sheet["B3"].hyperlink = URL

    data = workbook([("id", "url"), (1, URL), (2, "=1+1")], [(1, None, 1)] * 2, edit=link)
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name) for name in archive.namelist() if "theme" not in name}


def fuzz_workbook(rng):
    parts = dict(_workbook_parts())
    name = rng.choice(sorted(parts))
    parts[name] = damaged(rng, parts[name])
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as writer:
        for name, part in parts.items():
            writer.writestr(name, part)
    assert sound_entries(FileReader().pieces(io.BytesIO(archive.getvalue()), Origin("a")), "hashi")


def fuzz_array(rng):
    shape = [rng.choice([0, 1, 2, 3, 3]) for _ in range(rng.choice([0, 1, 2, 2, 2, 2, 3]))]
    numbers = np.array([rng.randrange(-1, 9) for _ in range(np.prod(shape, dtype=int))])
    array = numbers.reshape(shape).astype(rng.choice(DTYPES))
    width = rng.randrange(4)
    lists = [[rng.choice(VALUES) if rng.random() < 0.2 else 1 for _ in range(width)] for _ in "ab"]
    lists.append(rng.choice([[1] * width, [1] * width, rng.choice(VALUES), lists]))
    views = [array, array.T, np.flip(array), np.ma.masked_where(numbers.reshape(shape) == 8, array)]
    vast = np.broadcast_to(1, rng.choice([(10**6, 10**6), (2, 10**9), (2, 2, 10**15)]))
    grid = rng.choice([*views, lists, lists, lists, rng.choice(VALUES), vast])
    with suppress(hg.InvalidPuzzleError):
        puzzle = hg.parse(grid, genre=rng.choice(["hashi", "sashikazune"]))
        assert all(type(clue) is int for row in puzzle.grid for clue in row)
        if grid is not lists and not isinstance(grid, (str, bytes)):
            assert (np.array(puzzle) == grid).all()


TARGETS = {
    "text": fuzz_text,
    "parse": fuzz_parse,
    "file": fuzz_file,
    "array": fuzz_array,
    "workbook": fuzz_workbook,
}


def run(target, seed):
    TARGETS[target](random.Random(f"{target} {seed}"))

"""Seeded lines of input, from plain records to garbage, and the two paths that read them."""

import json
import random

from hashigane._batch.report import Request
from hashigane._batch.validation import Validation
from hashigane._formats.pieces import Kind, Piece
from hashigane._parallel.pool import ThreadPool

SOURCE = 'in, "put" é\udcff.jsonl'

_IDS = [
    "a",
    "two words",
    "a,b",
    "a;=1",
    "",
    "=1+1",
    "-1",
    " @x",
    "é",
    "橋",
    'q"',
    "\x1b[2J",
    "\x7f",
]
_ODD_VALUES = [None, True, 0, 1, 3, -1, 2.0, 0.5, 1e30, 10**9, 10**50, "2", "é\n", [], {}, [[1]]]
_ODD_VALUES += [{"walls": [[0, 0, 0, 1]]}, {"Bridges": [[]]}, json.loads("[" * 40 + "]" * 40)]
_KEYS = [
    "id",
    "genre",
    "grid",
    "max_numbers",
    "max_bridges",
    "grade",
    "solution",
    "position",
    "note",
    "ID",
    "Grid",
]
_SPLINTERS = [*'{}[],:"\\ \t-+.0129eEnu#\0\x7f３', "null", "true", '"id":"b",', '"genre":"hashi",']


def plain_record(rng):
    genre = rng.choice(["hashi", "sashikazune"])
    clues = [0] * rng.randint(2, 16) + [1, 2, 2, 3, -1] + [4] * rng.randint(0, 1)
    width, height = rng.randint(1, 5), rng.randint(1, 5)
    grid = [[rng.choice(clues) for _ in range(width)] for _ in range(height)]
    record = {"genre": genre, "grid": grid}
    if rng.random() < 0.7:
        record["id"] = f"p{rng.randrange(1000)}"
    if genre == "sashikazune" and rng.random() < 0.3:
        record["max_numbers"] = rng.randint(1, 3)
    if rng.random() < 0.3:
        record["max_bridges"] = rng.randint(1, 5)
    return record


def random_line(rng):
    record = plain_record(rng)
    if rng.random() < 0.2:
        record["id"] = rng.choice(_IDS)
    if rng.random() < 0.3:
        record[rng.choice(_KEYS)] = rng.choice(_ODD_VALUES)
    if rng.random() < 0.1 and isinstance(record["grid"], list) and record["grid"]:
        row = rng.choice(record["grid"])
        record["grid"] = [row, [*row[1:], rng.choice([*_ODD_VALUES, 9, -2, 99999999])]]
    line = json.dumps(
        dict(rng.sample(list(record.items()), len(record))),
        ensure_ascii=rng.random() < 0.5,
        separators=rng.choice([(",", ":"), (", ", ": "), (" , ", " : ")]),
    )
    while rng.random() < 0.3:
        at = rng.randint(0, len(line))
        line = line[:at] + rng.choice(["", *_SPLINTERS]) + line[at + rng.randint(0, 2) :]
    return line


def random_request(rng):
    flags = {flag: rng.random() < 0.5 for flag in ("solutions", "duplicates")}
    return Request(
        genre=rng.choice([None, "hashi"]),
        max_numbers=rng.choice([None, 1, 3]),
        max_bridges=rng.choice([None, None, 1, 3]),
        explain=rng.random() < 0.2,
        **flags,
    )


def piece_of(lines, first=1):
    data = "".join(f"{line}\n" for line in lines).encode()
    return Piece(Kind.LINES, SOURCE, first, data, len(lines))


def rows_of(pieces, request, style, jobs=1):
    with ThreadPool(jobs) as pool:
        blocks = Validation(request, style).rows(pieces, pool)
        return b"".join(block for block, _ in blocks).decode().split("\n")


def both_paths(seed, count, style_for):
    """The rows of the same lines in one piece, and one by one, which the full reader takes."""
    rng = random.Random(seed)
    request = random_request(rng)
    lines = [random_line(rng) for _ in range(count)]
    singly = [piece_of([line], number) for number, line in enumerate(lines, 1)]
    style = style_for(request)
    return rows_of([piece_of(lines)], request, style), rows_of(singly, request, style)

"""Seeded lines of input, from plain records to garbage, and the two paths that read them."""

import json
import random

from hashigane import dump, solve
from hashigane._batch import Batch, JsonStyle, Request
from hashigane._batch.turn import _decider_for
from hashigane._core.budget import Budget
from hashigane._formats.pieces import Kind, Piece
from hashigane._parallel.pool import ThreadPool
from hashigane._puzzle import genre_of, marks_of_solution, position_of
from tests.boards import as_lists, puzzle_of, random_record, random_sashikazune

SOURCE = 'in, "put" é\udcff.jsonl'

_USUAL = {"max_numbers": 2}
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
    "橋をかけろ\u3000第１問",
    "\u3000＝1",
    "＝1",
    "🌉 a/b",
    "a\u202eb",
    "a\u00a0b",
    "\ud83c",
    "\\u00e9",
]
_ODD_VALUES = [None, True, 0, 1, 3, -1, 2.0, 0.5, 1e30, 10**9, 10**50, "2", "é\n", [], {}, [[1]]]
_ODD_VALUES += [{"walls": [[0, 0, 0, 1]]}, {"Bridges": [[]]}, json.loads("[" * 40 + "]" * 40)]
_ODD_VALUES += [False, {"no_loops": True}, {"author": "橋本"}]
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
    "_id",
    "max_bridges",
    "max_planks",
    "bridges_per_lane",
    "allow_loops",
    "rules",
    "meta",
    "name",
]
_SPLINTERS = [
    *'{}[],:"\\ \t-+.0129eEnu#\0\x7f３',
    "\\u",
    "null",
    "true",
    '"id":"b",',
    '"genre":"hashi",',
]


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
    if rng.random() < 0.3:
        return random_link(rng)
    record = answered_record(rng) if rng.random() < 0.3 else plain_record(rng)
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
    return damaged(rng, line.encode(errors="backslashreplace").decode(), _SPLINTERS)


def damaged(rng, text, splinters):
    while rng.random() < 0.3:
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(["", *splinters]) + text[at + rng.randint(0, 2) :]
    return text


def answered_record(rng):
    """With a solution or a position, which is often right, and often nearly so."""
    record = random_record(rng, rng.choice(["hashi", "sashikazune"]), 2, 4)
    puzzle = puzzle_of(record)
    rows = solve(puzzle).solution or [[0, 0, 0, 1, 1]]
    field, key = "solution", genre_of(puzzle).position_key
    if solve(puzzle).solution and rng.random() < 0.5:
        field, rows = "position", position_of(puzzle, marks_of_solution(puzzle, rows))[key]
    rows = as_lists(rows)
    while rows and rng.random() < 0.4:
        row = rng.choice(rows)
        match rng.randrange(4):
            case 0:
                row[rng.randrange(len(row))] += rng.choice([-1, 1, 2, 300])
            case 1:
                row[:4] = row[2:4] + row[:2]
            case 2:
                rows.append(list(row))
            case 3:
                rows = [[min(number, row[-1]) for number in each] for each in rows]
    return record | {field: rows if field == "solution" else {key: rows}}


def random_link(rng):
    if rng.random() < 0.5:
        link = dump(puzzle_of(random_sashikazune(rng, rng.randint(2, 5), 3) | _USUAL), "url")
        link = link.replace("sashikazune", rng.choice(["sashikazune", "hashi", "hashikake", "x"]))
    else:
        body = "".join(rng.choice(["1", "2", "2", "3", "a", "a", "b", "A"]) for _ in range(9))
        cells = len(body) + body.count("b")
        size = next(f"{w}x{cells // w}" for w in (4, 3, 2, 1) if cells % w == 0)
        link = f"{size}{rng.choice(['', 'm2', 'm3', 'm1', 'i30e10m4d0', 'm2L'])}:{body}"
    return damaged(rng, link, [*"0123m9afgzGH.-+/?#:x %,", "-1f", "+100", "v:/"])


def random_request(rng, command=None):
    command = rng.choice(["validate", "solve", "count", "check"]) if command is None else command
    if command == "validate":
        flags = {flag: rng.random() < 0.5 for flag in ("solutions", "duplicates")}
        flags["explain"] = rng.random() < 0.2
    else:
        flags = {"limit": rng.choice([1, 1, 2, 3])}
    return Request(
        command,
        genre=rng.choice([None, "hashi"]),
        max_numbers=rng.choice([None, 1, 3]),
        max_bridges=rng.choice([None, None, 1, 3]),
        **flags,
    )


def piece_of(lines, first=1):
    data = "".join(f"{line}\n" for line in lines).encode()
    return Piece(Kind.LINES, SOURCE, first, data, len(lines))


def rows_of(pieces, request, style, jobs=1):
    with ThreadPool(jobs) as pool:
        return b"".join(Batch(request, style).rows(pieces, pool)).decode().split("\n")


def both_paths(seed, count, style_for, command=None):
    """The rows of the same lines in one piece, and one by one, which the full reader takes."""
    rng = random.Random(seed)
    request = random_request(rng, command)
    lines = [random_line(rng) for _ in range(count)]
    singly = [piece_of([line], number) for number, line in enumerate(lines, 1)]
    style = style_for(request)
    return rows_of([piece_of(lines)], request, style), rows_of(singly, request, style)


def compiled_count(run, command="validate", **flags):
    """How many puzzles the compiled path finishes before the first that it leaves."""
    request = Request(command, **flags)
    decider = _decider_for(request, JsonStyle(request.fields()))
    return decider.decide(run, 0, run.line, Budget())[-1]

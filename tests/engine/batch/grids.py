"""Seeded files of text grids, from tidy to garbled, read with and without the compiled reader."""

import random
from unittest import mock

from hashigane._formats.splitting import splitter
from tests.engine.batch.records import SOURCE, damaged, random_request, rows_of

_TITLES = [
    *["", "", "", "# genre: hashi", "# genre: sashikazune", "# genre: hashi, id: a, b"],
    *["# genre: bridges", "# genre: hashi, id: 橋", '# genre: hashi, id: "a"', "# 01_9x9", "# 17"],
    *["Harbour", "Puzzle 12", "Hashi 3", "# Sashikazune", "# up to three bridges", "# ｈａｓｈｉ"],
    *["# =1", "# 橋\u3000", "# a\\u00e9", "# 1 2 . 3", "Size 5", "Solution", "# é", "Rows 4"],
]
_SPLINTERS = [*'0123.-_?|=*"#/,;\t \nx', "\n\n", "10", "  ", "\n \n", "\n-\n", "3x1m2:1a1\n"]


def random_grid(rng):
    width, height = rng.randint(3, 9), rng.randint(2, 6)
    empty, separator = rng.choice("..0-_"), rng.choice(["", "", " ", " ", " ", ",", ";", "\t"])
    if separator.strip(" ") and rng.random() < 0.5:
        empty = ""
    cells = [empty] * rng.randint(0, 20) + [*"112234?"] + ["12"] * (rng.random() < 0.1)
    rows = [[rng.choice(cells) for _ in range(width)] for _ in range(height)]
    match rng.randrange(12):
        case 0:
            rows[0] = [str(at) for at in range(rng.randint(0, 1), 10)][:width]
        case 1:
            rows = [[str(at), *row[1:]] for at, row in enumerate(rows, rng.randint(0, 1))]
        case 2:
            rows[0] = [str(height - 1), str(width), *[empty] * (width - 2)]
        case 3 if separator == " ":
            rows = [[cell.rjust(2) for cell in row] + [""] * (width % 2) for row in rows]
    clues = sum(cell.strip() not in (empty, "") for row in rows for cell in row)
    header = rng.choice(["", "", "", f"{height} {width}", f"{height} {width} {clues}", f"{width}"])
    lines = [rng.choice(_TITLES), header, *map(separator.join, rows)]
    return damaged(rng, "\n".join(filter(None, lines)), _SPLINTERS) + "\n" * rng.choice([2, 2, 3])


def pieces_of(text, names=()):
    return list(splitter.split(iter([text.encode()]), SOURCE, names))


def both_readers(seed, count, style_for):
    """The rows of the same file, as it is read, and by the full reader alone."""
    rng = random.Random(seed)
    request = random_request(rng, "validate")
    names = rng.choice([(), ("hashi.txt",), ("a.txt", "sashikazune")])
    text = "".join(random_grid(rng) for _ in range(count))
    with mock.patch.object(splitter, "plain_grids", return_value=(0, 0, 0)):
        singly = pieces_of(text, names)
    style = style_for(request)
    return rows_of(pieces_of(text, names), request, style), rows_of(singly, request, style)

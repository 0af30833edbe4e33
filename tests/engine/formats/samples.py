"""One small puzzle in every format, and short ways to read a text or a file."""

import json

from hashigane._formats.entries import entries_of
from hashigane._formats.sources.files import text_pieces
from hashigane._formats.sources.inputs import Inputs

GRID = ((3, 0, 0, 2), (0, 0, 0, 0), (1, 0, 0, 0))
BLOCKS = ((0, 0, 3, 0), (2, 0, 0, 0), (0, 0, 0, 1), (0, 0, 3, 0))

FIELDS = {"genre": "hashi", "grid": GRID}
RECORD = json.dumps(FIELDS)
GAME_ID = "4x3m2:3b2d1c"
URL = "https://puzz.link/p?hashi/4/3/3h2j1i"
PACKED = "3..2\n....\n1..."
PZPRV3 = "pzprv3\nhashikake\n3\n4\n3 . . 2\n. . . .\n1 . . ."

# These show their genre; the grids below do not.
SELF_DESCRIBING = {
    "record": RECORD,
    "pretty record": json.dumps(FIELDS, indent=2),
    "flat record": json.dumps(FIELDS, indent=0),
    "array": json.dumps([FIELDS]),
    "pretty array": json.dumps([FIELDS], indent="\t"),
    "game id": GAME_ID,
    "url": URL,
    "pzprv3": PZPRV3,
    "pzprv3 with slashes": PZPRV3.replace("\n", "/"),
    "has": "3 4 3\n 3  0  0  2 \n 0  0  0  0 \n 1  0  0  0 ",
}
GRIDS = {
    "janko": "3 4\n3 - - 2\n- - - -\n1 - - -",
    "packed": PACKED,
    "spaced": "3 . . 2\n_ _ _ _\n1 0 0 0",
    "slashes": "3..2/..../1...",
    "commas": "3,,,2\n,,,\n1,,,",
    "semicolons": "3;;;2\n;;;\n1;;;",
    "tabs": "3\t\t\t2\n\t\t\t\n1\t\t\t",
}
SAMPLES = SELF_DESCRIBING | GRIDS


def record(name, **fields):
    return json.dumps({"id": name, **FIELDS, **fields})


def read_text(text, genre=None, max_numbers=None):
    return _entries(text_pieces(text, "text"), genre, max_numbers)


def read_inputs(*arguments, genre=None, max_bridges=None):
    return _entries(Inputs(arguments), genre, None, max_bridges)


def _entries(pieces, genre, *limits):
    found = []
    for piece in pieces:
        of_piece = list(entries_of(piece, genre, *limits))
        assert len(of_piece) == piece.puzzles
        found += of_piece
    return found


def outline(found):
    """Each entry's line, and whether it is a puzzle."""
    return [(entry.line, entry.puzzle is not None) for entry in found]

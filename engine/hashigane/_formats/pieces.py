"""The unit in which input travels: cut out of its source, but not yet parsed."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

Fields: TypeAlias = tuple[tuple[str, Any], ...]


class Kind(Enum):
    """What the data of a piece holds."""

    LINES = auto()  # one record, URL or game ID on every line
    JSON = auto()  # one JSON value, which may span lines
    LINK = auto()  # one URL or game ID, from a list or a sheet
    GRID = auto()
    PLAIN_GRID = auto()  # one that the compiled reader has passed
    GRIDS = auto()  # plain ones, each with at most one title, and with empty lines after it
    CANVAS = auto()  # a grid with spaces for its empty cells
    STROKES = auto()  # an answer drawn through the cells
    FRAME = auto()  # an answer drawn between the cells
    ISLANDS = auto()
    PZPRV3 = auto()
    SAVE = auto()  # of Tatham's Bridges
    FAULT = auto()  # the reason why a puzzle could not even be cut out


class Piece(NamedTuple):
    """All that is needed to parse some puzzles, on this machine or another."""

    kind: Kind
    source: str
    line: int
    data: bytes  # UTF-8, with \n for line ends
    puzzles: int = 1  # exactly as many as `entries` gives, readable or not
    titles: tuple[str, ...] = ()  # the titles and comments above a grid, from the top
    names: tuple[str, ...] = ()  # the file's name, then its folder's
    fields: Fields = ()  # what a wrapper or a sheet's row says of the puzzle
    remarks: tuple[str, ...] = ()  # words around the puzzle that may state a rule
    warning: str | None = None
    joined: bytes = b""  # with its neighbours, if the blank lines between them may be slips


def one_by_one(piece: Piece) -> Iterator[Piece]:
    """A piece for each puzzle of a piece."""
    if piece.kind is Kind.LINES:
        for number, line in enumerate(piece.data.removesuffix(b"\n").split(b"\n"), piece.line):
            kind = Kind.JSON if line.lstrip().startswith(b"{") else Kind.LINK
            yield Piece(kind, piece.source, number, line)
    elif piece.kind is Kind.GRIDS:
        number = piece.line
        for found in re.finditer(rb"(?:(?:# |(?=[A-Za-z]))(.*)\n)?(.+(?:\n.+)*)\n+", piece.data):
            titles = (found[1].decode(),) if found[1] else ()
            first = number + len(titles)
            yield Piece(Kind.PLAIN_GRID, piece.source, first, found[2], 1, titles, piece.names)
            number += found[0].count(b"\n")
    else:
        yield piece


def is_plain(piece: Piece) -> bool:
    """Whether nothing outside its data can give the piece a warning."""
    return not (piece.remarks or piece.warning or piece.fields or piece.joined)


def fault(source: str, line: int, message: str) -> Piece:
    return Piece(Kind.FAULT, source, line, message.encode(errors="replace"))

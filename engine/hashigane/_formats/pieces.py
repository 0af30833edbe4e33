"""The unit in which input travels: cut out of its source, but not yet parsed."""

from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    """What the data of a piece holds."""

    LINES = auto()  # one record, URL or game ID on every line
    JSON = auto()  # one JSON value, which may span lines
    GRID = auto()
    PZPRV3 = auto()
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


def fault(source: str, line: int, message: str) -> Piece:
    return Piece(Kind.FAULT, source, line, message.encode(errors="replace"))

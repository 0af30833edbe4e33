"""How large a puzzle may be, and the refusals of what is larger."""

from .._core.types import MAX_SIDE
from .._errors import InvalidPuzzleError

MAX_TEXT = 4 << 20
MAX_NESTING = 32
# How far to look for the end of an oversized puzzle: a small part of a second's unpacking.
MAX_SKIP = 32 << 20

TOO_LONG = f"the puzzle's text is longer than the limit of {MAX_TEXT >> 20} MiB"
TOO_DEEP = f"the text nests deeper than the limit of {MAX_NESTING}"
TOO_TALL = f"the grid has more rows than the limit of {MAX_SIDE}"
TOO_WIDE = f"the grid has more columns than the limit of {MAX_SIDE}"


def stated_side(digits: str, unit: str) -> int:
    """A count of rows or columns that a text states, checked before anything is built on it."""
    if not (digits.isascii() and digits.isdigit()):
        raise InvalidPuzzleError(f"the number of {unit} is {quoted(digits)}, not a whole number")
    if len(digits) > 9:
        raise InvalidPuzzleError(f"the grid has more {unit} than the limit of {MAX_SIDE}")
    side = int(digits)
    if side > MAX_SIDE:
        raise InvalidPuzzleError(f"the grid has {side} {unit}; the limit is {MAX_SIDE}")
    if side == 0:
        raise InvalidPuzzleError(f"the grid has no {unit}")
    return side


def quoted(text: str) -> str:
    """Some of the user's text, short and printable enough for a message."""
    return repr(text if len(text) <= 40 else text[:39] + "…")

"""Recognises a puzzle that has only been disguised."""

from .._core.symmetry import fingerprint
from .puzzle import Puzzle, genre_of, with_grid


def near_fingerprint(puzzle: Puzzle) -> bytes:
    """16 bytes that near-duplicates share.

    They are equal after turning or mirroring and, in a genre whose edges run from clue to clue
    however far apart, after dropping the empty rows and columns.
    """
    if genre_of(puzzle).edges_at_a_clue is None:
        return fingerprint(puzzle)
    rows = filter(any, puzzle.grid)
    return fingerprint(with_grid(puzzle, list(filter(any, zip(*rows, strict=True)))))

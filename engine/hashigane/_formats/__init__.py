"""Puzzles from and to text.

Reading has two stages, so that a batch can spread the second over threads or machines:
`inputs` cuts files into `pieces` without parsing them, and `entries` parses a piece.
"""

from .reading import parse, read
from .writing import dump

__all__ = ["dump", "parse", "read"]

"""Puzzles from and to text.

Reading has two stages, so that a batch can spread the second over threads or machines:
`inputs` cuts files into `pieces` without parsing them, and `entries` parses a piece.
"""

from .._exports import exports

__all__, __getattr__ = exports(__name__)

"""A puzzle, its positions, their checking, and the puzzles that ship."""

from .._exports import exports

__all__, __getattr__ = exports(__name__)

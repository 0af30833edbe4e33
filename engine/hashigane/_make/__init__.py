"""New puzzles, and repairs to old ones."""

from .._exports import exports

__all__, __getattr__ = exports(__name__)

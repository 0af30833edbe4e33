"""Counts the solutions of a Hashi without listing them, by frontier-based search."""

from .counter import COUNTING

__all__ = ["COUNTING"]

"""Rows for a whole stream of input."""

from .._exports import exports

__all__, __getattr__ = exports(__name__)

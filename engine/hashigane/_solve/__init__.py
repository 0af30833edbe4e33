"""Verdicts, counts, hints, and what lies behind them."""

from .._exports import exports

__all__, __getattr__ = exports(__name__)

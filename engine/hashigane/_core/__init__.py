"""What every genre builds on. No genre is named in here."""

from .._exports import exports

__all__, __getattr__ = exports(__name__)

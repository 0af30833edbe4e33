"""Work in input order and bounded memory, on threads or a cluster."""

from .._exports import exports

__all__, __getattr__ = exports(__name__)

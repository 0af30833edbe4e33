"""Check, count, solve, explain and generate Sashikazune and Hashi puzzles.

The names in `__all__` are the whole public surface. `__init__.pyi` says where each lives.
"""

import sys as _sys

from . import _exports
from ._version import __version__ as __version__

__all__, __getattr__ = _exports.exports(__name__)

# Pickles of version 0.1.0 name these modules.
for _name in ("_checking", "_counting", "_result", "_terms"):
    _sys.modules[f"{__name__}.{_name}"] = _sys.modules[__name__]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

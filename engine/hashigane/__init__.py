"""Check, count, solve, explain and generate Sashikazune and Hashi puzzles.

The names in `__all__` are the whole public surface. Each is imported on first use, so that a
command pays at start-up only for what it needs.
"""

import importlib as _importlib
import typing as _typing

from ._version import __version__ as __version__

if _typing.TYPE_CHECKING:
    from ._charts import charts
    from ._checking import Check, Fault, check
    from ._counting import Count, count
    from ._errors import (
        GenerationError,
        HashiganeError,
        InputError,
        InvalidPuzzleError,
        OutOfTimeError,
        UnsupportedError,
        UsageError,
    )
    from ._formats import dump, parse, read
    from ._generate import generate
    from ._logic import Step, grade, hint
    from ._puzzle import Puzzle
    from ._solving import Result, solutions, solve, solve_many
    from ._terms import Grade, Verdict

__all__ = [
    "Check",
    "Count",
    "Fault",
    "GenerationError",
    "Grade",
    "HashiganeError",
    "InputError",
    "InvalidPuzzleError",
    "OutOfTimeError",
    "Puzzle",
    "Result",
    "Step",
    "UnsupportedError",
    "UsageError",
    "Verdict",
    "charts",
    "check",
    "count",
    "dump",
    "generate",
    "grade",
    "hint",
    "parse",
    "read",
    "solutions",
    "solve",
    "solve_many",
]

_HOMES = {
    "_charts": ("charts",),
    "_checking": ("Check", "Fault", "check"),
    "_counting": ("Count", "count"),
    "_errors": tuple(name for name in __all__ if name.endswith("Error")),
    "_formats": ("dump", "parse", "read"),
    "_generate": ("generate",),
    "_logic": ("Step", "grade", "hint"),
    "_puzzle": ("Puzzle",),
    "_solving": ("Result", "solutions", "solve", "solve_many"),
    "_terms": ("Grade", "Verdict"),
}

if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(_importlib.import_module(f"{__name__}.{home}"), name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]

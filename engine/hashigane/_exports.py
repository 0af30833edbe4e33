"""A package's `__init__.pyi` lists what it exports, and each name is imported on first use.

So a command pays at start-up only for what it needs, and type checkers read the same list.
"""

import sys
from collections.abc import Callable
from importlib import import_module


def exports(package: str) -> tuple[list[str], Callable[[str], object]]:
    """The package's `__all__` and `__getattr__`."""
    module = sys.modules[package]
    homes: dict[str, str] = {}
    with open(f"{module.__path__[0]}/__init__.pyi", encoding="utf-8") as stub:
        for line in stub:
            match line.split():
                case ["from", home, "import", name, "as", _]:
                    homes[name] = home

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        setattr(module, name, value := getattr(import_module(homes[name], package), name))
        return value

    return sorted(name for name in homes if not name.startswith("_")), load

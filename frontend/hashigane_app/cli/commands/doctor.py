"""hashigane doctor: what to paste into a report of a problem."""

from __future__ import annotations

import os
import platform
from importlib import metadata
from typing import TYPE_CHECKING

from hashigane import __version__
from hashigane._core import ENGINE_PATH
from hashigane._parallel import usable_cores

from ..arguments import add_data_dir
from ..exits import SUCCESS
from ..output import write
from ..terminal import table

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from pathlib import Path

# Each with the extra that brings it, if it needs one.
_PACKAGES = {"pyglet": "", "numpy": "", "fpdf2": "print", "dask": "cluster", "ortools": "bench"}


def add_arguments(parser: ArgumentParser) -> None:
    add_data_dir(parser)


def run(args: Namespace) -> int:
    from hashigane_app.gui.window import diagnosis
    from hashigane_app.store import data_folder

    rows = [
        ("Hashigane", __version__),
        ("Engine path", ENGINE_PATH),
        ("Python", f"{platform.python_version()} ({platform.python_implementation()})"),
        ("System", f"{platform.platform()}, {usable_cores()} usable cores"),
        *((name, _version(name, extra)) for name, extra in _PACKAGES.items()),
        ("OpenGL", diagnosis.graphics()),
        ("Audio", diagnosis.audio()),
        *(("Controllers" * (not n), line) for n, line in enumerate(diagnosis.controllers())),
        ("Data folder", _describe(data_folder(args.data_dir))),
    ]
    write(table(rows))
    return SUCCESS


def _version(package: str, extra: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return f"not installed (part of the {extra} extra)" if extra else "not installed"


def _describe(folder: Path) -> str:
    nearest = next(filter(os.path.exists, (folder, *folder.absolute().parents)), folder)
    if not (os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK)):
        return f"{folder} (cannot be written to)"
    return str(folder) if nearest == folder else f"{folder} (not made yet)"

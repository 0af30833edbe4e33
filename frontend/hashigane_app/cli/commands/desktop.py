"""hashigane desktop: puts the game in the applications menu of a Linux desktop."""

from __future__ import annotations

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from hashigane import HashiganeError
from hashigane_app.system import IS_LINUX

from ..exits import SUCCESS
from ..output import write
from ..terminal import safe

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Hashigane
GenericName=Logic puzzles
Comment=Play Sashikazune and Hashi
Exec={command} play %f
Icon={icon}
Terminal=false
Categories=Game;LogicGame;
Keywords=puzzle;bridges;hashi;sashikazune;
StartupWMClass=Hashigane
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out again")


def run(args: Namespace) -> int:
    if not IS_LINUX:
        raise HashiganeError("the applications menu is supported only on Linux")
    from platformdirs import user_data_path

    share = user_data_path().absolute()
    entry = share / "applications" / "hashigane.desktop"
    icon = share / "icons" / "hicolor" / "scalable" / "apps" / "hashigane.svg"
    if args.remove:
        for path in entry, icon:
            path.unlink(missing_ok=True)
        write("Hashigane is not in the applications menu. Your records are kept.")
        return SUCCESS

    from hashigane_app.gui.parts.emblem import emblem_svg

    command = " ".join(map(_quoted, _command()))
    text = _ENTRY.format(command=_escaped(command), icon=_escaped(str(icon)))
    for path, content in (icon, emblem_svg()), (entry, text):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode(errors="surrogateescape"))
    write(f"Hashigane is in the applications menu: {safe(str(entry))}")
    return SUCCESS


def _command() -> list[str]:
    # A clone goes through its launcher, which rebuilds the engine after an update.
    environment = Path(sys.prefix)
    launcher = environment.parent / "run.py"
    if (environment / "installed-print").exists() and launcher.exists():
        return [sys.executable, "-P", str(launcher)]
    return [sys.executable, "-P", "-m", "hashigane_app"]


def _quoted(argument: str) -> str:
    """As the Desktop Entry Specification wants an argument of `Exec`."""
    if re.fullmatch(r"[\w/.-]+", argument):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _escaped(value: str) -> str:
    return value.replace("\\", r"\\").replace("\n", r"\n").replace("\r", r"\r").replace("\t", r"\t")

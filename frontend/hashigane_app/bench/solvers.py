"""The solvers that can take part. Each is a program that answers puzzle records line by line."""

import sys
from dataclasses import dataclass
from importlib import metadata
from typing import NamedTuple

from hashigane import __version__


class Peer(NamedTuple):
    module: str  # of this package, with a function `answer(record)`
    distribution: str


PEERS = {
    "cadical": Peer("cadical", "python-sat"),
    "cp-sat": Peer("cp_sat", "ortools"),
    "clingo": Peer("clingo_peer", "clingo"),
}


@dataclass(frozen=True)
class Solver:
    name: str
    # A line for the shell, or a program and its arguments.
    command: str | tuple[str, ...]
    version: str | None = None

    @property
    def is_built_in(self) -> bool:
        return not isinstance(self.command, str)


def ours() -> Solver:
    return Solver("hashigane", _worker("engine"), f"hashigane {__version__}")


def peer(name: str) -> Solver | None:
    """None where it is not installed."""
    module, distribution = PEERS[name]
    try:
        return Solver(name, _worker(module), f"{distribution} {metadata.version(distribution)}")
    except metadata.PackageNotFoundError:
        return None


def _worker(module: str) -> tuple[str, ...]:
    # -P: a folder of submissions is no place to import from.
    return sys.executable, "-P", "-m", f"{__package__}.worker", module

"""The optional corpus, in the groups that have targets, and the reference solver beside it."""

import importlib.util
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import pytest

from hashigane._puzzle import stated_limits
from tests import corpus

_REFERENCE = corpus.CORPUS.parent / "reference" / "oracle.py"


class Group(NamedTuple):
    """Targets are how many times as fast as the reference we are; then, as its search alone."""

    set_name: str
    floor: int
    target: int
    search_target: int | None = None
    holds: Callable = lambda puzzle: True

    def puzzles(self):
        return list(filter(self.holds, whole_set(self.set_name)))


def _is_small(puzzle):
    return puzzle.width * puzzle.height <= 64


def _has_400_islands(puzzle):
    return sum(clue != 0 for row in puzzle.grid for clue in row) == 400


GROUPS = {
    "sashikazune-small": Group("sashikazune-minimal", 120, 250, 12, _is_small),
    "sashikazune-large": Group("sashikazune-minimal", 40, 80, 5, lambda p: not _is_small(p)),
    "hashi-tatham": Group("hashi-tatham", 35, 80),
    "hashi-janko": Group("hashi-janko", 25, 60, 2),
    "hashi-coelho-400": Group("hashi-coelho", 10, 25, 4, _has_400_islands),
    "sashikazune-mistyped": Group("sashikazune-mistyped", 20, 40),
    "hashi-mistyped": Group("hashi-mistyped", 20, 40),
}

whole_set = cache(corpus.puzzles)


@cache
def reference():
    if not _REFERENCE.is_file():
        pytest.skip("the optional reference solver is not at ../shared/reference/oracle.py")
    pytest.importorskip("pysat")
    spec = importlib.util.spec_from_file_location("reference_oracle", _REFERENCE)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def record_of(puzzle):
    """What the reference and the peers are given: plain lists, made before the clock starts."""
    record = {"genre": puzzle.genre, "grid": [list(row) for row in puzzle.grid], "timeout": 10}
    return record | stated_limits(puzzle)

"""What every system's search for pads shares."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Hashable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..pad import Pad

# Told of a pad that has come, or with None that the one under this key has gone.
Report = Callable[[Hashable, "Pad | None"], object]
Stop = Callable[[], object]


@cache
def prepare_mappings() -> None:
    from pyglet.input.controller import add_mappings_from_string

    # It warns about every pad that it has to guess at.
    warnings.filterwarnings("ignore", module=r"pyglet\.input")
    # Left to itself, it reads several lines of this variable as one mapping.
    add_mappings_from_string(os.environ.get("SDL_GAMECONTROLLERCONFIG", ""))


def reported_at_once(watch: Callable[[Report], Stop]) -> list[Pad]:
    """The pads that a watcher reports before it returns."""
    pads: list[Pad | None] = []
    watch(lambda _, pad: pads.append(pad))()
    return [pad for pad in pads if pad]

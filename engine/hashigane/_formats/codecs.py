"""What the formats need to know about a genre."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable

    from .._puzzle import Puzzle
    from .._terms import Edge, Rows

# The boundaries between neighbouring cells that a pzprv3 answer marks, each with its value, 1 or 2.
Segments = dict["Edge", int]


class Codecs(NamedTuple):
    """Each genre's `codecs` module has one, named CODECS."""

    # Every name of the genre, in lower case, and those that puzz.link writes.
    names: tuple[str, ...]
    url_name: str
    pzprv3_name: str
    # Between a pzprv3 answer and the rows of a position.
    position_of_segments: Callable[[Puzzle, Segments], Rows]
    segments_of_position: Callable[[Rows], Segments]
    # The formats that name no genre because they are made for this one alone.
    own_formats: tuple[str, ...] = ()
    # Those of its names that a title may well use in their ordinary sense.
    everyday_names: tuple[str, ...] = ()

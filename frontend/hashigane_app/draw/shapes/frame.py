"""A frame as a list of packed shapes, and the parts of the screen where two frames differ."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import compress, count, filterfalse
from operator import ne
from struct import Struct
from typing import NamedTuple, TypeAlias

from .color import Color
from .typeface import Bitmap

# Left, top, right and bottom, in pixels.
Bounds: TypeAlias = tuple[int, int, int, int]
# Bounds, and the instances that are drawn within them.
Item: TypeAlias = tuple[int, int, int, int, bytes]

# The vertex shader's attributes: quad, box, form, kind, detail and colour.
INSTANCE = Struct("12fB3x3f4B")
KIND_OFFSET = 48

_MOST_PATCHES = 8
# Past this many changes, sorting them into patches costs more than the repainting that it saves.
_MOST_CHANGES = 200
_WASTE_PER_PATCH = 80 * 80


class Kind(IntEnum):
    """The branches of the fragment shader, the costly ones last."""

    FLAT = 0
    GLYPH = 1
    BOX = 2
    DASHES = 3
    TRIANGLE = 4
    HATCH = 5
    ARC = 6


class Placement(NamedTuple):
    clip: Bounds
    across: int
    down: int


class Batch(NamedTuple):
    placement: Placement
    items: list[Item]


class Still(NamedTuple):
    """An opaque picture that is painted once and then copied."""

    key: Hashable
    area: Bounds
    clip: Bounds
    frame: Frame


@dataclass(eq=False, repr=False)
class Frame:
    width: int
    height: int
    ground: Color
    parts: list[Batch | Still] = field(default_factory=list)
    new_bitmaps: list[tuple[int, int, Bitmap]] = field(default_factory=list)
    """The atlas's own list of what has yet to be copied to the renderer's texture."""

    @property
    def bounds(self) -> Bounds:
        return 0, 0, self.width, self.height


def overlap(one: Bounds, other: Bounds) -> Bounds:
    # Without min and max, whose calls show in the time of a move.
    (a, b, c, d), (e, f, g, h) = one, other
    return a if a > e else e, b if b > f else f, c if c < g else g, d if d < h else h


def area(bounds: Bounds) -> int:
    return max(bounds[2] - bounds[0], 0) * max(bounds[3] - bounds[1], 0)


def enclosing(boxes: Iterable[Bounds | Item]) -> Bounds:
    lefts, tops, rights, bottoms, *_ = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def damage(before: Frame | None, after: Frame) -> list[Bounds]:
    """A few patches that between them cover every pixel in which the frames may differ."""
    if before is None or (before.bounds, before.ground) != (after.bounds, after.ground):
        return [after.bounds]
    changes = {box for box in _changes(before, after) if box[0] < box[2] and box[1] < box[3]}
    if len(changes) > _MOST_CHANGES:
        return [enclosing(changes)]
    patches: list[Bounds] = []
    # The largest first: most of the others lie within them.
    for change in sorted(changes, key=lambda box: ((box[0] - box[2]) * (box[3] - box[1]), box)):
        left, top, right, bottom = change
        if any(
            x1 <= left and y1 <= top and right <= x2 and bottom <= y2 for x1, y1, x2, y2 in patches
        ):
            continue
        while patches:
            waste, nearest, joined = min([_joining(patch, change) for patch in patches])
            if waste > _WASTE_PER_PATCH and len(patches) < _MOST_PATCHES:
                break
            patches.remove(nearest)
            change = joined
        patches.append(change)
    return patches


def _joining(patch: Bounds, change: Bounds) -> tuple[int, Bounds, Bounds]:
    """How many pixels more it takes to paint the two as one, the patch, and that one."""
    (a, b, c, d), (e, f, g, h) = patch, change
    left, top, right, bottom = joined = min(a, e), min(b, f), max(c, g), max(d, h)
    return (right - left) * (bottom - top) - (c - a) * (d - b) - (g - e) * (h - f), patch, joined


def _changes(before: Frame, after: Frame) -> Iterator[Bounds]:
    old_stills, old_items = _sorted_out(before)
    new_stills, new_items = _sorted_out(after)
    for place in old_stills.keys() | new_stills.keys():
        old, new = old_stills.get(place), new_stills.get(place)
        (x, y, _, _), clip = place
        if not (old and new):
            yield overlap(*place)
        elif old is not new:
            for left, top, right, bottom in damage(old, new):
                yield overlap((left + x, top + y, right + x, bottom + y), clip)
    for placement in old_items.keys() | new_items.keys():
        clip, across, down = placement
        changed = _differing(old_items[placement], new_items[placement])
        boxes = [enclosing(changed)] if len(changed) > _MOST_CHANGES else changed
        for box in boxes:
            yield overlap((box[0] + across, box[1] + down, box[2] + across, box[3] + down), clip)


def _sorted_out(
    frame: Frame,
) -> tuple[dict[tuple[Bounds, Bounds], Frame], defaultdict[Placement, list[Item]]]:
    stills = {}
    items: defaultdict[Placement, list[Item]] = defaultdict(list)
    for part in frame.parts:
        if isinstance(part, Still):
            stills[part.area, part.clip] = part.frame
        elif part.items:
            items[part.placement] += part.items
    return stills, items


def _differing(old: list[Item], new: list[Item]) -> list[Item]:
    """The items that came, went, or changed their place in the order of painting."""
    if old == new:
        return []
    start = _same_for(old, new)
    old, new = old[start:], new[start:]
    if end := _same_for(old[::-1], new[::-1]):
        old, new = old[:-end], new[:-end]
    changed = set(old) ^ set(new)
    old_kept, new_kept = (list(filterfalse(changed.__contains__, items)) for items in (old, new))
    return list(changed) if old_kept == new_kept else old + new


def _same_for(old: list[Item], new: list[Item]) -> int:
    return next(compress(count(), map(ne, old, new)), min(len(old), len(new)))

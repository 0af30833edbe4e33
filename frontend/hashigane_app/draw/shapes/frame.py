"""A frame as a list of packed shapes, and the parts of the screen where two frames differ."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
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
_WASTE_PER_PATCH = 96 * 96


class Kind(IntEnum):
    """The branches of the fragment shader."""

    FLAT = 0
    GLYPH = 1
    BOX = 2
    DASHES = 3
    HATCH = 4
    ARC = 5
    TRIANGLE = 6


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


def overlap(a: Bounds, b: Bounds) -> Bounds:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


def area(bounds: Bounds) -> int:
    return max(bounds[2] - bounds[0], 0) * max(bounds[3] - bounds[1], 0)


def enclosing(boxes: Iterable[Bounds | Item]) -> Bounds:
    lefts, tops, rights, bottoms, *_ = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def damage(before: Frame | None, after: Frame) -> list[Bounds]:
    """A few patches that between them cover every pixel in which the frames may differ."""
    if before is None or (before.bounds, before.ground) != (after.bounds, after.ground):
        return [after.bounds]
    changes = [box for box in _changes(before, after) if box[0] < box[2] and box[1] < box[3]]
    if len(changes) > _MOST_CHANGES:
        return [enclosing(changes)]
    patches: list[Bounds] = []
    for change in changes:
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
    for _, bounds, clip in old_stills ^ new_stills:
        yield overlap(bounds, clip)
    for placement in old_items.keys() | new_items.keys():
        clip, across, down = placement
        changed = _differing(old_items[placement], new_items[placement])
        boxes = [enclosing(changed)] if len(changed) > _MOST_CHANGES else changed
        for box in boxes:
            yield overlap((box[0] + across, box[1] + down, box[2] + across, box[3] + down), clip)


def _sorted_out(
    frame: Frame,
) -> tuple[set[tuple[Hashable, Bounds, Bounds]], defaultdict[Placement, list[Item]]]:
    stills = set()
    items: defaultdict[Placement, list[Item]] = defaultdict(list)
    for part in frame.parts:
        if isinstance(part, Still):
            stills.add((part.key, part.area, part.clip))
        else:
            items[part.placement] += part.items
    return stills, items


def _differing(old: list[Item], new: list[Item]) -> list[Item]:
    """The items that came, went, or changed their place in the order of painting."""
    if old == new:
        return []
    start, shorter = 0, min(len(old), len(new))
    while start < shorter and old[start] == new[start]:
        start += 1
    end = 0
    while end < shorter - start and old[~end] == new[~end]:
        end += 1
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    common = set(old).intersection(new)
    changed, kept = [], []
    for items in old, new:
        changed += [item for item in items if item not in common]
        kept.append([item for item in items if item in common])
    return changed if kept[0] == kept[1] else old + new

"""The drawing calls. Lengths are in points, y grows downward, and angles are clockwise radians.

A screen draws all of itself for every frame. The canvas only lists the shapes; the renderer
compares the list with the last one and repaints the patches that differ.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, TypeAlias, TypeVarTuple

from hashigane_app.play.geometry import Rect

from .atlas import Atlas
from .color import Color
from .frame import INSTANCE, Batch, Bounds, Frame, Item, Kind, Placement, Still, enclosing, overlap
from .typeface import Font, advance

Align: TypeAlias = Literal["left", "center", "right"]
Point: TypeAlias = tuple[float, float]
# What `Canvas.record` kept. It can be replayed while the canvas's `epoch` stays the same.
Shapes: TypeAlias = Item | None
_Four: TypeAlias = tuple[float, float, float, float]

_ALIGNMENT: dict[Align, float] = {"left": 0.0, "center": 0.5, "right": 1.0}
# Below this size in pixels, whole-pixel letter spacing looks uneven.
_FINE_TEXT = 26
_LARGEST_GLYPH = 400
# A box whose plain middle has more pixels than this is drawn as a rim and a middle.
_WORTH_SPLITTING = 80 * 80
_RECORDINGS = 512
_pack = INSTANCE.pack
_Arguments = TypeVarTuple("_Arguments")


class Kept:
    """What `Canvas.keep` drew last, and what it was drawn from."""

    def __init__(self) -> None:
        self.key: object = None
        self.parts: list[Batch | Still] = []


class Canvas:
    _frame: Frame
    _placement: Placement
    _items: list[Item]

    def __init__(self) -> None:
        self._atlas = Atlas()
        self.scale = 1.0
        """Pixels to the point."""
        self.epoch = 0
        """Changes whenever recorded shapes go stale."""
        self._run = lru_cache(maxsize=512)(self._set_run)
        self._recording = lru_cache(maxsize=_RECORDINGS)(self.record)
        self._stills: dict[Hashable, Frame] = {}
        self._open(Frame(1, 1, Color(0, 0, 0)))

    def compose(
        self, width: int, height: int, scale: float, ground: Color, draw: Callable[[Canvas], None]
    ) -> Frame:
        """The frame, of this size in pixels, that `draw` makes."""
        if scale != self.scale:
            self.scale = scale
            self.forget_glyphs()
        self._open(Frame(width, height, ground))
        draw(self)
        if self._atlas.overflowed:
            self.forget_glyphs()
            self._open(Frame(width, height, ground))
            draw(self)
        parts = self._frame.parts
        self._stills = {part.key: part.frame for part in parts if isinstance(part, Still)}
        self._frame.new_bitmaps = self._atlas.new_bitmaps
        return self._frame

    def forget_glyphs(self) -> None:
        self._atlas.clear()
        self._run.cache_clear()
        self._recording.cache_clear()
        self.epoch += 1

    def snap(self, length: float) -> float:
        """The nearest length that is a whole number of pixels."""
        return round(length * self.scale) / self.scale

    # Shapes

    def rect(
        self,
        rect: Rect,
        fill: Color | None = None,
        *,
        radius: float = 0,
        stroke: Color | None = None,
        width: float = 1,
    ) -> None:
        """A box with its edges on whole pixels. The stroke lies inside them."""
        box = self._box(rect)
        radius = min(radius * self.scale, box[2], box[3])
        if fill is not None:
            self._shape(Kind.BOX, box, fill, radius)
        if stroke is not None:
            self._shape(Kind.BOX, box, stroke, radius, max(round(width * self.scale), 1))

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        fill: Color | None = None,
        *,
        stroke: Color | None = None,
        width: float = 1,
    ) -> None:
        """A disc. The stroke lies inside the radius."""
        scale = self.scale
        radius *= scale
        box = x * scale, y * scale, radius, radius
        if fill is not None:
            self._shape(Kind.BOX, box, fill, radius)
        if stroke is not None:
            self._shape(Kind.BOX, box, stroke, radius, width * scale)

    def arc(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        width: float = 1,
        *,
        start: float = 0,
        sweep: float = math.tau,
        dashes: int = 0,
    ) -> None:
        """Part of a ring centred on the radius, from 12 o'clock; `dashes` is per full turn."""
        scale = self.scale
        outer = (radius + width / 2) * scale
        axis = math.sin(start), -math.cos(start)
        box = x * scale, y * scale, outer, outer
        # A whole ring is a stroked box, which is far cheaper to paint.
        kind = Kind.ARC if dashes or sweep < math.tau else Kind.BOX
        self._shape(kind, box, color, outer, width * scale, axis, (sweep, dashes))

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: Color,
        width: float = 1,
        *,
        cap: Literal["round", "butt"] = "round",
        dash: tuple[float, float] | None = None,
    ) -> None:
        """A line at any angle. `dash` is the length of a dash and of a gap."""
        scale = self.scale
        length = math.hypot(x2 - x1, y2 - y1)
        axis = ((x2 - x1) / length, (y2 - y1) / length) if length else (1.0, 0.0)
        half_width = width * scale / 2
        reach = length * scale / 2 + (0 if cap == "butt" else half_width)
        box = (x1 + x2) * scale / 2, (y1 + y2) * scale / 2, reach, half_width
        radius = half_width if cap == "round" else 0
        if dash is None:
            self._shape(Kind.BOX, box, color, radius, 0, axis)
        else:
            self._shape(
                Kind.DASHES, box, color, radius, 0, axis, (dash[0] * scale, dash[1] * scale)
            )

    def triangle(self, a: Point, b: Point, c: Point, color: Color) -> None:
        scale = self.scale
        ax, ay, bx, by, cx, cy = (length * scale for length in (*a, *b, *c))
        turn = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
        if not turn:
            return
        if turn < 0:
            bx, by, cx, cy = cx, cy, bx, by
        left, right = int(min(ax, bx, cx)) - 1, int(max(ax, bx, cx)) + 2
        top, bottom = int(min(ay, by, cy)) - 1, int(max(ay, by, cy)) + 2
        quad = left - ax, top - ay, right - ax, bottom - ay
        box, form = (ax, ay, bx - ax, by - ay), (1, 0, cx - ax, cy - ay)
        instance = _pack(*quad, *box, *form, Kind.TRIANGLE, 0, 0, 0, *color)
        self._items.append((left, top, right, bottom, instance))

    def hatch(self, rect: Rect, color: Color, *, spacing: float, width: float) -> None:
        """Stripes in a box. They run on unbroken into a neighbouring box with the same stripes."""
        box, scale = self._box(rect), self.scale
        self._shape(
            Kind.HATCH, box, color, 0, width * scale, pattern=(spacing * scale, -math.pi / 4)
        )

    def shadow(self, rect: Rect, color: Color, *, radius: float = 0, blur: float = 8) -> None:
        """A box whose edge fades out over `blur` to either side."""
        if color.alpha:
            box, softness = self._box(rect), blur * self.scale
            radius = min(radius * self.scale + softness, box[2], box[3])
            self._shape(Kind.BOX, box, color, radius, softness=softness)

    def text(
        self, text: str, x: float, y: float, font: Font, color: Color, *, align: Align = "left"
    ) -> None:
        """One line, with the middle of its capitals and digits at `y`."""
        scale = self.scale
        if align != "left":
            x -= font.width(text) * _ALIGNMENT[align]
        run = self._run(text, round(x * scale * 3), round(y * scale * 2), font, color)
        if run is not None:
            self._items.append(run)

    def paragraph(
        self, text: str, rect: Rect, font: Font, color: Color, *, align: Align = "left"
    ) -> float:
        """Wraps a text from the top of the box, and returns the height that it took."""
        lines = font.wrap(text, rect.width)
        x = rect.x + rect.width * _ALIGNMENT[align]
        for number, line in enumerate(lines):
            self.text(line, x, rect.y + (number + 0.5) * font.line_height, font, color, align=align)
        return len(lines) * font.line_height

    # Grouping

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        clip, across, down = self._placement
        with self._placed(Placement(overlap(clip, self._bounds(rect)), across, down)):
            yield

    @contextmanager
    def shifted(self, across: float, down: float) -> Iterator[None]:
        """Moves what is drawn or replayed inside, by whole pixels."""
        clip, x, y = self._placement
        x, y = x + round(across * self.scale), y + round(down * self.scale)
        with self._placed(Placement(clip, x, y)):
            yield

    def record(self, draw: Callable[[*_Arguments], None], *arguments: *_Arguments) -> Shapes:
        """Keeps shapes and text for `replay` instead of drawing them. It cannot hold a clip."""
        outside = self._items
        items = self._items = []
        try:
            draw(*arguments)
        finally:
            self._items = outside
        if len(items) < 2:
            return items[0] if items else None
        lefts, tops, rights, bottoms, instances = zip(*items, strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms), b"".join(instances)

    def replay(self, recordings: Iterable[Shapes]) -> None:
        self._items += filter(None, recordings)

    def repeat(self, draw: Callable[[*_Arguments], None], *arguments: *_Arguments) -> None:
        """Draws what depends on the arguments alone, from a recording if it was drawn of late."""
        if shapes := self._recording(draw, *arguments):
            self._items.append(shapes)

    def keep(self, kept: Kept, key: object, draw: Callable[[], None]) -> None:
        """Calls `draw` only if the key has changed, and otherwise repeats what it drew."""
        placement, parts = self._placement, self._frame.parts
        key, first = (key, placement, self.epoch), len(parts)
        if key == kept.key:
            parts += kept.parts
        else:
            self._place(placement)
            draw()
            kept.key, kept.parts = key, parts[first:]
        self._place(placement)

    def cached(self, key: Hashable, rect: Rect, ground: Color, draw: Callable[[], None]) -> None:
        """An opaque picture that `draw` paints once, and again only if the key or box changes."""
        left, top, right, bottom = area = self._bounds(rect)
        if right <= left or bottom <= top:
            return
        key = key, rect, ground, self.epoch
        outside, placement = self._frame, self._placement
        frame = self._stills.get(key)
        if frame is None:
            frame = self._frame = Frame(right - left, bottom - top, ground)
            self._place(Placement(frame.bounds, placement.across - left, placement.down - top))
            draw()
            self._frame = outside
        outside.parts.append(Still(key, area, placement.clip, frame))
        self._place(placement)

    def _open(self, frame: Frame) -> None:
        self._frame = frame
        self._place(Placement(frame.bounds, 0, 0))

    def _place(self, placement: Placement) -> None:
        batch = Batch(placement, [])
        self._frame.parts.append(batch)
        self._placement, self._items = placement, batch.items

    @contextmanager
    def _placed(self, placement: Placement) -> Iterator[None]:
        outside = self._placement
        self._place(placement)
        yield
        self._place(outside)

    def _pixels(self, rect: Rect) -> Bounds:
        x, y, width, height = rect
        scale = self.scale
        return (
            round(x * scale),
            round(y * scale),
            round((x + width) * scale),
            round((y + height) * scale),
        )

    def _bounds(self, rect: Rect) -> Bounds:
        left, top, right, bottom = self._pixels(rect)
        _, across, down = self._placement
        return left + across, top + down, right + across, bottom + down

    def _box(self, rect: Rect) -> _Four:
        """The centre and half-sizes of a rectangle in pixels. A hairline keeps one pixel."""
        left, top, right, bottom = self._pixels(rect)
        half_width = max(right - left, rect[2] > 0) / 2
        half_height = max(bottom - top, rect[3] > 0) / 2
        return left + half_width, top + half_height, half_width, half_height

    def _shape(
        self,
        kind: Kind,
        box: _Four,
        color: Color,
        radius: float,
        stroke: float = 0,
        axis: Point = (1.0, 0.0),
        pattern: Point = (0, 0),
        softness: float = 0,
    ) -> None:
        x, y, half_width, half_height = box
        if half_width <= 0 or half_height <= 0:
            return
        w, h = half_width + softness + 1, half_height + softness + 1
        numbers = (*box, *axis, radius, stroke, kind, *pattern, softness, *color)
        # Filling is what a software renderer pays for, so a large middle is spared the shader.
        rim = radius * 0.3 + stroke + softness + 1
        inner_w, inner_h = half_width - rim, half_height - rim
        if (
            inner_w > 0
            and 4 * inner_w * inner_h > _WORTH_SPLITTING
            and kind in (Kind.BOX, Kind.ARC)
        ):
            instances = (
                _pack(-w, -h, w, -inner_h, *numbers)
                + _pack(-w, inner_h, w, h, *numbers)
                + _pack(-w, -inner_h, -inner_w, inner_h, *numbers)
                + _pack(inner_w, -inner_h, w, inner_h, *numbers)
            )
            if not stroke:
                middle = -inner_w, -inner_h, inner_w, inner_h
                instances += _pack(*middle, *numbers[:8], Kind.FLAT, 0, 0, 0, *color)
        else:
            instances = _pack(-w, -h, w, h, *numbers)
        if axis[1]:
            cos, sin = abs(axis[0]), abs(axis[1])
            w, h = w * cos + h * sin, w * sin + h * cos
        self._items.append(
            (int(x - w) - 1, int(y - h) - 1, int(x + w) + 1, int(y + h) + 1, instances)
        )

    def _set_run(
        self, text: str, thirds: int, halves: int, font: Font, color: Color
    ) -> Item | None:
        """The glyphs of a line that starts at `thirds` of a pixel across and `halves` down."""
        em = font.size * self.scale
        pixels = min(max(round(em), 1), _LARGEST_GLYPH)
        phases = 3 if pixels < _FINE_TEXT else 1
        pen, baseline = thirds / 3, round((halves + font.cap_height * self.scale) / 2)
        quads, instances = [], []
        for character in text:
            x, phase = divmod(round(pen * phases), phases)
            glyph = self._atlas.glyph(font.weight, character, pixels, phase / phases)
            pen += (advance(font.weight, character) + font.tracking) * em
            left, top, width, height, sheet_x, sheet_y = glyph
            if width:
                x, y = x + left, baseline + top
                quads.append((x, y, x + width, y + height))
                box = x, y, sheet_x, sheet_y
                instances.append(
                    _pack(0, 0, width, height, *box, 1, 0, 0, 0, Kind.GLYPH, 0, 0, 0, *color)
                )
        return (*enclosing(quads), b"".join(instances)) if quads else None

"""The game's seal: a carpenter's square, and an island with its bridges in the angle."""

from hashigane_app.draw.shapes import Canvas, Color, Rect

SEAL_RED = Color.hex("b93a22")
_SEAL_WHITE = Color.hex("fff8ec")

# On a square of 32: the corners' radius; each line's ends, width and colour; the ring likewise.
_CORNER = 6.5
_LINES: list[tuple[float, float, float, float, float, Color]] = [
    (8.5, 6, 8.5, 26, 5, _SEAL_WHITE),
    (6, 23.5, 26, 23.5, 5, _SEAL_WHITE),
    *((x, 24, x, 26.5, 0.8, SEAL_RED) for x in (14, 17, 20, 23)),
    *((5.5, y, 8, y, 0.8, SEAL_RED) for y in (9, 12, 15, 18)),
    *((10.5, y, 17, y, 1.3, _SEAL_WHITE) for y in (9.5, 12.5)),
    (21, 15, 21, 21.5, 1.3, _SEAL_WHITE),
]
_RING = 21, 11, 5, 2


def draw_emblem(canvas: Canvas, rect: Rect) -> None:
    unit = rect.width / 32
    canvas.rect(rect, SEAL_RED, radius=_CORNER * unit)
    for x1, y1, x2, y2, width, color in _LINES:
        ends = rect.x + x1 * unit, rect.y + y1 * unit, rect.x + x2 * unit, rect.y + y2 * unit
        canvas.line(*ends, color, width * unit, cap="butt")
    x, y, radius, width = (number * unit for number in _RING)
    canvas.circle(rect.x + x, rect.y + y, radius, stroke=_SEAL_WHITE, width=width)


def emblem_svg() -> str:
    def named(color: Color) -> str:
        return "#" + bytes(color[:3]).hex()

    x, y, radius, width = _RING
    elements = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-1 -1 34 34">',
        f'<rect width="32" height="32" rx="{_CORNER}" fill="{named(SEAL_RED)}"/>',
        *(
            f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{named(color)}" stroke-width="{weight}"/>'
            for x1, y1, x2, y2, weight, color in _LINES
        ),
        # A canvas strokes inside the radius, and SVG astride it.
        f'<circle cx="{x}" cy="{y}" r="{radius - width / 2}" fill="none"'
        f' stroke="{named(_SEAL_WHITE)}" stroke-width="{width}"/>',
    ]
    return "\n".join([*elements, "</svg>\n"])

"""Makes people's words safe to set, and fits them into the room that there is."""

import re
from bisect import bisect_right
from dataclasses import replace

from hashigane_app.draw.paper.canvas import SMALLEST_TYPE, Align, Canvas, Type

# More characters than any line can show, so that measuring an endless id stays quick.
_LONGEST_LINE = 400
# Control characters, lone surrogates, what XML forbids, and overrides of the writing direction.
_UNSETTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")
_LINE_BREAKS = re.compile("[\t\n\r\u2028\u2029]+")


def settable(text: str) -> str:
    r"""The text on one line, with whatever would act rather than show spelled out, as in \x1b."""
    return _UNSETTABLE.sub(lambda found: ascii(found[0])[1:-1], _LINE_BREAKS.sub(" ", text)).strip()


def line_width(canvas: Canvas, text: str, style: Type) -> float:
    return canvas.measure(text[:_LONGEST_LINE], style)


def fit_line(
    canvas: Canvas, x: float, y: float, text: str, style: Type, room: float, align: Align = "start"
) -> None:
    """Draws one line no wider than `room`: smaller if it must be, and only then cut short."""
    width = line_width(canvas, text, style)
    if width > room:
        style = replace(style, size=max(SMALLEST_TYPE, style.size * room / width * 0.999))
    if len(text) <= _LONGEST_LINE and canvas.measure(text, style) <= room:
        canvas.text(x, y, text, style, align)
    else:
        kept = _longest_start(canvas, text, style, room - canvas.measure("…", style))
        canvas.text(x, y, text[:kept] + "…", style, align, whole=text)


def wrap(canvas: Canvas, text: str, style: Type, room: float, most: int = 99) -> list[str]:
    """Breaks at spaces, or anywhere in a script that has none. Line `most` takes all the rest."""
    lines: list[str] = []
    while len(lines) + 1 < most and (end := _longest_start(canvas, text, style, room)) < len(text):
        space = text.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        lines.append(text[:end])
        text = text[end:].lstrip()
    return [*lines, text]


def _longest_start(canvas: Canvas, text: str, style: Type, room: float) -> int:
    lengths = range(1, min(len(text), _LONGEST_LINE) + 1)
    return max(1, bisect_right(lengths, room, key=lambda end: canvas.measure(text[:end], style)))

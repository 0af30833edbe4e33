"""On every screen, text has enough contrast in every theme, and none is cut off at 200%."""

import inspect
import os
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pytest

from tests.app.gui import gallery
from tests.app.gui.harness import Game, render
from tests.app.gui.look.light import contrast

# isort: split
from hashigane_app.draw.boards.pen import Pen
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import BODY
from hashigane_app.gui.widgets import Panel, Widget
from hashigane_app.play.settings import ThemeName

SOLID = bytes(255 * (coverage >= 128) for coverage in range(256))
BLANK = bytes(256)
PAGES = 5


@pytest.fixture(scope="module", params=gallery.SCENES)
def shown(request, tmp_path_factory):
    game = Game(tmp_path_factory.mktemp("data"), size=(800, 600))
    gallery.show(game, request.param)
    # What a dialog has dimmed is not there to be read.
    game.app.in_view = lambda: game.app.screens[-1:]
    yield game
    game.close()


def least_contrast(game):
    """Of each pixel of each letter, against what is drawn there without the letter."""
    game.app.canvas.forget_glyphs()
    frame = game.step()
    bitmaps, pictures = list(frame.new_bitmaps), []
    for table in SOLID, BLANK:
        frame.new_bitmaps[:] = [
            (x, y, bitmap._replace(coverage=bitmap.coverage.translate(table)))
            for x, y, bitmap in bitmaps
        ]
        pictures.append(np.asarray(render(frame)))
    lettered, bare = pictures
    differs = lettered != bare
    places = np.nonzero(differs[..., 0] | differs[..., 1] | differs[..., 2])
    ratios = contrast(lettered[places], bare[places])
    # The smoothed edge of a badge that covers a letter gives a few pixels of odd colours.
    colors = lettered[places] @ [65536, 256, 1]
    _, kinds, counts = np.unique(colors, return_inverse=True, return_counts=True)
    ratios[counts[kinds] < 8] = np.inf
    worst = ratios.argmin()
    return ratios[worst], (int(places[1][worst]), int(places[0][worst]))


def test_contrast(shown):
    for theme in ThemeName:
        shown.app.change_settings(theme=theme, text_scale=1)
        ratio, place = least_contrast(shown)
        assert ratio >= 4.5, f"{theme}, at {place}"


class Line(NamedTuple):
    """A line of text as it was drawn, in points on the screen."""

    text: str
    box: Rect
    clip: Rect
    widget: Widget | None
    panel: Panel | None


def lines_drawn(game):
    """All but the board's own numbers, which zoom and pan with it."""
    lines, canvas = [], game.app.canvas

    def note(text, x, y, font, color, *, align="left"):
        callers, frame = [], inspect.currentframe()
        while frame := frame.f_back:
            callers.append(frame.f_locals.get("self"))
        pen, widget, panel = (
            next((caller for caller in callers if isinstance(caller, kind)), None)
            for kind in (Pen, Widget, Panel)
        )
        if text and not pen:
            (left, top, right, bottom), _, down = canvas._placement
            clip = Rect(*(n / canvas.scale for n in (left, top, right - left, bottom - top)))
            width = font.width(text)
            x += width * {"left": 0.5, "center": 0, "right": -0.5}[align]
            box = Rect.around(x, y + down / canvas.scale, width, font.size)
            lines.append(Line(text, box, clip, widget, panel))
        Canvas.text(canvas, text, x, y, font, color, align=align)

    canvas.text = note
    canvas.forget_glyphs()
    game.step()
    del canvas.text
    return lines


def faults_in(lines):
    for text, box, clip, widget, panel in lines:
        # What is cut by the end of a list comes into view when it is scrolled.
        above, below = (panel.scroll.offset, panel.scroll.limit) if panel else (0, 0)
        room = Rect(clip.x, clip.y - above, clip.width, clip.height + below)
        if not is_within(box, room):
            yield f"{text!r} is cut off"
        if widget and not is_within(box.moved(0, above), widget.rect):
            yield f"{text!r} runs out of its {type(widget).__name__}"
        whole = getattr(widget, "text", text)
        if text.endswith("…") and not whole.endswith("…"):
            yield f"{text!r} is shortened"
        elif text in set(".,:;"):
            pass  # it follows the tag of a letter
        elif text in whole and not set(text.split()) <= set(whole.split()) and os.sep not in whole:
            yield f"{text!r} breaks a word"
    in_sight = [line for line in lines if is_within(line.box, line.clip) and line.panel]
    loose = [line for line in lines if not line.panel and line.clip == lines[-1].clip]
    for group in in_sight, loose:
        for first, second in combinations(group, 2):
            if overlap(first.box, second.box):
                yield f"{first.text!r} runs into {second.text!r}"


def is_within(inner, outer):
    outer = outer.inset(-0.6)
    return outer.contains(inner.x, inner.y) and outer.contains(inner.right, inner.bottom)


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def test_a_row_or_a_column_keeps_its_number_on_its_line():
    text = "The island at row 10, column 12 is full."
    for width in range(80, 200):
        lines = BODY.wrap(text, width)
        assert all(any(part in line for line in lines) for part in ("row 10", "column 12"))
        assert " ".join(lines) == text


@pytest.mark.parametrize("mark", "/\\")
def test_a_long_path_breaks_between_its_names(mark):
    names = [f"{name}{mark}" for name in ("Users", "Margarethe", "AppData", "Local", "Hashigane")]
    lines = BODY.wrap("".join(names), BODY.width(names[1]) + 12)
    assert list(lines) == names


def test_nothing_is_cut_off_at_double_size(shown):
    shown.app.change_settings(text_scale=2)
    assert shown.app.scale == 2
    lines = lines_drawn(shown)
    assert lines
    faults = set(faults_in(lines))
    for scroll in {line.panel.scroll for line in lines if line.panel and line.panel.scroll.limit}:
        assert scroll.view.height >= 60, "too low a slit to read through"
        step = max(scroll.view.height, scroll.limit / PAGES)
        for offset in np.arange(0, scroll.limit + step, step):
            scroll.to(float(offset))
            faults.update(faults_in(lines_drawn(shown)))
    assert not faults

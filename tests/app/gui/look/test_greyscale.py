"""Any two states differ in marks of light and dark, and not only in hue."""

from dataclasses import replace
from itertools import combinations

import pytest

from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.view import Sketch
from tests.app.gui.harness import Game, render
from tests.app.gui.look.light import contrast

# isort: split
from hashigane_app.draw.boards import BoardPainter, Scene, viewport_in
from hashigane_app.draw.boards.scene import BLANK
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import PLAIN_THEMES
from hashigane_app.gui.widgets import Button, Choice, ListItem, Toggle
from hashigane_app.gui.widgets.base import DrawState
from hashigane_app.play import layout
from hashigane_app.play.settings import ThemeName
from hashigane_app.play.view import NOTE, Focus, HintStage, HintView, Reach

# So many pixels must differ by the contrast that WCAG asks of graphics.
PIXELS, CONTRAST = 6, 3
CELL = 2, 2
GRIDS = {
    "hashi": ((0,) * 5, (0,) * 5, (0, 0, 2, 0, 2), (0,) * 5, (0,) * 5),
    "sashikazune": ((0,) * 5, (0,) * 5, (0, 0, 2, 0, 0), (0,) * 5, (0,) * 5),
}


def board(**position):
    return {"board": replace(BLANK, **position)}


def hint(**details):
    return {"hint": HintView(HintStage.WHY, "", "", **details)}


def shared_states(edge):
    return {
        "bare": {},
        "drawn": board(values={edge: 1}),
        "note": board(values={edge: NOTE}),
        "drawn on trial": board(values={edge: 1}, trial={edge}),
        "erased on trial": board(trial={edge}),
        "mistake": board(values={edge: 1}) | {"mistakes": {edge}},
        "in the way": board(values={edge: 1}) | {"obstacles": (edge,)},
        "hinted move": hint(sketches=(Sketch(edge, 1, is_drawn=True, is_fresh=True),)),
        "hinted cell": hint(cells=(CELL,)),
        "cursor": {"focus": Focus(CELL, cursor_shown=True)},
        "selection": {"focus": Focus(CELL, cursor_shown=True, selection=CELL)},
        "broken rule": board(fault_cells={CELL: "any"}),
    }


LANE = 2, 2, 2, 4
SUPPOSED_DOUBLE = hint(sketches=(Sketch(LANE, 2, is_drawn=True, is_supposed=True),))
STATES = {
    "hashi": shared_states(LANE)
    | {
        "double": board(values={LANE: 2}),
        "two supposed": SUPPOSED_DOUBLE,
        "a second supposed": board(values={LANE: 1}) | SUPPOSED_DOUBLE,
        "satisfied": board(satisfied={CELL}),
        "locked": board(satisfied={CELL}, locked={CELL}),
        "cut off": board(fault_cells={CELL: "disconnected"}),
        "frozen": board(values={LANE: 1}, frozen={LANE}),
        "frozen empty": board(frozen={LANE}),
        "open lane": {"focus": Focus(CELL, reach=(Reach(LANE, False),))},
        "blocked lane": {"focus": Focus(CELL, reach=(Reach(LANE, True),))},
    },
    "sashikazune": shared_states((2, 2, 2, 3))
    | {"valid block": board(tints=dict.fromkeys([(2, 2), (2, 3), (3, 3)], 0))},
}


def pictures_of(drawings, size, ground):
    Game._rendered_last = None
    return {name: render(Canvas().compose(*size, 1, ground, draw)) for name, draw in drawings}


def alike(pictures):
    return [
        f"{first} and {second}"
        for first, second in combinations(pictures, 2)
        if (contrast(pictures[first], pictures[second]) >= CONTRAST).sum() < PIXELS
    ]


@pytest.mark.parametrize("side", [148, 320], ids=["small cells", "large cells"])
@pytest.mark.parametrize("theme_name", ThemeName)
@pytest.mark.parametrize("genre", STATES)
def test_states_of_a_board(genre, theme_name, side):
    theme, sheet = GENRE_PARTS[genre].view.themes[theme_name], Rect(0, 0, side, side)
    placed = layout.Layout(5, 5)
    placed.resize(layout.Rect(*viewport_in(sheet)))

    def drawing(state):
        scene = Scene(genre, GRIDS[genre], **state)
        return lambda canvas: BoardPainter(GENRE_PARTS[genre].view.renderer).draw(
            canvas, sheet, placed, scene, theme
        )

    drawings = ((name, drawing(state)) for name, state in STATES[genre].items())
    assert not alike(pictures_of(drawings, (side, side), theme.paper))


THEMES = {(name, None): theme for name, theme in PLAIN_THEMES.items()} | {
    (name, genre): theme
    for genre, parts in GENRE_PARTS.items()
    for name, theme in parts.view.themes.items()
}


@pytest.mark.parametrize("theme", THEMES.values(), ids=map(str, THEMES))
def test_states_of_widgets(theme):
    def drawing(widget, is_focused):
        widget.place(Rect(10, 10, 280, widget.measure(280)))
        look = DrawState(theme, theme.paper, Rect(0, 0, 300, 70), widget if is_focused else None)
        return lambda canvas: widget.draw(canvas, look)

    options = {1: "One", 2: "Two"}
    widgets = {
        "button": Button("Notes", print),
        "selected button": Button("Notes", print, selected=True),
        "disabled button": Button("Notes", None),
        "line": ListItem("Notes", print),
        "on": Toggle("Sound", True, print),
        "off": Toggle("Sound", False, print),
        "first": Choice("Size", options, 1, print),
        "second": Choice("Size", options, 2, print),
    }
    drawings = [
        (f"{name}{', focused' * is_focused}", drawing(widget, is_focused))
        for name, widget in widgets.items()
        for is_focused in (False, True)
    ]
    assert not alike(pictures_of(drawings, (300, 70), theme.paper))

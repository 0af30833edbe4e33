"""One page of a hint on the board: its cells, its letters, and what it has proved or supposed."""

from __future__ import annotations

from collections import ChainMap
from typing import TYPE_CHECKING

from hashigane_app.play.notes import most_in
from hashigane_app.play.view import NOTE

from ..shapes import Font, Rect
from .signs import badge_radius, highlight, middle_of, strike

if TYPE_CHECKING:
    from collections.abc import Mapping

    from hashigane._core import Edge
    from hashigane_app.play.notes import Place
    from hashigane_app.play.view import HintView, Sketch

    from .renderer import BoardRenderer
    from .scene import Scene


def draw_under_marks(renderer: BoardRenderer, hint: HintView, scene: Scene) -> None:
    inks = renderer.inks
    at_fault = hint.culprits or (hint.cells if hint.is_mistake and not hint.sketches else ())
    renderer.spotlight([cell for cell in hint.cells if cell not in at_fault], inks.hint)
    renderer.spotlight(at_fault, inks.danger)
    if scene.lit:
        renderer.spotlight((scene.lit,), inks.focus)
    for sketch in hint.sketches:
        if sketch.is_fresh and len(sketch.place) == 4:
            highlight(renderer, sketch.place, inks.hint)
    if hint.wrong and len(hint.wrong) == 4:
        highlight(renderer, hint.wrong, inks.danger)


def draw_over_marks(renderer: BoardRenderer, hint: HintView, scene: Scene) -> None:
    values, inks = scene.board.values, renderer.inks
    for sketch in hint.hidden:
        edge = sketch.place
        if len(edge) == 4:
            renderer.sketch(edge, values.get(edge, 0), inks.sheet)
            renderer.sketch(edge, sketch.mark, inks.ink)
    hidden = {each.place: each.mark for each in hint.hidden}
    for sketch in hint.sketches:
        _draw_mark(renderer, sketch, scene, hidden)
    for place, _, note, _, is_supposed, _ in hint.sketches:
        color = inks.trial if is_supposed else inks.hint
        if note and len(place) == 4 and not most_in(note):
            renderer.sketch(place, NOTE, color, dashed=is_supposed)
        elif note:
            renderer.note(place, note, marks_around(place, hint, values), color, dashed=is_supposed)


def marks_around(place: Place, hint: HintView, values: Mapping[Edge, int]) -> Mapping[Edge, int]:
    """As the page has them. New marks do not hide a cell's note, which is their reason."""
    sketched = {
        each.place: each.mark
        for each in (*hint.hidden, *hint.sketches)
        if len(each.place) == 4 and not (each.is_fresh and len(place) == 2)
    }
    return ChainMap(sketched, values)  # type: ignore[arg-type]


def draw_over_clues(renderer: BoardRenderer, hint: HintView, scene: Scene) -> None:
    inks, pen = renderer.inks, renderer.pen
    for sketch in hint.sketches:
        if (
            sketch.is_fresh
            and _is_missing(sketch, scene)
            and not (sketch.is_supposed or sketch.note)
        ):
            point = middle_of(renderer, sketch.place)
            pen.badge(point, badge_radius(renderer) * 0.8, inks.sheet, inks.hint, "+")
    if hint.wrong and hint.is_struck:
        strike(renderer, hint.wrong)


def draw_letters(renderer: BoardRenderer, hint: HintView, scene: Scene) -> None:
    """Last of all, since the cursor has a corner just where its cell's letter is."""
    inks, pen = renderer.inks, renderer.pen
    for letter, cell in hint.letters:
        is_lit = cell == scene.lit
        side = min(max(renderer.size * 0.32, 14), 30) * (1.3 if is_lit else 1)
        # On a small cell it moves outward, to leave the clue in sight.
        outward = max(renderer.size * 0.31, renderer.clue_reach * 0.42 + side / 2)
        x, y = pen.centre(cell)
        tag = Rect.around(x - outward, y - outward, side, side)
        renderer.canvas.rect(tag.inset(-1.5), inks.sheet, radius=side * 0.3)
        renderer.canvas.rect(tag, inks.focus if is_lit else inks.ink, radius=side * 0.22)
        pen.write(letter, tag.centre, Font(side * 0.8, "bold"), inks.sheet)


def _is_missing(sketch: Sketch, scene: Scene) -> bool:
    """The player may have drawn it since."""
    edge = sketch.place
    return sketch.is_drawn and len(edge) == 4 and scene.board.values.get(edge, 0) != sketch.mark


def _draw_mark(
    renderer: BoardRenderer, sketch: Sketch, scene: Scene, hidden: Mapping[Place, int]
) -> None:
    """A mark that is there already is painted out, or it would seem to add to the new one."""
    edge, inks = sketch.place, renderer.inks
    if len(edge) == 4 and _is_missing(sketch, scene):
        renderer.sketch(edge, scene.board.values.get(edge, 0), inks.sheet)
        color = inks.trial if sketch.is_supposed else inks.hint
        held = hidden.get(edge, scene.board.values.get(edge, 0))
        renderer.sketch_more(edge, held, sketch.mark, color, dashed=sketch.is_supposed)

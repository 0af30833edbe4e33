"""What is pointed out on a board of any genre: hints, mistakes, the hold ring and points."""

from __future__ import annotations

from collections import Counter
from math import tau
from typing import TYPE_CHECKING

from ..motion import ease_out
from ..shapes import Font, Rect
from ..theme import STRONG
from .layers import Layer
from .pen import toward

if TYPE_CHECKING:
    from hashigane import Step
    from hashigane._core import Cell, Edge
    from hashigane_app.play.view import HintView, Ring

    from ..shapes import Color
    from .animation import Tally
    from .layers import Layers
    from .pen import Point
    from .renderer import BoardRenderer
    from .scene import Scene


def draw_scene(renderer: BoardRenderer, layers: Layers, scene: Scene) -> None:
    """The recorded position, with each overlay at its height among the layers."""
    inks, hint, focus = renderer.inks, scene.hint, scene.focus
    layers.replay(Layer.GROUND)
    if scene.inspection:
        layers.spotlight(scene.inspection.cells, inks.focus, dashed=True)
    if hint:
        renderer.spotlight(hint.cells, inks.danger if hint.is_mistake else inks.hint)
    renderer.spotlight(layers.in_sight(scene.survey.conflict), inks.danger)
    renderer.spotlight(scene.survey.proposed, inks.hint, dashed=True)
    if focus:
        renderer.focus(focus, scene)
    for edge in (*scene.mistakes, *scene.obstacles):
        _highlight(renderer, edge, inks.danger)
    for move in hint.moves if hint else ():
        _highlight(renderer, move.edge, inks.danger if hint and hint.is_mistake else inks.hint)
    layers.replay(Layer.EDGES)
    for preview in focus.previews if focus else ():
        renderer.preview(preview, scene)
    if hint:
        _suppositions(renderer, hint, scene)
        _moves(renderer, hint, scene)
    layers.replay(Layer.CLUES)
    for edge in scene.mistakes:
        _strike(renderer, renderer.span(edge).middle)
    for edge in set(scene.obstacles).difference(scene.mistakes):
        renderer.pen.badge(
            renderer.span(edge).middle, _badge_radius(renderer), inks.danger, inks.sheet, "!"
        )
    for cell in layers.in_sight(scene.survey.conflict):
        renderer.pen.badge(
            _shoulder(renderer, cell), _badge_radius(renderer), inks.danger, inks.sheet, "!"
        )
    for cell, sign in scene.survey.proposed.items():
        renderer.pen.badge(
            _shoulder(renderer, cell), _badge_radius(renderer), inks.hint, inks.sheet, sign
        )
    if scene.inspection:
        renderer.inspect(
            scene.inspection._replace(edges=tuple(layers.in_sight(scene.inspection.edges)))
        )
    if hint:
        _number_chain(renderer, hint)


def draw_ring(renderer: BoardRenderer, ring: Ring, now: float, viewport: Rect) -> None:
    """The hold for an auto-complete, under a label with its cost."""
    canvas, inks = renderer.canvas, renderer.inks
    x, y = renderer.pen.centre(ring.cell)
    width = renderer.pen.weight(0.11, 4)
    radius = renderer.clue_reach + width * 1.2
    canvas.arc(x, y, radius, inks.sheet, width * 1.6)
    canvas.arc(x, y, radius, inks.focus.fade(0.25), width)
    canvas.arc(x, y, radius, inks.focus, width, sweep=tau * ring.progress(now))

    lines = STRONG.wrap(ring.cost, min(viewport.width - 32, 400))
    breadth, height = max(map(STRONG.width, lines)) + 24, len(lines) * STRONG.line_height + 12
    clearance = radius + width + 8
    above = y - clearance - height >= viewport.y
    left = max(viewport.x + 4, min(x - breadth / 2, viewport.right - breadth - 4))
    label = Rect(left, y - clearance - height if above else y + clearance, breadth, height)
    base, tip = (label.bottom - 1, label.bottom + 7) if above else (label.y + 1, label.y - 7)
    canvas.rect(label, inks.ink, radius=7)
    canvas.triangle((x - 8, base), (x + 8, base), (x, tip), inks.ink)
    canvas.paragraph("\n".join(lines), label.inset(0, 6), STRONG, inks.sheet, align="center")


def draw_tally(renderer: BoardRenderer, tally: Tally, now: float, viewport: Rect) -> None:
    progress, inks = tally.progress(now), renderer.inks
    opacity = min(progress * 8, (1 - progress) * 4, 1)
    text = f"{tally.amount:+}".replace("-", "−")
    font = Font(min(max(renderer.size * 0.32, 15), 26), "bold")
    x, y = renderer.pen.centre(tally.cell)
    rise = renderer.clue_reach + font.size * (0.5 + 1.1 * ease_out(progress))
    y += -rise if y - renderer.clue_reach - font.size * 2.4 > viewport.y else rise
    label = Rect.around(x, y, font.width(text) + font.size, font.size * 1.45)
    fill = inks.good if tally.amount > 0 else inks.danger
    renderer.canvas.rect(label, fill.fade(opacity), radius=font.size)
    renderer.canvas.text(text, x, y, font, inks.sheet.fade(opacity), align="center")


def _badge_radius(renderer: BoardRenderer) -> float:
    return max(renderer.size * 0.135, 7 * renderer.pen.pixel)


def _shoulder(renderer: BoardRenderer, cell: Cell, turns: int = 0) -> Point:
    """A cell's top left corner, or the one so many quarter turns further."""
    return toward(renderer.pen.centre(cell), (turns - 0.5) * tau / 4, renderer.size * 0.44)


def _highlight(renderer: BoardRenderer, edge: Edge, color: Color) -> None:
    start, end = renderer.span(edge)
    width = renderer.pen.weight(renderer.highlight_breadth, 8)
    box = Rect(*start, end[0] - start[0], end[1] - start[1]).inset(-width / 2)
    renderer.canvas.rect(box, renderer.wash(color, 0.28), radius=width / 2)


def _strike(renderer: BoardRenderer, point: Point) -> None:
    radius = _badge_radius(renderer)
    renderer.pen.badge(point, radius, renderer.inks.danger, renderer.inks.sheet)
    renderer.pen.cross(point, radius * 0.38, radius * 0.26, renderer.inks.sheet)


def _moves(renderer: BoardRenderer, hint: HintView, scene: Scene) -> None:
    for move in hint.moves:
        if hint.is_mistake or move.value < scene.board.values.get(move.edge, 0):
            _strike(renderer, renderer.span(move.edge).middle)
        else:
            _propose(renderer, scene, move.edge, move.value)
            if move.value > 0:
                point, inks = renderer.span(move.edge).middle, renderer.inks
                renderer.pen.badge(point, _badge_radius(renderer), inks.sheet, inks.hint, "+")


def chain_of(hint: HintView) -> tuple[Step, ...]:
    """The what-if that the hint's last supposing step follows to its contradiction."""
    return next((step.chain for step in reversed(hint.steps) if step.chain), ())


def _propose(
    renderer: BoardRenderer, scene: Scene, edge: Edge, value: int, *, dashed: bool = False
) -> None:
    """A mark that is there already is painted out, or it would seem to add to the new one."""
    if 0 < (held := scene.board.values.get(edge, 0)) < value:
        renderer.sketch(edge, held, renderer.inks.sheet)
    renderer.sketch(edge, value, renderer.inks.hint, dashed=dashed)


def _suppositions(renderer: BoardRenderer, hint: HintView, scene: Scene) -> None:
    bounds = (bound for link in chain_of(hint) for bound in link.sets)
    supposed = {(r1, c1, r2, c2): least for r1, c1, r2, c2, least, *_ in bounds if least}
    for edge, least in supposed.items():
        if least > scene.board.values.get(edge, 0):
            _propose(renderer, scene, edge, least, dashed=True)


def _number_chain(renderer: BoardRenderer, hint: HintView) -> None:
    """Numbers the what-if's steps as the panel does. Those about one cell go round its corners."""
    chain, inks = chain_of(hint), renderer.inks
    taken: Counter[Cell] = Counter()
    for number, link in enumerate(chain, 1):
        for cell in link.cells[:1]:
            color = inks.danger if number == len(chain) else inks.hint
            point = _shoulder(renderer, cell, taken[cell])
            renderer.pen.badge(point, _badge_radius(renderer) * 1.1, color, inks.sheet, str(number))
            taken[cell] += 1

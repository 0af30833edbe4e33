"""What is pointed out on a board of any genre: hints, mistakes, the hold ring and points."""

from __future__ import annotations

from collections import Counter
from math import tau
from typing import TYPE_CHECKING

from hashigane_app.draw.motion import ease_out
from hashigane_app.draw.shapes import Font, Rect
from hashigane_app.draw.theme import STRONG

from .layers import Layer
from .pen import toward

if TYPE_CHECKING:
    from hashigane import Step
    from hashigane._terms import Cell, Edge
    from hashigane_app.draw.shapes import Color
    from hashigane_app.play.view import HintView, Ring

    from .animation import Tally
    from .layers import Layers
    from .look import Look
    from .pen import Point
    from .scene import Scene


def draw_scene(look: Look, layers: Layers, scene: Scene) -> None:
    """The recorded position, with each overlay at its height among the layers."""
    inks, hint, focus = look.inks, scene.hint, scene.focus
    layers.replay(Layer.GROUND)
    if scene.inspection:
        layers.spotlight(scene.inspection.cells, inks.focus, dashed=True)
    if hint:
        look.spotlight(hint.cells, inks.danger if hint.is_mistake else inks.hint)
    look.spotlight(layers.in_sight(scene.survey.conflict), inks.danger)
    look.spotlight(scene.survey.proposed, inks.hint, dashed=True)
    if focus:
        look.focus(focus, scene)
    for edge in (*scene.mistakes, *scene.obstacles):
        _highlight(look, edge, inks.danger)
    for move in hint.moves if hint else ():
        _highlight(look, move.edge, inks.danger if hint and hint.is_mistake else inks.hint)
    layers.replay(Layer.EDGES)
    for preview in focus.previews if focus else ():
        look.preview(preview, scene)
    if hint:
        _suppositions(look, hint, scene)
        _moves(look, hint, scene)
    layers.replay(Layer.CLUES)
    for edge in scene.mistakes:
        _strike(look, look.span(edge).middle)
    for edge in set(scene.obstacles).difference(scene.mistakes):
        look.pen.badge(look.span(edge).middle, _badge_radius(look), inks.danger, inks.sheet, "!")
    for cell in layers.in_sight(scene.survey.conflict):
        look.pen.badge(_shoulder(look, cell), _badge_radius(look), inks.danger, inks.sheet, "!")
    for cell, sign in scene.survey.proposed.items():
        look.pen.badge(_shoulder(look, cell), _badge_radius(look), inks.hint, inks.sheet, sign)
    if scene.inspection:
        look.inspect(
            scene.inspection._replace(edges=tuple(layers.in_sight(scene.inspection.edges)))
        )
    if hint:
        _number_chain(look, hint)


def draw_ring(look: Look, ring: Ring, now: float, viewport: Rect) -> None:
    """The hold for an auto-complete, under a label with its cost."""
    canvas, inks = look.canvas, look.inks
    x, y = look.pen.centre(ring.cell)
    width = look.pen.weight(0.11, 4)
    radius = look.clue_reach + width * 1.2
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


def draw_tally(look: Look, tally: Tally, now: float, viewport: Rect) -> None:
    progress, inks = tally.progress(now), look.inks
    opacity = min(progress * 8, (1 - progress) * 4, 1)
    text = f"{tally.amount:+}".replace("-", "−")
    font = Font(min(max(look.size * 0.32, 15), 26), "bold")
    x, y = look.pen.centre(tally.cell)
    rise = look.clue_reach + font.size * (0.5 + 1.1 * ease_out(progress))
    y += -rise if y - look.clue_reach - font.size * 2.4 > viewport.y else rise
    label = Rect.around(x, y, font.width(text) + font.size, font.size * 1.45)
    fill = inks.good if tally.amount > 0 else inks.danger
    look.canvas.rect(label, fill.fade(opacity), radius=font.size)
    look.canvas.text(text, x, y, font, inks.sheet.fade(opacity), align="center")


def _badge_radius(look: Look) -> float:
    return max(look.size * 0.135, 7 * look.pen.pixel)


def _shoulder(look: Look, cell: Cell, turns: int = 0) -> Point:
    """A cell's top left corner, or the one so many quarter turns further."""
    return toward(look.pen.centre(cell), (turns - 0.5) * tau / 4, look.size * 0.44)


def _highlight(look: Look, edge: Edge, color: Color) -> None:
    start, end = look.span(edge)
    width = look.pen.weight(look.highlight_breadth, 8)
    box = Rect(*start, end[0] - start[0], end[1] - start[1]).inset(-width / 2)
    look.canvas.rect(box, look.wash(color, 0.28), radius=width / 2)


def _strike(look: Look, point: Point) -> None:
    radius = _badge_radius(look)
    look.pen.badge(point, radius, look.inks.danger, look.inks.sheet)
    look.pen.cross(point, radius * 0.38, radius * 0.26, look.inks.sheet)


def _moves(look: Look, hint: HintView, scene: Scene) -> None:
    for move in hint.moves:
        if hint.is_mistake or move.value < scene.board.values.get(move.edge, 0):
            _strike(look, look.span(move.edge).middle)
        else:
            _propose(look, scene, move.edge, move.value)
            if move.value > 0:
                point, inks = look.span(move.edge).middle, look.inks
                look.pen.badge(point, _badge_radius(look), inks.sheet, inks.hint, "+")


def chain_of(hint: HintView) -> tuple[Step, ...]:
    """The what-if that the hint's last supposing step follows to its contradiction."""
    return next((step.chain for step in reversed(hint.steps) if step.chain), ())


def _propose(look: Look, scene: Scene, edge: Edge, value: int, *, dashed: bool = False) -> None:
    """A bridge that is there already is painted out: beside two more it would make three."""
    if 0 < (held := scene.board.values.get(edge, 0)) < value:
        look.sketch(edge, held, look.inks.sheet)
    look.sketch(edge, value, look.inks.hint, dashed=dashed)


def _suppositions(look: Look, hint: HintView, scene: Scene) -> None:
    bounds = (bound for link in chain_of(hint) for bound in link.sets)
    supposed = {(r1, c1, r2, c2): least for r1, c1, r2, c2, least, *_ in bounds if least}
    for edge, least in supposed.items():
        if least > scene.board.values.get(edge, 0):
            _propose(look, scene, edge, least, dashed=True)


def _number_chain(look: Look, hint: HintView) -> None:
    """Numbers the what-if's steps as the panel does. Those about one cell go round its corners."""
    chain, inks = chain_of(hint), look.inks
    taken: Counter[Cell] = Counter()
    for number, link in enumerate(chain, 1):
        for cell in link.cells[:1]:
            color = inks.danger if number == len(chain) else inks.hint
            point = _shoulder(look, cell, taken[cell])
            look.pen.badge(point, _badge_radius(look) * 1.1, color, inks.sheet, str(number))
            taken[cell] += 1

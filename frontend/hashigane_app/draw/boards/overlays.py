"""What is pointed out on a board of any genre: hints, mistakes, the hold ring and points."""

from __future__ import annotations

from math import tau
from typing import TYPE_CHECKING

from ..motion import ease_out
from ..shapes import Font, Rect
from ..theme import STRONG
from . import hints
from .layers import Layer
from .signs import badge_radius, highlight, shoulder, strike

if TYPE_CHECKING:
    from hashigane_app.play.view import Ring

    from .animation import Tally
    from .layers import Layers
    from .renderer import BoardRenderer
    from .scene import Scene


def draw_scene(renderer: BoardRenderer, layers: Layers, scene: Scene) -> None:
    """The recorded position, with each overlay at its height among the layers."""
    inks, hint, focus = renderer.inks, scene.hint, scene.focus
    layers.replay(Layer.GROUND)
    if scene.inspection:
        layers.spotlight(scene.inspection.cells, inks.focus, dashed=True)
    if hint:
        hints.draw_under_marks(renderer, hint, scene)
    renderer.spotlight(layers.in_sight(scene.draft_view.conflict), inks.danger)
    renderer.spotlight(scene.draft_view.proposed, inks.hint, dashed=True)
    if focus:
        renderer.focus(focus, scene)
    for place in (*scene.mistakes, *scene.obstacles):
        if len(place) == 4:
            highlight(renderer, place, inks.danger)
    layers.replay(Layer.EDGES)
    layers.replay(Layer.NOTES)
    for preview in focus.previews if focus else ():
        renderer.preview(preview, scene)
    if hint:
        hints.draw_over_marks(renderer, hint, scene)
    layers.replay(Layer.CLUES)
    for place in scene.mistakes:
        strike(renderer, place)
    for edge in set(scene.obstacles).difference(scene.mistakes):
        renderer.pen.badge(
            renderer.span(edge).middle, badge_radius(renderer), inks.danger, inks.sheet, "!"
        )
    for cell in layers.in_sight(scene.draft_view.conflict):
        renderer.pen.badge(
            shoulder(renderer, cell), badge_radius(renderer), inks.danger, inks.sheet, "!"
        )
    for cell, sign in scene.draft_view.proposed.items():
        renderer.pen.badge(
            shoulder(renderer, cell), badge_radius(renderer), inks.hint, inks.sheet, sign
        )
    if scene.inspection:
        renderer.inspect(
            scene.inspection._replace(edges=tuple(layers.in_sight(scene.inspection.edges)))
        )
    if hint:
        hints.draw_over_clues(renderer, hint, scene)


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

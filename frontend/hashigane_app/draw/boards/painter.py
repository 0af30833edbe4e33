"""Draws a live board: zoomed, scrolled and animated."""

from math import ceil, floor

from hashigane._core import Cell, Edge, Rows
from hashigane_app.play.layout import Layout
from hashigane_app.play.view import Changes, Cue, Effect

from ..motion import ease_out
from ..shapes import Canvas, Rect
from ..theme import Theme
from .animation import Animations, Element
from .hints import draw_letters
from .layers import Layers
from .lighting import Lighting, draw_retraced
from .overlays import draw_ring, draw_scene, draw_tally
from .overview import Overview
from .pen import Pen, Point
from .renderer import BoardRenderer, Region
from .scene import DraftView, Scene

_GLIDE_SECONDS = 0.09


def viewport_in(sheet: Rect) -> Rect:
    """The part of a sheet to lay the board out in. The rest is its frame."""
    return sheet.inset(round(min(max(min(sheet.width, sheet.height) * 0.04, 12), 44)))


class BoardPainter:
    def __init__(self, renderer_type: type[BoardRenderer]) -> None:
        self._renderer_type = renderer_type
        self._animations = Animations()
        self._lighting, self._overview = Lighting(), Overview()
        self._changed: set[Element] = set()
        self._effects: list[Effect] = []
        self._draft_view = DraftView()
        self._satisfied: set[Cell] | None = None
        self._values: dict[Edge, int] = {}
        # What the layers were recorded for, and a token for the picture that lies under them.
        self._key: object = None
        self._layers: Layers | None = None
        self._scenery = object()
        # The cursor's last step: where from and to, and when.
        self._glide: tuple[Cell, Cell, float] | None = None

    def note(self, changes: Changes, *, animate: bool) -> None:
        """Learns where the next scene's position differs from the last one's."""
        self._changed |= changes.edges | changes.cells
        if animate:
            self._effects += changes.effects

    def draw(
        self,
        canvas: Canvas,
        sheet: Rect,
        layout: Layout,
        scene: Scene,
        theme: Theme,
        now: float = 0,
        *,
        glide: bool = False,
    ) -> bool:
        """Draws a board that is laid out in `viewport_in(sheet)`. Tells whether it is in motion."""
        layers = self._layers_for(canvas, scene, theme, layout.cell_size)
        renderer = layers.renderer
        self._follow(scene.draft_view)
        sheet = Rect(*map(canvas.snap, sheet))
        across, down = map(canvas.snap, layout.origin)
        viewport = Rect(*map(canvas.snap, layout.viewport)).moved(-across, -down)
        region = _region(renderer, viewport)
        self._animate(renderer, scene, region, now)
        changed, self._changed = self._changed, set()
        if changed or self._satisfied is None:
            changed.update(self._restyled_edges(renderer, scene, changed))
        layers.update(scene, region, changed, self._animations.advance(now))

        def draw_sheet() -> None:
            with canvas.shifted(across, down):
                with canvas.clip(viewport):
                    renderer.backdrop(region)
                    (renderer.guides if scene.is_draft else renderer.ornament)(viewport, region)
                renderer.frame(sheet.moved(-across, -down), viewport, region)

        canvas.cached((self._scenery, layout.placement), sheet, renderer.inks.sheet, draw_sheet)
        gliding = waiting = False
        with canvas.shifted(across, down), canvas.clip(viewport):
            if not scene.is_draft:
                waiting = self._lighting.draw(renderer, scene, viewport, region, now)
            draw_scene(renderer, layers, scene)
            draw_retraced(renderer, layers.in_sight(scene.focus.retraced if scene.focus else ()))
            if scene.focus and scene.focus.cursor_shown:
                point = self._cursor_point(renderer, scene.focus.cursor, now if glide else None)
                gliding = point != renderer.pen.centre(scene.focus.cursor)
                renderer.cursor(point, on_selection=scene.focus.cursor == scene.focus.selection)
            if scene.hint:
                draw_letters(renderer, scene.hint, scene)
            if scene.ring:
                draw_ring(renderer, scene.ring, now, viewport)
            for tally in self._animations.tallies:
                draw_tally(renderer, tally, now, viewport)
        for vertical, track, thumb in layout.scroll_bars():
            # Drawn thinner than it is to the pointer, so that it clears the last row and column.
            outward, inks = (2, 0) if vertical else (0, 2), renderer.inks
            for bar, color in (track, inks.sheet.mix(inks.pencil, 0.18)), (thumb, inks.pencil):
                canvas.rect(bar.inset(3.5).moved(*outward), color, radius=4)
        self._overview.draw(canvas, layout, scene, renderer.inks, changed)
        return gliding or waiting or bool(self._animations or scene.ring)

    def _layers_for(self, canvas: Canvas, scene: Scene, theme: Theme, cell_size: float) -> Layers:
        """The layers so far, if they still serve. Most of a draft's outlast an edit."""
        options = scene.show_faults, scene.show_remaining, scene.recedes, scene.is_draft
        key = canvas.epoch, theme, cell_size, options
        layers = self._layers if key == self._key else None
        if layers and layers.renderer.grid == scene.grid:
            return layers
        renderer = self._renderer_type(Pen(canvas, cell_size), scene.grid, theme)
        if layers and scene.is_draft and layers.renderer.proportions == renderer.proportions:
            self._changed.update(_differing_cells(layers.renderer.grid, renderer.grid))
            if layers.renderer.scenery != renderer.scenery:
                self._scenery = object()
            layers.renderer = renderer
            return layers
        self._key, self._layers, self._scenery = key, Layers(renderer), object()
        return self._layers

    def _restyled_edges(
        self, renderer: BoardRenderer, scene: Scene, changed: set[Element]
    ) -> list[Edge]:
        """Those of the cells that have become satisfied, or ceased to be."""
        satisfied = scene.board.satisfied
        if self._satisfied is None:
            self._satisfied = set(satisfied)
        known = self._satisfied
        turned = [at for at in changed if len(at) == 2 and (at in satisfied) != (at in known)]
        known.symmetric_difference_update(turned)
        return [edge for cell in turned for edge in renderer.edges_styled_by(cell)]

    def _follow(self, draft_view: DraftView) -> None:
        if draft_view is not self._draft_view:
            old, self._draft_view = self._draft_view, draft_view
            self._changed.update(edge for edge, _ in old.forced.items() ^ draft_view.forced.items())
            self._changed.update(old.undecided ^ draft_view.undecided)

    def _animate(self, renderer: BoardRenderer, scene: Scene, region: Region, now: float) -> None:
        for effect in self._effects:
            if effect.cue is Cue.FINISH:
                distances = renderer.sweep(effect.origin or (0, 0), scene).items()
                self._animations.sweep({at: far for at, far in distances if region.meets(at)}, now)
            else:
                self._animations.start(effect, now, self._values)
        self._effects.clear()
        if not self._values:
            self._values = dict(scene.board.values)
        for element in self._changed:
            if len(element) == 4:
                self._values[element] = scene.board.values.get(element, 0)

    def _cursor_point(self, renderer: BoardRenderer, cursor: Cell, now: float | None) -> Point:
        target = renderer.pen.centre(cursor)
        if now is None or self._glide is None:
            self._glide = cursor, cursor, 0
            return target
        if self._glide[1] != cursor:
            self._glide = self._glide[1], cursor, now
        left = 1 - ease_out(min((now - self._glide[2]) / _GLIDE_SECONDS, 1))
        x, y = renderer.pen.centre(self._glide[0])
        return target[0] + (x - target[0]) * left, target[1] + (y - target[1]) * left


def _region(renderer: BoardRenderer, viewport: Rect) -> Region:
    def lines(low: float, high: float, count: int) -> range:
        return range(
            max(floor(low / renderer.size) - 1, 0), min(ceil(high / renderer.size) + 1, count)
        )

    return Region(
        lines(viewport.y, viewport.bottom, renderer.rows),
        lines(viewport.x, viewport.right, renderer.columns),
    )


def _differing_cells(old: Rows, new: Rows) -> list[Cell]:
    return [
        (row, column)
        for row, (old_clues, new_clues) in enumerate(zip(old, new, strict=True))
        if old_clues != new_clues
        for column, clue in enumerate(new_clues)
        if clue != old_clues[column]
    ]

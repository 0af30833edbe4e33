"""The position as recorded shapes, so that a move draws only what it changed."""

from collections.abc import Collection, Iterable, Mapping
from enum import IntEnum
from typing import TypeVar

from hashigane._core import Cell
from hashigane_app.play.notes import cells_of

from ..shapes import Color, Kept, Shapes
from .animation import Element, Moving
from .renderer import BoardRenderer, Region
from .scene import Scene

Shown = TypeVar("Shown", bound="Element")


class Layer(IntEnum):
    GROUND = 0
    EDGES = 1
    NOTES = 2
    CLUES = 3


class Layers:
    def __init__(self, renderer: BoardRenderer) -> None:
        self.renderer = renderer
        self._region: Region | None = None
        self._shapes: list[dict[Element, Shapes]] = [{} for _ in Layer]
        self._spotlit = Kept()

    def update(
        self,
        scene: Scene,
        region: Region,
        changed: Iterable[Element] = (),
        moving: Mapping[Element, Moving] | None = None,
    ) -> None:
        """Records what has changed, is moving or has come into sight, and forgets the rest."""
        moving = moving or {}
        stale = {*changed, *moving}
        if notes := scene.board.notes:
            # A cell's note leaves out what the marks beside it say.
            stale.update([cell for each in stale for cell in cells_of(each) if cell in notes])
        if region != self._region:
            known, self._region = self._region, region
            self._shapes = [
                {element: shapes for element, shapes in layer.items() if region.meets(element)}
                for layer in self._shapes
            ]
            shown = _elements(scene, region)
            stale.update(element for element in shown if not (known and known.meets(element)))
        for element in sorted(filter(region.meets, stale)):
            self._record(element, scene, moving.get(element, {}))

    def in_sight(self, elements: Iterable[Shown]) -> list[Shown]:
        return list(filter(self._region.meets, elements)) if self._region else []

    def spotlight(self, cells: Collection[Cell], color: Color, *, dashed: bool = False) -> None:
        """An inspected region may be the whole of a huge board, so its shapes are kept."""
        renderer = self.renderer
        renderer.canvas.keep(
            self._spotlit,
            (cells, self._region, color, dashed),
            lambda: renderer.spotlight(self.in_sight(cells), color, dashed=dashed),
        )

    def replay(self, layer: Layer) -> None:
        self.renderer.canvas.replay(self._shapes[layer].values())

    def _record(self, element: Element, scene: Scene, moving: Moving) -> None:
        renderer, board = self.renderer, scene.board
        record, (ground, edges, notes, clues) = renderer.canvas.record, self._shapes
        notes.pop(element, None)
        if element in board.notes and not (element in board.tints or element in board.frozen):
            note, pencil = board.notes[element], renderer.inks.pencil
            notes[element] = record(renderer.note, element, note, board.values, pencil)
        if len(element) == 4:
            edges[element] = record(renderer.edge, element, scene, moving)
            return
        ground[element] = record(renderer.ground, element, scene, moving)
        if scene.grid[element[0]][element[1]]:
            clues[element] = record(renderer.clue, element, scene, moving)
        else:
            clues.pop(element, None)


def _elements(scene: Scene, region: Region) -> list[Element]:
    board, draft_view = scene.board, scene.draft_view
    clues = [(row, column) for row, column in region.cells() if scene.grid[row][column]]
    edges = [*board.values, *board.frozen, *board.trial, *draft_view.forced, *draft_view.undecided]
    return [*clues, *board.tints, *board.fault_cells, *board.notes, *edges]

"""The position as recorded shapes, so that a move draws only what it changed."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping

    from ..paint import Shapes
    from .animation import Element, Moving
    from .look import Look, Region
    from .scene import Scene


class Layer(IntEnum):
    GROUND = 0
    EDGES = 1
    CLUES = 2


class Layers:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._region: Region | None = None
        self._shapes: list[dict[Element, Shapes]] = [{} for _ in Layer]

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

    def replay(self, layer: Layer) -> None:
        self._look.canvas.replay(*self._shapes[layer].values())

    def _record(self, element: Element, scene: Scene, moving: Moving) -> None:
        look = self._look
        if len(element) == 4:
            with look.canvas.record() as shapes:
                look.edge(element, scene, moving)
            self._shapes[Layer.EDGES][element] = shapes
            return
        with look.canvas.record() as shapes:
            look.ground(element, scene, moving)
        self._shapes[Layer.GROUND][element] = shapes
        if scene.grid[element[0]][element[1]]:
            with look.canvas.record() as shapes:
                look.clue(element, scene, moving)
            self._shapes[Layer.CLUES][element] = shapes


def _elements(scene: Scene, region: Region) -> list[Element]:
    board, survey = scene.board, scene.survey
    clues = [(row, column) for row, column in region.cells() if scene.grid[row][column]]
    edges = [*board.values, *board.frozen, *board.trial, *survey.forced, *survey.undecided]
    return [*clues, *board.tints, *board.fault_cells, *edges]

"""A board as a still picture, for thumbnails and the help."""

from collections.abc import Mapping
from dataclasses import replace

from hashigane import Puzzle
from hashigane._core import Edge
from hashigane_app.draw.boards.layers import Layers
from hashigane_app.draw.boards.overlays import draw_scene
from hashigane_app.draw.boards.pen import Pen
from hashigane_app.draw.boards.renderer import Region
from hashigane_app.draw.boards.scene import Scene
from hashigane_app.draw.shapes import Canvas, Rect
from hashigane_app.draw.theme import Theme
from hashigane_app.play.game import Game
from hashigane_app.play.ports import NoJournal

from . import GENRE_PARTS

_MARGIN = 0.35  # cells


def draw_picture(canvas: Canvas, rect: Rect, scene: Scene, theme: Theme, radius: float = 0) -> None:
    """Fills a box with the genre's sheet and fits the scene into it. It can be recorded."""
    scene = replace(scene, recedes=False)
    rows, columns = len(scene.grid), len(scene.grid[0])
    room = rect.inset(min(rect.width, rect.height) * 0.03)
    size = min(room.width / (columns + 2 * _MARGIN), room.height / (rows + 2 * _MARGIN))
    grid = Rect.around(*rect.centre, columns * size, rows * size)
    renderer = GENRE_PARTS[scene.genre].view.renderer(
        Pen(canvas, size, (grid.x, grid.y)), scene.grid, theme
    )
    region = Region(range(rows), range(columns))
    layers = Layers(renderer)
    layers.update(scene, region)
    canvas.rect(rect, renderer.inks.sheet, radius=radius)
    renderer.backdrop(region)
    draw_scene(renderer, layers, scene)


def picture_scene(puzzle: Puzzle, values: Mapping[Edge, int]) -> Scene:
    """A position as the game would show it, with its finished parts and its broken rules."""
    game = Game(NoJournal(puzzle, GENRE_PARTS[puzzle.genre].play), now=lambda: 0)
    game.commit(*game.move_to(values.items()))
    return Scene(puzzle.genre, puzzle.grid, game.board)

"""How long the editor takes from an edit to a frame that has the verdict."""

import gc
import time
from contextlib import closing
from functools import cache
from random import Random
from statistics import median, quantiles

import pytest

from hashigane import Verdict, generate
from hashigane_app.play.editor.draft import ClueGrid
from tests.app.gui.harness import Game, open_gl_context, renderer

# isort: split
from pyglet import gl

GENRES = ["sashikazune", "hashi"]
SIDE = 25


class LiveGame(Game):
    """Paints each frame, by the real clock: the editor draws differently if a verdict is late."""

    def now(self):
        return time.monotonic()

    def step(self, seconds=0.0):
        frame = super().step(seconds)
        renderer().render(frame)
        gl.glFinish()
        return frame


@cache
def finished_grids(genre):
    grades = ("easy", "medium", "hard", "expert")
    return [ClueGrid.of(generate(genre, (SIDE, SIDE), grade=grade, seed=1)[0]) for grade in grades]


def being_entered(clue_grid, random):
    """The grid as it grows from blank, clue by clue in no order."""
    cells = random.sample(sorted(clue_grid.clues), len(clue_grid.clues))
    return [
        clue_grid.with_clues(dict.fromkeys(cells[count:], 0)) for count in range(1, len(cells), 4)
    ]


def being_changed(clue_grid, random):
    """The finished grid, and copies with one clue erased or altered."""
    cells = random.sample(sorted(clue_grid.clues), 30)
    return [
        clue_grid,
        *(clue_grid.with_clues({cell: random.choice([0, 0, -1, 2, 3])}) for cell in cells),
    ]


def time_a_verdict(game, clue_grid):
    """Until the edit is stored and the engine's thread has answered."""
    editor = game.screen.editor
    start = time.perf_counter()
    editor.edit(clue_grid)
    while not editor.verdict:
        time.sleep(0.0005)
        game.app.jobs.poll()
    assert editor.verdict is not Verdict.TIMEOUT
    return time.perf_counter() - start


def time_a_frame(game, clue_grid):
    """As the window does it: the board is drawn while the engine works."""
    editor = game.screen.editor
    start = time.perf_counter()
    editor.edit(clue_grid)
    game.wait_until(lambda: editor.verdict)
    return time.perf_counter() - start


@pytest.mark.parametrize("edits", [being_entered, being_changed])
@pytest.mark.parametrize("genre", GENRES)
def test_the_verdict_after_an_edit(figure, tmp_path, genre, edits):
    random = Random(1)
    grids = [edited for clue_grid in finished_grids(genre) for edited in edits(clue_grid, random)]
    name = f"Editor, {len(grids)} edits, {SIDE}×{SIDE} {genre} {edits.__name__.replace('_', ' ')}"
    open_gl_context().switch_to()
    with closing(LiveGame(tmp_path, size=(1280, 900))) as game:
        # As the window does once it is up. Or the collector would walk pytest and all these grids.
        gc.freeze()
        game.app.routes.edit(grids[-1].puzzle)
        game.step()
        for what, measure in ("verdict", time_a_verdict), ("frame with it", time_a_frame):
            times = [1000 * measure(game, clue_grid) for clue_grid in grids]
            figure(f"{name}: {what}, median", median(times), "ms", at_most=50)
            figure(f"{name}: {what}, 95th percentile", quantiles(times, n=20)[-1], "ms", at_most=50)
            figure(f"{name}: {what}, slowest", max(times), "ms", at_most=50)
    gc.unfreeze()

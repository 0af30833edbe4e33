"""Plays random moves in the real window: `moves.py PUZZLE_FILE DATA_FOLDER COUNT`.

A move is timed from the mouse button's release until its frame is on the screen, so it includes
checking, storing and drawing, but not the words beside the board, which follow a frame later.
The whole board is in view, and earlier moves are still animating.
Before every tenth move the pointer rests until its network is lit, and that frame is timed apart.
"""

import json
import os
import sys
import time
from array import array
from pathlib import Path
from random import Random

import hashigane
from hashigane._puzzle.puzzle import genre_of
from hashigane_app.draw.boards.lighting import REST_SECONDS
from hashigane_app.gui.launch import launch
from hashigane_app.play.intents import Command

# isort: split
import pyglet
from pyglet import gl
from pyglet.window import mouse

# The time between moves: a fast player's, on the game's clock.
PACE = 0.1


class Player:
    def __init__(self, app, puzzle, count):
        self.app, self.window, self.count = app, app.host, count
        self.clock = app.now()
        app.now = self.window.now = lambda: self.clock
        app.routes.play(puzzle)
        self.session = app.screen.session
        self.edges = sorted(genre_of(puzzle).edges(puzzle))
        self.random = Random(1)
        self.seconds, self.cpu_seconds, self.resident = array("d"), array("d"), []
        self.lighting_seconds = []

    def play(self, _):
        while Command.SHOW_MISTAKES not in self.session.view.available:
            time.sleep(0.01)
            self.draw()
        for _ in range(20):
            self.app.screen.send(Command.ZOOM_OUT)
        self.draw()
        while len(self.seconds) < self.count:
            self.move(self.random.choice(self.edges))
        print(
            json.dumps(
                [list(self.seconds), list(self.cpu_seconds), self.resident, self.lighting_seconds]
            )
        )
        self.window.quit()

    def move(self, edge):
        """Drags from an island to its neighbour, or clicks the two cells beside a wall."""
        start, end = self.pixel(edge[:2]), self.pixel(edge[2:])
        self.window.input.on_mouse_motion(*start, 0, 0)
        self.window.input.on_mouse_press(*start, mouse.LEFT, 0)
        if self.session.view.score:
            self.window.input.on_mouse_drag(*end, 0, 0, mouse.LEFT, 0)
        else:
            self.window.input.on_mouse_release(*start, mouse.LEFT, 0)
            self.window.input.on_mouse_press(*end, mouse.LEFT, 0)
        self.clock += PACE
        self.draw()
        if len(self.seconds) % 10 == 0:
            self.rest()
        before = self.session.view.board
        began, cpu_began = time.perf_counter(), time.process_time()
        self.window.input.on_mouse_release(*end, mouse.LEFT, 0)
        self.draw()
        ended, cpu_ended = time.perf_counter(), time.process_time()
        # A bridge that would cross another is refused, and is no move.
        if self.session.view.board is not before:
            self.seconds.append(ended - began)
            self.cpu_seconds.append(cpu_ended - cpu_began)
            if len(self.seconds) % 100 == 0:
                self.resident.append(resident_bytes())

    def rest(self):
        self.clock += REST_SECONDS * 1.01
        began = time.perf_counter()
        self.draw()
        self.lighting_seconds.append(time.perf_counter() - began)

    def draw(self):
        self.window.step()
        gl.glFinish()

    def pixel(self, cell):
        x, y = self.session.layout.centre_of(cell)
        return round(x * self.app.scale), self.window.height - 1 - round(y * self.app.scale)


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def main(path, folder, count):
    (puzzle,) = hashigane.read(path)

    def begin(app):
        pyglet.clock.schedule_once(Player(app, puzzle, int(count)).play, 0.5)

    launch(folder, begin)


main(*sys.argv[1:])

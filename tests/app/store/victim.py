"""Seeded play that goes on until its process is killed."""

import random
import time
from itertools import count

from hashigane import charts
from hashigane_app.play.intents import Command, Direction, EditSide
from tests.app.store.sitting import Sitting

PAUSE = 0.005


def puzzles():
    """A chart of each genre that is too large to be solved by chance."""
    return {chart.genre: chart for chart in charts()[:264] if chart.width == 10}


def play_a_step(player, rng):
    way, side = rng.choices(list(Direction), k=2)
    commands = [EditSide(side), Command.UNDO, Command.REDO, Command.LOCK]
    player.do(way, *rng.choices(commands, [12, 3, 2, 1]))


def play_until_killed(folder, puzzle, seed, report):
    player, rng = Sitting(folder).play(puzzle), random.Random(seed)
    for steps in count():
        report.send(steps)
        time.sleep(PAUSE)
        play_a_step(player, rng)

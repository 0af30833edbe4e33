"""Kills the real game at random moments of play by keyboard, and looks at what was saved.

    python -m tests.soak.crashes --kills 50

It exits 1 unless the store always opens with every move made more than 0.2 s before the kill, and
with its undo history.
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

from hashigane_app.play.intents import Command, Direction, EditSide
from tests.app.gui.desktop import Desktop, wait_for
from tests.app.play.player import Player
from tests.app.store.victim import puzzles

AT_RISK = 0.2
KEYS = {
    **{way.name.title(): way for way in Direction},
    **{f"shift+{way.name.title()}": EditSide(way) for way in Direction},
    "z": Command.UNDO,
    "y": Command.REDO,
}


def state(attempt):
    return dict(attempt.position.values), attempt.history.depth, attempt.history.can_redo


def age_of_oldest_lost_move(desktop, chart, rng):
    """In seconds; 0 if no move was lost, and None if the store matches no moment of play."""
    desktop.start("play", chart.id)
    saved = wait_for(lambda: desktop.attempt(chart))
    twin = Player(chart, Resumed(saved))
    states, times = [state(saved)], []
    end = time.monotonic() + rng.uniform(0.1, 1.5)
    while time.monotonic() < end:
        key = rng.choice(list(KEYS))
        desktop.xdotool("key", "--delay", 1, key)
        times.append(time.monotonic())
        twin.do(KEYS[key])
        states.append(state(saved))
    time.sleep(rng.uniform(0, 0.03))
    killed = time.monotonic()
    desktop.stop()
    found = state(desktop.attempt(chart))
    kept = max((n for n, played in enumerate(states) if played == found), default=None)
    return None if kept is None else killed - [*times, killed][kept]


class Resumed:
    """A journal that hands out one attempt and saves nothing."""

    def __init__(self, attempt):
        self.open = lambda: attempt

    def write(self, attempt, events):
        pass


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng = random.Random(args.seed)
    boards = list(puzzles().values())
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        ages = [
            age_of_oldest_lost_move(desktop, rng.choice(boards), rng) for _ in range(args.kills)
        ]
        damaged = list(Path(folder).glob("*damaged*"))
    lost = [age for age in ages if age]
    print(
        f"{args.kills} kills: {len(damaged)} damaged stores, {ages.count(None)} wrong positions, "
        f"{len(lost)} lost a move, the oldest made {max(lost, default=0):.3f} s before the kill"
    )
    return int(bool(damaged) or None in ages or max(lost, default=0) > AT_RISK)


if __name__ == "__main__":
    sys.exit(main())

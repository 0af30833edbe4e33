"""Random mouse, key and pad input on every screen: `python -m tests.soak.monkey --seed N`.

It sets out from each scene of the gallery, and restarts the game on the way.
It fails on any exception, and on a board or a record that does not come back as it was left.
"""

import argparse
import os
import sys
import tempfile
import traceback
from contextlib import chdir
from pathlib import Path
from random import Random
from unittest.mock import patch

from tests.app.gui import gallery
from tests.app.gui.hand import answer
from tests.app.gui.harness import Game

# isort: split

from hashigane_app.gui.input.actions import MOVES, Action, ActionEvent, Device, Phase
from hashigane_app.gui.input.bindings import BUTTONS
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.gui.parts.browser import Browser
from hashigane_app.gui.screens.board import BoardScreen
from hashigane_app.gui.widgets import Edit
from hashigane_app.play import gestures
from hashigane_app.play.intents import MouseButton

SIZES = (400, 300), (800, 600), (1100, 760), (1280, 800), (600, 1000)
CLIPBOARDS = "", "no puzzle", "4x3m2:3b2d1c", "3x3m2:2a2c2a2", "3x3m2:3a3c3a3", "3x1m2:1a2"
# More of these, so that a board fills and its hints are read.
_OFTEN = (*MOVES, Action.SELECT, Action.HINT) * 4


class Monkey:
    def __init__(self, game, random):
        self.game, self.app, self.random = game, game.app, random
        self.held, self.buttons = {}, set()

    def act(self):
        random = self.random
        weights = {self.key: 45, self.click: 18, self.widget: 18, self.point: 10, self.other: 9}
        random.choices([*weights], [*weights.values()])[0]()
        # A quick player is ahead of the frames.
        if random.random() < 0.7:
            self.game.step(random.choice((0, 0.02, 0.02, 0.3, 2.1)))
            self.app.await_job(0.002)

    def key(self):
        random, hub = self.random, self.app.input
        device = hub.device = random.choice((Device.KEYBOARD, Device.PAD))
        action = random.choice([*(BUTTONS if device is Device.PAD else Action), *_OFTEN])
        if hub.listener and hub.listener(device, "a" if device is Device.PAD else "q"):
            return
        screen = self.app.screen
        slant = random.choice([None] * 8 + [*MOVES]) if action in MOVES else None
        if slant and (device is not Device.PAD or any(MOVES[slant][:1]) == any(MOVES[action][:1])):
            slant = None
        self.app.on_action(ActionEvent(action, Phase.PRESS, device, slant))
        self.held[action, device] = screen
        for pressed, on in [*self.held.items()]:
            if random.random() < 0.8 and self.held.pop(pressed) and on is self.app.screen:
                self.app.on_action(ActionEvent(pressed[0], Phase.RELEASE, pressed[1]))

    def place(self):
        random, session = self.random, getattr(self.app.screen, "session", None)
        if session and random.random() < 0.8:
            sides = session.puzzle.height, session.puzzle.width
            return session.layout.centre_of([random.randrange(2 * n - 1) / 2 for n in sides])
        return (random.uniform(-5, side + 5) for side in self.app.rect[2:])

    def click(self):
        button = self.random.choice([MouseButton.LEFT] * 4 + [*MouseButton])
        self.game.click_at(*self.place(), button, ctrl=self.random.random() < 0.1)

    def widget(self):
        shown = [panel for panel in self.game.panels() if panel.scroll.view.width]
        if keys := [(p, w) for p in shown for w in p.root.walk() if w.key is not None]:
            panel, widget = self.random.choice(keys)
            panel.scroll.reveal(widget.rect, 0)
            self.game.click_at(*widget.rect.moved(0, -panel.scroll.offset).centre)

    def point(self):
        random = self.random
        button = random.choice([*MouseButton, *self.buttons, MouseButton.LEFT])
        if button not in self.buttons:
            self.game.point(Gesture.PRESS, *self.place(), button)
        for _ in range(random.randrange(4)):
            self.game.point(Gesture.DRAG, *self.place(), button)
        self.buttons.add(button)
        if random.random() < 0.8:
            self.buttons.remove(button)
            self.game.point(Gesture.RELEASE, *self.place(), button)

    def other(self):
        random, game, app = self.random, self.game, self.app
        match random.randrange(8):
            case 0:
                app.resize(*random.choice(SIZES), density=1)
            case 1:
                app.on_focus(False)
                game.step(1)
                app.on_focus(True)
            case 2:
                game.point(Gesture.WHEEL, *self.place(), wheel=random.choice((-3, -1, 1, 3)))
            case 3:
                game.clipboard = random.choice(CLIPBOARDS)
                game.point(Gesture.LEAVE, 0, 0)
            case 4 | 5:
                app.on_text(
                    random.choice([*"0123456789? aé三", *Edit] if app.screen.typing else "?129")
                )
            case _:
                self.play_well()

    def play_well(self):
        """Chance alone would never finish a puzzle."""
        screen = self.app.screen
        if isinstance(screen, BoardScreen) and (game := screen.session._game).solution:
            view = screen.session.view
            if not (view.outcome or view.hidden or view.question) and game.puzzle.width < 16:
                for edge, value in sorted(answer(game.puzzle).items(), key=lambda pair: pair[1]):
                    if game.position.drawn(edge) != value and self.random.random() < 0.9:
                        game.edit(gestures.Edit(((edge, value),)))


def _state(board):
    view, history = board.session.view, board.session._game.history
    marks = dict(view.board.values), dict(view.board.notes), {*view.board.locked}
    undo = history.depth, history.can_redo, view.in_trial
    return (
        marks,
        undo,
        board.session._game.attempt.score,
        view.aided,
        round(board.session.seconds, 2),
    )


def _records(game):
    records = game.app.store.records().items()
    return {puzzle: (r.solved, r.first_time_s, r.first_score, r.aided) for puzzle, r in records}


def _restarted(game):
    boards = [each for each in game.app.screens if isinstance(each, BoardScreen) and each.is_stored]
    left = {each.session.puzzle: _state(each) for each in boards if not each.session.view.outcome}
    records, settings = _records(game), game.app.settings
    game.close()
    game = Game(game.app.folder, size=SIZES[2], sound=settings.sound)
    game.app.start()
    assert _records(game).items() >= records.items()
    assert game.app.settings == settings
    for puzzle, state in left.items():
        game.app.routes.play(puzzle)
        board = next(each for each in game.app.screens if isinstance(each, BoardScreen))
        assert _state(board) == state, (_state(board), state)
    assert not game.app.store.take_notices()
    return game


def wander(home, scene, random, inputs):
    game = Game(Path(tempfile.mkdtemp(dir=home, prefix=".")), size=SIZES[2])
    try:
        gallery.show(game, scene)
        game.app.change_settings(text_scale=random.choice((1.0, 1.0, 1.5, 2.0)))
        for _ in range(2):
            monkey = Monkey(game, random)
            for _ in range(inputs // 2):
                monkey.act()
            game = _restarted(game)
    finally:
        game.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", default=[*gallery.SCENES])
    parser.add_argument("--seed", default="1")
    parser.add_argument("--inputs", type=int, default=400, help="from each scene")
    arguments, visit, failures = parser.parse_args(), Browser.visit, 0
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        home = Path.cwd()

        def stay_at_home(browser, to):
            """Or the monkey would save its files anywhere."""
            visit(browser, to if to.is_relative_to(home) else home)

        with (
            patch.dict(os.environ, HOME=str(home)),
            patch("platformdirs.user_documents_path", lambda: home),
            patch.object(Browser, "visit", stay_at_home),
            # The game survives a fault in another thread, and only prints it.
            patch("traceback.print_exception", wraps=traceback.print_exception) as printed,
        ):
            for scene in arguments.scenes:
                try:
                    wander(home, scene, Random(arguments.seed + scene), arguments.inputs)
                except Exception:
                    failures += 1
                    print(scene, traceback.format_exc(), flush=True)
    failures += printed.call_count
    print(f"{len(arguments.scenes) * arguments.inputs:,} inputs, {failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())

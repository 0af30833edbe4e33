"""A player at the real window, who knows where things are and sees what has been saved."""

from contextlib import closing, contextmanager, suppress

from hashigane import dump
from hashigane_app.gui.screens.board import BoardScreen
from tests.app.gui.desktop import wait_for
from tests.app.gui.hand import answer
from tests.app.gui.harness import Game


def solution_of(puzzle):
    """The walls or bridges on each edge that has any."""
    return {edge: value for edge, value in answer(puzzle).items() if value}


class Twin:
    """A game without a window that gets the same input, and so knows what the window must show."""

    def __init__(self, desktop, game):
        self.desktop, self.game = desktop, game

    def click(self, *keys):
        for key in keys:
            self.desktop.click(*self.game.place_of(key).centre)
            self.game.click(key)

    def press(self, name, action):
        self.desktop.keys(name)
        self.game.press(action)

    def expect_the_same_picture(self, rect=None):
        rect = rect or self.game.app.rect
        box = rect.x, rect.y, rect.right, rect.bottom
        self.game.step(2)
        expected = self.game.screenshot().crop(box).tobytes()
        wait_for(lambda: self.desktop.screenshot().crop(box).tobytes() == expected)
        return expected


class Seat:
    """Places on the board are (row, column), and may have fractions."""

    def __init__(self, desktop, scratch):
        self.desktop, self._scratch = desktop, scratch

    def open(self, puzzle):
        """Runs `hashigane play FILE`."""
        path = self._scratch / "puzzle.jsonl"
        path.write_text(dump(puzzle, "jsonl"))
        self.desktop.start("play", path)
        self.watch(puzzle)

    def watch(self, puzzle):
        """Waits until a puzzle's board is open."""
        self.puzzle = puzzle
        wait_for(lambda: self.attempt)
        with self.rehearsal() as game:
            self._layout = game.open(BoardScreen, puzzle).session.layout
            self._scale = game.app.scale

    @contextmanager
    def rehearsal(self):
        """A game without a window, of the same size, in which to look for a button."""
        with closing(Game(self._scratch / "rehearsal", self.desktop.geometry()[2:])) as game:
            yield game

    @property
    def attempt(self):
        return self.desktop.attempt(self.puzzle)

    def expect(self, values):
        """Waits until this is what has been drawn."""
        with suppress(AssertionError):
            wait_for(lambda: self.attempt.position.values == values)
        drawn = self.attempt.position.values
        assert drawn == values, f"{drawn} is not {values}"

    def pixel(self, place):
        return [self._scale * point for point in self._layout.centre_of(place)]

    def point(self, *places):
        for place in places:
            self.desktop.move(*self.pixel(place))

    def click(self, *places, button=1):
        with self.desktop.at_once():
            for place in places:
                self.desktop.click(*self.pixel(place), button)

    def drag(self, *places, button=1):
        with self.desktop.at_once():
            self.desktop.drag(*map(self.pixel, places), button=button)

    def keys(self, *names):
        with self.desktop.at_once():
            self.desktop.xdotool("key", "--delay", 1, *names)

"""A player's hand on the mouse, and the answers that it plays from."""

from functools import cache

from hashigane import Puzzle, charts, solve
from hashigane._core.board import slot
from hashigane._puzzle.marks import marks_of_solution
from hashigane._puzzle.puzzle import genre_of
from hashigane_app.genres import GENRE_PARTS
from tests.app.gui.harness import Game

# isort: split

from hashigane_app.gui.input.actions import Action
from hashigane_app.gui.input.pointer import Gesture
from hashigane_app.play.intents import Command, MouseButton


def chart(name) -> Puzzle:
    return next(puzzle for puzzle in charts() if puzzle.id == name)


@cache
def answer(puzzle) -> dict:
    """What each wall or lane holds in the solution, in reading order."""
    marks = marks_of_solution(puzzle, solve(puzzle).solution)
    return {edge: marks[slot(puzzle, edge)] for edge in sorted(genre_of(puzzle).edges(puzzle))}


class Hand:
    """The mouse over a board. Places are (row, column), and may have fractions."""

    def __init__(self, game: Game, puzzle: Puzzle):
        self.game, self.puzzle = game, puzzle
        game.app.routes.play(puzzle)
        self.board = game.screen
        self.session = self.board.session
        game.step()

    def wait_for_the_solution(self):
        self.game.wait_until(lambda: Command.SHOW_MISTAKES in self.session.view.available)

    def at(self, place):
        return self.session.layout.centre_of(place)

    def point(self, place, gesture=Gesture.MOVE, button=None):
        self.game.point(gesture, *self.at(place), button)

    def leave(self):
        self.game.point(Gesture.LEAVE, 0, 0)

    def click(self, *places):
        for place in places:
            self.game.click_at(*self.at(place))

    def hold(self, place, seconds):
        self.point(place)
        self.point(place, Gesture.PRESS, MouseButton.LEFT)
        self.game.step(seconds)

    def change(self, edge):
        """Toggles a wall or cycles a lane, by its two cells or a drag between its islands."""
        if not GENRE_PARTS[self.puzzle.genre].play.scoring:
            self.click(edge[:2], edge[2:])
            return
        self.point(edge[:2], Gesture.PRESS, MouseButton.LEFT)
        self.point(edge[2:], Gesture.DRAG, MouseButton.LEFT)
        self.point(edge[2:], Gesture.RELEASE, MouseButton.LEFT)

    def missing(self, last_row=None):
        """A change for each wall or bridge that the position lacks, down to a row."""
        values = self.session.view.board.values
        return [
            edge
            for edge, value in answer(self.puzzle).items()
            if last_row is None or edge[0] <= last_row
            for _ in range(value - values.get(edge, 0))
        ]

    def build(self, last_row=None):
        for edge in self.missing(last_row):
            self.change(edge)

    def ask(self, command):
        """Gives a command, and says yes to whatever it asks."""
        self.board.send(command)
        while self.game.screen is not self.board:
            self.game.press(Action.SELECT)

"""A player without a window, and small puzzles with one solution each."""

from hashigane import Puzzle, parse
from hashigane._core.budget import Budget
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.intents import (
    Answer,
    Arrow,
    Command,
    Direction,
    MouseButton,
    PointerDown,
    PointerMove,
    PointerUp,
)
from hashigane_app.play.session import Session

UP, DOWN, LEFT, RIGHT = Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT


def board(genre, text, **options):
    clue = {".": 0, "?": -1}
    grid = [[clue[c] if c in clue else int(c) for c in row] for row in text.split()]
    return Puzzle(genre, grid, **options)


# A A A B
# A C C B
# D C B B
# D D D D
BLOCKS = board("sashikazune", "..33 21.. 2..1 ...4", id="blocks")
BLOCK_TRACES = (
    ((1, 0), (0, 0), (0, 2)),
    ((0, 3), (2, 3), (2, 2)),
    ((1, 2), (1, 1), (2, 1)),
)

CROSS = board("hashi", "3.3.2 ..... 2...1 ..... ..1..", id="cross")
TOP_LEFT, TOP_RIGHT = (0, 0, 0, 2), (0, 2, 0, 4)
WEST, EAST = (0, 0, 2, 0), (0, 4, 2, 4)
UPRIGHT, ACROSS = (0, 2, 4, 2), (2, 0, 2, 4)
CROSS_SOLUTION = {TOP_LEFT: 1, TOP_RIGHT: 1, WEST: 2, EAST: 1, UPRIGHT: 1}
# With lanes of one to four bridges, and numbers of two digits.
FOURS = parse("7x7m4:8aBaCa5gAa8aAa5g9aBaGa9g1a4a6a1")


def chain(islands):
    """A row of islands whose solution has one bridge on every lane."""
    return board("hashi", ".".join("1" + "2" * (islands - 2) + "1"))


def link(n):
    """The lane of a chain that leads from its nth island to the next."""
    return 0, 2 * n, 0, 2 * n + 2


class SlowRunner:
    """Does no work until it is told to."""

    class Job:
        def __init__(self, run):
            self.run, self.cancelled = run, False

        def cancel(self):
            self.cancelled = True

    def __init__(self):
        self.jobs = []

    def start(self, work, done, failed, timeout=None):
        self.jobs.append(self.Job(lambda fail: failed(fail) if fail else done(work(Budget()))))
        return self.jobs[-1]

    def finish(self, fail=None):
        job = self.jobs.pop(0)
        if not job.cancelled:
            job.run(fail)


class Player:
    """Places are (row, column), and may have fractions: (0, 0.5) is on a grid line."""

    def __init__(self, puzzle, journal=None, runner=None):
        self.now = 1000.0
        self.session = Session(
            puzzle, GENRE_PARTS[puzzle.genre].play, lambda: self.now, journal, runner
        )

    @property
    def view(self):
        return self.session.view

    @property
    def values(self):
        return dict(self.view.board.values)

    @property
    def score(self):
        return self.view.score.points, self.view.score.multiplier

    def do(self, *intents):
        for intent in intents:
            self.session.handle(Arrow(intent) if isinstance(intent, Direction) else intent)

    def wait(self, seconds):
        """Lets time pass, ticking only when the session has asked for it."""
        end = self.now + seconds
        while (due := self.session.next_tick()) is not None and self.now + due <= end:
            self.now += due + 1e-9
            self.session.tick()
        self.now = end

    def cues(self):
        return [effect.cue for effect in self.session.take_changes().effects]

    def pixel(self, place):
        return self.session.layout.centre_of(place)

    def point(self, *places):
        self.do(*(PointerMove(*self.pixel(place)) for place in places))

    def press(self, place, button=MouseButton.LEFT, ctrl=False):
        self.do(PointerDown(*self.pixel(place), button, ctrl))

    def release(self, place, button=MouseButton.LEFT):
        self.do(PointerUp(*self.pixel(place), button))

    def click(self, *places, button=MouseButton.LEFT, ctrl=False, seconds=0.05):
        for place in places:
            self.session.layout.reveal(place)
            self.press(place, button, ctrl)
            self.wait(seconds)
            self.release(place, button)

    def hold(self, place):
        self.click(place, seconds=2.05)

    def drag(self, *places, button=MouseButton.LEFT):
        self.press(places[0], button)
        self.point(*places[1:])
        self.release(places[-1], button)

    def select(self):
        self.do(Command.SELECT_DOWN, Command.SELECT_UP)

    def answer(self, option):
        self.do(Answer(self.view.question.options.index(option)))

    def ask(self, command):
        """Gives a command, and says yes to whatever it asks."""
        self.do(command)
        while self.view.question:
            self.do(Answer(0))

    def build(self, *lanes):
        """Clicks each lane once, next to its first island."""
        for r1, c1, r2, c2 in lanes:
            self.click((r1 + 0.5 * (r2 > r1), c1 + 0.5 * (c2 > c1)))

    def solve_cross(self):
        for lane, bridges in CROSS_SOLUTION.items():
            self.build(*[lane] * ((bridges - self.values.get(lane, 0)) % 3))

    def solve_blocks(self):
        for trace in BLOCK_TRACES:
            self.drag(*trace)

"""The parts that a genre's folder supplies. Each is imported when it is first used."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from random import Random

    from hashigane import Puzzle
    from hashigane._core import Rows
    from hashigane_app.draw.boards.renderer import BoardRenderer
    from hashigane_app.draw.paper.canvas import Canvas as PaperCanvas
    from hashigane_app.draw.paper.figure import Figure
    from hashigane_app.draw.shapes import Canvas, Rect
    from hashigane_app.draw.terminal import TextPainter
    from hashigane_app.draw.theme import Theme
    from hashigane_app.play.course import Lesson
    from hashigane_app.play.demonstration import Script
    from hashigane_app.play.genre import GenrePlay

    from .guide import Guide

T = TypeVar("T")


class Limit(NamedTuple):
    """The limit that a puzzle may set, in words."""

    label: str
    # Those that are offered.
    choices: Sequence[int]
    # Follows a puzzle's size where its limit is not the usual one.
    note: Callable[[int], str]


class Switch(NamedTuple):
    """A setting that only this genre heeds."""

    # The field of Settings.
    name: str
    text: str
    detail: str


class GenreView(NamedTuple):
    """All that the window knows of a genre."""

    renderer: type[BoardRenderer]
    # By their names.
    themes: Mapping[str, Theme]
    # Draws the strip under a page's title.
    ornament: Callable[[Canvas, Rect, Theme], None]
    script: Script
    goal: str
    limit: Limit
    # How many things a grid has that the game counts as satisfied, and what they are called.
    to_satisfy: Callable[[Rows], int]
    satisfied_noun: str
    # Reminders beside the board: a gesture or an action, and what it does.
    pointer_prompts: tuple[tuple[str, str], ...]
    # Those that work only on a puzzle with exactly one solution.
    scoring_prompts: tuple[tuple[str, str], ...]
    # An action goes by its stored name.
    action_prompts: tuple[tuple[str, str], ...]
    # What the arrows do while something is selected, and Select if it does more than deselect.
    selection_prompts: tuple[str, ...]
    # What holding an action does, by its stored name.
    hold_prompts: tuple[tuple[str, str], ...]
    # What a note is, to follow "Note mode: ".
    note_prompt: str
    # Whether a controller's Clear goes on to the next unfinished clue if there is nothing to clear.
    clear_goes_on: bool = False
    switches: tuple[Switch, ...] = ()


class GenrePrint(NamedTuple):
    """All that the booklet knows about a genre."""

    draw: Callable[[PaperCanvas, Figure], None]
    # The smallest cell that is pleasant to solve in with a pencil.
    pencil_cell: float
    aim: str
    # The rules that these puzzles need.
    rules: Callable[[Sequence[Puzzle]], list[str]]
    # What a solver must be told about this one puzzle; mostly nothing.
    remark: Callable[[Puzzle], str]
    # A small proper puzzle, shown solved beside the rules.
    example: Puzzle


class HardFamily(NamedTuple):
    """Boards that grow harder with their side."""

    make: Callable[[int, Random], Puzzle]
    sides: tuple[int, ...]


class GenreBench(NamedTuple):
    """The sets on which solvers are compared."""

    # The side of each generated set's boards, and how many it has.
    sets: Mapping[int, int]
    hard: Mapping[str, HardFamily]


class _Part(Generic[T]):
    """A name in one module of the genre's folder."""

    def __init__(self, module: str, name: str) -> None:
        self._module, self._name = module, name

    def __set_name__(self, owner: object, attribute: str) -> None:
        self._attribute = attribute

    def __get__(self, parts: GenreParts, owner: object) -> T:
        part: T = getattr(import_module(f".{parts.name}.{self._module}", __package__), self._name)
        # Every frame asks many times. From now on the instance answers.
        vars(parts)[self._attribute] = part
        return part


class GenreParts:
    play: _Part[GenrePlay] = _Part("play", "PLAY")
    view: _Part[GenreView] = _Part("view", "VIEW")
    guide: _Part[Guide] = _Part("help", "GUIDE")
    # By technique, easiest first.
    course: _Part[Mapping[str, Lesson]] = _Part("course", "LESSONS")
    terminal: _Part[TextPainter] = _Part("terminal", "paint")
    paper: _Part[GenrePrint] = _Part("paper", "PAPER")
    bench: _Part[GenreBench] = _Part("bench_sets", "BENCH")

    def __init__(self, name: str) -> None:
        self.name = name

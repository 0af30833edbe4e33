"""The parts of a genre's help, and the passages that the genres share."""

from collections.abc import Mapping
from typing import NamedTuple

from hashigane._core import Edge, Rows


class Figure(NamedTuple):
    """A small board with something drawn on it."""

    grid: Rows
    marks: Mapping[Edge, int]
    caption: str = ""
    breaks: str | None = None
    """The rule, by the checker's name for it, that it shows being broken."""


class Topic(NamedTuple):
    title: str
    text: str
    figures: tuple[Figure, ...] = ()


class Guide(NamedTuple):
    motto: str
    cover: Figure
    rules: tuple[Topic, ...]
    mouse: Mapping[str, str]
    """What each gesture does."""
    buttons: Mapping[str, str]
    """What each action does, by its stored name; "move" and "edge" stand for their four."""
    tips: tuple[Topic, ...]
    questions: tuple[Topic, ...]
    about: tuple[Topic, ...]


SHARED_GESTURES = {
    "Wheel": "Zoom in or out",
    "Middle drag": "Pan a large board, as the scroll bars and the small map do",
    "Menu button": "Everything else: notes, trial, mistakes, restart and zoom",
}
SHARED_BUTTONS = {
    "clear": "Clear the selection, or go a step back in a hint",
    "next": "Go to the next unfinished number",
    "undo": "Undo",
    "redo": "Redo",
    "hint": "Hint: where to look, then each step of the reason, then the move",
    "rules": "Open or close the Rules panel",
    "notes": "Switch note mode on or off",
    "trial": "Begin a trial, or keep or drop it",
    "restart": "Restart, after asking",
    "pause": "Pause",
    "zoom-in": "Zoom in",
    "zoom-out": "Zoom out",
    "zoom-fit": "Fit the board to the window",
    "zoom-cycle": "Zoom closer, and at last back to the whole board",
    "menu": "Every other action, and the settings",
    "back": "Close, deselect or leave",
    "full-screen": "Full screen",
}

PLACES = Topic(
    "What do the letters and the rulers mean?",
    "A hint puts letters on the cells that it speaks of; point at a letter in its words to light "
    "the cell. The rulers count rows and columns from 1 at the top left.",
)
REPLAY = Topic(
    "What does Replay do to my record?",
    "Nothing. Only your first attempt at a puzzle is recorded, and no later one replaces it, "
    "however fast. Replay begins a Practice attempt with a board and a clock of its own.",
)
AIDS = Topic(
    "Why does my solve have no time?",
    "You had help: a hint, an auto-complete, a look at your mistakes or a rewind. The puzzle then "
    "counts as solved with help. The Rules panel, the marks on broken rules, notes, trials and "
    "Undo are all free.",
)
SAVING = Topic(
    "Can I stop half-way?",
    "At any moment. Every move is saved as you make it, with its undo history and the clock. A "
    "first solve that spans two sittings still counts, and is tagged as resumed.",
)
TRIAL = Topic(
    "Try it out in a trial",
    "When you want to follow a guess, begin a trial. It marks the board as it stands, and what you "
    "draw next is dashed. Then keep it all, or return to the mark in one step.",
)
CHARTS = Topic(
    "The charts",
    "The charts are our own, made by this game's generator. Each can be finished by deduction "
    "alone, and a second program, which shares no code with the first, proved that it has exactly "
    "one solution. A grade names the hardest technique that a chart needs.",
)
GAME = Topic(
    "This game",
    "Hashigane is free software under the MIT licence. It works offline, and your records stay on "
    "this computer. Its typeface is Source Sans Pro, under the SIL Open Font License.",
)

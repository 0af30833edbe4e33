"""Hashi's help."""

import re

from hashigane_app.system import SHORTCUT_KEY

from .. import guide
from ..guide import Figure, Guide, Topic
from . import rules

_BRIDGES = {"-": 1, "=": 2, "|": 1, "H": 2}


def _figure(rows: str, caption: str = "", breaks: str | None = None) -> Figure:
    """Given row by row: - and = are bridges across, | and H down, and + two that cross."""
    lines = rows.split()
    grid = tuple(tuple(int(sign) if sign.isdigit() else 0 for sign in line) for line in lines)
    bridges = {}
    for row, line in enumerate(lines):
        for run in re.finditer(r"(?<=\d)[-=][-=+]*(?=\d)", line):
            bridges[row, run.start() - 1, row, run.end()] = _BRIDGES[run[0][0]]
    for column, signs in enumerate(zip(*lines, strict=True)):
        for run in re.finditer(r"(?<=\d)[|H+]+(?=\d)", "".join(signs)):
            bridges[run.start() - 1, column, run.end(), column] = _BRIDGES.get(run[0][0], 1)
    return Figure(grid, bridges, caption, breaks)


GUIDE = Guide(
    motto=rules.AIM,
    cover=_figure("1--2-2..2 .....|..H 2..2-5==5 H..|.|..| 4==3.1..1"),
    rules=(
        Topic(
            "Bridges run straight",
            f"{rules.STRAIGHT} {rules.LIMIT}{rules.UNLESS}.",
            (_figure("3===3 |...| 1...1", "Single and double"),),
        ),
        Topic(
            rules.NO_CROSSING,
            "Where two lanes cross, only one of them can carry bridges.",
            (
                _figure("2-2.. |.|.. 1.|.1 ..|.| ..2-2", "One lane is left empty"),
                _figure("..1.. ..|.. 1-+-1 ..|.. ..1..", "These two cross", "crossing"),
            ),
        ),
        Topic(
            "A number counts bridges",
            f"{rules.COUNT} A double bridge counts as two.",
            (
                _figure("1-4=2 ..|.. ..1..", "1 + 2 + 1 make 4"),
                _figure("2=3=2 ..|.. ..1..", "Too many for the 3", "too-many-bridges"),
            ),
        ),
        Topic(
            "All islands are connected",
            f"{rules.CONNECTED} A group that is complete but cut off from the rest is wrong.",
            (
                _figure("2---2 |...| 2---2", "One network"),
                _figure("2===2 ..... 2===2", "Two separate groups", "disconnected"),
            ),
        ),
    ),
    mouse={
        "Click a lane": "One more bridge, and after the last, none",
        "Right-click a lane": "The same, backwards",
        f"{SHORTCUT_KEY}+click a lane": "Note that it has no bridge, or exactly those that it has",
        "Drag from an island": "Add a bridge in that direction, and on through more islands",
        "Drag on water": "Pan a large board",
        "Point at an island": "See its lanes and network. At a crossing, the last island's wins",
        "Click an island": "Lock it, for points",
        "Right-click an island": "Lock every finished island of its network, up to a wrong one",
        "Hold an island": "Auto-complete it, after two seconds",
        **guide.SHARED_GESTURES,
    },
    buttons={
        "move": "Move between islands; a stick goes diagonally too. With one selected: one more "
        "bridge that way, or none",
        "select": "Select or deselect an island. Hold for two seconds to auto-complete it",
        "edge": "Change the bridges on that side without selecting",
        "lock": "Lock the island, for points. On a controller, hold it to lock the network",
        "lock-group": "Lock every finished island of the network, up to a wrong one",
        **guide.SHARED_BUTTONS,
        "clear": "Clear the selection. On a controller, with none: the next unfinished island",
    },
    tips=(
        Topic(
            "Open with the full islands",
            "A 4 in a corner, a 6 on an edge and an 8 anywhere need two bridges in every "
            "direction. So does any island whose number is twice its neighbours.",
            (_figure("4===3 H.... 3...2", "A 4 in a corner"),),
        ),
        Topic(
            "One short of full is nearly as good",
            "A 3 in a corner, a 5 on an edge and a 7 anywhere need at least one bridge in every "
            "direction. Draw those now, and decide the doubles later.",
            (_figure("2-5-3 ..|.. ..3.2", "A 5 on an edge"),),
        ),
        Topic(
            "Avoid isolation",
            "Two 1s are never joined, and two 2s never doubly, unless they are the whole puzzle. "
            "Later, look for a group with one way out left: a bridge must take it.",
            (_figure("1---1 ..... 2...2", "This pair is cut off", "disconnected"),),
        ),
        Topic(
            "Every bridge closes lanes",
            "A new bridge blocks each lane that it crosses. Look again at the islands on both "
            "sides of it: one may have just enough neighbours left.",
        ),
        Topic(
            "Lock as you go",
            "Locking an island that you are sure of earns points and freezes its lanes. Every "
            "third paying lock in a row raises the multiplier.",
        ),
        guide.TRIAL,
    ),
    questions=(
        Topic(
            "Do I ever have to guess?",
            "No. Deduction always suffices, in every chart and every puzzle that the game makes. "
            "Auto-complete is only a leg-up for beginners: it finishes one island for you.",
        ),
        Topic(
            "Why was my lock refused, when the count is right?",
            "The puzzle has one solution, and that island's bridges differ from it. So a refused "
            "lock proves a mistake: the bridges add up, but at least one is in the wrong lane.",
        ),
        Topic(
            "How does the score work?",
            "You begin with a multiplier of ×3. A right lock pays 100 times the multiplier, and "
            "every third in a row raises it by one, up to ×9. A wrong lock lowers it by one, or at "
            "×1 costs up to 100 points, and that island pays no more. At the finish, each "
            "unlocked island that can still pay gives 100.",
        ),
        Topic(
            "What does help cost?",
            "A hint, a look at your mistakes, a rewind or an auto-complete lowers the multiplier "
            "by one and ends your run of locks. At ×1 auto-complete is refused, and the others "
            "stay open.",
        ),
        Topic(
            "Must I lock islands to finish? Can I unlock one?",
            "Locking is never required. A lock is for good: Undo and Restart leave it, and the "
            "score, as they are.",
        ),
        Topic(
            "Can a lane have more than two bridges?",
            "Not in our charts. A puzzle that you make or open may set its own limit, from one to "
            "four, and then says so beside its size. Numbers go up to four times the limit.",
        ),
        guide.PLACES,
        guide.REPLAY,
        guide.AIDS,
        guide.SAVING,
    ),
    about=(
        Topic(
            "The puzzle",
            "Hashi is short for Hashiwokakero, Japanese for “build bridges”. It is published by "
            "Nikoli, the Japanese puzzle house, and is also known as Bridges.",
        ),
        Topic(
            "The rules that we follow",
            "We follow Nikoli's edition: two bridges to a lane at most, no crossings, one "
            "connected network, and loops allowed. Locks and the score are this game's own, and "
            "change nothing about the solution.",
        ),
        guide.CHARTS,
        guide.GAME,
    ),
)

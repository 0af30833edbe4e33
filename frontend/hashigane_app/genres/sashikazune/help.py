"""Sashikazune's help."""

from .. import guide
from ..guide import Figure, Guide, Topic
from . import rules


def _figure(clues: str, regions: str, caption: str = "", breaks: str | None = None) -> Figure:
    """Both are given row by row. A wall goes wherever two letters differ."""
    grid = tuple(tuple(int(clue.replace(".", "0")) for clue in row) for row in clues.split())
    letters = regions.split()
    walls = {
        (row, column, row + down, column + across): 1
        for down, across in ((0, 1), (1, 0))
        for row in range(len(grid) - down)
        for column in range(len(grid[0]) - across)
        if letters[row][column] != letters[row + down][column + across]
    }
    return Figure(grid, walls, caption, breaks)


_SOLVED = _figure("1... ..2. 2... ..3.", "AAAB ACCB DCBB DDDD", "Four blocks fill the grid")
_ONE_BLOCK = _figure("1... .... ....", "AAAA Azzz Azzz", "Walls round a block")

GUIDE = Guide(
    motto="Cut the board into L-shaped blocks.",
    cover=_figure(
        ".2.33..4. ....3.... 23.1..2.. ......... ....31...",
        "AAABCCCDE FFABGHCDE FIBBGHHDE FIJGGKDDE IIJJJKKEE",
    ),
    rules=(
        Topic(
            "Fill the grid with blocks",
            f"{rules.FILL} The edge of the grid is a wall already.",
            (_SOLVED,),
        ),
        Topic(
            rules.EVERY_BLOCK,
            f"A block is one cell thick. {rules.SHAPE}, and each arm reaches at least one cell "
            "past the bend.",
            (
                _figure(".... .... ....", "AABB ACDB CCDD", "Ls may face any way"),
                _figure(".... .... ....", "AAAB CABB CCCC", "A T is no block", "not-an-l"),
            ),
        ),
        Topic(
            rules.A_NUMBER,
            f"{rules.COUNT} A number may be anywhere along an arm.",
            (
                _figure("..3. 2... ....", "AAAA Azzz Azzz", "3 and 2 to the bend"),
                _figure("...3 .... ....", "AAAA Azzz Azzz", "This 3 counts 4", "wrong-distance"),
            ),
        ),
        Topic(
            "Two numbers at most",
            f"{rules.LIMIT}. A third spoils it, even if all three count correctly.",
            (
                _figure("1..4 .... ....", "AAAA Azzz Azzz", "Two numbers"),
                _figure("1..4 2... ....", "AAAA Azzz Azzz", "One too many", "too-many-numbers"),
            ),
        ),
        Topic(
            "No loose walls",
            "Every wall must have different blocks on its two sides. One that dangles inside a "
            "block keeps the puzzle unfinished.",
            (
                _ONE_BLOCK,
                _ONE_BLOCK._replace(
                    marks={**_ONE_BLOCK.marks, (1, 2, 2, 2): 1},
                    caption="It divides nothing",
                    breaks="dangling-wall",
                ),
            ),
        ),
    ),
    mouse={
        "Click two cells": "Draw or erase the wall between two neighbours",
        "Click a line": "Draw or erase that wall",
        "Drag along lines": "Draw walls, or erase them if you begin on one",
        "Drag through cells": "Trace an L to give it all its walls at once",
        "Drag straight": "Draw the sides of an arm, toward its bend",
        "Right-click a cell": "Note a bend, then no bend, then nothing",
        "Right-drag": "Note that two cells are in the same block",
        **guide.SHARED_GESTURES,
    },
    buttons={
        "move": "Move the cursor",
        "select": "Select a cell, then a neighbour, to draw or erase the wall between them. "
        "Hold it and move to trace an L",
        "edge": "Draw or erase the wall on that side of the cursor",
        **guide.SHARED_BUTTONS,
    },
    tips=(
        Topic(
            "Count the number's own cell",
            "Both ends count. A 3 has its bend two steps away in a straight line, so there are at "
            "most four places for it. Edges, walls and other numbers rule most of them out.",
            (_figure(".... ..3. ....", "Azzz AAAz zzzz", "3, 2, 1: the bend"),),
        ),
        Topic(
            "Begin with large numbers and corners",
            "A large number near an edge has room in few directions. A 1 in a corner is better "
            "still: both its arms must run along the edges.",
            (_figure("1... .... ....", "AAAz Azzz zzzz", "Arms along the edges"),),
        ),
        Topic(
            "Leave no cell stranded",
            "Before you draw an L, look at what it leaves. If it shuts in a cell, or a straight "
            "run of cells, that no other L can reach, it is wrong however well its numbers fit.",
            (_figure(".... .1.. ....", "BAzz AAzz zzzz", "The corner is cut off", "not-an-l"),),
        ),
        Topic(
            "An arm may go on past its number",
            "A number fixes the cells between itself and the bend, and nothing beyond. Leave the "
            "far end of the arm open until a neighbour closes it.",
            (_figure(".2.. .... ....", "AAAA Azzz zzzz", "A 2 inside a long arm"),),
        ),
        Topic(
            "A full block turns numbers away",
            "Once a block holds two numbers, any other number in line with its arms belongs to "
            "another block. The arm must end before it.",
        ),
        guide.TRIAL,
    ),
    questions=(
        Topic(
            "Is a number the size of its block?",
            "No, it is a distance. A 2 says that the bend is the next cell, and its block may have "
            "three cells or thirty.",
        ),
        Topic(
            "Can a block have no number?",
            "Yes. Blank blocks are common: you find them from the space that the others leave.",
        ),
        Topic(
            "Must a number be at the end of an arm?",
            "No. It may be at the tip, anywhere inside the arm or, if it is a 1, on the bend.",
        ),
        Topic(
            "Why does a straight strip not count?",
            "It has no bend. A block needs two arms at a right angle, so the smallest is three "
            "cells round a corner.",
        ),
        Topic(
            "Why is a block with three right numbers refused?",
            "The limit is two to a block. Some publishers allow three; when a puzzle that you open "
            "states another limit, the game follows it.",
        ),
        guide.PLACES,
        guide.REPLAY,
        guide.AIDS,
        guide.SAVING,
    ),
    about=(
        Topic(
            "The puzzle",
            "Sashikazune is a Japanese pencil puzzle of dividing a grid. It is a relative of "
            "Sashigane, which takes its name from the L-shaped steel square of Japanese "
            "carpenters. Here the numbers measure along the arms, as the marks on that square do.",
        ),
        Topic(
            "The rules that we follow",
            "We follow the edition in which a block holds at most two numbers. Another edition "
            "allows three, and a puzzle made for one may have no solution, or several, under the "
            "other.",
        ),
        guide.CHARTS,
        guide.GAME,
    ),
)

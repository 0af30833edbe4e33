"""How many presses, pushes and flicks a perfect player needs on a controller.

Each solve is played through a real session, and must finish the chart. Every step of the cursor
counts as one input, though a held direction would repeat.
"""

from collections import deque
from copy import copy
from itertools import pairwise

from hashigane import charts
from hashigane._core import Budget
from hashigane._solve import explain_within
from hashigane_app.genres.hashi.lanes import lane_graph
from hashigane_app.genres.hashi.navigation import Navigator
from hashigane_app.play.grid import edge_between, ends, neighbours
from hashigane_app.play.intents import Arrow, Command, Direction, EditSide
from tests.app.gui.hand import answer
from tests.app.play.player import DOWN, LEFT, RIGHT, UP, Player

DPAD = [Arrow(direction) for direction in Direction]
STICK = DPAD + [Arrow(one, slant=other) for one in (UP, DOWN) for other in (LEFT, RIGHT)]


class CountingPlayer(Player):
    inputs = 0

    def give(self, *intents):
        self.inputs += len(intents)
        self.do(*intents)


def chart(name):
    return next(puzzle for puzzle in charts() if puzzle.id == name)


def deductions(puzzle):
    """Each edge that a step of `explain` raises, with its new least value, in order."""
    for step in explain_within(puzzle, Budget()).steps:
        yield [(tuple(bound[:4]), bound[4]) for bound in step.sets]


def toward(cell, other):
    return Direction.of(other[1] - cell[1], other[0] - cell[0])


def shortest_way(navigator, start, goals, arrows, unfinished):
    """The inputs that lead to the nearest goal, and the navigator as they leave it."""
    waiting, seen = deque([(start, navigator, [])]), {start}
    while True:
        island, navigator, way = waiting.popleft()
        if island in goals:
            return way, navigator
        for arrow in arrows:
            after = copy(navigator)
            if (there := after.move(island, arrow)) not in seen:
                seen.add(there)
                waiting.append((there, after, [*way, arrow]))
        if (there := next((c for c in unfinished if c > island), unfinished[0])) not in seen:
            seen.add(there)
            waiting.append((there, navigator, [*way, Command.NEXT_UNFINISHED]))


def inputs_a_bridge(puzzle, arrows):
    """Goes to the nearer end of each lane in turn, and flicks the right stick."""
    player, navigator = CountingPlayer(puzzle), Navigator(lane_graph(puzzle))
    for bounds in deductions(puzzle):
        for lane, least in bounds:
            if (lacking := least - player.values.get(lane, 0)) > 0:
                start, done = player.view.focus.cursor, player.view.board.satisfied
                unfinished = sorted(lane_graph(puzzle).numbers.keys() - done)
                way, navigator = shortest_way(navigator, start, ends(lane), arrows, unfinished)
                player.give(*way)
                here, there = sorted(ends(lane), key=player.view.focus.cursor.__ne__)
                player.give(*[EditSide(toward(here, there))] * lacking)
    assert player.view.outcome
    return player.inputs / sum(player.values.values())


def blocks_as_explained(puzzle):
    """Each block from tip to tip, in the order in which `explain` closes them."""
    walls = answer(puzzle)
    drawn_at = {}
    for number, bounds in enumerate(deductions(puzzle)):
        drawn_at = {edge: number for edge, least in bounds if least} | drawn_at

    def joined(cell):
        return [other for other in neighbours(cell) if walls.get(edge_between(cell, other)) == 0]

    def closed_at(block):
        outline = (edge_between(cell, other) for cell in block for other in neighbours(cell))
        return max(drawn_at.get(edge, 0) for edge in outline)

    blocks = []
    for tip in sorted({cell for edge in walls for cell in ends(edge)}):
        if len(joined(tip)) == 1:
            block = [tip]
            while onward := [cell for cell in joined(block[-1]) if cell not in block]:
                block += onward
            if block[0] < block[-1]:
                blocks.append(block)
    return sorted(blocks, key=closed_at)


def inputs_a_wall(puzzle):
    """Goes to the nearer tip of each block that is still open, holds A and steers to the other."""
    player = CountingPlayer(puzzle)
    for block in blocks_as_explained(puzzle):
        if block[0] in player.view.board.satisfied:
            continue
        row, column = player.view.focus.cursor
        block = min(block, block[::-1], key=lambda b: abs(b[0][0] - row) + abs(b[0][1] - column))
        while (cursor := player.view.focus.cursor) != block[0]:
            player.give(Arrow(toward(cursor, block[0])))
        player.give(Command.SELECT_DOWN, *(Arrow(toward(*pair)) for pair in pairwise(block)))
        player.do(Command.SELECT_UP)
    assert player.view.outcome
    return player.inputs / len(player.values)


def test_inputs_in_hashi(figure):
    puzzle = chart("hashi-114")
    figure("Inputs a bridge on hashi-114, by the D-pad", inputs_a_bridge(puzzle, DPAD))
    figure(
        "Inputs a bridge on hashi-114, by the stick", inputs_a_bridge(puzzle, STICK), at_most=2.4
    )


def test_inputs_in_sashikazune(figure):
    figure("Inputs a wall on sashi2-048", inputs_a_wall(chart("sashi2-048")), at_most=1.8)

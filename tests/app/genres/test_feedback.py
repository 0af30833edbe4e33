"""Broken rules, tints and the inspector: all without the solution."""

import random

import pytest

from hashigane import solutions
from hashigane_app.genres.sashikazune.tints import Tints
from hashigane_app.play.grid import neighbours
from hashigane_app.play.intents import Command
from hashigane_app.play.view import TINT_COUNT, Cue, Measure
from tests.app.play.player import (
    ACROSS,
    BLOCKS,
    CROSS,
    DOWN,
    EAST,
    TOP_LEFT,
    UPRIGHT,
    WEST,
    Player,
    SlowRunner,
    board,
    chain,
    link,
)

BLANK = board("sashikazune", "..... " * 5)


def unadvised(puzzle):
    player = Player(puzzle, runner=SlowRunner())
    player.do(Command.RULES)
    return player


def wall_off(player, cells):
    for cell in cells:
        for other in neighbours(cell):
            if other not in cells and player.session.layout.has(other):
                player.click(cell, other)
    player.point(cells[0])


def rules(player):
    return {fault.rule for fault in player.view.board.faults}


def findings(player):
    return [(finding.text, finding.holds) for finding in player.view.inspection.findings]


def test_an_unfinished_board_breaks_no_rule():
    player = unadvised(BLOCKS)
    player.click((1, 1), (1, 2))
    assert rules(player) == rules(unadvised(CROSS)) == set()


def test_an_l_that_breaks_a_rule_is_marked_and_not_tinted():
    player = unadvised(BLOCKS)
    player.drag((0, 1), (0, 2), (1, 2))
    assert rules(player) == {"wrong-distance"}
    assert not player.view.board.tints
    assert (0, 2) in player.session.take_changes().cells
    player.do(Command.UNDO)
    assert not player.view.board.fault_cells
    assert (0, 2) in player.session.take_changes().cells


def test_a_third_number_is_marked():
    player = unadvised(board("sashikazune", "12.. 2... ...."))
    player.drag((1, 0), (0, 0), (0, 1))
    assert rules(player) == {"too-many-numbers"}
    assert ("It holds 3 numbers; a block may hold up to 2.", False) in findings(player)


@pytest.mark.parametrize(
    ("cells", "why", "marked"),
    [
        ([(0, 0)], "single cell", True),
        ([(0, 0), (0, 1), (0, 2)], "straight bar", True),
        ([(0, 0), (0, 1), (1, 0), (1, 1)], "2×2", True),
        ([(1, 1), (1, 2), (1, 3), (2, 2)], "branches", True),
        ([(0, 0), (0, 1), (1, 1), (1, 2)], "bends 2 times", True),
        # Two Ls end to end: one more wall mends it.
        ([(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 3)], "bends 2 times", False),
    ],
)
def test_a_region_that_is_no_l_is_explained_and_marked_if_past_mending(cells, why, marked):
    player = unadvised(BLANK)
    wall_off(player, cells)
    text, holds = findings(player)[0]
    assert (why in text, holds) == (True, False if marked else None)
    assert set(player.view.inspection.cells) == set(cells)
    assert set(player.view.board.fault_cells) == (set(cells) if marked else set())


def test_the_inspector_counts_each_number_to_the_bend():
    player = unadvised(board("sashikazune", "..3. .... 2... ...."))
    player.drag((2, 0), (0, 0), (0, 2))
    assert player.view.inspection.centre == (0, 0)
    assert player.view.inspection.measures == (
        Measure(((0, 2), (0, 1), (0, 0)), True),
        Measure(((2, 0), (1, 0), (0, 0)), False),
    )
    assert ("An L, with its bend at row 1, column 1.", True) in findings(player)
    assert ("The 2 is 3 cells from the bend, counting both ends, not 2.", False) in findings(player)
    assert not player.view.aided


def test_the_inspector_shows_dangling_walls():
    player = unadvised(BLANK)
    player.click((2, 2), (2, 3))
    assert player.view.inspection.edges == ((2, 2, 2, 3),)
    assert "1 dangling wall" in findings(player)[-1][0]
    assert False not in dict(findings(player)).values(), "it may well be a right wall"


def test_a_dead_region_is_blamed_for_its_shape_and_not_for_a_wall_in_it():
    player = unadvised(BLANK)
    player.click((0, 0), (0, 1))
    wall_off(player, [(0, 0), (0, 1), (1, 0), (1, 1)])
    assert rules(player) == {"not-an-l"}


def test_the_inspector_follows_the_selection_else_the_pointer_or_the_cursor():
    player = unadvised(BLOCKS)
    player.drag((1, 0), (0, 0), (0, 2))

    def in_the_block():
        return player.view.inspection.title == "Block of 4 cells"

    assert in_the_block()
    player.point((3, 3))
    assert not in_the_block()
    player.do(DOWN)
    assert in_the_block()
    player.click((3, 3))
    player.point((0, 0))
    assert not in_the_block()


def test_a_valid_block_is_tinted_until_it_is_broken():
    player = unadvised(BLOCKS)
    player.drag((1, 0), (0, 0), (0, 2))
    assert set(player.view.board.tints) == {(1, 0), (0, 0), (0, 1), (0, 2)}
    assert Cue.SATISFY in player.cues()
    player.click((0, 2), (0, 3))
    assert not player.view.board.tints
    assert (1, 0) in player.session.take_changes().cells


def assert_neighbours_differ(tints):
    assert tints.of_cell.keys() == tints.block_at.keys()
    for cell, block in tints.block_at.items():
        assert tints.of_cell[cell] in range(TINT_COUNT)
        for other in set(neighbours(cell)) - set(block):
            assert tints.of_cell.get(other) != tints.of_cell[cell]


@pytest.mark.parametrize("seed", range(5))
def test_neighbouring_blocks_differ_in_whatever_order_they_are_made(seed):
    numbering = next(iter(solutions(board("sashikazune", ("." * 12 + " ") * 12))))
    blocks = {}
    for row, numbers in enumerate(numbering):
        for column, number in enumerate(numbers):
            blocks[number] = (*blocks.get(number, ()), (row, column))
    tints = Tints()
    for block in random.Random(seed).sample(list(blocks.values()), len(blocks)):
        tints.add(block)
        assert_neighbours_differ(tints)


def test_a_block_whose_neighbours_have_every_tint_has_them_repainted():
    tints = Tints()
    for column in range(8):
        tints.add(((1, column),))
    assert len(set(tints.of_cell.values())) == TINT_COUNT
    tints.add(tuple((0, column) for column in range(8)))
    assert_neighbours_differ(tints)


def test_an_overfull_island_is_allowed_and_flagged():
    player = unadvised(CROSS)
    player.build(EAST)
    assert player.view.board.satisfied == {(2, 4)}
    player.build(EAST)
    assert player.view.board.fault_cells == {(2, 4): "too-many-bridges"}
    assert player.view.board.satisfied == {(0, 4)}


def test_a_finished_group_that_is_cut_off_is_flagged():
    player = unadvised(chain(6))
    player.build(link(2), link(2))
    cut_off = dict.fromkeys([(0, 4), (0, 6)], "disconnected")
    starved = dict.fromkeys([(0, 2), (0, 8)], "too-few-bridges")
    assert player.view.board.fault_cells == cut_off | starved
    player.point((0, 4))
    assert findings(player)[-1][1] is False


def test_a_group_with_a_question_mark_may_still_grow():
    player = unadvised(board("hashi", "1.?.1"))
    player.build(link(0))
    assert (rules(player), player.view.board.satisfied) == (set(), {(0, 0), (0, 2)})


def test_the_inspector_describes_an_island():
    player = unadvised(CROSS)
    player.build(UPRIGHT, WEST, TOP_LEFT)
    player.point((2, 0))
    assert set(player.view.inspection.edges) == {WEST, ACROSS}
    assert findings(player) == [
        ("It has 1 bridge and needs 1 more.", None),
        ("It sees 2 islands, with a bridge across 1 of the ways there.", None),
        ("Its group holds 4 of the 6 islands.", None),
    ]


def test_the_fault_that_the_last_move_made_comes_first():
    player = Player(board("hashi", "1.2.2.2.1"))
    player.build((0, 0, 0, 2), (0, 0, 0, 2), (0, 6, 0, 8), (0, 6, 0, 8))
    assert [fault.cells for fault in player.view.board.faults] == [((0, 8),), ((0, 0),), ((0, 4),)]

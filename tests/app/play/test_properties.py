"""A state machine that plays at random, quits and comes back, on the real store."""

import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from hashigane import check
from hashigane._puzzle.puzzle import genre_of
from hashigane_app.play.intents import Answer, Command, Direction, EditSide, MouseButton
from hashigane_app.play.scoring.score import HIGHEST_MULTIPLIER, LOWEST_MULTIPLIER
from hashigane_app.store import Store
from tests.app.play.player import ACROSS, BLOCKS, CROSS, UPRIGHT, Player

places = st.tuples(st.floats(-1, 5), st.floats(-1, 5))
cells = st.tuples(st.integers(0, 4), st.integers(0, 4))
directions = st.sampled_from(Direction)
buttons = st.sampled_from(MouseButton)
COMMANDS = [command for command in Command if command not in (Command.PAUSE, Command.REPLAY)]


class Playing(RuleBasedStateMachine):
    puzzle = None

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.open()
        self.frozen = {}
        self.drawn = ({}, {}, set())

    def open(self):
        self.store = Store(self.folder)
        self.player = Player(self.puzzle, self.store.journal(self.puzzle))

    def close(self):
        self.player.session.close()
        self.store.close()

    def teardown(self):
        self.close()
        shutil.rmtree(self.folder)

    def standing(self):
        """What no undo, restart or reload may change."""
        view = self.player.view
        return view.score, set(view.board.locked), set(view.board.frozen), view.aided

    def drawing(self):
        return self.player.values, dict(self.player.view.board.notes)

    def state(self):
        view = self.player.view
        board = view.board
        can_step = view.available & {Command.UNDO, Command.REDO}
        feedback = set(board.satisfied), set(board.tints), sorted(map(repr, board.faults))
        trial = view.in_trial, set(board.trial)
        return self.drawing(), self.standing(), can_step, feedback, trial, view.practice

    def is_playing(self):
        return not (self.player.view.outcome or self.player.view.question)

    @rule(place=places | cells, button=buttons, ctrl=st.booleans())
    def click(self, place, button, ctrl):
        self.player.click(place, button=button, ctrl=ctrl)

    @rule(path=st.lists(places | cells, min_size=2, max_size=4), button=buttons)
    def drag(self, path, button):
        self.player.drag(*path, button=button)

    @rule(steps=st.lists(st.tuples(directions, directions), min_size=1, max_size=5))
    def walk_and_draw(self, steps):
        for way, side in steps:
            self.player.do(way, EditSide(side), EditSide(way))

    @rule(cell=cells, hold=st.booleans())
    def lock(self, cell, hold):
        self.player.click((cell[0] & ~1, cell[1] & ~1), seconds=2.1 if hold else 0.1)

    @rule(command=st.sampled_from(COMMANDS), answer=st.integers(0, 2))
    def command(self, command, answer):
        self.player.do(command, Answer(answer), Command.SELECT_UP)

    @rule()
    def follow_a_hint(self):
        for _ in range(3):
            self.player.ask(Command.HINT)

    @precondition(lambda self: self.player.view.outcome)
    @rule()
    def replay(self):
        self.player.do(Command.REPLAY)
        self.frozen = {}

    @precondition(is_playing)
    @rule(steps=st.integers(1, 6))
    def undo_then_redo_restores_the_position(self, steps):
        values, standing = self.drawing(), self.standing()
        undone = 0
        while undone < steps and Command.UNDO in self.player.view.available:
            before = self.drawing()
            self.player.do(Command.UNDO)
            if self.player.view.outcome:
                return  # with the lanes locked since, an earlier position can be the solution
            assert self.drawing() != before
            undone += 1
        assert self.standing() == standing
        self.player.do(*[Command.REDO] * undone)
        assert (self.drawing(), self.standing()) == (values, standing)

    @precondition(is_playing)
    @rule()
    def locking_again_after_a_restart_pays_nothing(self):
        standing = self.standing()
        self.player.ask(Command.RESTART)
        if not self.player.view.outcome:
            self.player.click(*standing[1])
            assert self.player.values.keys() <= standing[2]
            assert self.standing() == standing

    @precondition(is_playing)
    @rule()
    def a_reloaded_attempt_equals_the_live_one(self):
        state, seconds = self.state(), self.player.session.seconds
        self.close()
        self.open()
        assert (self.state(), self.player.session.seconds) == (state, pytest.approx(seconds))
        self.drawn = self.picture()

    @invariant()
    def a_frozen_lane_never_changes(self):
        for lane in self.player.view.board.frozen:
            self.frozen.setdefault(lane, self.player.values.get(lane, 0))
        assert {lane: self.player.values.get(lane, 0) for lane in self.frozen} == self.frozen

    @invariant()
    def bridges_never_cross(self):
        assert min(self.player.values.get(lane, 0) for lane in (ACROSS, UPRIGHT)) <= 0

    @invariant()
    def the_score_stays_within_what_each_island_can_pay_once(self):
        if score := self.player.view.score:
            assert LOWEST_MULTIPLIER <= score.multiplier <= HIGHEST_MULTIPLIER
            paid = 6 if self.player.view.outcome else len(self.player.view.board.locked)
            assert 0 <= score.points <= 300 * min(paid, 3) + 400 * max(paid - 3, 0)

    @invariant()
    def it_is_finished_exactly_when_the_rules_hold(self):
        genre = genre_of(self.puzzle)
        width = 5 if genre.marks_are_counts else 4
        rows = [(*edge, n)[:width] for edge, n in sorted(self.player.values.items()) if n > 0]
        solved = check(self.puzzle, {genre.position_key: rows}).solved
        assert bool(self.player.view.outcome) == solved

    def picture(self):
        board = self.player.view.board
        edges = {
            edge: (board.values.get(edge), edge in board.trial, edge in board.frozen)
            for edge in (*board.values, *board.trial, *board.frozen)
        }
        cells = {
            cell: (board.tints.get(cell), board.fault_cells.get(cell), cell in board.locked)
            for cell in (*board.satisfied, *board.fault_cells)
        }
        return edges, cells, set(board.satisfied)

    @invariant()
    def the_changes_name_everything_that_differs(self):
        changes = self.player.session.take_changes()
        (old_edges, old_cells, old_satisfied), self.drawn = self.drawn, self.picture()
        edges, cells, satisfied = self.drawn
        assert {edge for edge, _ in old_edges.items() ^ edges.items()} <= changes.edges
        assert {cell for cell, _ in old_cells.items() ^ cells.items()} <= changes.cells
        assert old_satisfied ^ satisfied <= changes.cells


class PlayingHashi(Playing):
    puzzle = CROSS


class PlayingSashikazune(Playing):
    puzzle = BLOCKS


TestHashi = PlayingHashi.TestCase
TestSashikazune = PlayingSashikazune.TestCase
TestHashi.settings = TestSashikazune.settings = settings(
    max_examples=30,
    stateful_step_count=50,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

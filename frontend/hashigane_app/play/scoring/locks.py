"""Locking a clue, and auto-completing one. Both need the solution."""

from collections.abc import Callable
from functools import partial

from hashigane._core import slot

from .. import events
from ..game import Game
from ..gestures import Gestures, Hold, LockTarget
from ..presses import CLICK_SECONDS, HOLD_SECONDS
from ..view import Cue, Effect, Ring
from .rules import ScoringRules
from .score import LOWEST_MULTIPLIER

_NO_STEP_LEFT = "Auto-complete costs a step of the multiplier, which is already down to ×1."


class Locks:
    def __init__(
        self,
        game: Game,
        gestures: Gestures,
        rules: ScoringRules,
        after_trial: Callable[[Callable[[], None]], None],
    ) -> None:
        self._game, self._gestures, self._rules = game, gestures, rules
        self._after_trial = after_trial
        self._score = game.attempt.score
        # The hold whose ring is showing.
        self._ring_of: Hold | None = None

    def lock(self, target: LockTarget) -> None:
        game = self._game
        if not self._is_open(target):
            return
        if why := self._rules.why_not_lock(game.position, target):
            game.refuse(why, (target.cell,))
        elif game.history.in_trial:
            self._after_trial(partial(self.lock, target))
        else:
            self._judge(target)

    def may_auto_complete(self, target: LockTarget) -> bool:
        if not self._is_open(target):
            return False
        if self._score.multiplier == LOWEST_MULTIPLIER:
            self._game.refuse(_NO_STEP_LEFT, (target.cell,))
        return self._score.multiplier > LOWEST_MULTIPLIER

    def auto_complete(self, target: LockTarget) -> None:
        self._after_trial(partial(self._freeze, events.AutoComplete, Cue.AUTO_COMPLETE, target))

    def advance(self, hold: Hold, now: float) -> None:
        if now < hold.since + CLICK_SECONDS:
            return
        if self._ring_of is not hold and not self.may_auto_complete(hold.target):
            self._gestures.let_go()
        elif now >= hold.since + HOLD_SECONDS:
            self._gestures.let_go()
            self.auto_complete(hold.target)
        self._ring_of = hold

    def due(self, hold: Hold) -> float:
        """When `advance` next has something to do."""
        return hold.since + (HOLD_SECONDS if self._ring_of is hold else CLICK_SECONDS)

    def ring(self) -> Ring | None:
        hold, multiplier = self._gestures.hold, self._score.multiplier
        if hold is None or hold is not self._ring_of:
            return None
        cost = f"Auto-complete: ×{multiplier} → ×{multiplier - 1}"
        if self._game.attempt.sets_a_time:
            cost += ", and no time is recorded"
        return Ring(hold.target.cell, hold.since + CLICK_SECONDS, hold.since + HOLD_SECONDS, cost)

    def _is_open(self, target: LockTarget) -> bool:
        return target.cell not in self._score.locked and self._game.has_solution_or_refuse()

    def _judge(self, target: LockTarget) -> None:
        game = self._game
        drawn = tuple((edge, game.position.drawn(edge)) for edge in target.edges)
        if drawn == self._solved(target):
            self._freeze(events.Lock, Cue.LOCK, target)
            if target.cell in self._score.charged:
                game.say(self._rules.unpaid)
            return
        game.announce(Effect(Cue.WRONG_LOCK, (target.cell,), target.edges))
        if self._score.was_charged(target.cell, drawn):
            game.say(self._rules.wrong_again, target.edges)
        else:
            game.commit(events.WrongLock(target.cell, drawn), origin=target.cell)
            game.say(self._rules.wrong, target.edges)

    def _freeze(
        self, kind: type[events.Lock | events.AutoComplete], cue: Cue, target: LockTarget
    ) -> None:
        game = self._game
        game.say(None)
        game.announce(Effect(cue, (target.cell,), target.edges, origin=target.cell))
        game.changes.cells.add(target.cell)
        game.changes.edges.update(target.edges)
        # A note on an edge that stays empty is kept.
        values = tuple((edge, n or min(game.position[edge], 0)) for edge, n in self._solved(target))
        game.commit(kind(target.cell, values), origin=target.cell)

    def _solved(self, target: LockTarget) -> events.Values:
        puzzle, solution = self._game.puzzle, self._game.solution
        assert solution is not None
        return tuple((edge, solution[slot(puzzle, edge)]) for edge in target.edges)

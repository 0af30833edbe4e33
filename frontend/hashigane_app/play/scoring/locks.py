"""Locking a clue, and auto-completing one. Both need the solution."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile

from hashigane._core import slot

from .. import events
from ..game import Game
from ..gestures import Edit, Gestures, Hold, LockTarget
from ..presses import HOLD_SECONDS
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

    def fill(self, target: LockTarget) -> bool:
        """Finishes a clue that has just enough room, as a plain move. Tells whether it had."""
        values = self._rules.filling(self._game.position, target)
        if values:
            self._game.edit(Edit(values, target.cell))
        return bool(values)

    def lock_group(self, target: LockTarget) -> None:
        """Locks all that is ready in a group, as if one by one, up to the first wrong one."""
        game, rules = self._game, self._rules
        if not game.has_solution_or_refuse():
            return
        ready = [
            member
            for member in rules.group(game.position, target)
            if member.cell not in self._score.locked
            and not rules.why_not_lock(game.position, member)
        ]
        if not ready:
            why = f"No {rules.noun} of this {rules.group_noun} is ready to be locked."
            game.refuse(why, (target.cell,))
        elif game.history.in_trial:
            self._after_trial(partial(self.lock_group, target))
        else:
            right = list(takewhile(self._is_right, ready))
            self._freeze(events.Lock, Cue.LOCK, *right)
            if wrong := ready[len(right) :]:
                self._gestures.go_to(wrong[0].cell)
                self._judge(wrong[0])

    def may_auto_complete(self, target: LockTarget) -> bool:
        if not self._is_open(target):
            return False
        if self._score.multiplier == LOWEST_MULTIPLIER:
            self._game.refuse(_NO_STEP_LEFT, (target.cell,))
        return self._score.multiplier > LOWEST_MULTIPLIER

    def auto_complete(self, target: LockTarget) -> None:
        self._after_trial(partial(self._freeze, events.AutoComplete, Cue.AUTO_COMPLETE, target))

    def advance(self, hold: Hold, now: float) -> None:
        if now < hold.counts_from:
            return
        if self._ring_of is not hold and not self.may_auto_complete(hold.target):
            self._gestures.let_go()
        elif now >= hold.since + HOLD_SECONDS:
            self._gestures.let_go()
            self.auto_complete(hold.target)
        self._ring_of = hold

    def due(self, hold: Hold) -> float:
        """When `advance` next has something to do."""
        return hold.since + HOLD_SECONDS if self._ring_of is hold else hold.counts_from

    def ring(self) -> Ring | None:
        hold, multiplier = self._gestures.hold, self._score.multiplier
        if hold is None or hold is not self._ring_of:
            return None
        cost = f"Auto-complete: ×{multiplier} → ×{multiplier - 1}"
        if self._game.attempt.sets_a_time:
            cost += ", and no time is recorded"
        return Ring(hold.target.cell, hold.counts_from, hold.since + HOLD_SECONDS, cost)

    def _is_open(self, target: LockTarget) -> bool:
        return target.cell not in self._score.locked and self._game.has_solution_or_refuse()

    def _judge(self, target: LockTarget) -> None:
        game = self._game
        drawn = self._drawn(target)
        if self._is_right(target):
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
        self, kind: type[events.Lock | events.AutoComplete], cue: Cue, *targets: LockTarget
    ) -> None:
        if not targets:
            return
        game, origin = self._game, targets[0].cell
        cells = tuple(target.cell for target in targets)
        edges = tuple(dict.fromkeys(edge for target in targets for edge in target.edges))
        game.say(None)
        game.announce(Effect(cue, cells, edges, origin=origin))
        game.changes.cells.update(cells)
        game.changes.edges.update(edges)
        # Nothing is left to build from there, and the arrows must move again.
        self._gestures.selection = None
        game.commit(*(kind(t.cell, self._frozen_values(t)) for t in targets), origin=origin)

    def _frozen_values(self, target: LockTarget) -> events.Values:
        """A note on an edge that stays empty is kept."""
        position = self._game.position
        return tuple((edge, n or min(position[edge], 0)) for edge, n in self._solved(target))

    def _is_right(self, target: LockTarget) -> bool:
        return self._drawn(target) == self._solved(target)

    def _drawn(self, target: LockTarget) -> events.Values:
        return tuple((edge, self._game.position.drawn(edge)) for edge in target.edges)

    def _solved(self, target: LockTarget) -> events.Values:
        puzzle, solution = self._game.puzzle, self._game.solution
        assert solution is not None
        return tuple((edge, solution[slot(puzzle, edge)]) for edge in target.edges)

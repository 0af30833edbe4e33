"""A finished attempt, to be stepped through in either direction."""

from collections.abc import Sequence

from hashigane import Puzzle

from . import events
from .game import Game
from .genre import GenrePlay
from .ports import NoJournal
from .view import Changes

# These show nothing of their own, and go with the step after them.
_UNSEEN = (
    events.Aid,
    events.Hint,
    events.Resume,
    events.Scoring,
    events.TrialStart,
    events.TrialEnd,
)


class Playback:
    def __init__(self, puzzle: Puzzle, genre: GenrePlay, log: Sequence[events.Event]) -> None:
        self._puzzle, self._genre = puzzle, genre
        # The game finishes by itself.
        self._log = [event for event in log if not isinstance(event, events.Finish)]
        seen = (end for end, event in enumerate(self._log, 1) if not isinstance(event, _UNSEEN))
        self._ends = [0, *seen]
        self.step = 0
        self.length = len(self._ends) - 1
        self._restart()

    def go_to(self, step: int) -> Changes:
        """Returns where the board differs from before."""
        step, changes = min(max(step, 0), self.length), Changes()
        if step < self.step:
            changes.edges.update(self.game.position.values)
            changes.edges.update(self.game.position.frozen)
            changes.edges.update(place for place in self.game.position.notes if len(place) == 4)
            rows, columns = range(self._puzzle.height), range(self._puzzle.width)
            changes.cells.update((row, column) for row in rows for column in columns)
            self._restart()
        self.game.changes = changes
        batch = self._log[self._ends[self.step] : self._ends[step]]
        self.game.commit(*batch)
        for event in batch:
            if isinstance(event, events.Lock | events.AutoComplete):
                changes.cells.add(event.cell)
                changes.edges.update(edge for edge, _ in event.values)
        self.step = step
        return changes

    def _restart(self) -> None:
        self.game = Game(NoJournal(self._puzzle, self._genre), now=lambda: 0)
        self.step = 0

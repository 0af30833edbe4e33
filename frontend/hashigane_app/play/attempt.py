"""One go at a puzzle: a log of events, and all that follows from it."""

from collections.abc import Mapping

from hashigane import Puzzle
from hashigane._core import Edge, clue_count

from . import events
from .genre import GenrePlay
from .history import History
from .notes import Notes, Place
from .position import Position
from .scoring.score import Score


class Attempt:
    """It changes only through `apply`, so replaying its log gives the same attempt."""

    def __init__(
        self, puzzle: Puzzle, genre: GenrePlay, *, practice: bool = False, seconds: float = 0.0
    ) -> None:
        self.puzzle = puzzle
        self.genre = genre
        self.practice = practice
        # The clock is kept beside the log: its reading when the attempt was last saved.
        self.seconds = seconds
        self.position = Position(puzzle, genre.crossings(puzzle))
        # Where Restart leads: an empty board, except in an exercise.
        self.given: tuple[Mapping[Edge, int], Notes] = {}, {}
        self.history = History(self.position)
        self.score = Score()
        self.scored = genre.scoring is not None
        self.begun = False
        self.aided = False
        # The marks that hints have led to, and that need not be paid for again.
        self._hinted: set[tuple[Place, int]] = set()
        # What the edges held when a hint for a next step was last paid for.
        self._step_paid_at: Mapping[Edge, int] | None = None
        self.resumed = False
        self.finished = False

    @property
    def sets_a_time(self) -> bool:
        return not (self.practice or self.aided)

    def has_paid_for(self, hint: events.Hint) -> bool:
        """The notes from a hint's first parts may lead to another move, which is paid for too."""
        if not self._hinted.isdisjoint(hint.goals):
            return True
        if (then := self._step_paid_at) is None or not self._is_a_step(hint):
            return False
        edges = then.keys() | self.position.values.keys()
        return all(max(then.get(edge, 0), 0) == self.position.drawn(edge) for edge in edges)

    def apply(self, event: events.Event) -> dict[Edge, int]:
        """Returns the edges that the event changed, with what they held."""
        match event:
            case events.Move(values, notes):
                self.begun = True
                return self.history.move(values, notes)
            case events.Undo():
                return self.history.undo()
            case events.Redo():
                return self.history.redo()
            case events.TrialStart():
                self.history.start_trial()
            case events.TrialEnd():
                self.history.end_trial()
            case events.Lock(cell, values):
                self.score.lock(cell)
                return self.position.freeze(values)
            case events.WrongLock(cell, values):
                self.score.charge_wrong_lock(cell, values)
            case events.AutoComplete(cell, values):
                self.begun = self.aided = True
                self.score.auto_complete(cell)
                return self.position.freeze(values)
            case events.Aid():
                self._charge_for_aid()
            case events.Hint():
                self._charge_for_aid()
                self._hinted |= event.goals
                if self._is_a_step(event):
                    self._step_paid_at = dict(self.position.values)
            case events.Resume():
                self.resumed = True
            case events.Scoring(on):
                self.scored = on
            case events.Finish():
                self.finished = True
                self.history.end_trial()
                self.score.finish(clue_count(self.puzzle))
        return {}

    def _is_a_step(self, hint: events.Hint) -> bool:
        """One about a mistake draws nothing."""
        return any(mark > self.position.drawn(edge) for edge, mark in hint.values)

    def _charge_for_aid(self) -> None:
        self.begun = self.aided = True
        self.score.step_down()

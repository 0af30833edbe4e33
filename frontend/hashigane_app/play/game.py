"""An attempt in play: each event is applied, checked, saved and announced here."""

from collections.abc import Callable, Iterable

from hashigane._core import Cell, Edge, Marks

from . import events
from .clock import Clock, clock_text
from .gestures import Edit
from .grid import ends
from .notes import Notes, Place, most_in
from .ports import Journal
from .scoring.score import POINTS
from .view import BoardView, Changes, Cue, Effect, Outcome, ScoreView
from .wording import counted

NOTICE_SECONDS = 6.0


class Game:
    def __init__(self, journal: Journal, now: Callable[[], float]) -> None:
        self._journal = journal
        self._now = now
        self.attempt = journal.open()
        self.puzzle = self.attempt.puzzle
        self.position = self.attempt.position
        self.history = self.attempt.history
        self.genre = self.attempt.genre
        self.clock = Clock(now, self.attempt.seconds)
        self.saved_at = now()
        # Known only once the puzzle has proved unique.
        self.solution: Marks | None = None
        self.is_judged = False
        self.changes = Changes()
        # Called whenever an edge or a note has changed.
        self.on_edit: Callable[[], None] = lambda: None
        # The edges and the notes to set along with a move of the player's.
        self.notes_for: Callable[[events.Values], tuple[dict[Edge, int], dict[Place, int]]]
        self.notes_for = lambda _: ({}, {})
        self.notice: str | None = None
        self.notice_edges: tuple[Edge, ...] = ()
        self.notice_ends = 0.0
        self._last_touched: set[Cell] = set()
        self.feedback = self.genre.feedback(self.position, self.attempt.score.locked)
        self.feedback.update(self.position.values)
        self.position.renoted.clear()
        self.board = self._board_view()

    def commit(self, *batch: events.Event, origin: Cell | None = None) -> None:
        """Applies events, finishes the attempt if that solves it, and saves them as one."""
        score = self.score_view()
        in_trial = tuple(self.history.at_mark)
        before: dict[Edge, int] = {}
        for event in batch:
            before = self.attempt.apply(event) | before
        if before or self.position.renoted:
            self._announce_edit(before, origin)
        if self.feedback.solved and not self.attempt.finished:
            self.clock.stop()
            batch = (*batch, events.Finish())
            self.attempt.apply(batch[-1])
            self.announce(Effect(Cue.FINISH, origin=origin or next(iter(before), (0, 0))[:2]))
        if not self.history.in_trial:
            self.changes.edges.update(in_trial)
        self._announce_score(score, origin)
        self._renew_board()
        self.save(*batch)

    def save(self, *batch: events.Event) -> None:
        self.attempt.seconds = self.clock.seconds
        self._journal.write(self.attempt, batch)
        self.saved_at = self._now()

    def edit(self, edit: Edit) -> None:
        """Makes a move, unless something is in its way."""
        values, given = self._differing(edit.values), self.attempt.given[0]
        if kept := tuple(edge for edge, value in values if max(value, 0) < given.get(edge, 0)):
            # An exercise's words rest on the marks that it begins with.
            values = self._differing((e, given[e] if e in kept else n) for e, n in values)
            if not values:
                self.refuse("That is part of the exercise, and stays.", ends(kept[0]), kept)
                return
        for edge, value in values:
            if obstacle := self.genre.obstacle(self.position, edge, value):
                self.refuse(obstacle.text, ends(edge), obstacle.edges)
                return
        closed, proved = self.notes_for(values)
        if move := self.move_to((closed | dict(values)).items(), proved | dict(edit.notes)):
            self.commit(*move, origin=edit.origin)

    def undo(self) -> None:
        if self.history.can_undo:
            self.commit(events.Undo())
        elif self.history.in_trial:
            self.say("Undo stops at the trial's mark.")

    def redo(self) -> None:
        if self.history.can_redo:
            self.commit(events.Redo())

    def restart(self) -> None:
        position, (values, notes) = self.position, self.attempt.given
        loose = dict.fromkeys(sorted(position.values.keys() - position.frozen), 0) | dict(values)
        self.commit(*self.move_to(loose.items(), dict.fromkeys(position.notes, 0) | dict(notes)))

    def end_trial(self, keep: bool) -> None:
        history = self.history
        back = () if keep else self.move_to(history.at_mark.items(), history.notes_at_mark)
        self.commit(*back, events.TrialEnd())

    def move_to(
        self, values: Iterable[tuple[Edge, int]], notes: Notes | None = None
    ) -> tuple[events.Move, ...]:
        """The move that sets these values and notes, or nothing if they are set already.

        An edge loses its note, unless the move adds to its mark within the note's limit.
        """
        differing, held = self._differing(values), self.position.notes
        wanted: dict[Place, int] = {
            edge: 0
            for edge, value in differing
            if edge in held and not self.position.drawn(edge) < value <= most_in(held[edge])
        }
        wanted.update(notes or {})
        noted = tuple((place, note) for place, note in wanted.items() if note != held.get(place, 0))
        return (events.Move(differing, noted),) if differing or noted else ()

    def say(self, text: str | None, edges: tuple[Edge, ...] = ()) -> None:
        self.notice, self.notice_edges = text, edges
        self.notice_ends = self._now() + NOTICE_SECONDS

    def refuse(self, why: str, cells: tuple[Cell, ...] = (), edges: tuple[Edge, ...] = ()) -> None:
        self.say(why, edges)
        self.announce(Effect(Cue.REFUSAL, cells, edges))

    def has_solution_or_refuse(self) -> bool:
        if self.solution is None:
            self.refuse_for_want_of("exactly one solution")
        return self.solution is not None

    def refuse_for_want_of(self, solutions: str) -> None:
        if self.is_judged:
            self.refuse(f"That needs a puzzle with {solutions}.")
        else:
            self.refuse("The puzzle is still being checked. Try again in a moment.")

    def announce(self, effect: Effect) -> None:
        self.changes.effects.append(effect)

    def score_view(self) -> ScoreView | None:
        if not self.genre.scoring or self.solution is None:
            return None
        score, rules = self.attempt.score, self.genre.scoring
        return ScoreView(score.points, score.multiplier, score.run, rules.noun, rules.group_noun)

    def outcome(self) -> Outcome | None:
        attempt, seconds = self.attempt, self.clock.seconds
        if not attempt.finished:
            return None
        if attempt.practice:
            title, text = "Practice solved", "Practice leaves your first record as it is."
        elif attempt.aided:
            title, text = "Solved with help", "A solve with help sets no time."
        else:
            tag = ", tagged as resumed" if attempt.resumed else ""
            title, text = "Solved", f"{clock_text(seconds)} goes into your records{tag}."
        if attempt.scored and self.genre.scoring and (paid := attempt.score.paid_at_finish):
            unlocked = counted(paid, f"unlocked {self.genre.scoring.noun}")
            text += f" {unlocked} gave {POINTS * paid:,} points."
        return Outcome(seconds, title, text)

    def _differing(self, values: Iterable[tuple[Edge, int]]) -> events.Values:
        return tuple((edge, value) for edge, value in values if self.position[edge] != value)

    def _announce_edit(self, before: dict[Edge, int], origin: Cell | None) -> None:
        self.say(None)
        self.on_edit()
        self.changes.edges.update(before)
        self._last_touched = {cell for edge in before for cell in ends(edge)}
        by_cue: dict[Cue, list[Edge]] = {}
        for edge, old in before.items():
            gain = self.position.drawn(edge) - max(old, 0)
            cue = Cue.DRAW if gain > 0 else Cue.ERASE if gain < 0 else Cue.NOTE
            by_cue.setdefault(cue, []).append(edge)
        for cue, edges in by_cue.items():
            self.announce(Effect(cue, edges=tuple(edges), origin=origin))
        if renoted := self.position.renoted:
            self.changes.cells.update(place for place in renoted if len(place) == 2)
            self.changes.edges.update(place for place in renoted if len(place) == 4)
            renoted.clear()
            if not before:
                self.announce(Effect(Cue.NOTE, origin=origin))
        was_satisfied = self.feedback.satisfied.copy()
        cells = self.feedback.update(before)
        self.changes.cells |= cells
        if satisfied := (cells & self.feedback.satisfied) - was_satisfied:
            self.announce(Effect(Cue.SATISFY, tuple(sorted(satisfied)), origin=origin))

    def _announce_score(self, old: ScoreView | None, origin: Cell | None) -> None:
        if old and (new := self.score_view()):
            if amount := new.points - old.points:
                self.announce(Effect(Cue.POINTS, origin=origin, amount=amount))
            if amount := new.multiplier - old.multiplier:
                self.announce(Effect(Cue.MULTIPLIER, origin=origin, amount=amount))

    def _renew_board(self) -> None:
        old, self.board = self.board, self._board_view()
        differing = old.fault_cells.items() ^ self.board.fault_cells.items()
        self.changes.cells.update(cell for cell, _ in differing)

    def _board_view(self) -> BoardView:
        faults, touched = self.feedback.faults, self._last_touched
        return BoardView(
            values=self.position.values,
            trial=self.history.at_mark.keys(),
            frozen=self.position.frozen,
            locked=self.attempt.score.locked,
            satisfied=self.feedback.satisfied,
            tints=self.feedback.tints,
            faults=tuple(sorted(faults, key=lambda fault: touched.isdisjoint(fault.cells))),
            fault_cells={cell: fault.rule for fault in faults for cell in fault.cells},
            notes=self.position.notes,
        )

"""One puzzle on the screen: intents go in, and a view comes out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from hashigane import Puzzle
from hashigane._core import Cell

from . import events, questions
from .aids import Aids
from .attention import Attention
from .availability import available_commands
from .camera import Camera
from .game import Game
from .genre import GenrePlay
from .gestures import Edit, Remark, TryLock
from .hint import Hint
from .intents import (
    Answer,
    Command,
    Hide,
    HideReason,
    Intent,
    PointerLeave,
    PointerMove,
    Resize,
    Show,
)
from .judging import Judgement, judge, unjudged
from .layout import Layout
from .ports import InlineRunner, JobRunner, Journal, NoJournal
from .scoring.locks import Locks
from .view import Changes, Cue, Effect, Focus, Question, View

SAVE_SECONDS = 2.0
_VERDICT_SECONDS = 60.0


class Session:
    def __init__(
        self,
        puzzle: Puzzle,
        genre: GenrePlay,
        now: Callable[[], float],
        journal: Journal | None = None,
        runner: JobRunner | None = None,
        input_time: Callable[[], float] | None = None,
        exercise: Hint | None = None,
    ) -> None:
        """`input_time` times presses. It lags behind `now` while input waits to be handled."""
        self.puzzle = puzzle
        self.layout = Layout(puzzle.width, puzzle.height)
        self._now, self._input_time = now, input_time or now
        self._journal = journal or NoJournal(puzzle, genre)
        self._runner = runner or InlineRunner()
        self._exercise = exercise
        self._camera = Camera(self.layout, self._shown_cursor)
        self._hide_reasons: set[HideReason] = set()
        self._rules_open = False
        self._question: Question | None = None
        # What each of the question's options does, but for the last, which cancels.
        self._answers: tuple[Callable[[], None], ...] = ()
        self._verdict: Judgement | None = None
        self._closed = self._is_at_rest = False
        # Whether a try to lock a clue that has just enough room fills it instead.
        self.fills = False
        self._begin_attempt()
        self._view = self._current_view()
        self._verdict_search = self._runner.start(
            partial(judge, puzzle),
            self._take_verdict,
            lambda why: self._take_verdict(unjudged(why)),
            _VERDICT_SECONDS,
        )

    @property
    def view(self) -> View:
        if not self._is_at_rest and (view := self._current_view()) != self._view:
            self._view = view
        return self._view

    @contextmanager
    def at_rest(self) -> Iterator[View]:
        """For those who only look, such as a frame: the view is made once, however often read."""
        view, was_at_rest, self._is_at_rest = self.view, self._is_at_rest, True
        try:
            yield view
        finally:
            self._is_at_rest = was_at_rest

    @property
    def seconds(self) -> float:
        return self._game.clock.seconds

    def take_changes(self) -> Changes:
        changes, self._game.changes = self._game.changes, Changes()
        return changes

    def handle(self, intent: Intent) -> None:
        if self._closed:
            return
        self.tick()
        match intent:
            case Resize():
                self._camera.handle(intent)
                if cursor := self._shown_cursor():
                    self.layout.reveal(cursor)
            case Hide(reason):
                self._hide_for(self._hide_reasons | {reason})
            case Show(reason):
                self._hide_for(self._hide_reasons - {reason})
            case Command.LET_GO:
                self._let_go()
            case Command.BACK:
                self._back()
            case _ if self._question:
                self._answer(intent)
            case Command.PAUSE:
                self._hide_for(self._hide_reasons ^ {HideReason.PAUSE})
            case Command.SELECT_DOWN if self._hidden:
                self._hide_for(self._hide_reasons - {HideReason.PAUSE})
            case _ if not (self._hidden or self._camera.handle(intent)):
                self._play(intent)

    def place_cursor(self, cell: Cell) -> None:
        """Puts the cursor back where an earlier session left it, if it can stand there."""
        if self._gestures.can_stand_on(cell):
            self._gestures.cursor = cell
            self.layout.follow(cell)

    def tick(self) -> None:
        """Does whatever has fallen due."""
        game, now = self._game, self._now()
        if self._locks and (hold := self._gestures.hold):
            self._locks.advance(hold, self._input_time())
        if game.notice and now >= game.notice_ends:
            game.say(None)
        if game.clock.running and now >= game.saved_at + SAVE_SECONDS:
            game.save()

    def next_tick(self) -> float | None:
        """The seconds until something falls due, if anything will."""
        game, now = self._game, self._now()
        due = [game.saved_at + SAVE_SECONDS] if game.clock.running else []
        if game.notice:
            due.append(game.notice_ends)
        if self._locks and (hold := self._gestures.hold):
            due.append(self._locks.due(hold))
        return max(min(due) - now, 0.0) if due else None

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self._verdict_search:
            self._verdict_search.cancel()
        if self._aids:
            self._aids.cancel_search()
        self._gestures.let_go()
        self._game.clock.stop()
        self._game.save()
        self._journal.close()

    # The attempt and the verdict

    def _begin_attempt(self) -> None:
        game = self._game = Game(self._journal, self._now)
        self._gestures = game.genre.gestures(game.position, self.layout, self._input_time)
        self._attention = Attention(game, self._gestures, self.layout)
        self._aids: Aids | None = None
        rules = game.genre.scoring
        self._locks = Locks(game, self._gestures, rules, self._after_trial) if rules else None
        self._hide_for(self._hide_reasons)
        if self._verdict:
            self._take_verdict(self._verdict)

    def _replay(self) -> None:
        old, by_keys = self._game.board, self._gestures.cursor_shown
        self._begin_attempt()
        if by_keys:
            self._gestures.go_to(self._gestures.cursor)
        self._game.changes.edges.update(old.values, old.frozen)
        self._game.changes.cells.update(old.satisfied, old.locked)

    def _take_verdict(self, verdict: Judgement) -> None:
        self._verdict, self._game.is_judged = verdict, True
        if solutions := verdict.solutions:
            game = self._game
            game.solution = None if solutions.are_several else solutions.one
            aids = self._aids = Aids(game, solutions, self._runner, self._attention)
            game.on_edit, game.notes_for = aids.follow_edit, aids.notes_for
            if self._exercise:
                aids.set_exercise(self._exercise)
        self._settle_scoring()

    def _settle_scoring(self) -> None:
        scored = self._game.genre.scoring is not None and self._game.solution is not None
        if scored != self._game.attempt.scored:
            self._game.commit(events.Scoring(scored))

    # What lies over the board

    @property
    def _hidden(self) -> frozenset[HideReason]:
        """A finished board has no clock to protect, so it stays in sight."""
        return frozenset(() if self._game.attempt.finished else self._hide_reasons)

    def _hide_for(self, reasons: set[HideReason]) -> None:
        game = self._game
        self._hide_reasons = reasons - {HideReason.PAUSE} if game.attempt.finished else reasons
        if self._hide_reasons:
            self._let_go()
        if not (self._hide_reasons or game.attempt.finished):
            game.clock.start()
        elif game.clock.running:
            game.clock.stop()
            game.save()

    def _let_go(self) -> None:
        self._gestures.let_go()
        self._camera.let_go()

    def _ask(self, question: Question, *answers: Callable[[], None]) -> None:
        self._let_go()
        self._question, self._answers = question, answers

    def _answer(self, intent: Intent) -> None:
        if intent is Command.SELECT_DOWN:
            intent = Answer(0)
        if isinstance(intent, Answer):
            self._question = None
            if intent.option in range(len(self._answers)) and not self._game.attempt.finished:
                self._answers[intent.option]()

    def _back(self) -> None:
        self._let_go()
        if self._question:
            self._question = None
        elif HideReason.PAUSE in self._hidden:
            self._hide_for(self._hide_reasons - {HideReason.PAUSE})
        elif self._aids and not self._game.attempt.finished and self._aids.close_hint():
            pass
        elif self._gestures.selection and not self._game.attempt.finished:
            self._gestures.selection = None
        elif self._rules_open:
            self._rules_open = False
        else:
            self._game.announce(Effect(Cue.LEAVE))

    # The board

    def _shown_cursor(self) -> Cell | None:
        return self._gestures.cursor if self._gestures.cursor_shown else None

    def _play(self, intent: Intent) -> None:
        game, gestures, locks = self._game, self._gestures, self._locks
        target = gestures.lock_target
        match intent:
            case Command.RULES:
                self._rules_open = not self._rules_open
            case Command.REPLAY if game.attempt.finished:
                self._replay()
            case _ if game.attempt.finished:
                # The inspector still follows the pointer and the cursor.
                gestures.handle(intent)
                gestures.let_go()
                gestures.selection = None
            case Command.UNDO:
                self._attention.retrace(game.undo)
            case Command.REDO:
                self._attention.retrace(game.redo)
            case Command.NEXT_UNFINISHED | Command.PREVIOUS_UNFINISHED:
                self._attention.go_to_unfinished(backwards=intent is Command.PREVIOUS_UNFINISHED)
            case Command.RESTART:
                self._after_trial(lambda: self._ask(questions.restart(game.attempt), game.restart))
            case Command.NOTE_MODE:
                gestures.note_mode = not gestures.note_mode
            case Command.TRIAL if game.history.in_trial:
                self._after_trial(lambda: None)
            case Command.TRIAL:
                game.commit(events.TrialStart())
            case Command.KEEP_TRIAL | Command.DROP_TRIAL if game.history.in_trial:
                game.end_trial(keep=intent is Command.KEEP_TRIAL)
            case Command.HINT:
                self._hint()
            case Command.HINT_BACK if self._aids:
                self._aids.turn_back()
            case Command.PLAY_HINT if self._aids and self._aids.can_play_hint:
                self._aids.play_hint()
            case Command.CLEAR_SELECTION if (
                self._aids and self._aids.hint and not gestures.selection
            ):
                self._aids.turn_back()
            case Command.SHOW_MISTAKES if aids := self._aids_or_refuse():
                self._after_warning("Show mistakes", aids.show_mistakes)
            case Command.REWIND if self._aids and self._aids.mistakes:
                self._after_trial(self._aids.rewind)
            case Command.LOCK | Command.LOCK_GROUP if target:
                self._lock(TryLock(target, with_group=intent is Command.LOCK_GROUP))
            case Command.AUTO_COMPLETE if locks and target:
                if locks.may_auto_complete(target):
                    self._after_warning("Auto-complete", partial(locks.auto_complete, target))
            case _:
                self._gesture(intent)

    def _gesture(self, intent: Intent) -> None:
        selection = self._gestures.selection
        if not isinstance(intent, PointerMove | PointerLeave):
            self._attention.forget()
        match self._gestures.handle(intent):
            case Edit() as edit:
                self._game.edit(edit)
            case TryLock() as request:
                self._lock(request)
            case Remark(text):
                self._game.say(text)
        if self._gestures.selection and self._gestures.selection != selection:
            self._game.announce(Effect(Cue.SELECT, (self._gestures.selection,)))

    def _lock(self, request: TryLock) -> None:
        if not (locks := self._locks):
            return
        if request.with_group:
            locks.lock_group(request.target)
        elif not (self.fills and not self._gestures.note_mode and locks.fill(request.target)):
            locks.lock(request.target)

    def _after_trial(self, action: Callable[[], None]) -> None:
        """Does something that cannot be part of a trial, having asked what becomes of that."""

        def settle(keep: bool) -> None:
            self._game.end_trial(keep)
            action()

        if self._game.history.in_trial:
            self._ask(questions.TRIAL, partial(settle, keep=True), partial(settle, keep=False))
        else:
            action()

    def _after_warning(self, request: str, aid: Callable[[], None]) -> None:
        """Gives an aid, having asked first if it would cost the attempt its time."""
        if self._game.attempt.sets_a_time:
            self._ask(questions.first_aid(self._game.attempt, request), aid)
        else:
            aid()

    def _aids_or_refuse(self) -> Aids | None:
        if not self._aids:
            self._game.refuse_for_want_of("a solution")
        return self._aids

    def _hint(self) -> None:
        if (aids := self._aids_or_refuse()) and not aids.press_hint():
            self._after_warning("Take a hint", partial(aids.begin_hint, self._gestures.subject))

    # The view

    def _current_view(self) -> View:
        game, gestures, aids = self._game, self._gestures, self._aids
        focus = gestures.focus()._replace(retraced=self._attention.retraced)
        if game.attempt.finished:
            focus = Focus(focus.cursor, focus.cursor_shown and self._rules_open)
        inspects = self._rules_open and not self._hidden
        return View(
            board=game.board,
            focus=focus,
            available=available_commands(game, aids, gestures),
            hidden=self._hidden,
            practice=game.attempt.practice,
            aided=game.attempt.aided,
            note_mode=gestures.note_mode,
            in_trial=game.history.in_trial,
            rules_open=self._rules_open,
            inspection=game.feedback.inspect(gestures.subject) if inspects else None,
            score=game.score_view(),
            ring=self._locks.ring() if self._locks else None,
            hint=aids.hint if aids and not game.attempt.finished else None,
            mistakes=aids.mistakes if aids else frozenset(),
            question=self._question,
            notice=game.notice,
            notice_edges=game.notice_edges,
            banner=self._verdict.banner if self._verdict else None,
            outcome=game.outcome(),
        )

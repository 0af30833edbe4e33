"""Hints, showing mistakes and rewinding. All need the solutions, and each has its price."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import events
from .hint import as_move
from .hint_finder import Board, HintFinder
from .notes import cells_of, most_in
from .view import NOTE, Cue, Effect, HintStage, HintView
from .wording import counted

if TYPE_CHECKING:
    from collections.abc import Mapping

    from hashigane._core import Cell, Edge

    from .attention import Attention
    from .game import Game
    from .hint import Hint
    from .judging import Solutions
    from .notes import Place
    from .ports import Cancellable, JobRunner

_HINT_SECONDS = 10.0
_THINKING = HintView(HintStage.THINKING, "Hint", "Looking for the next step…")
_FREE_CHOICE = "No forced step was found. With several solutions, the rest is yours to choose."


class Aids:
    """A hint is held until its move is made. It is out of sight while closed or out of date."""

    def __init__(
        self, game: Game, solutions: Solutions, runner: JobRunner, attention: Attention
    ) -> None:
        self._game, self._solutions, self._runner = game, solutions, runner
        self._attention = attention
        self._search: Cancellable | None = None
        # Presses made while the search is running; None if there is no search.
        self._early_presses: int | None = None
        self._held: Hint | None = None
        # The marks around the held hint that its argument may rest on.
        self._premises: dict[Edge, int] = {}
        self._applies = self._is_open = False
        self._page = self._furthest_page = 0
        self._exercise: Hint | None = None
        self.mistakes: frozenset[Place] = frozenset()

    @property
    def hint(self) -> HintView | None:
        if self._early_presses is not None:
            return _THINKING
        return self._held.pages[self._page] if self._held and self._in_sight else None

    @property
    def can_play_hint(self) -> bool:
        return bool(self._held and self._in_sight and self._page and self._is_playable(self._held))

    @property
    def _in_sight(self) -> bool:
        return self._is_open and self._applies

    def set_exercise(self, hint: Hint) -> None:
        """Its move is the player's to make, and every mistake shows at once."""
        self._exercise = hint
        self._hold(hint)

    def follow_edit(self) -> None:
        self.cancel_search()
        self.mistakes = frozenset(self._wrong_places() if self._exercise else ())
        if self._held and self._is_made(self._held):
            self._held = None
        self._return_to_exercise()
        if self._held:
            self._applies = self._still_applies(self._held)

    def cancel_search(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = self._early_presses = None

    def close_hint(self) -> bool:
        """Whether there was one to close."""
        if self.hint is None or (
            self._held is self._exercise and self._in_sight and not self._page
        ):
            return False
        self.cancel_search()
        if self._held is self._exercise:
            self._page = 0
        else:
            self._is_open = False
        return True

    def press_hint(self) -> bool:
        """Goes on with the hint that has been paid for. Returns whether there is one."""
        if self._early_presses is not None:
            self._early_presses += 1
        elif not (self._held and self._applies):
            return False
        elif not self._is_open:
            self._turn_to(self._page)
        elif self._page + 1 < len(self._held.pages):
            self._turn_on(self._held)
        else:
            self.play_hint()
        return True

    def turn_back(self) -> None:
        if self.hint and self.hint.stage is HintStage.WHY:
            self._turn_to(self._page - 1)

    def play_hint(self) -> None:
        game, hint = self._game, self._held
        if hint and self._is_playable(hint):
            closed, notes = self._notes_of(hint, len(hint.pages))
            notes |= dict.fromkeys(hint.erased, 0)
            game.commit(*game.move_to((closed | self._unmade(hint)).items(), notes))
        elif hint is not self._exercise:
            self._is_open = False

    def notes_for(self, values: events.Values) -> tuple[dict[Edge, int], dict[Place, int]]:
        """Whoever makes a hint's move by hand gets the notes of the steps that they have seen."""
        hint = self._held
        if not (hint and self._applies) or hint.is_mistake:
            return {}, {}
        given = dict(values)
        if any(given.get(edge, 0) < mark for edge, mark in self._unmade(hint).items()):
            return {}, {}
        return self._notes_of(hint, self._furthest_page)

    def begin_hint(self, near: Cell) -> None:
        game, position = self._game, self._game.position
        board = Board(game.puzzle, dict(position.values), position.live_notes())
        finder = HintFinder(board, game.genre, self._solutions, self._wrong_places(), near)
        self._early_presses = 0
        self._search = self._runner.start(
            finder.find,
            self._offer,
            lambda _: self._offer(finder.without_deduction()),
            _HINT_SECONDS,
        )

    def show_mistakes(self) -> None:
        game = self._game
        if self._solutions.differing is None:
            game.refuse("There was no time to find what this puzzle's solutions share.")
            return
        if not self.mistakes:
            game.commit(events.Aid())
            self.mistakes = frozenset(self._wrong_places())
        if self.mistakes:
            count = counted(len(self.mistakes), "mistake")
            game.say(f"{count}. Rewind goes back to the last right position.")
        elif self._solutions.are_several:
            game.say("Nothing goes against what all the solutions share.")
        else:
            game.say("No mistakes so far.")

    def rewind(self) -> None:
        """Returns to the last position without a wrong mark, less wrong notes, in one step."""
        position, most = self._game.position, self._solutions.most
        wrong = {edge for edge, value in position.values.items() if value > most(edge)}
        wrong_notes = [place for place in self._wrong_places() if place not in wrong]
        target = {edge: 0 for edge in wrong_notes if len(edge) == 4 and position[edge] == NOTE}
        for values in self._game.history.backwards():
            if not wrong:
                break
            target.update(values)
            for edge, value in values:
                (wrong.add if value > most(edge) else wrong.discard)(edge)
        if move := self._game.move_to(target.items(), dict.fromkeys(wrong_notes, 0)):
            self._game.commit(events.Aid(), *move)

    def _offer(self, hint: Hint | None) -> None:
        game, presses = self._game, self._early_presses or 0
        self._early_presses = None
        if hint is None:
            game.say(_FREE_CHOICE)
            return
        payment = events.Hint(tuple(hint.values.items()), hint.erased)
        if not game.attempt.has_paid_for(payment):
            game.commit(payment)
        self._hold(hint)
        for _ in range(min(presses, len(hint.pages))):
            self.press_hint()

    def _hold(self, hint: Hint) -> None:
        cells = (
            cell for page in hint.pages for cell in (*page.cells, *dict(page.letters).values())
        )
        rows, columns = zip(*cells, strict=True)
        top, left, bottom, right = min(rows) - 1, min(columns) - 1, max(rows) + 1, max(columns) + 1
        self._premises = {
            edge: mark
            for edge, mark in self._game.position.values.items()
            if mark > 0 and edge[0] <= bottom and edge[2] >= top
            if edge[1] <= right and edge[3] >= left
        }
        self._held, self._applies, self._furthest_page = hint, True, 0
        self._turn_to(0)

    def _return_to_exercise(self) -> None:
        if self._exercise and not self._held and not self._is_made(self._exercise):
            self._hold(self._exercise)

    def _turn_on(self, hint: Hint) -> None:
        """The end of a part leaves its notes, so that the player can go on alone from there."""
        if hint.pages[self._page + 1].stage is HintStage.WHERE:
            closed, notes = self._notes_of(hint, self._page)
            if move := self._game.move_to(closed.items(), notes):
                self._game.commit(*move)
        self._turn_to(self._page + 1)

    def _turn_to(self, page: int) -> None:
        self._page, self._is_open = page, True
        self._furthest_page = max(self._furthest_page, page)
        if view := self.hint:
            changed = (
                cell for each in view.sketches if each.is_fresh for cell in cells_of(each.place)
            )
            self._attention.frame([*(cell for _, cell in view.letters), *changed] or view.cells)
            self._game.announce(Effect(Cue.HINT if page < 2 else Cue.SELECT, view.cells))

    def _is_playable(self, hint: Hint) -> bool:
        return hint is not self._exercise and bool(hint.values or hint.erased)

    def _unmade(self, hint: Hint) -> dict[Edge, int]:
        position = self._game.position
        if hint.is_mistake:
            return {e: n for e, n in hint.values.items() if position[e] > n or position[e] == NOTE}
        return {edge: mark for edge, mark in hint.values.items() if position[edge] < mark}

    def _is_made(self, hint: Hint) -> bool:
        notes = self._game.position.notes
        has_move = bool(hint.values or hint.erased)
        return has_move and not (self._unmade(hint) or any(map(notes.get, hint.erased)))

    def _still_applies(self, hint: Hint) -> bool:
        position = self._game.position
        if hint is self._exercise:
            return not self.mistakes
        if any(position[edge] < mark for edge, mark in self._premises.items()):
            return False
        return hint.is_mistake or not any(map(position.in_the_way, self._unmade(hint)))

    def _notes_of(self, hint: Hint, page: int) -> tuple[dict[Edge, int], dict[Place, int]]:
        """What the pages up to this one prove, added to the notes that agree with it."""
        position = self._game.position
        closed, notes = as_move(hint.proved_by(page))
        wrong = set(self._wrong_places()) if notes else set()
        return (
            {edge: NOTE for edge in closed if not position[edge] and edge not in position.frozen},
            {
                place: note | (0 if place in wrong else position.notes.get(place, 0))
                for place, note in notes.items()
                if len(place) == 2 or position[place] <= most_in(note)
            },
        )

    def _wrong_places(self) -> list[Place]:
        """The marks and notes that no solution has, the longest-standing first."""
        position, solutions = self._game.position, self._solutions
        wrong: list[Place] = [
            edge
            for edge, value in position.values.items()
            if value > solutions.most(edge) or (value == NOTE and solutions.least(edge))
        ]
        is_wrong = self._game.genre.is_wrong_note
        notes: Mapping[Place, int] = position.live_notes()
        return wrong + [
            place
            for place, note in notes.items()
            if place not in wrong
            if (
                is_wrong(solutions, place, note)
                if len(place) == 2
                else most_in(note) < solutions.least(place)
            )
        ]

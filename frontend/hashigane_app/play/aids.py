"""Hints, showing mistakes and rewinding. All need the solution, and each has its price."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING

from hashigane._core import slot
from hashigane._puzzle import genre_of, mistakes

from . import events
from .grid import ends
from .view import Cue, Effect, HintStage, HintView, Preview
from .wording import counted

if TYPE_CHECKING:
    from hashigane import Puzzle, Step
    from hashigane._core import Budget, Cell, Edge, Marks

    from .game import Game
    from .ports import Cancellable, JobRunner

_HINT_SECONDS = 10.0
_THINKING = HintView(HintStage.THINKING, "Hint", "Looking for the next step…")


class Aids:
    def __init__(self, game: Game, solution: Marks, runner: JobRunner) -> None:
        self._game = game
        self._solution = solution
        self._runner = runner
        self._search: Cancellable | None = None
        # Presses made while the search was still running.
        self._early_presses = 0
        # What the hint's next press will show, if it is not yet the one that plays the move.
        self._explanation: HintView | None = None
        self.hint: HintView | None = None
        self.mistakes: frozenset[Edge] = frozenset()

    def clear(self) -> None:
        self.dismiss_hint()
        self.mistakes = frozenset()

    def dismiss_hint(self) -> None:
        if self._search:
            self._search.cancel()
        self._search = self.hint = self._explanation = None
        self._early_presses = 0

    def begin_hint(self, near: Cell) -> None:
        game = self._game
        if wrong := self._wrong_edges():
            self._offer(*self._mistake_hint(wrong))
            return
        marks = bytes(game.position.marks)
        self.hint = _THINKING
        self._search = self._runner.start(
            lambda budget: _deduce(game.puzzle, marks, budget),
            lambda steps: self._offer(*(self._step_hint(steps) or self._reveal_hint(near))),
            lambda _: self._offer(*self._reveal_hint(near)),
            _HINT_SECONDS,
        )

    def advance_hint(self) -> None:
        if self.hint is _THINKING:
            self._early_presses += 1
        elif self._explanation:
            self.hint, self._explanation = self._explanation, None
            self._game.announce(Effect(Cue.HINT, self.hint.cells))
        elif self.hint:
            values = ((move.edge, move.value) for move in self.hint.moves)
            self._game.commit(*self._game.move_to(values))

    def show_mistakes(self) -> None:
        game = self._game
        if not self.mistakes:
            game.commit(events.Aid())
            self.mistakes = frozenset(self._wrong_edges())
        if self.mistakes:
            count = counted(len(self.mistakes), "mistake")
            game.say(f"{count}. Rewind goes back to the last right position.")
        else:
            game.say("No mistakes so far.")

    def rewind(self) -> None:
        """Returns to the last position without a mistake, in one undoable step."""
        wrong = set(self._wrong_edges())
        target: dict[Edge, int] = {}
        for values in self._game.history.backwards():
            if not wrong:
                break
            target.update(values)
            for edge, value in values:
                (wrong.add if value > self._right(edge) else wrong.discard)(edge)
        if move := self._game.move_to(target.items()):
            self._game.commit(events.Aid(), *move)

    def _offer(self, where: HintView, why: HintView) -> None:
        self._game.commit(events.Aid())
        self._game.announce(Effect(Cue.HINT, where.cells))
        self.hint, self._explanation = where, why
        for _ in range(min(self._early_presses, 2)):
            self.advance_hint()

    def _step_hint(self, steps: tuple[Step, ...]) -> tuple[HintView, HintView] | None:
        # What a step settles is an edge, then the least that it must hold.
        least = {(r1, c1, r2, c2): n for step in steps for r1, c1, r2, c2, n, *_ in step.sets}
        drawn = self._game.position.drawn
        moves = tuple(Preview(edge, n) for edge, n in least.items() if n > drawn(edge))
        if not moves:
            return None
        from hashigane._solve import technique_title

        last = steps[-1]
        look = "There is a move to be found around the marked spot."
        where = HintView(HintStage.WHERE, "Where to look", look, "Why?", last.cells)
        title = technique_title(self._game.puzzle, last.technique)
        return where, HintView(HintStage.WHY, title, last.text, "Play it", last.cells, moves, steps)

    def _mistake_hint(self, wrong: list[Edge]) -> tuple[HintView, HintView]:
        edge, noun = wrong[0], self._game.genre.mark_noun
        others = f" There are {len(wrong)} mistakes in all." if len(wrong) > 1 else ""
        look = f"Something drawn here is not part of the solution.{others}"
        where = HintView(HintStage.WHERE, "A mistake", look, "Which?", ends(edge), is_mistake=True)
        right = self._right(edge)
        return where, where._replace(
            stage=HintStage.WHY,
            text=f"The solution has {f'only one {noun}' if right else f'no {noun}'} here.",
            next_press="Mend it",
            moves=(Preview(edge, right),),
        )

    def _reveal_hint(self, near: Cell) -> tuple[HintView, HintView]:
        game = self._game
        genre = genre_of(game.puzzle)
        missing = (e for e in genre.edges(game.puzzle) if game.position.drawn(e) < self._right(e))
        edge = min(missing, key=lambda edge: dist(edge[:2], near) + dist(edge[2:], near))
        offer = f"No technique gives a next step here. One {genre.edge_noun} can be revealed."
        where = HintView(HintStage.WHERE, "No simple step", offer, "Reveal it", ends(edge))
        return where, where._replace(
            stage=HintStage.WHY,
            text=f"The solution has {counted(self._right(edge), game.genre.mark_noun)} here.",
            next_press="Play it",
            moves=(Preview(edge, self._right(edge)),),
        )

    def _wrong_edges(self) -> list[Edge]:
        """Those that hold more than the solution does, the longest-standing first."""
        position = self._game.position
        return mistakes(self._game.puzzle, position.marks, self._solution, position.values)

    def _right(self, edge: Edge) -> int:
        return self._solution[slot(self._game.puzzle, edge)]


def _deduce(puzzle: Puzzle, marks: Marks, budget: Budget) -> tuple[Step, ...]:
    from hashigane._solve import next_steps

    return next_steps(puzzle, marks, budget)

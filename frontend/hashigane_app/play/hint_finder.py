"""Chooses the hint for a position: a mistake, the next step, or else one mark of the solution."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING, NamedTuple

from hashigane import OutOfTimeError
from hashigane._core import blank_marks, slot
from hashigane._puzzle import genre_of

from .grid import ends
from .hint import Hint, PageWriter, step_hint
from .notes import at_most, cells_of
from .view import NOTE, HintStage, HintView, Sketch
from .wording import counted

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from hashigane import Puzzle
    from hashigane._core import Budget, Cell, Edge
    from hashigane._solve import Passage, Walkthrough

    from .genre import GenrePlay
    from .judging import Solutions
    from .notes import Notes, Place

# Of so many mistakes, the one with the shortest explanation is shown.
_MISTAKES_TRIED = 6


class Board(NamedTuple):
    """A copy of a position, for another thread."""

    puzzle: Puzzle
    values: Mapping[Edge, int]
    notes: Notes

    def walkthrough(self, budget: Budget, *, spelled_out: int = 0) -> Walkthrough:
        from hashigane._solve import Walkthrough

        marks, notes = blank_marks(self.puzzle), dict(self.notes)
        # Only where an edge holds a count can deduction begin from the note that it is empty.
        counts = genre_of(self.puzzle).marks_are_counts
        for edge, value in self.values.items():
            marks[slot(self.puzzle, edge)] = max(value, 0)
            if value == NOTE and counts:
                notes[edge] = at_most(0)
        return Walkthrough(self.puzzle, marks, notes, budget, spelled_out=spelled_out)


class HintFinder(NamedTuple):
    board: Board
    genre: GenrePlay
    solutions: Solutions
    # The longest-standing first.
    mistakes: Sequence[Place]
    near: Cell

    def find(self, budget: Budget) -> Hint | None:
        """None if only choices between solutions are left."""
        if self.mistakes:
            tried = [(self._trouble(wrong, budget), wrong) for wrong in self._mistakes_to_try()]
            return self._mistake(*min(tried, key=lambda pair: len(pair[0]) or float("inf")))
        if passages := self.board.walkthrough(budget).hint():
            return step_hint(self.board.puzzle, self.board.values, passages)
        return self.without_deduction()

    def without_deduction(self) -> Hint | None:
        return self._mistake((), self.mistakes[0]) if self.mistakes else self._reveal()

    def _mistakes_to_try(self) -> Sequence[Place]:
        """Wrong marks come before wrong notes."""
        marks = [place for place in self.mistakes if self._is_wrong_mark(place)]
        return (marks or self.mistakes)[:_MISTAKES_TRIED]

    def _is_wrong_mark(self, place: Place) -> bool:
        return len(place) == 4 and self.board.values.get(place, 0) > self.solutions.most(place)

    def _mended(self, places: Sequence[Place]) -> tuple[dict[Edge, int], tuple[Place, ...]]:
        values = {
            edge: self.solutions.most(edge) if self._is_wrong_mark(edge) else 0
            for edge in places
            if len(edge) == 4 and (self._is_wrong_mark(edge) or self.board.values.get(edge) == NOTE)
        }
        return values, tuple(place for place in places if place in self.board.notes)

    def _alone(self, wrong: Place) -> Board:
        """The board with one mistake left, so that no other can take the blame."""
        values, erased = self._mended([place for place in self.mistakes if place != wrong])
        notes = {place: note for place, note in self.board.notes.items() if place not in erased}
        return self.board._replace(values={**self.board.values, **values}, notes=notes)

    def _trouble(self, wrong: Place, budget: Budget) -> tuple[Passage, ...]:
        try:
            return self._alone(wrong).walkthrough(budget).trouble()
        except OutOfTimeError:
            return ()

    def _mistake(self, chain: Sequence[Passage], wrong: Place) -> Hint:
        values, erased = self._mended([wrong])
        noun, count = self.genre.mark_noun, len(self.mistakes)
        at = " and ".join(map(str, cells_of(wrong)))
        thing, is_one, truth = f"the note {'at' if len(wrong) == 2 else 'between'} {at}", True, ""
        if len(wrong) == 4 and self._is_wrong_mark(wrong):
            drawn, right = self.board.values[wrong], values[wrong]
            is_one = drawn == 1
            thing = f"the {noun if is_one else counted(drawn, noun)} between {at}"
            truth = f"{self.solutions.subject} has {counted(right, noun)} there"
        verdict = (
            f"{thing} cannot {'stay' if is_one else 'both stay' if drawn == 2 else 'all stay'}"
        )

        pages = PageWriter(self.board.puzzle, self._alone(wrong).values)
        if chain:
            aside = ["the other mistakes are left out for now"] * (count > 1)
            pages.say(
                [f"suppose that {thing} {'is' if is_one else 'are'} right", *aside],
                wrong,
                "Suppose…",
            )
            pages.suppose(chain)
            ending = ["that led to a contradiction", f"so {verdict}", *[truth] * (not is_one)]
        else:
            said = truth or f"{self.solutions.subject} disagrees with the note"
            ending = [f"no short chain of steps shows it, but {said}", f"so {verdict}"]
        pages.say(ending, wrong, "So…" if chain else "", strike=True)

        others, _ = self._mended([place for place in self.mistakes if place != wrong])
        hidden = tuple(Sketch(edge, mark) for edge, mark in others.items()) if chain else ()
        look = f"Something drawn here is not part of {self.solutions.object}."
        look += f" There are {count} mistakes in all." * (count > 1)
        where = HintView(
            HintStage.WHERE, "A mistake", look, "Which?", cells_of(wrong), is_mistake=True
        )
        _, *rest = pages.bind(where._replace(hidden=hidden, wrong=wrong), None, "Mend it")
        return Hint((where, *rest), values, erased)

    def _reveal(self) -> Hint | None:
        from hashigane._solve import Passage

        puzzle, least = self.board.puzzle, self.solutions.least
        genre = genre_of(puzzle)
        missing = [e for e in genre.edges(puzzle) if max(self.board.values.get(e, 0), 0) < least(e)]
        if not missing:
            return None
        edge = min(missing, key=lambda edge: sum(dist(cell, self.near) for cell in ends(edge)))
        amount = counted(least(edge), self.genre.mark_noun)
        clause = f"{self.solutions.subject} has {amount} between {edge[:2]} and {edge[2:]}"
        pages = PageWriter(puzzle, self.board.values)
        pages.prove(Passage("", (clause,), ends(edge), {edge: least(edge)}, {}))
        offer = f"No technique gives a next step here. One {genre.edge_noun} can be revealed."
        where = HintView(HintStage.WHERE, "No simple step", offer, "Reveal it", ends(edge))
        return Hint(pages.bind(where, None, "Play it"), pages.values)

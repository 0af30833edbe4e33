"""A course's exercises: positions in which one technique is the next step."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from hashigane import Grade, OutOfTimeError
from hashigane._puzzle import genre_of

from .attempt import Attempt
from .hint import Hint, as_move, step_hint
from .hint_finder import Board
from .ports import NoJournal
from .view import HintStage, HintView
from .wording import counted

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from hashigane import Puzzle
    from hashigane._core import Budget, Edge
    from hashigane._solve import Passage

    from .genre import GenrePlay

# So many drills, done without help, finish a technique.
DRILLS = 3
_MOST_STEPS = 3
_PUZZLES_AT_ONCE = 4
# No genre has more.
_EVIDENT_RULES = 3


class Lesson(NamedTuple):
    idea: str
    # A puzzle that needs the technique, as a link or a game ID. Its drills have the same limit.
    puzzle: str
    drill_side: int


class TechniqueProgress(NamedTuple):
    """In one technique."""

    has_lesson: bool = False
    drills: int = 0

    @property
    def is_complete(self) -> bool:
        return self.has_lesson and self.drills >= DRILLS


class Exercise(NamedTuple):
    board: Board
    # They begin with the technique, and end in the marks that the player is to draw.
    passages: tuple[Passage, ...]
    spelled_out: int

    @property
    def hint(self) -> Hint:
        return step_hint(self.board.puzzle, self.board.values, self.passages, is_exercise=True)

    def as_lesson(self, idea: str, noun: str) -> Hint:
        hint = self.hint
        where, *pages = hint.pages
        first = where._replace(title=pages[0].title, text=idea, next_press="Show me")
        pages[-1] = pages[-1]._replace(next_press="Next")
        turn = HintView(
            HintStage.WHY,
            first.title,
            f"Draw the marked {noun}{'s' * (self._amount(hint.values) > 1)} yourself.",
            cells=pages[-1].cells,
            heading="Your turn",
            number=len(pages) + 1,
            sketches=tuple(each._replace(is_fresh=each.is_drawn) for each in pages[-1].sketches),
        )
        steps = (page._replace(total=turn.number) for page in (*pages, turn))
        return hint._replace(pages=(first, *steps))

    def as_drill(self, noun: str) -> Hint:
        hint = self.hint
        where, *pages = hint.pages
        amount = self._amount(hint.values)
        task = (
            "The technique begins at the marked spot.\n"
            f"Draw the {counted(amount, noun) if amount > 1 else noun} that it leads to"
            f"{', a step or two later' * (len(self.passages) > 1)}."
        )
        # All the cells of a step would give its move away.
        spot = self.passages[0].cells[:1]
        first = where._replace(title=pages[0].title, text=task, next_press="Show me", cells=spot)
        pages[-1] = pages[-1]._replace(next_press="")
        return hint._replace(pages=(first, *pages))

    def _amount(self, values: Mapping[Edge, int]) -> int:
        return sum(mark - max(self.board.values.get(edge, 0), 0) for edge, mark in values.items())

    def effort(self) -> tuple[int, ...]:
        """The less there is to read and to draw, the better it shows its technique."""
        board, chain = self.board, self.passages[0].chain
        cells = {cell for passage in (*chain, *self.passages) for cell in passage.cells}
        notes = sum(place[:2] in cells for place in board.notes)
        return len(self.passages), len(chain) + notes + self._amount(self.hint.values)


class ExerciseJournal(NoJournal):
    """Begins from an exercise's position, as practice."""

    def __init__(self, board: Board, genre: GenrePlay) -> None:
        super().__init__(board.puzzle, genre)
        self._board = board

    def open(self) -> Attempt:
        attempt = Attempt(self._puzzle, self._genre, practice=True)
        attempt.position.write(tuple(self._board.values.items()))
        attempt.position.write_notes(self._board.notes.items())
        attempt.given = self._board.values, self._board.notes
        return attempt


def best_exercise(puzzle: Puzzle, technique: str, budget: Budget) -> Exercise | None:
    best = min(_exercises(puzzle, technique, budget), key=Exercise.effort, default=None)
    return best and _without_needless_notes(best, budget)


def new_drill(like: Puzzle, side: int, technique: str, seed: int, budget: Budget) -> Exercise:
    """On a new puzzle of the same genre and limit. Raises OutOfTimeError."""
    from hashigane import generate

    # A technique that puzzles of its own grade seldom need is commoner in the next.
    grades = list(Grade)
    own = grades.index(_grades(like)[technique])
    tried = grades[own : min(own + 2, grades.index(Grade.EXTREME))]
    for batch in count():
        if budget.is_spent():
            break
        puzzles = generate(
            like.genre,
            (side, side),
            grade=tried[batch % len(tried)],
            count=_PUZZLES_AT_ONCE,
            seed=f"{seed}/{batch}",
            jobs=1,
            max_bridges=like.max_bridges,
        )
        found = (best_exercise(puzzle, technique, budget) for puzzle in puzzles)
        if best := min(filter(None, found), key=Exercise.effort, default=None):
            return best
    raise OutOfTimeError("no drill was found in time")


def _exercises(puzzle: Puzzle, technique: str, budget: Budget) -> Iterator[Exercise]:
    """Along the solve that hints would give, short of its last move."""
    grades, board = _grades(puzzle), Board(puzzle, {}, {})
    passages = board.walkthrough(budget).hint()
    while passages:
        after = _after(board, passages)
        following = after.walkthrough(budget).hint()
        starts = [
            _after(board, passages[:n])
            for n, each in enumerate(passages)
            if each.technique == technique
        ]
        tried = [(start, 0) for start in starts]
        if not tried and grades[technique] is Grade.EASY:
            # A hint gives no step to what anyone sees, but a course begins with that.
            tried = [(board, spelled_out) for spelled_out in range(1, _EVIDENT_RULES + 1)]
        for start, spelled_out in tried if following else ():
            steps = start.walkthrough(budget, spelled_out=spelled_out).hint()
            if _teaches(steps, technique, grades):
                yield Exercise(start, steps, spelled_out)
                break
        board, passages = after, following


def _without_needless_notes(exercise: Exercise, budget: Budget) -> Exercise:
    board = exercise.board
    for place in exercise.board.notes:
        fewer = board._replace(notes={at: note for at, note in board.notes.items() if at != place})
        if fewer.walkthrough(budget, spelled_out=exercise.spelled_out).hint() == exercise.passages:
            board = fewer
    return exercise._replace(board=board)


def _teaches(passages: Sequence[Passage], technique: str, grades: Mapping[str, Grade]) -> bool:
    """Whether the technique comes first, and what follows is short and no harder."""
    first, *rest = passages
    order = list(Grade)
    return (
        first.technique == technique
        and len(passages) <= _MOST_STEPS
        and not any(each.chain for each in rest)
        and all(
            order.index(grades[each.technique]) <= order.index(grades[technique]) for each in rest
        )
    )


def _after(board: Board, passages: Sequence[Passage]) -> Board:
    values, notes = dict(board.values), dict(board.notes)
    for passage in passages:
        closed, noted = as_move(passage.notes)
        values |= closed | dict(passage.marks)
        notes |= {place: note | notes.get(place, 0) for place, note in noted.items()}
    return Board(board.puzzle, values, notes)


def _grades(puzzle: Puzzle) -> dict[str, Grade]:
    return {each.name: each.grade for each in genre_of(puzzle).techniques.listed}

"""What is known of a puzzle while it is being read."""

from typing import Any

from .._errors import InvalidPuzzleError
from .._genre import Genre
from .._puzzle.puzzle import Puzzle, annotate, note_malformed, replace
from .naming import only_genre


class PuzzleBuilder:
    """A reader notes the id and genre here as it meets them, so that a failure still has them."""

    __slots__ = (
        "answer_error",
        "extra",
        "genre",
        "given_genre",
        "given_max_numbers",
        "id",
        "max_bridges",
        "warnings",
    )

    def __init__(
        self,
        given_genre: Genre | None,
        given_max_numbers: int | None,
        max_bridges: int | None = None,
    ) -> None:
        self.given_genre = given_genre
        self.given_max_numbers = given_max_numbers
        # The caller's, until a reader meets the puzzle's own.
        self.max_bridges: Any = max_bridges
        self.id: str | None = None
        self.genre: Genre | None = None
        self.answer_error: InvalidPuzzleError | None = None
        self.warnings: list[str] = []
        self.extra: dict[str, Any] = {}

    def annotated(self, puzzle: Puzzle) -> Puzzle:
        """The finished puzzle, with the warnings and unused fields that were met."""
        if self.warnings or self.extra:
            annotate(puzzle, "; ".join(dict.fromkeys(self.warnings)) or None, self.extra)
        return puzzle

    def finish(
        self,
        grid: Any,
        *,
        max_numbers: Any = None,
        grade: str | None = None,
        rating: int | None = None,
        position: Any = None,
        solution: Any = None,
    ) -> Puzzle:
        """The puzzle. A malformed position or solution is left off, and noted if it matters."""
        self.genre = self.genre or self.given_genre or only_genre([])
        if max_numbers is None:
            max_numbers = self.given_max_numbers
        puzzle = Puzzle(
            self.genre.name,
            grid,
            max_numbers=max_numbers,
            max_bridges=self.max_bridges,
            id=self.id,
            grade=grade,
            rating=rating,
        )
        errors = {}
        for field, stated in (("position", position), ("solution", solution)):
            try:
                puzzle = puzzle if stated is None else replace(puzzle, **{field: stated})
            except InvalidPuzzleError as error:
                errors[field] = error
        # The answer that counts is the position, and the solution only for want of one.
        if errors and puzzle.position is None:
            field, self.answer_error = next(iter(errors.items()))
            note_malformed(puzzle, field, str(self.answer_error))
        return puzzle

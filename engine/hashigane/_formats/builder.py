"""What is known of a puzzle while it is being read."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from .._core.budget import WorkBudget
from .._core.types import Grade, Verdict
from .._errors import InvalidPuzzleError
from .._genre import Genre, Segments
from .._genres import GENRES
from .._puzzle.puzzle import Puzzle, annotate, is_rating, note_malformed, replace
from .._solve.driver import decide
from .doubtful.stated_rules import key_of, rule_in_words, rules_in_fields
from .naming import genre_called, genres_mentioned, only_genre
from .pieces import Fields, Piece

# The comment that we write above a grid or a drawing.
_LABEL = r"genre: (\w+)(?:, (max_numbers|max_bridges): (\d{1,10}))?(?:, id: (.+))?"
_LIMITS = {"maxnumbers": "max_numbers", "maxbridges": "max_bridges"}
ID_KEYS = ("id", "title", "name", "puzzleid", "puzzletitle", "puzzlename")
_GRADES = tuple(Grade)
# For all the readings of one text together. A reading that it leaves open counts as not proper.
# It is counted in work, so that a busy machine reads a text as an idle one does.
_ROUNDS_FOR_TRIALS = 300


class PuzzleBuilder:
    """A reader notes the id and genre here as it meets them, so that a failure still has them."""

    def __init__(
        self, given_genre: Genre | None, max_numbers: int | None, max_bridges: int | None = None
    ) -> None:
        self.given_genre = given_genre
        # The caller's, until a reader meets the puzzle's own.
        self.max_numbers: Any = max_numbers
        self.max_bridges: Any = max_bridges
        self.id: str | None = None
        self.genre: Genre | None = None
        self.grade: str | None = None
        self.rating: int | None = None
        # Whether we wrote the text ourselves, so that it has no other reading.
        self.is_labelled = False
        self.answer_error: InvalidPuzzleError | None = None
        self.warnings: list[str] = []
        # Comments and notes, which may state a rule.
        self.remarks: list[str] = []
        self.extra: dict[str, Any] = {}
        self._mentioned: list[Genre] = []
        self._budget: WorkBudget | None = None

    def take_titles(self, piece: Piece, fallback: Genre | None = None) -> None:
        """The id from the last title, and the genre from the caller, the titles or the names."""
        labelled = None
        if piece.titles:
            self.id = title = piece.titles[-1]
            if (label := re.fullmatch(_LABEL, title)) and label[1] in GENRES:
                self.id, labelled, self.is_labelled = _unquoted(label[4]), GENRES[label[1]], True
                if label[2]:
                    setattr(self, label[2], int(label[3]))
        self.genre = self.genre or self.given_genre or labelled
        if self.genre is None:
            self._mentioned = genres_mentioned([*reversed(piece.titles), *piece.names])
            self.genre = self._mentioned[0] if len(self._mentioned) == 1 else fallback

    def take_sheet_row(self, fields: Fields, *, has_genre: bool) -> None:
        """A link `has_genre` of its own, whatever a column calls it."""
        self.take_fields(fields, ID_KEYS, has_genre=has_genre)
        # It stays in `extra` too, since other rows may call it by words that are no grades.
        for name, value in self.extra.items():
            if key_of(name) == "difficulty" and str(value).lower() in _GRADES:
                self.grade = self.grade or value.lower()

    def take_fields(
        self,
        fields: Iterable[tuple[Any, Any]],
        id_keys: tuple[str, ...],
        *,
        has_genre: bool = False,
    ) -> None:
        """What a record, a wrapper or a sheet's row says beside the grid. The rest is `extra`."""
        stated = {str(name): value for name, value in fields}
        names = {_field_key(name): name for name in stated}
        for key in id_keys:
            if key in names and type(stated[names[key]]) in (str, int, float):
                self.id = str(stated.pop(names[key]))
                break
        genre = None
        for name, value in stated.items():
            key = _field_key(name)
            if key == "genre" and not has_genre:
                genre = value
            elif key in _LIMITS:
                if value is not None:
                    is_text = isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value)
                    setattr(self, _LIMITS[key], int(value) if is_text else value)
            elif key == "grade" and isinstance(value, str) and value.lower() in _GRADES:
                self.grade = value.lower()
            elif key == "rating" and is_rating(value):
                # Other programs rate in stars or words, and that stays among the extra fields.
                self.rating = value
            elif value is not None or key not in ("id", "grade", "rating"):
                self.extra[name] = value
        if isinstance(genre, str):
            self.genre = GENRES.get(genre) or genre_called(genre)
        elif genre is not None:
            raise InvalidPuzzleError(f'the "genre" must be one of {", ".join(GENRES)}')

    def verdict_of(self, grid: Any) -> Verdict | None:
        """Of one way to read the text; None where that is no puzzle at all."""
        self._budget = self._budget or WorkBudget(_ROUNDS_FOR_TRIALS)
        try:
            return decide(self._puzzle(grid), self._budget).verdict
        except InvalidPuzzleError:
            return None

    def is_proper(self, grid: Any) -> bool:
        return self.verdict_of(grid) is Verdict.UNIQUE

    def doubt_size(self, width: int | None, height: int | None, puzzle: Puzzle) -> None:
        """Programs differ on which side comes first, so either way round will do."""
        stated, found = (width, height), (puzzle.width, puzzle.height)
        if not any(
            width in (None, across) and height in (None, down)
            for across, down in (found, found[::-1])
        ):
            size = "×".join("?" if side is None else str(side) for side in stated)
            self.warnings.append(
                f"the record states a size of {size}, but its grid is {found[0]}×{found[1]}"
            )

    def finish(
        self,
        grid: Any,
        *,
        position: Any = None,
        solution: Any = None,
        segments: Segments | None = None,
    ) -> Puzzle:
        """The puzzle. A malformed position or solution is left off, and noted if it matters."""
        puzzle = self._puzzle(grid)
        if position is None and solution is None and not segments:
            return puzzle
        if segments:
            genre = GENRES[puzzle.genre]
            position = {genre.position_key: genre.codecs.position_of_segments(puzzle, segments)}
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

    def annotated(self, puzzle: Puzzle) -> Puzzle:
        """The finished puzzle, with the warnings and unused fields that were met."""
        if self.warnings or self.extra or self.remarks:
            warnings = list(dict.fromkeys(self._all_warnings(puzzle)))
            annotate(puzzle, "; ".join(warnings[:3]) or None, self.extra)
        return puzzle

    def _all_warnings(self, puzzle: Puzzle) -> Iterator[str]:
        yield from self.warnings
        yield from rules_in_fields(puzzle, self.extra)
        for remark in self.remarks:
            yield from rule_in_words(puzzle, remark)

    def _puzzle(self, grid: Any) -> Puzzle:
        self.genre = self.genre or self.given_genre or only_genre(self._mentioned)
        return Puzzle(
            self.genre.name,
            grid,
            max_numbers=self.max_numbers,
            max_bridges=self.max_bridges,
            id=self.id,
            grade=self.grade,
            rating=self.rating,
        )


def _field_key(name: str) -> str:
    """A database's own fields, such as `_id`, are none of ours."""
    return name if name.startswith(("_", "$")) else key_of(name)


def _unquoted(name: str | None) -> str | None:
    if name and name.startswith('"'):
        with suppress(ValueError):
            return str(json.loads(name))
    return name

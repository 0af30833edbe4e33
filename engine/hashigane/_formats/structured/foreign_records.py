"""The records of other programs: a grid, a text or a list of islands under any key."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..._core.board import whole_number
from ..._core.types import BRIDGE_LIMITS
from ..._errors import InvalidPuzzleError
from ..._puzzle.puzzle import Puzzle, genre_of, replace
from ..builder import ID_KEYS, PuzzleBuilder
from ..limits import stated_side
from ..naming import owner_of
from ..pieces import Piece
from ..programs.links import is_link, read_link
from ..text.islands import Islands, build_islands
from ..text.matrices import drawn_segments, read_rows, read_text_rows
from .shapes import Shape, contents, islands_of, shape_of, size_of


def read_bare_list(listed: list[Any], piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    if shape_of(listed) is Shape.ISLANDS:
        return read_foreign({"islands": listed}, piece, builder)
    builder.take_titles(piece)
    _take_fields(piece.fields, builder)
    return read_rows(listed, piece.line, builder, is_sure=False)


def read_foreign(record: Mapping[str, Any], piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    fields = dict(piece.fields) | {str(name): value for name, value in record.items()}
    grid = next((name for name in fields if name.lower() == "grid"), "")
    if isinstance(inner := fields.get(grid), Mapping) and contents(inner):
        del fields[grid]
        fields |= inner
    content = next(iter(contents(fields)), None)
    size, size_keys = size_of(fields)
    is_listed = content is not None and content.shape is Shape.ISLANDS
    used = [content.key if content else grid, *size_keys]
    rest = {name: value for name, value in fields.items() if name not in used}
    names = [rest[name] for name in rest if name.lower() in ("name", "title", "type", "game")]
    mentions = (*(name for name in names if isinstance(name, str)), *piece.names)
    builder.take_titles(piece._replace(names=mentions), owner_of("islands") if is_listed else None)
    _take_fields(rest.items(), builder)
    if content is None:
        if fields.get(grid) is not None:
            return builder.finish(fields[grid])  # which says what is wrong with it
        raise InvalidPuzzleError('the record has no "grid", and no other rows or list of islands')

    value = fields[content.key]
    if is_listed:
        says_rows = any("row" in key.lower() for key in size_keys)
        islands = islands_of(value, size, is_row_first=says_rows)
        if size and not _fits(islands):
            # Where the places have no names, the size shows which comes first.
            other = islands_of(value, size, is_row_first=not says_rows)
            islands = other if _fits(other) else islands
        puzzle = build_islands(islands, builder)
    elif content.shape is not Shape.TEXT:
        rows = _folded(value, size) if content.shape is Shape.FLAT else value
        puzzle = read_rows(rows, piece.line, builder, is_sure=content.key == grid)
    elif is_link(value):
        puzzle = read_link(piece._replace(data=value.encode(errors="replace")), builder)
    else:
        puzzle = read_text_rows(value, piece.line, builder)
    if size:
        builder.doubt_size(*size, puzzle)
    return _with_answer(puzzle, builder, is_listed=is_listed)


def _fits(islands: Islands) -> bool:
    width, height = islands.size or (0, 0)
    start = all(row and column for row, column, _ in islands.places)
    return all(row < height + start and col < width + start for row, col, _ in islands.places)


def _take_fields(fields: Iterable[tuple[str, Any]], builder: PuzzleBuilder) -> None:
    builder.take_fields(fields, ID_KEYS)
    # Reading the cells depends on it, before the puzzle can check it.
    if builder.max_bridges is not None:
        if whole_number(builder.max_bridges) not in BRIDGE_LIMITS:
            raise InvalidPuzzleError(f"max_bridges must be from 1 to {BRIDGE_LIMITS[-1]}")
        builder.max_bridges = whole_number(builder.max_bridges)


def _folded(cells: list[Any] | str, size: tuple[int, int] | None) -> list[Any]:
    width = stated_side(str(size[0] if size else 0), "columns")
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _with_answer(puzzle: Puzzle, builder: PuzzleBuilder, *, is_listed: bool) -> Puzzle:
    """An answer in a form that is not known stays among the extra fields."""
    genre = genre_of(puzzle)
    for name, answer in list(builder.extra.items()):
        field = "solution" if name.lower() == "answer" else name.lower()
        if field not in ("position", "solution"):
            continue
        if genre is owner_of("strokes") and (segments := drawn_segments(answer, puzzle)):
            rows = genre.codecs.position_of_segments(puzzle, segments)
            answer = rows if field == "solution" else {genre.position_key: rows}
        elif is_listed or not answer:
            continue  # its places may be columns first, as the islands' are
        try:
            puzzle = replace(puzzle, **{field: answer})
        except InvalidPuzzleError:
            continue
        del builder.extra[name]
    return puzzle

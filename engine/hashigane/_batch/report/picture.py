"""A board as inline SVG, with its trouble marked. `stylesheet.py` gives the colours."""

from collections.abc import Collection, Iterator, Mapping

from ..._core.board import slot
from ..._core.types import Cell, Edge, Marks, clue_text
from ..._puzzle.puzzle import Puzzle, genre_of

_CELL = 32
_HALF = _CELL // 2
_RULER, _MARGIN = 24, 14
_STROKE_GAP = 5
_LONGEST_CLUE = 4


def picture(
    puzzle: Puzzle,
    label: str,
    *,
    marks: Marks | None = None,
    blamed: Collection[Cell] = (),
    dotted: Collection[Edge] = (),
    tags: Mapping[Cell, str] | None = None,
) -> str:
    """`tags` are a few characters to pin on clues. Neither they nor `label` are escaped."""
    width, height = (
        puzzle.width * _CELL + _RULER + _MARGIN,
        puzzle.height * _CELL + _RULER + _MARGIN,
    )
    blamed = {(r, c) for r, c in blamed if 0 <= r < puzzle.height and 0 <= c < puzzle.width}
    # Edges either run from clue to clue across open ground, or lie between ruled cells.
    is_ruled = genre_of(puzzle).edges_at_a_clue is None
    parts = [
        *_ground(puzzle, is_ruled, blamed),
        *_edges(puzzle, is_ruled, marks, set(dotted)),
        *_clues(puzzle, is_ruled, blamed),
        *(_tag(cell, text) for cell, text in (tags or {}).items()),
    ]
    return (
        f'<svg role="img" aria-label="{label}" width="{width}" '
        f'viewBox="{-_RULER} {-_RULER} {width} {height}">{"".join(parts)}</svg>'
    )


def _ground(puzzle: Puzzle, is_ruled: bool, blamed: set[Cell]) -> Iterator[str]:
    width, height = puzzle.width * _CELL, puzzle.height * _CELL
    for r, c in sorted(blamed):
        if is_ruled or not puzzle.grid[r][c]:
            place = f'x="{c * _CELL}" y="{r * _CELL}"'
            yield f'<rect class="blamed" {place} width="{_CELL}" height="{_CELL}"/>'
    first = _CELL if is_ruled else _HALF
    lines = [f"M0 {y}H{width}" for y in range(first, height, _CELL)]
    lines += [f"M{x} 0V{height}" for x in range(first, width, _CELL)]
    yield f'<path class="{"rules" if is_ruled else "guides"}" d="{"".join(lines)}"/>'
    if is_ruled:
        yield f'<rect class="marks" width="{width}" height="{height}"/>'
    yield '<g class="ruler">'
    yield from (_text(-14, _middle(row), str(row)) for row in range(puzzle.height))
    yield from (_text(_middle(column), -14, str(column)) for column in range(puzzle.width))
    yield "</g>"


def _edges(puzzle: Puzzle, is_ruled: bool, marks: Marks | None, dotted: set[Edge]) -> Iterator[str]:
    drawn, open_ = [], []
    for edge in genre_of(puzzle).edges(puzzle) if marks or dotted else ():
        r1, c1, r2, c2 = edge
        if is_ruled:
            x1, y1, x2, y2 = c2 * _CELL, r2 * _CELL, (c1 + 1) * _CELL, (r1 + 1) * _CELL
        else:
            x1, y1, x2, y2 = map(_middle, (c1, r1, c2, r2))
        if edge in dotted:
            open_.append(f"M{x1} {y1}L{x2} {y2}")
            continue
        count = marks[slot(puzzle, edge)] if marks else 0
        for stroke in range(count):
            shift = (stroke - (count - 1) / 2) * _STROKE_GAP
            dx, dy = (0, shift) if y1 == y2 else (shift, 0)
            drawn.append(f"M{x1 + dx:g} {y1 + dy:g}L{x2 + dx:g} {y2 + dy:g}")
    for name, strokes in (("marks", drawn), ("dotted", open_)):
        if strokes:
            yield f'<path class="{name}" d="{"".join(strokes)}"/>'


def _clues(puzzle: Puzzle, is_ruled: bool, blamed: set[Cell]) -> Iterator[str]:
    for r, row in enumerate(puzzle.grid):
        for c, clue in enumerate(row):
            if not clue:
                continue
            x, y = _middle(c), _middle(r)
            if not is_ruled:
                kind = ' class="blamed"' if (r, c) in blamed else ""
                yield f'<circle{kind} cx="{x}" cy="{y}" r="{_HALF - 4}"/>'
            text = clue_text(clue) if clue < 10**_LONGEST_CLUE else "…"
            yield _text(x, y, text, ' class="small"' * (len(text) > 2))


def _tag(cell: Cell, text: str) -> str:
    """On the clue's upper right corner."""
    x, y, width = _middle(cell[1]) + 13, _middle(cell[0]) - 13, 9 + 5 * len(text)
    box = f'<rect x="{x - width / 2:g}" y="{y - 7}" width="{width}" height="14" rx="7"/>'
    return f'<g class="tag">{box}{_text(x, y, text)}</g>'


def _middle(place: int) -> int:
    return place * _CELL + _HALF


def _text(x: int, y: int, text: str, attributes: str = "") -> str:
    return f'<text{attributes} x="{x}" y="{y}">{text}</text>'

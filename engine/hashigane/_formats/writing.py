"""Writes a puzzle in any format that can hold its meaning."""

from collections.abc import Callable
from typing import NamedTuple

from .._core.budget import Budget
from .._core.types import BRIDGE_LIMITS, DEFAULT_TIMEOUT, UNKNOWN, Verdict
from .._errors import UnsupportedError, UsageError
from .._puzzle.puzzle import Puzzle, genre_of, replace, require_puzzle
from .._solve.driver import decide
from .drawn.answers import answer_segments
from .drawn.frames import write_frame
from .drawn.strokes import write_strokes
from .naming import owner_of
from .programs.constraints import write_asp, write_cnf
from .programs.links import write_game_id, write_url
from .programs.pzprv3 import write_pzprv3
from .structured.records import write_record
from .text.grids import label, write_has, write_text


class Format(NamedTuple):
    write: Callable[[Puzzle], str]
    one_line: bool = False  # else a blank line must stand between two puzzles
    any_genre: bool = True
    holds_unknown: bool = True
    holds_max_numbers: bool = False
    holds_max_bridges: bool = False
    holds_answer: bool = False


def _write_drawn(puzzle: Puzzle) -> str:
    write = write_strokes if genre_of(puzzle) is owner_of("strokes") else write_frame
    return "\n".join(
        [label(puzzle), *write(puzzle, answer_segments(puzzle, BRIDGE_LIMITS[-1]) or {})]
    )


FORMATS = {
    "jsonl": Format(
        write_record,
        one_line=True,
        holds_max_numbers=True,
        holds_max_bridges=True,
        holds_answer=True,
    ),
    "text": Format(write_text),
    "has": Format(write_has, any_genre=False, holds_unknown=False),
    "tatham": Format(
        write_game_id, one_line=True, any_genre=False, holds_unknown=False, holds_max_bridges=True
    ),
    "url": Format(write_url, one_line=True),
    "pzprv3": Format(write_pzprv3, holds_answer=True),
    "drawn": Format(
        _write_drawn, holds_max_numbers=True, holds_max_bridges=True, holds_answer=True
    ),
}
# These are for other solvers: each holds one puzzle, and is not read back.
TARGETS = FORMATS | {
    "cnf": Format(write_cnf, holds_max_numbers=True, holds_max_bridges=True),
    "asp": Format(write_asp, holds_max_numbers=True, holds_max_bridges=True),
}


def dump(puzzle: Puzzle, to: str = "jsonl", *, solutions: bool = False) -> str:
    """The puzzle as jsonl, text, has, tatham, url, pzprv3, drawn, cnf or asp, without a line end.

    With `solutions` it is solved first, if the format has room for that. So is a puzzle that is
    to be drawn and has no answer of its own.

    Raises UnsupportedError where the format cannot hold the genre, a ? or an unusual limit.

    >>> import hashigane as hg
    >>> hg.dump(hg.Puzzle("hashi", [[1, 0, 1]]))
    '{"genre":"hashi","grid":[[1,0,1]]}'
    >>> print(hg.dump(hg.Puzzle("hashi", [[2, 0, 3], [0, 0, 0], [0, 0, 1]]), "drawn"))
    # genre: hashi
    2 = 3
    . . |
    . . 1
    """
    require_puzzle(puzzle)
    if not isinstance(to, str) or to not in TARGETS:
        raise UsageError(f"the format {to!r} is not one of {', '.join(TARGETS)}")
    if needs_solving(puzzle, to, solutions=solutions):
        puzzle = with_solution(puzzle, to, Budget(DEFAULT_TIMEOUT))[0]
    return _written(puzzle, to)


def needs_solving(puzzle: Puzzle, to: str, *, solutions: bool) -> bool:
    has_answer = puzzle.position is not None or puzzle.solution is not None
    return TARGETS[to].holds_answer and (solutions or (to == "drawn" and not has_answer))


def with_solution(puzzle: Puzzle, to: str, budget: Budget) -> tuple[Puzzle, Verdict]:
    """With a solution in place of the stated one, if there is any, and the verdict."""
    result = decide(puzzle, budget)
    if result.solution is None:
        return puzzle, result.verdict
    # Only a record has room for a position beside it.
    position = puzzle.position if to == "jsonl" else None
    return replace(puzzle, solution=result.solution, position=position), result.verdict


def loses_answer(puzzle: Puzzle, to: str) -> bool:
    """Whether the format has room for an answer, but cannot show this one."""
    has_answer = puzzle.position is not None or puzzle.solution is not None
    most = {"pzprv3": 2, "drawn": BRIDGE_LIMITS[-1]}.get(to)
    return has_answer and most is not None and answer_segments(puzzle, most) is None


def _written(puzzle: Puzzle, to: str) -> str:
    target, genre = TARGETS[to], genre_of(puzzle)
    refusal = f"the format {to} cannot hold"
    if not target.any_genre and to not in genre.codecs.own_formats:
        raise UnsupportedError(f"{refusal} the genre {genre.name}")
    if not target.holds_unknown and any(UNKNOWN in row for row in puzzle.grid):
        raise UnsupportedError(f"{refusal} a ? clue")
    if not target.holds_max_numbers and puzzle.max_numbers != genre.default_max_numbers:
        raise UnsupportedError(f"{refusal} the number limit (max_numbers is {puzzle.max_numbers})")
    if not target.holds_max_bridges and puzzle.max_bridges != genre.default_max_bridges:
        raise UnsupportedError(f"{refusal} the bridge limit (max_bridges is {puzzle.max_bridges})")
    return target.write(puzzle)


def dump_in_file(puzzle: Puzzle, to: str, *, first: bool) -> str:
    """The puzzle as one of many in a file: with its line end, and set off from the one before."""
    if not first and to not in FORMATS:
        raise UnsupportedError(f"the format {to} holds one puzzle, and another came first")
    text = write_record(puzzle, puzzle.extra) if to == "jsonl" else _written(puzzle, to)
    return f"{text}\n" if first or TARGETS[to].one_line else f"\n{text}\n"

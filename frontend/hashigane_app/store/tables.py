"""Puzzles, records and attempts, to and from their rows."""

from __future__ import annotations

import json
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from hashigane import Puzzle
from hashigane._core import digest_of
from hashigane._puzzle import genre_of, stated_limits
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.genres.daily import Daily
from hashigane_app.play import events
from hashigane_app.play.attempt import Attempt
from hashigane_app.play.grid import ends
from hashigane_app.play.notes import EVERY_VALUE
from hashigane_app.play.view import NOTE

from .ids import daily_of, imported

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from hashigane._core import Edge

Read: TypeAlias = "Callable[[str, Sequence[object]], list[Any]]"

# What making sense of a damaged value can raise.
NONSENSE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


class AttemptRow(NamedTuple):
    number: int
    played_at: float
    seconds: float
    begun: int
    finished: int
    aided: int
    resumed: int
    points: int | None


_ATTEMPT_COLUMNS = ", ".join(AttemptRow._fields)


@dataclass(frozen=True)
class Record:
    puzzle: Puzzle
    daily: Daily | None
    # Of the first attempt.
    begun: bool
    solved: bool
    first_time_s: float | None
    aided: bool
    resumed: bool
    first_score: int | None
    first_played_at: float
    # Of the latest attempt.
    practice: bool
    in_progress: bool
    seconds: float
    played_at: float


def key_of(puzzle: Puzzle) -> bytes:
    identity: list[object] = [puzzle.genre, puzzle.max_numbers, puzzle.grid]
    # The usual limit adds nothing, so that the keys of stores without that option hold.
    if max_bridges := stated_limits(puzzle).get("max_bridges"):
        identity.append(max_bridges)
    return digest_of(json.dumps(identity, separators=(",", ":")).encode(), 16)


def encode_puzzle(puzzle: Puzzle) -> str:
    record = {
        name: getattr(puzzle, name) for name in ("id", "genre", "grid", "max_numbers", "grade")
    } | stated_limits(puzzle)
    return json.dumps(record, separators=(",", ":"))


def decode_puzzle(record: str) -> Puzzle | None:
    """None if the row is damaged."""
    try:
        return Puzzle(**json.loads(record))
    except NONSENSE:
        return None


def read_records(read: Read, known: dict[object, Record] | None = None) -> dict[Puzzle, Record]:
    """Every puzzle played, the latest first. `known` keeps the records for the next reading."""
    known = {} if known is None else known
    rows = read(
        f"SELECT record, {_ATTEMPT_COLUMNS} FROM puzzles JOIN attempts ON puzzle = key"
        " ORDER BY key, number",
        (),
    )
    records = []
    for text, group in groupby(rows, itemgetter(0)):
        own = tuple(group)
        if own not in known and (puzzle := decode_puzzle(text)):
            known[own] = _record(puzzle, AttemptRow(*own[0][1:]), AttemptRow(*own[-1][1:]))
        if record := known.get(own):
            records.append(record)
    records.sort(key=lambda record: record.played_at, reverse=True)
    return {record.puzzle: record for record in records}


def attempts_at(read: Read, key: bytes) -> list[AttemptRow]:
    """The first, and the latest practice attempt if there is one."""
    sql = f"SELECT {_ATTEMPT_COLUMNS} FROM attempts WHERE puzzle = ? ORDER BY number"
    return [AttemptRow(*row) for row in read(sql, (key,))]


def latest_attempt(read: Read, key: bytes) -> AttemptRow | None:
    return next(reversed(attempts_at(read, key)), None)


class Replay(NamedTuple):
    attempt: Attempt
    log: list[events.Event]
    # Whether the stored log went on with something that is no event.
    damaged: bool


def replay(read: Read, puzzle: Puzzle, row: AttemptRow) -> Replay:
    """Rebuilds an attempt from its log, as far as that makes sense."""
    sql = "SELECT number, event FROM events WHERE puzzle = ? AND attempt = ? ORDER BY number"
    log = read(sql, (key_of(puzzle), row.number))
    edges = frozenset(genre_of(puzzle).edges(puzzle))
    genre, length = GENRE_PARTS[puzzle.genre].play, len(log)
    while True:
        attempt = Attempt(puzzle, genre, practice=row.number > 0, seconds=row.seconds)
        applied: list[events.Event] = []
        try:
            for number, text in log[:length]:
                event = events.decode(text)
                if number != len(applied) or not _can_happen(event, puzzle, edges, row):
                    raise ValueError(text)
                attempt.apply(event)
                applied.append(event)
        except NONSENSE:
            length = len(applied)  # the bad event may have half happened: start again without it
        else:
            return Replay(attempt, applied, length < len(log))


def _can_happen(
    event: events.Event, puzzle: Puzzle, edges: frozenset[Edge], row: AttemptRow
) -> bool:
    def fit(values: events.Values) -> bool:
        marks = range(NOTE, (puzzle.max_bridges or 1) + 1)
        return all(edge in edges and value in marks for edge, value in values)

    def is_place(at: tuple[int, ...]) -> bool:
        is_cell = len(at) == 2 and at[0] in range(puzzle.height) and at[1] in range(puzzle.width)
        return is_cell or at in edges

    match event:
        case events.Move(values, notes):
            return fit(values) and all(is_place(at) and 0 <= n < EVERY_VALUE for at, n in notes)
        case events.Hint(values, erased):
            return fit(values) and all(map(is_place, erased))
        case events.Lock() | events.WrongLock() | events.AutoComplete():
            return fit(event.values) and any(event.cell in ends(edge) for edge, _ in event.values)
        case events.Finish():
            return bool(row.finished)
    return True


def _record(puzzle: Puzzle, first: AttemptRow, latest: AttemptRow) -> Record:
    daily = daily_of(puzzle)
    return Record(
        puzzle if daily else imported(puzzle),
        daily,
        first_played_at=first.played_at,
        begun=bool(first.begun),
        solved=bool(first.finished),
        first_time_s=round(first.seconds, 3) if first.finished and not first.aided else None,
        aided=bool(first.aided),
        resumed=bool(first.resumed),
        first_score=first.points if first.finished else None,
        practice=latest.number > 0,
        in_progress=bool(latest.begun and not latest.finished),
        seconds=latest.seconds,
        played_at=latest.played_at,
    )

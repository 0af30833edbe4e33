"""Puzzles, records and attempts, to and from their rows."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, ValuesView
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from hashigane import Grade, Puzzle
from hashigane._core import digest_of
from hashigane._puzzle import genre_of, stated_limits
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.genres.daily import Daily
from hashigane_app.play import events
from hashigane_app.play.attempt import Attempt
from hashigane_app.play.grid import ends
from hashigane_app.play.notes import EVERY_VALUE
from hashigane_app.play.view import NOTE

from .ids import daily_of, daily_with, imported

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Sequence

    from hashigane._core import Edge

Read: TypeAlias = "Callable[[str, Sequence[object]], list[Any]]"

# Begins the name of each row of the settings that holds one puzzle's cursor.
CURSOR = "cursor:"
LOG = "SELECT number, event FROM events WHERE puzzle = ? AND attempt = ? ORDER BY number"
# What making sense of a damaged value can raise.
NONSENSE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)
# What `encode_puzzle` writes, where the id has no escapes.
_ENCODED = re.compile(
    r'\{"id":(?:null|"([ !#-[\]-~]*)"),"genre":"(\w+)","grid":(.*),"max_numbers":(\w+),'
    rf'"grade":(?:null|"({"|".join(Grade)})")(?:,"max_bridges":(\d))?\}}'
)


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


class Kind(NamedTuple):
    """Puzzles whose times can be compared."""

    genre: str
    width: int
    height: int
    grade: Grade | None

    @classmethod
    def of(cls, puzzle: Puzzle) -> Kind:
        return cls(puzzle.genre, puzzle.width, puzzle.height, puzzle.grade)

    def order(self) -> tuple[int, int, int]:
        return self.width * self.height, self.width, [*Grade, None].index(self.grade)


class Record(NamedTuple):
    """There may be thousands, so a puzzle is decoded only when it is asked for."""

    key: bytes
    encoded: str
    kind: Kind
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

    @property
    def puzzle(self) -> Puzzle:
        return _played(self.encoded)


class Records(Mapping[Puzzle, Record]):
    """Every puzzle played, the latest first."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        latest_first = sorted(records, key=attrgetter("played_at"), reverse=True)
        self._by_key = {record.key: record for record in latest_first}
        self._shapes = {kind[:3] for kind in {record.kind for record in latest_first}}

    def __getitem__(self, puzzle: Puzzle) -> Record:
        # Home asks for every chart, and a key takes a while to make.
        if (puzzle.genre, puzzle.width, puzzle.height) not in self._shapes:
            raise KeyError(puzzle)
        return self._by_key[key_of(puzzle)]

    def __iter__(self) -> Iterator[Puzzle]:
        return (record.puzzle for record in self.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def values(self) -> ValuesView[Record]:
        return self._by_key.values()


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


def is_key_of(key: object, record: bytes | None) -> bool:
    """A key is a digest of the grid, and so shows a damaged clue."""
    if not (isinstance(key, bytes) and record):
        return False
    summary = _summary(key, record.decode(errors="replace"))
    return summary is not None and summary[0] == key


def read_records(read: Read, known: dict[object, Record] | None = None) -> Records:
    """`known` keeps the records for the next reading."""
    known = {} if known is None else known
    rows = read(
        f"SELECT key, record, {_ATTEMPT_COLUMNS} FROM puzzles JOIN attempts ON puzzle = key"
        " ORDER BY key, number",
        (),
    )
    records = []
    for (key, text), group in groupby(rows, itemgetter(0, 1)):
        own = tuple(group)
        if not (record := known.get(own)) and (summary := _summary(key, text)):
            attempts = [AttemptRow._make(row[2:]) for row in own]
            record = known[own] = _record(text, *summary, attempts[0], attempts[-1])
        if record:
            records.append(record)
    return Records(records)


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
    return replay_of(read(LOG, (key_of(puzzle), row.number)), puzzle, row)


def replay_of(log: list[tuple[int, str]], puzzle: Puzzle, row: AttemptRow) -> Replay:
    """Rebuilds an attempt from its log, as far as that makes sense."""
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


def _summary(key: bytes, record: str) -> tuple[bytes, str | None, Kind] | None:
    """A row's key, id and kind; None if it is damaged. A grid that fits its key is left unread."""
    if isinstance(record, str) and (found := _ENCODED.fullmatch(record)):
        name, genre, grid, max_numbers, grade, max_bridges = found.groups()
        identity = f'["{genre}",{max_numbers},{grid}{"," + max_bridges if max_bridges else ""}]'
        if digest_of(identity.encode(), 16) == key:
            width, height = grid.count(",", 0, grid.find("]")) + 1, grid.count("[") - 1
            return key, name, _kind(genre, width, height, grade)
    puzzle = decode_puzzle(record)
    return (key_of(puzzle), puzzle.id, Kind.of(puzzle)) if puzzle else None


@cache
def _kind(genre: str, width: int, height: int, grade: str | None) -> Kind:
    return Kind(genre, width, height, Grade(grade) if grade else None)


@lru_cache(maxsize=64)
def _played(record: str) -> Puzzle:
    puzzle = Puzzle(**json.loads(record))
    return puzzle if daily_of(puzzle) else imported(puzzle)


def _record(
    encoded: str, key: bytes, name: str | None, kind: Kind, first: AttemptRow, latest: AttemptRow
) -> Record:
    return Record(
        key,
        encoded,
        kind,
        daily_with(name, kind[:3]),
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

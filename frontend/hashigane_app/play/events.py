"""The events of an attempt's log.

Each says what happened and not what was asked for, so that a log replays without the solution.
The names in `_KINDS` and the order of each event's fields are stored, and must never change.
"""

import json
from dataclasses import dataclass
from typing import Any, TypeAlias

from hashigane._core import Cell, Edge

from .notes import Place

# Edges, each with what it holds.
Values: TypeAlias = tuple[tuple["Edge", int], ...]


@dataclass(frozen=True)
class Move:
    """One step of the history."""

    values: Values
    # Cells and edges, each with its note. A log of store version 1 has none.
    notes: tuple[tuple[Place, int], ...] = ()


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class TrialStart:
    pass


@dataclass(frozen=True)
class TrialEnd:
    """Drops the mark. A return to the mark is a Move and then this."""


@dataclass(frozen=True)
class Lock:
    cell: Cell
    values: Values


@dataclass(frozen=True)
class WrongLock:
    cell: Cell
    values: Values


@dataclass(frozen=True)
class AutoComplete:
    cell: Cell
    values: Values


@dataclass(frozen=True)
class Aid:
    """A showing of mistakes or a rewind was given; in a log of store version 1, also a hint."""


@dataclass(frozen=True)
class Hint:
    """A hint was paid for, which leads to these values and erases these places' notes."""

    values: Values
    erased: tuple[Place, ...]

    @property
    def goals(self) -> set[tuple[Place, int]]:
        return {*self.values, *((place, 0) for place in self.erased)}


@dataclass(frozen=True)
class Resume:
    """The attempt was taken up by another run of the game."""


@dataclass(frozen=True)
class Scoring:
    """The score was switched off, as the puzzle did not prove unique, or on again."""

    on: bool


@dataclass(frozen=True)
class Finish:
    pass


Event: TypeAlias = (
    Move
    | Undo
    | Redo
    | TrialStart
    | TrialEnd
    | Lock
    | WrongLock
    | AutoComplete
    | Aid
    | Hint
    | Resume
    | Scoring
    | Finish
)

_KINDS: dict[str, type[Event]] = {
    "move": Move,
    "undo": Undo,
    "redo": Redo,
    "trial-start": TrialStart,
    "trial-end": TrialEnd,
    "lock": Lock,
    "wrong-lock": WrongLock,
    "auto-complete": AutoComplete,
    "aid": Aid,
    "hint": Hint,
    "resume": Resume,
    "scoring": Scoring,
    "finish": Finish,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def encode(event: Event) -> str:
    """A JSON array: the kind, then the fields."""
    fields = [event.values] if isinstance(event, Move) and not event.notes else vars(event).values()
    return json.dumps([_NAMES[type(event)], *fields], separators=(",", ":"))


def decode(text: str) -> Event:
    name, *fields = json.loads(text)
    return _KINDS[name](*map(_as_tuples, fields))


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if type(value) is list else value

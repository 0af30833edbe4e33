"""Where a state of the frontier keeps what it knows, lane after lane."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ...._core.types import Cell
from .open_lanes import OpenLanes

_WORD = 64
_ANY_NUMBER = 99


class Field(NamedTuple):
    """Some bits of a state. They are zero before and after their use."""

    word: int
    shift: int
    mask: int


_NO_FIELD = Field(0, 0, 0)


class Supply(NamedTuple):
    """An undecided lane, as seen from one of its islands."""

    span: int
    closed: Field
    # The bridges that the island at its other end has, and may have.
    far_bridges: Field
    far_most: int


class Demand(NamedTuple):
    bridges: Field
    need: int
    takes_more: bool
    supplies: list[Supply]


class Layer(NamedTuple):
    """The decision of one lane."""

    span: int
    closed: Field
    # The undecided lanes that a bridge on it closes.
    closes: list[Field]
    # The islands that may fall short by it. The first two are its own.
    demands: list[Demand]


class Join(NamedTuple):
    """What one lane does to the groups, each of which has a slot while it is on the frontier."""

    slots: tuple[int, ...]
    # Those whose last exit it is.
    leaving: tuple[int, ...]


class _Bits:
    def __init__(self) -> None:
        self._taken = 0

    def take(self, width: int) -> Field:
        mask = (1 << width) - 1
        at = next(
            at for at in count() if not self._taken >> at & mask and at % _WORD + width <= _WORD
        )
        self._taken |= mask << at
        return Field(at // _WORD, at % _WORD, mask)

    def release(self, field: Field) -> None:
        self._taken &= ~(field.mask << field.word * _WORD + field.shift)


def layers(board: OpenLanes, order: list[int]) -> Iterator[Layer]:
    bits = _Bits()
    bridges: dict[Cell, Field] = {}
    closed: dict[int, Field] = {}
    undecided = set(order)

    def onward(cell: Cell) -> list[tuple[int, Cell]]:
        lanes = (lane for lane in board.islands[cell].lanes if lane in undecided)
        return [(lane, end) for lane in lanes for end in board.lanes[lane].ends if end != cell]

    def supply(lane: int, far: Cell) -> Supply:
        island = board.islands[far]
        return Supply(
            board.lanes[lane].span,
            closed.get(lane, _NO_FIELD),
            bridges.get(far, _NO_FIELD),
            _ANY_NUMBER if island.takes_more else island.need,
        )

    def demand(cell: Cell) -> Demand:
        need, takes_more, _ = board.islands[cell]
        supplies = [supply(*way) for way in onward(cell)]
        return Demand(bridges.get(cell, _NO_FIELD), need, takes_more, supplies)

    for number in order:
        lane = board.lanes[number]
        undecided.remove(number)
        crossed = [other for other in lane.crossing if other in undecided]
        for other in crossed:
            closed[other] = closed.get(other) or bits.take(1)
        for end in lane.ends:
            bridges[end] = bridges.get(end) or bits.take(board.islands[end].need.bit_length())
        touched = [
            *lane.ends,
            *(far for end in lane.ends for _, far in onward(end)),
            *(end for other in crossed for end in board.lanes[other].ends),
        ]
        demands = [demand(cell) for cell in dict.fromkeys(touched)]
        own = closed.pop(number, _NO_FIELD)
        yield Layer(lane.span, own, [closed[other] for other in crossed], demands)
        bits.release(own)
        for end in lane.ends:
            if not onward(end):
                bits.release(bridges.pop(end))


def joins(board: OpenLanes, order: list[int]) -> list[Join]:
    """The very last group never leaves: all the others must have handed their islands on to it."""
    exits_left = {group: len(lanes) for group, lanes in board.exits.items()}
    groups_left = len(exits_left)
    slots: dict[Cell, int] = {}
    found = []
    for number in order:
        groups = board.lanes[number].groups
        for group in groups:
            if group not in slots:
                slots[group] = min(set(range(len(slots) + 1)).difference(slots.values()))
        joined = tuple(slots[group] for group in groups)
        leaving = []
        for group in groups:
            exits_left[group] -= 1
            if not exits_left[group] and groups_left > 1:
                groups_left -= 1
                leaving.append(slots.pop(group))
        found.append(Join(joined, tuple(leaving)))
    return found

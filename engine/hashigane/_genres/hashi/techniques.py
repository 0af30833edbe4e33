"""The names of Hashi's techniques, and their sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ..._core.types import UNKNOWN, Cell, Edge, Grade, clue_text
from ..._deduction.steps import (
    CONTRADICTION,
    WHAT_IFS,
    Finding,
    Remark,
    Technique,
    counted,
    place,
    series,
    spelled,
)
from ..._genre import Techniques
from .deducer import HashiDeducer, Rule
from .reasons import HashiReasons

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ..._core.board import Board
    from ..._deduction.deducer import Deducer

FULL_ISLAND = Technique("full-island", "A full island", Grade.EASY)
CROSSING = Technique("crossing", "No crossing", Grade.EASY)
JUST_ENOUGH = Technique("just-enough-room", "Just enough room", Grade.EASY)
ONE_EACH_WAY = Technique("one-each-way", "At least one each way", Grade.EASY)
OVERFLOW = Technique("overflow", "Too many for the other lanes", Grade.EASY)
ROOM_FOR_ONE = Technique("room-for-one", "Room for one more", Grade.EASY)
ROOM_FOR_FEW = Technique("room-for-few", "Little room left", Grade.EASY)
CUT_OFF_PAIR = Technique("cut-off-pair", "A pair would be cut off", Grade.MEDIUM)
CUT_OFF_GROUP = Technique("cut-off-group", "A group would be cut off", Grade.MEDIUM)
ONLY_WAY_OUT = Technique("only-way-out", "The only way out", Grade.MEDIUM)


def _low(values: int) -> int:
    return (values & -values).bit_length() - 1


def _high(values: int) -> int:
    return values.bit_length() - 1


def _amount(values: int, limit: int) -> str:
    """From the bits of the counts that a lane may still have."""
    low, high = _low(values), _high(values)
    if not high:
        return "no bridge"
    if low == limit:
        return "a bridge" if limit == 1 else counted(limit, "bridge")
    if high == limit:
        return f"at least {counted(low, 'bridge')}"
    if not low:
        return f"at most {counted(high, 'bridge')}"
    start = "exactly" if low == high else f"{spelled(low)} {'or' if high == low + 1 else 'to'}"
    return f"{start} {counted(high, 'bridge')}"


def _gain(drawn: int, needed: int) -> str:
    if not drawn:
        return spelled(needed)
    return "a second" if needed == 2 else f"{spelled(needed - drawn)} more"


def _share(bridges: int, number: int) -> str:
    return f"{spelled(bridges)} of its {counted(number, 'bridge')}"


def _name(puzzle: Board, cell: Cell) -> str:
    number = puzzle.grid[cell[0]][cell[1]]
    return f"the {clue_text(number)} at {place(cell)}"


def _mistake(puzzle: Board, edge: Edge, drawn: int) -> str:
    between = f"between {_name(puzzle, edge[:2])} and {_name(puzzle, edge[2:])}"
    if drawn == 1:
        return f"the bridge {between} is not part of the solution"
    return f"the solution has fewer than {counted(drawn, 'bridge')} {between}"


class _Phrasing:
    def __init__(self, puzzle: Board, deducer: Deducer) -> None:
        self._puzzle = puzzle
        self._max_bridges = puzzle.max_bridges or 0
        self._board = cast("HashiDeducer", deducer)

    def remark(self, finding: Finding) -> Remark:
        island = finding.site - self._board.lane_count()
        if finding.rule == Rule.CROSSING:
            return self._crossing(finding)
        if finding.rule == Rule.ONLY_WAY_OUT:
            return self._only_way_out(finding)
        if finding.rule == Rule.WAY_OUT_NEEDED:
            return self._way_out_needed(finding)
        if finding.rule == Rule.CUT_OFF:
            return self._isolated(island) if finding.broken else self._cut_off(finding)
        if finding.broken:
            return self._miscounted(island)
        if finding.rule in (Rule.FULL, Rule.AT_MOST):
            return self._limit(island, finding)
        return self._demand(island, finding)

    def claim(self, variable: int, values: int) -> str:
        amount = _amount(self._board.values(variable) & values, self._max_bridges)
        return f"the lane {self._between(variable)} has {amount}"

    def denial(self, variable: int, values: int) -> str:
        left = self._board.values(variable) & ~values
        return f"that lane has {_amount(left, self._max_bridges)}"

    def cells(self, variable: int) -> list[Cell]:
        return self._cells(self._board.ends_of(variable))

    def _demand(self, island: int, finding: Finding) -> Remark:
        name, number = self._name(island), self._number(island)
        lanes = [lane for lane in self._board.lanes_of(island) if self._most(lane)]
        drawn, possible = sum(map(self._least, lanes)), sum(map(self._most, lanes))
        roomy = [lane for lane in lanes if self._least(lane) < self._most(lane)]
        targets = [self._name(self._across(island, lane)) for lane in finding.narrowed]
        wanted = 1 if number == UNKNOWN else number - drawn
        needs = (
            "a bridge"
            if number == UNKNOWN
            else counted(wanted, "more bridge" if drawn else "bridge")
        )
        if (len(roomy) == 1 or possible == number) and self._overfills(island, finding):
            technique = JUST_ENOUGH
            clause = (
                f"{name} needs {needs}, and could get {'it' if wanted == 1 else 'them'} only from "
                f"{series(targets)}"
            )
        elif len(roomy) == 1:
            technique = JUST_ENOUGH
            go = {1: "it goes", 2: "both go"}.get(wanted, "they all go")
            clause = (
                f"{name} needs {needs} and only the lane to {targets[0]} has room, so {go} there"
            )
        elif possible == number:
            technique = JUST_ENOUGH
            gains = series([
                f"{_gain(self._least(lane), _low(values))} to {target}"
                for target, (lane, values) in zip(targets, finding.narrowed.items(), strict=True)
            ])  # fmt: skip
            clause = f"{name} needs {needs} and its lanes have room for just that many: {gains}"
        elif any(_low(values) > 1 for values in finding.narrowed.values()):
            technique = ONE_EACH_WAY if len(targets) == len(lanes) else OVERFLOW
            shares = series([
                f"{spelled(_low(values))} to {target}"
                for target, values in zip(targets, finding.narrowed.values(), strict=True)
            ])  # fmt: skip
            clause = (
                f"{name} needs {needs} and its lanes have room for only "
                f"{spelled(possible - number)} more than that, so it has at least {shares}"
            )
        elif len(targets) == len(lanes):
            technique = ONE_EACH_WAY
            clause = (
                f"{name} needs {needs} and could get only {spelled(number - 1)} if "
                f"{'either' if len(lanes) == 2 else 'any'} of its {spelled(len(lanes))} lanes "
                "stayed empty, so each has at least one"
            )
        else:
            technique = OVERFLOW
            these = "that lane has" if len(targets) == 1 else "each of those lanes has"
            clause = (
                f"{name} could get only {_share(number - 1, number)} if the lane to "
                f"{series(targets, 'or')} stayed empty, so {these} at least one"
            )
        return Remark(technique.name, clause, self._around(island, lanes))

    def _overfills(self, island: int, finding: Finding) -> bool:
        """Whether a neighbour would get more than its number, so that its lane has no room."""
        for lane, values in finding.narrowed.items():
            other = self._across(island, lane)
            drawn = sum(map(self._least, self._board.lanes_of(other)))
            if 0 < self._number(other) < drawn + _low(values) - self._least(lane):
                return True
        return False

    def _limit(self, island: int, finding: Finding) -> Remark:
        name, cells = self._name(island), self._around(island, finding.narrowed)
        others = [self._name(self._across(island, lane)) for lane in finding.narrowed]
        drawn = sum(map(self._least, self._board.lanes_of(island)))
        if drawn == self._number(island):
            has = "its bridge" if drawn == 1 else "all its bridges"
            clause = f"{name} has {has}, so no more can go to {series(others, 'or')}"
            return Remark(FULL_ISLAND.name, clause, cells)
        room = self._number(island) - drawn
        takes = (
            f"needs only {counted(room, 'more bridge')}"
            if drawn
            else f"takes only {counted(room, 'bridge')}"
        )
        have = "add" if any(map(self._least, finding.narrowed)) else "have"
        clause = (
            f"{name} {takes}, so it cannot {have} {spelled(room + 1)} to {series(others, 'or')}"
        )
        return Remark((ROOM_FOR_ONE if room == 1 else ROOM_FOR_FEW).name, clause, cells)

    def _miscounted(self, island: int) -> Remark:
        lanes = self._board.lanes_of(island)
        drawn, possible = sum(map(self._least, lanes)), sum(map(self._most, lanes))
        number = self._number(island)
        if 0 < number < drawn:
            trouble = f"has {counted(drawn, 'bridge')}, which is too many"
        else:
            trouble = (
                f"can get only {_share(possible, number)}" if possible else "can get no bridge"
            )
        cells = self._around(island, lanes)
        return Remark(CONTRADICTION, f"{self._name(island)} {trouble}", cells, cells[1:])

    def _crossing(self, finding: Finding) -> Remark:
        bridge = f"the bridge {self._between(finding.site)}"
        lanes = list(finding.narrowed)
        if finding.broken:
            lanes = [next(lane for lane in lanes if not finding.narrowed[lane])]
            clause = f"{bridge} crosses the one {self._between(lanes[0])}"
        elif len(lanes) == 1:
            clause = f"bridges cannot cross, so {bridge} closes the lane {self._between(lanes[0])}"
        else:
            closed = counted(len(lanes), "lane")
            clause = f"bridges cannot cross, so {bridge} closes the {closed} in its way"
        cells = [cell for lane in (finding.site, *lanes) for cell in self.cells(lane)]
        return Remark(CROSSING.name, clause, cells)

    def _cut_off(self, finding: Finding) -> Remark:
        lane = finding.site
        first, second = self._board.ends_of(lane)
        members = {*self._board.group_of(first), *self._board.group_of(second)}
        added = "a bridge" if self._most(lane) == 1 else counted(self._most(lane), "bridge")
        who = "both" if len(members) == 2 else f"a group of {spelled(len(members))} islands"
        clause = (
            f"{added} {self._between(lane)} would leave {who} full and cut off from the rest, "
            f"so that lane has {_amount(finding.narrowed[lane], self._max_bridges)}"
        )
        technique = CUT_OFF_PAIR if len(members) == 2 else CUT_OFF_GROUP
        return Remark(technique.name, clause, self._cells((first, second, *sorted(members))))

    def _only_way_out(self, finding: Finding) -> Remark:
        inside = self._board.ends_of(finding.site)[finding.detail]
        outside = self._across(inside, finding.site)
        members = self._board.group_of(inside)
        clause = (
            f"{self._group(members)} can reach the other islands only by the lane to "
            f"{self._name(outside)}, so that lane has a bridge"
        )
        return Remark(ONLY_WAY_OUT.name, clause, self._cells((inside, outside, *members)))

    def _way_out_needed(self, finding: Finding) -> Remark:
        inside = self._board.ends_of(finding.site)[finding.detail]
        outside = self._across(inside, finding.site)
        members = {
            member
            for lane in self._board.lanes_of(inside)
            if lane != finding.site and self._most(lane)
            for island in self._board.ends_of(lane)
            for member in self._board.group_of(island)
        }
        clause = (
            f"if {self._name(inside)} used only its other lanes, it would complete a group of "
            f"{spelled(len(members))} islands with no way out, so it has a bridge to "
            f"{self._name(outside)}"
        )
        return Remark(ONLY_WAY_OUT.name, clause, self._cells((inside, outside, *sorted(members))))

    def _isolated(self, island: int) -> Remark:
        members = self._board.group_of(island)
        clause = f"{self._group(members)} is cut off from the other islands"
        return Remark(CONTRADICTION, clause, self._cells(members))

    def _group(self, members: list[int]) -> str:
        name = self._name(members[0])
        size = len(members)
        return name if size == 1 else f"the group of {spelled(size)} islands that includes {name}"

    def _least(self, lane: int) -> int:
        return _low(self._board.values(lane))

    def _most(self, lane: int) -> int:
        return _high(self._board.values(lane))

    def _number(self, island: int) -> int:
        row, column = self._board.cell_of(island)
        return self._puzzle.grid[row][column]

    def _name(self, island: int) -> str:
        return _name(self._puzzle, self._board.cell_of(island))

    def _between(self, lane: int) -> str:
        first, second = self._board.ends_of(lane)
        return f"between {self._name(first)} and {self._name(second)}"

    def _across(self, island: int, lane: int) -> int:
        return sum(self._board.ends_of(lane)) - island

    def _around(self, island: int, lanes: Iterable[int]) -> list[Cell]:
        return self._cells((island, *(self._across(island, lane) for lane in lanes)))

    def _cells(self, islands: Iterable[int]) -> list[Cell]:
        return [self._board.cell_of(island) for island in islands]


TECHNIQUES = Techniques(
    listed=(
        FULL_ISLAND,
        CROSSING,
        JUST_ENOUGH,
        ONE_EACH_WAY,
        OVERFLOW,
        ROOM_FOR_ONE,
        ROOM_FOR_FEW,
        CUT_OFF_PAIR,
        CUT_OFF_GROUP,
        ONLY_WAY_OUT,
        *WHAT_IFS,
    ),
    deducer=HashiDeducer,
    phrasing=_Phrasing,
    reasons=HashiReasons,
    mistake=_mistake,
)

"""Why a Hashi lane has less room than a lane can have."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, cast

from ..._core.types import Cell, Edge, clue_text
from ..._deduction.steps import Finding, Remark, counted, place, series
from .check import crossings
from .deducer import Rule

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from ..._core.board import Board
    from ..._deduction.deducer import Deducer
    from .deducer import HashiDeducer

# The bits of a note: every count that a lane can have under any limit, and one more.
_COUNTS = 0b111111
_DEMANDS = (Rule.JUST_ENOUGH, Rule.ONE_EACH_WAY, Rule.AT_LEAST)


class HashiReasons:
    evident_rules: Sequence[int] = (Rule.FULL, Rule.CROSSING, Rule.AT_MOST)

    def __init__(self, puzzle: Board, deducer: Deducer) -> None:
        self._puzzle = puzzle
        self._board = cast("HashiDeducer", deducer)

    def restriction(self, place: Cell | Edge, note: int) -> tuple[int, int]:
        return self._lanes[place], _COUNTS & ~note

    def notes(self, narrowed: Mapping[int, int]) -> dict[Cell | Edge, int]:
        """Only what a lane cannot exceed: the bridges themselves show the least that it has."""
        return {
            self._edge(lane): _COUNTS >> left.bit_length() << left.bit_length()
            for lane, left in narrowed.items()
            if left.bit_length() < self._board.values(lane).bit_length()
        }

    def argument(self, finding: Finding, remark: Remark) -> Sequence[str]:
        island = finding.site - self._board.lane_count()
        if island >= 0 and finding.rule != Rule.CUT_OFF:
            is_short = finding.broken and self._drawn(island) < max(self._number(island), 1)
            if is_short or (finding.rule in _DEMANDS and not finding.broken):
                return [*self._limits_at(island), remark.clause]
        if finding.rule == Rule.WAY_OUT_NEEDED:
            inside = self._board.ends_of(finding.site)[finding.detail]
            return [*self._limits_at(inside), remark.clause]
        if finding.rule == Rule.ONLY_WAY_OUT:
            others = "a lane that is crossed, crossed out or ends at a full island is no way out"
            return [others, remark.clause]
        if finding.rule == Rule.CUT_OFF and finding.broken:
            group = self._board.group_of(island)
            if all(self._drawn(each) == self._number(each) for each in group):
                return ["every marked island has all its bridges", remark.clause]
            return ["no lane out of the marked group can take a bridge any more", remark.clause]
        return [remark.clause]

    def supposition(self, finding: Finding) -> None:
        return None

    def side_effects(self, edges: Sequence[Edge]) -> Sequence[Remark]:
        return ()

    def _limits_at(self, island: int) -> list[str]:
        full, others = [], []
        needed = self._number(island) - self._drawn(island)
        for lane in self._board.lanes_of(island):
            least, most = self._least(lane), self._board.values(lane).bit_length() - 1
            other = sum(self._board.ends_of(lane)) - island
            name, drawn = self._name(other), self._drawn(other)
            wanted = self._number(other) - drawn
            if most == self._puzzle.max_bridges:
                continue
            if not wanted:
                full.append(name)
            elif not most and any(map(self._least, self._crossings.get(lane, ()))):
                others.append(f"a bridge crosses the lane to {name}")
            elif most - least == needed:
                # Room for all that the island needs is no limit.
                continue
            elif wanted == most - least:
                others.append(
                    f"{name} takes only {counted(wanted, 'more bridge' if drawn else 'bridge')}"
                )
            elif most == least > 0:
                others.append(f"the lane to {name} can take no more")
            else:
                amount = f"at most {counted(most, 'bridge')}" if most else "no bridge"
                others.append(f"the lane to {name} can have {amount}")
        limits = [f"{series(full)} {'is' if len(full) == 1 else 'are'} full"] if full else []
        limits += others
        return [f"look around {self._name(island)}: {'; '.join(limits)}"] if limits else []

    @cached_property
    def _lanes(self) -> dict[Cell | Edge, int]:
        return {self._edge(lane): lane for lane in range(self._board.lane_count())}

    @cached_property
    def _crossings(self) -> dict[int, list[int]]:
        across: dict[int, list[int]] = {}
        for one, other in crossings(self._puzzle):
            across.setdefault(self._lanes[one], []).append(self._lanes[other])
            across.setdefault(self._lanes[other], []).append(self._lanes[one])
        return across

    def _edge(self, lane: int) -> Edge:
        first, second = map(self._board.cell_of, self._board.ends_of(lane))
        return (*first, *second)

    def _least(self, lane: int) -> int:
        values = self._board.values(lane)
        return (values & -values).bit_length() - 1

    def _drawn(self, island: int) -> int:
        return sum(map(self._least, self._board.lanes_of(island)))

    def _number(self, island: int) -> int:
        row, column = self._board.cell_of(island)
        return self._puzzle.grid[row][column]

    def _name(self, island: int) -> str:
        return f"the {clue_text(self._number(island))} at {place(self._board.cell_of(island))}"

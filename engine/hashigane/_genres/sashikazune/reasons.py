"""Why a Sashikazune cell cannot take a role, and why each wall stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._core.types import EMPTY, UNKNOWN, Cell, Edge
from ..._deduction.steps import Finding, Remark, Supposition, counted, series
from .deducer import Rule
from .names import AXES, BEND, ROLES, SIDES, UNTOLD, WAYS, CellNames, directions_in, side_of, ways

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

_RIGHT, _DOWN = 1, 3
_BESIDE = ("on its left", "on its right", "above it", "below it")
_EACH_WAY = range(len(WAYS))


class SashikazuneReasons(CellNames):
    evident_rules: Sequence[int] = (Rule.ONE_IS_A_BEND,)

    def restriction(self, place: Cell | Edge, note: int) -> tuple[int, int]:
        left = ROLES & ~note
        return self._variable(place[:2]), left | UNTOLD * (left.bit_count() > 1)

    def notes(self, narrowed: Mapping[int, int]) -> dict[Cell | Edge, int]:
        notes: dict[Cell | Edge, int] = {}
        for cell, left in narrowed.items():
            # Until the role is told, only what this narrowing rules out.
            notes[self._board.cell_of(cell)] = (
                self._roles(cell) if left & UNTOLD else ROLES
            ) & ~left
        return notes

    def argument(self, finding: Finding, remark: Remark) -> Sequence[str]:
        cell = finding.site
        match finding.rule:
            case Rule.ONLY_DIRECTION | Rule.DIRECTIONS:
                return self._count(cell, finding)
            case Rule.OTHER_ARM:
                return self._arms(cell, finding)
            case Rule.NO_ROOM_TO_BEND:
                return [
                    self._no_room(cell, finding.detail),
                    f"so {self._short(cell)} is not a bend",
                ]
            case Rule.ARM_GOES_ON:
                return [*self._ahead_of_arm(cell), remark.clause]
            case Rule.ONLY_REACH | Rule.DEAD_END if finding.broken:
                return self._uncovered(cell)
            case Rule.ONLY_REACH:
                role = finding.narrowed[cell]
                left = "be a bend" if role == BEND else f"have its bend {side_of(role)}"
                return [*self._other_roles(cell, role), f"so {self._short(cell)} can only {left}"]
        return [remark.clause]

    def supposition(self, finding: Finding) -> Supposition | None:
        if finding.rule not in (Rule.STRANDING, Rule.STRANDING_ARM):
            return None
        cell, stranded = finding.site, finding.detail
        lost = self._roles(cell) & ~finding.narrowed[cell]
        name, number = self._name(cell), self._number(cell)
        narrowed, claim = {cell: lost}, f"{name} has its bend straight {side_of(lost)}"
        if number > 1:
            *arm, bend = self._run(cell, directions_in(lost)[0], number)
            narrowed = dict.fromkeys(arm, lost) | {bend: BEND}
            claim = f"{name} counts {ways(lost)} to a bend at {self._place(bend)}"
        denial = f"the bend of {self._place(cell)} is not {side_of(lost)}"
        return Supposition(
            narrowed, claim, denial, lambda: (self._uncovered(stranded), self._cells((stranded,)))
        )

    def side_effects(self, edges: Sequence[Edge]) -> Sequence[Remark]:
        beside_arms, remarks = [], []
        for edge in edges:
            direction = _RIGHT if edge[0] == edge[2] else _DOWN
            one, other = self._variable(edge[:2]), self._variable(edge[2:])
            crosswise = (4, 8) if direction == _RIGHT else (1, 2)
            if arms := [cell for cell in (one, other) if self._board.values(cell) in crosswise]:
                beside_arms.append(arms[0])
            else:
                remarks.append(self._wall(one, other, direction))
        if beside_arms:
            clause = "an arm is one cell thick, so walls run along its sides"
            remarks.insert(0, Remark("arm-goes-on", clause, self._cells(sorted({*beside_arms}))))
        return remarks

    # Walls

    def _wall(self, one: int, other: int, direction: int) -> Remark:
        cells = self._cells((one, other))
        if self._board.values(one) == self._board.values(other) == BEND:
            both = f"{self._short(one)} and {self._short(other)} are both bends"
            return Remark(
                "one-is-a-bend", f"{both}, and a block has only one, so a wall parts them", cells
            )
        for near, far, way in (one, other, direction), (other, one, direction ^ 1):
            if self._board.values(near) != BEND:
                continue
            bend = f"the bend at {self._place(near)}"
            if self._board.values(self._board.next_to(near, way ^ 1)) == 1 << way:
                only = f"may have only one in its {AXES[way // 2]}"
                has = f"{bend} has an arm {_BESIDE[way ^ 1]} and {only}"
                return Remark("other-arm", f"{has}, so a wall stands {_BESIDE[way]}", cells)
            if self._board.values(far) == 1 << way:
                clause = f"the arm at {self._place(far)} runs away from {bend} to a bend of its own"
                return Remark("other-arm", f"{clause}, so a wall parts them", cells)
        if (self._board.values(other), self._board.values(one)) == (
            1 << direction,
            1 << (direction ^ 1),
        ):
            arms = f"the arms at {self._place(one)} and {self._place(other)} run apart"
            return Remark("arm-goes-on", f"{arms} to different bends, so a wall parts them", cells)
        if not (self._may_take(one, direction ^ 1) or self._may_take(other, direction)):
            neither = f"neither {self._short(one)} nor {self._short(other)} is a bend"
            clause = f"{neither}, and no arm can run on through both, so a wall parts them"
            return Remark("arm-goes-on", clause, cells)
        clause = (
            f"if {self._place(one)} and {self._place(other)} shared a block, one would reach its "
            f"bend by way of the other; but {self._barred(one, direction)}, and "
            f"{self._barred(other, direction ^ 1)}, so a wall parts them"
        )
        return Remark("arm-goes-on", clause, cells)

    # Arguments

    def _count(self, cell: int, finding: Finding) -> list[str]:
        number = self._number(cell)
        options = 0 if finding.broken else finding.narrowed.get(cell, self._roles(cell))
        fitting = directions_in(options)
        blocked: dict[str, list[str]] = {}
        for direction in _EACH_WAY:
            if direction not in fitting:
                blocked.setdefault(self._miscount(cell, direction), []).append(WAYS[direction])
        bends = series(
            [self._place(self._run(cell, way, number)[-1]) for way in fitting] or [""], "or"
        )
        if not fitting:
            conclusion = "so it has nowhere to bend"
        elif len(fitting) == 1:
            conclusion = f"so it counts {ways(options)}, and bends at {bends}"
        else:
            conclusion = f"so its bend is not its own cell, but {bends}"
        return [
            f"{self._name(cell)} counts {counted(number, 'cell')} to its bend, its own included",
            *(f"{series(names)}, {why}" for why, names in blocked.items()),
            conclusion,
        ]

    def _miscount(self, cell: int, direction: int) -> str:
        """Why a number cannot count in a direction: the plainest of the reasons."""
        number, run = self._number(cell), [cell]
        while len(run) < number:
            run.append(self._board.next_to(run[-1], direction))
            if not self._board.values(run[-1]):
                return "the frame is too near"
        if not all(self._is_open(each, direction) for each in run[:-1]):
            return "a wall is in the way"
        for passed, other in enumerate(run):
            if self._number(other) not in (EMPTY, UNKNOWN, number - passed):
                return f"{self._name(other)} would have the wrong count"
        if not self._roles(run[-1]) & BEND:
            return f"the count ends at {self._place(run[-1])}, which is not a bend"
        stop = next((each for each in run[-2::-1] if not self._roles(each) >> direction & 1), cell)
        # The sentence begins with the way already.
        return self._barred(stop, direction).replace(f"an arm {WAYS[direction]}", "an arm")

    def _arms(self, bend: int, finding: Finding) -> list[str]:
        name = self._name(bend) if self._number(bend) == 1 else self._place(bend)
        subject = f"{name} is a bend, so it needs"
        if finding.broken:
            axis = finding.detail
            return [f"{subject} an arm in its {AXES[axis]}", f"but {self._both_sides(bend, axis)}"]
        arms = {directions_in(role)[0]: arm for arm, role in finding.narrowed.items()}
        needs = [f"in its {AXES[way // 2]}" for way in arms]
        return [
            f"{subject} an arm {' and one '.join(needs)}",
            *(
                f"{self._closed(bend, way)}, so the arm in its {AXES[way // 2]} "
                f"covers {self._place(arm)}"
                for way, arm in arms.items()
            ),
        ]

    def _no_room(self, cell: int, axis: int) -> str:
        need = f"as a bend, {self._name(cell)} would need an arm in its {AXES[axis]}"
        return f"{need}, but {self._both_sides(cell, axis)}"

    def _both_sides(self, bend: int, axis: int) -> str:
        one, other = self._closed(bend, 2 * axis), self._closed(bend, 2 * axis + 1)
        if one.startswith("a wall") and other.startswith("a wall"):
            return f"walls are {_BESIDE[2 * axis]} and {_BESIDE[2 * axis + 1]}"
        return f"{one}, and {other}"

    def _closed(self, bend: int, side: int) -> str:
        """Why a bend has no arm on a side."""
        cell = self._board.next_to(bend, side)
        where = _BESIDE[side]
        if not self._board.values(cell):
            return f"the frame is {where}"
        if not self._is_open(bend, side):
            return f"a wall is {where}"
        if self._number(cell) > 2:
            return f"{self._name(cell)} is too high to sit beside a bend"
        return f"there is no room {where} ({self._barred(cell, side ^ 1)})"

    def _ahead_of_arm(self, cell: int) -> list[str]:
        """Why the next cell cannot go on, unless a wall or the frame says so."""
        direction = directions_in(self._roles(cell))[0]
        ahead = self._board.next_to(cell, direction)
        if self._is_open(ahead, direction) and not self._roles(ahead) >> direction & 1:
            return [self._barred(ahead, direction)]
        return []

    def _uncovered(self, cell: int) -> list[str]:
        name, conclusion = self._name(cell), f"so no L can cover {self._place(cell)}"
        exits = [direction for direction in _EACH_WAY if self._is_open(cell, direction)]
        if not exits:
            return [f"{name} is closed on every side, so no L can cover it"]
        if len(exits) == 1:
            tip = f"{name} is closed on three sides, so it can only be the tip of an arm"
            return [tip, f"but {self._barred(cell, exits[0])}", conclusion]
        return [*self._other_roles(cell, 0), conclusion]

    def _other_roles(self, cell: int, kept: int) -> list[str]:
        """Why a cell has none of the roles but those that are kept."""
        reasons, closed = [], []
        if not kept & BEND:
            axes = [axis for axis in range(2) if not self._may_have_arm(cell, axis)]
            if axes and self._roles(cell) & BEND:
                reasons.append(self._no_room(cell, axes[0]))
            else:
                reasons.append(f"{self._name(cell)} is not a bend")
        for direction in directions_in(~kept):
            if self._is_open(cell, direction):
                reasons.append(self._barred(cell, direction))
            else:
                closed.append(WAYS[direction])
        if closed:
            reasons.append(f"from {self._place(cell)} the way is closed {series(closed)}")
        return list(dict.fromkeys(reasons))

    def _barred(self, cell: int, direction: int) -> str:
        """Why a cell's bend does not lie in a direction in which it has a neighbour."""
        values, name, way = self._board.values(cell), self._short(cell), WAYS[direction]
        _, ahead, beyond = self._run(cell, direction, 3)
        if values == BEND:
            return f"{name} is a bend"
        if not values & UNTOLD and values != 1 << direction:
            return f"{name} has its bend {side_of(values)}"
        if not self._may_take(ahead, direction):
            arm = f"an arm {way} from {self._place(cell)}"
            if self._is_open(ahead, direction) and self._board.values(ahead) & UNTOLD:
                return f"{arm} would find no cell to bend at"
            return f"{arm} could neither bend nor go on at {self._short(ahead)}"
        if self._board.values(beyond) == 1 << (direction ^ 1):
            return f"an arm {way} from {self._place(cell)} would meet another head on"
        if self._number(cell) > 1:
            return f"{name} cannot count {way}"
        return f"the bend of {self._place(cell)} is not {SIDES[direction]}"

    # The state

    def _may_take(self, cell: int, direction: int) -> bool:
        """Whether an arm that runs into a cell could bend there or go on."""
        return bool(self._roles(cell) & (BEND | 1 << direction))

    def _may_have_arm(self, bend: int, axis: int) -> bool:
        beside = {side: self._board.next_to(bend, side) for side in (2 * axis, 2 * axis + 1)}
        return any(
            self._roles(cell) >> (side ^ 1) & 1 and self._number(cell) <= 2
            for side, cell in beside.items()
        )

    def _is_open(self, cell: int, direction: int) -> bool:
        """Whether neither a wall nor the frame is on that side."""
        other = self._roles(self._board.next_to(cell, direction))
        return bool((self._roles(cell) >> direction | other >> (direction ^ 1)) & 1)

    def _roles(self, cell: int) -> int:
        return self._board.values(cell) & ROLES

    def _short(self, cell: int) -> str:
        return self._name(cell) if self._number(cell) else self._place(cell)

    def _variable(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._board.next_to(0, _DOWN) + cell[1] + 1

"""The names of Sashikazune's techniques, and their sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._core.types import EMPTY, UNKNOWN, Cell, Edge, Grade
from ..._deduction.steps import (
    CONTRADICTION,
    WHAT_IFS,
    Finding,
    Remark,
    Technique,
    counted,
    place,
    series,
)
from ..._genre import Techniques
from .deducer import Rule, SashikazuneDeducer
from .names import AXES, BEND, WAYS, CellNames, directions_in, side_of, ways
from .reasons import SashikazuneReasons

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from ..._core.board import Board
    from ..._deduction.deducer import Deducer

ONE_IS_A_BEND = Technique("one-is-a-bend", "A 1 is a bend", Grade.EASY)
ONLY_DIRECTION = Technique("only-direction", "Only one direction fits", Grade.EASY)
ARM_GOES_ON = Technique("arm-goes-on", "An arm must go on", Grade.EASY)
OTHER_ARM = Technique("other-arm", "A bend needs both arms", Grade.EASY)
DEAD_END = Technique("dead-end", "A dead end", Grade.EASY)
NUMBER_LIMIT = Technique("number-limit", "The limit on numbers", Grade.EASY)
DIRECTIONS = Technique("possible-directions", "Where a number can point", Grade.EASY)
NO_ROOM_TO_BEND = Technique("no-room-to-bend", "No room to bend", Grade.EASY)
ONLY_REACH = Technique("only-reach", "Only one L can reach", Grade.MEDIUM)
STRANDING = Technique("stranding", "A cell would be stranded", Grade.MEDIUM)


def _mistake(_puzzle: Board, edge: Edge, _drawn: int) -> str:
    return f"the wall between {place(edge[:2])} and {place(edge[2:])} is not part of the solution"


class _Phrasing(CellNames):
    def __init__(self, puzzle: Board, deducer: Deducer) -> None:
        super().__init__(puzzle, deducer)
        self._remarks: dict[int, Callable[[int, Finding], Remark]] = {
            Rule.ONE_IS_A_BEND: self._one_is_a_bend,
            Rule.ONLY_DIRECTION: self._count_to_bend,
            Rule.ARM_GOES_ON: self._arm_goes_on,
            Rule.OTHER_ARM: self._other_arm,
            Rule.DEAD_END: self._dead_end,
            Rule.NUMBER_LIMIT: self._number_limit,
            Rule.DIRECTIONS: self._count_to_bend,
            Rule.NO_ROOM_TO_BEND: self._no_room_to_bend,
            Rule.ONLY_REACH: self._only_reach,
            Rule.STRANDING: self._stranding,
            Rule.STRANDING_ARM: self._stranding_arm,
        }

    def remark(self, finding: Finding) -> Remark:
        return self._remarks[finding.rule](finding.site, finding)

    def claim(self, variable: int, values: int) -> str:
        role = "is a bend" if values == BEND else f"has its bend straight {side_of(values)}"
        return f"{self._name(variable)} {role}"

    def denial(self, variable: int, values: int) -> str:
        if values == BEND:
            return f"{self._place(variable)} is not a bend"
        return f"the bend of {self._place(variable)} is not {side_of(values)}"

    def cells(self, variable: int) -> list[Cell]:
        return self._cells((variable,))

    def _one_is_a_bend(self, cell: int, finding: Finding) -> Remark:
        name = self._name(cell)
        if finding.broken:
            return self._trouble(f"{name} cannot be a bend", cell)
        clause = f"{name} counts only its own cell, so it is the bend of its block"
        return Remark(ONE_IS_A_BEND.name, clause, self.cells(cell))

    def _count_to_bend(self, cell: int, finding: Finding) -> Remark:
        name, number = self._name(cell), self._number(cell)
        if finding.broken:
            return self._trouble(f"{name} has no room to count to a bend in any direction", cell)
        options = finding.narrowed.get(cell, self._board.values(cell))
        directions = directions_in(options)
        runs = [self._run(cell, direction, number) for direction in directions]
        cells = self._cells(each for run in runs for each in run)
        bends = series([self._place(run[-1]) for run in runs], "or")
        if len(directions) > 1:
            clause = f"{name} has room to count {ways(options)}, so its bend is at {bends}"
            return Remark(DIRECTIONS.name, clause, cells)
        clause = (
            f"{name} counts {counted(number, 'cell')} to its bend, its own included, and they "
            f"fit only {ways(options)}, so the bend is at {bends}"
        )
        if objectors := self._objectors(cell):
            names = series([self._name(other) for other in objectors.values()])
            verb = "disagrees" if len(objectors) == 1 else "disagree"
            clause += f"; {names} {verb} with a count {series(list(objectors), 'or')}"
        return Remark(ONLY_DIRECTION.name, clause, cells + self._cells(objectors.values()))

    def _objectors(self, cell: int) -> dict[str, int]:
        """By way, the number that blocks a count where the board has room: easily overlooked."""
        puzzle, number = self._puzzle, self._number(cell)
        row, column = self._board.cell_of(cell)
        room = column + 1, puzzle.width - column, row + 1, puzzle.height - row
        objectors: dict[str, int] = {}
        for direction, way in enumerate(WAYS):
            if room[direction] >= number:
                for passed, other in enumerate(self._run(cell, direction, number)):
                    if self._number(other) not in (EMPTY, UNKNOWN, number - passed):
                        objectors.setdefault(way, other)
        return objectors

    def _arm_goes_on(self, cell: int, finding: Finding) -> Remark:
        values = self._board.values(cell)
        _, ahead, beyond = self._run(cell, directions_in(values)[0], 3)
        arm, there = (
            f"the arm that runs {ways(values)} from {self._place(cell)}",
            self._place(ahead),
        )
        if finding.broken and self._board.values(ahead) & (values | BEND):
            return self._trouble(f"{arm} meets another head on at {there}", cell, ahead, beyond)
        if finding.broken:
            return self._trouble(f"{arm} can neither bend nor go on at {there}", cell, ahead)
        cells = [cell, ahead]
        if finding.narrowed[ahead] == BEND:
            clause = f"{arm} cannot go on past {there}, so it bends there"
        elif finding.narrowed[ahead] == values:
            clause = f"{arm} cannot bend at {there}, so it goes on to {self._place(beyond)}"
            cells.append(beyond)
        else:
            clause = f"{arm} has yet to bend, so it bends at {there} or goes straight through it"
        return Remark(ARM_GOES_ON.name, clause, self._cells(cells))

    def _other_arm(self, bend: int, finding: Finding) -> Remark:
        name = f"the bend at {self._place(bend)}"
        if finding.broken:
            return self._trouble(
                f"{name} has no room for an arm in its {AXES[finding.detail]}", bend
            )
        arms = list(finding.narrowed)
        places = series([self._place(arm) for arm in arms])
        if len(arms) == 1:
            axis = AXES[directions_in(finding.narrowed[arms[0]])[0] // 2]
            clause = f"{name} needs an arm in its {axis}, and only {places} can start it"
        else:
            clause = (
                f"{name} needs an arm in its row and one in its column, "
                f"and only {places} can start them"
            )
        opposite = [2 * bend - arm for arm in arms]
        return Remark(OTHER_ARM.name, clause + self._too_far(opposite), self._cells((bend, *arms)))

    def _dead_end(self, cell: int, finding: Finding) -> Remark:
        if finding.broken:
            return self._stranded(cell)
        _, neighbour = self._run(cell, directions_in(finding.narrowed[cell])[0], 2)
        clause = (
            f"{self._name(cell)} is closed on three sides, so it is the tip of an arm that goes "
            f"on to {self._place(neighbour)}"
        )
        return Remark(DEAD_END.name, clause, self._cells((cell, neighbour)))

    def _number_limit(self, bend: int, finding: Finding) -> Remark:
        members = [bend]
        for direction in range(len(WAYS)):
            cell = self._board.next_to(bend, direction)
            while self._board.values(cell) == 1 << (direction ^ 1):
                members.append(cell)
                cell = self._board.next_to(cell, direction)
        held = [cell for cell in members if self._number(cell) != EMPTY]
        block = f"the block that bends at {self._place(bend)}"
        if finding.broken:
            clause = f"{block} holds more than {counted(self._puzzle.max_numbers or 0, 'number')}"
            return self._trouble(clause, bend, *held, *finding.narrowed)
        barred = series([self._name(cell) for cell in finding.narrowed])
        numbers = counted(len(held), "number")
        clause = f"{block} already holds {numbers}, which is the limit, so {barred} cannot join it"
        return Remark(NUMBER_LIMIT.name, clause, self._cells((bend, *held, *finding.narrowed)))

    def _no_room_to_bend(self, cell: int, finding: Finding) -> Remark:
        axis = finding.detail
        beside = (self._board.next_to(cell, 2 * axis + side) for side in range(2))
        sides = list(filter(self._board.values, beside))
        places = [self._place(side) for side in sides]
        if len(sides) == 2:
            lack = f"neither {places[0]} nor {places[1]} can start one"
        else:
            lack = f"{places[0]} cannot start one" if sides else "the board is too narrow"
        clause = (
            f"{self._name(cell)} is not a bend: it would need an arm in its {AXES[axis]}, and "
            f"{lack}{self._too_far(sides)}"
        )
        return Remark(NO_ROOM_TO_BEND.name, clause, self._cells((cell, *sides)))

    def _too_far(self, neighbours: Iterable[int]) -> str:
        """Why open neighbours of a bend cannot start its arm, where their numbers are the cause."""
        numbers = {self._number(cell) for cell in neighbours if self._board.values(cell)}
        high = [f"the {number}" for number in sorted(numbers) if number > 2]
        verb = "is" if len(high) == 1 else "are"
        return f" ({series(high)} {verb} too high to sit beside the bend)" if high else ""

    def _only_reach(self, cell: int, finding: Finding) -> Remark:
        if finding.broken:
            return self._stranded(cell)
        name, role = self._name(cell), finding.narrowed[cell]
        ahead = [self._board.next_to(cell, direction) for direction in directions_in(role)]
        if ahead:
            clause = (
                f"{name} can be reached only by an L that bends {side_of(role)}, so it shares a "
                f"block with {self._place(ahead[0])}"
            )
        else:
            clause = f"no L that bends elsewhere can reach {name}, so that cell is a bend itself"
        return Remark(ONLY_REACH.name, clause, self._cells((cell, *ahead)))

    def _stranding(self, cell: int, finding: Finding) -> Remark:
        lost = self._board.values(cell) & ~finding.narrowed[cell]
        run = self._run(cell, directions_in(lost)[0], self._number(cell))
        clause = (
            f"if {self._name(cell)} counted {ways(lost)} to a bend at {self._place(run[-1])}, "
            f"no L could cover {self._place(finding.detail)}, so its bend is elsewhere"
        )
        return Remark(STRANDING.name, clause, self._cells((*run, finding.detail)))

    def _stranding_arm(self, cell: int, finding: Finding) -> Remark:
        lost = self._board.values(cell) & ~finding.narrowed[cell]
        clause = (
            f"if {self._name(cell)} had its bend straight {side_of(lost)}, no L could cover "
            f"{self._place(finding.detail)}, so its bend is not that way"
        )
        run = self._run(cell, directions_in(lost)[0], 2)
        return Remark(STRANDING.name, clause, self._cells((*run, finding.detail)))

    def _stranded(self, cell: int) -> Remark:
        return self._trouble(f"no L can cover {self._name(cell)}", cell)

    def _trouble(self, clause: str, *cells: int) -> Remark:
        return Remark(CONTRADICTION, clause, self._cells(cells))


TECHNIQUES = Techniques(
    listed=(
        ONE_IS_A_BEND,
        ONLY_DIRECTION,
        ARM_GOES_ON,
        OTHER_ARM,
        DEAD_END,
        NUMBER_LIMIT,
        DIRECTIONS,
        NO_ROOM_TO_BEND,
        ONLY_REACH,
        STRANDING,
        *WHAT_IFS,
    ),
    deducer=SashikazuneDeducer,
    phrasing=_Phrasing,
    reasons=SashikazuneReasons,
    mistake=_mistake,
)

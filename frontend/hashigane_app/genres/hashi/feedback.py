"""Satisfied and overfull islands, groups that are cut off, and the inspector."""

from collections.abc import Iterable, Set

from hashigane import Fault
from hashigane._core import UNKNOWN, Cell, Edge, clue_text
from hashigane._puzzle import check_marks, faults_of_rule, regions
from hashigane_app.play.genre import Feedback
from hashigane_app.play.grid import ends
from hashigane_app.play.position import Position
from hashigane_app.play.view import Finding, Inspection
from hashigane_app.play.wording import counted

from .lanes import lane_graph

_CUT_OFF = "This group has all its bridges, but is cut off from the other islands."


class HashiFeedback(Feedback):
    def __init__(self, position: Position, locked: Set[Cell]) -> None:
        super().__init__(position, locked)
        self._graph = lane_graph(position.puzzle)
        self._width = position.puzzle.width
        # The islands that keep their group open: too few bridges, too many, or a ? for a number.
        self._unsettled = set(self._graph.numbers)
        self._groups: list[int] = []

    def update(self, changed: Iterable[Edge]) -> set[Cell]:
        islands = {island for lane in changed for island in ends(lane)}
        for island in islands:
            number, bridges = self._graph.numbers[island], self._bridges(island)
            _keep(self._unsettled, island, bridges != number)
            _keep(self.satisfied, island, bridges == number or (number == UNKNOWN and bridges > 0))
        puzzle, marks = self._position.puzzle, self._position.marks
        self._groups = regions(puzzle, marks)
        check = check_marks(puzzle, marks)
        self.solved = check.solved
        overfull = faults_of_rule(check, "too-many-bridges")
        self.faults = (*overfull, *self._cut_off_groups())
        return islands

    def inspect(self, cell: Cell) -> Inspection:
        number = self._graph.numbers[cell]
        lanes = tuple(self._graph.lanes[cell].values())
        group = self._members(self._group_of(cell))
        findings = [
            self._count_finding(cell),
            self._lanes_finding(lanes),
            self._group_finding(group),
        ]
        if cell in self._locked:
            findings.append(Finding("It is locked, so its lanes cannot change.", True))
        title = f"The {clue_text(number)} at {cell}"
        return Inspection(title, tuple(findings), group, centre=cell, edges=lanes)

    def _cut_off_groups(self) -> list[Fault]:
        count = max(self._groups) + 1
        closed = set(range(count)).difference(map(self._group_of, self._unsettled))
        if count == 1 or not closed:
            return []
        members: dict[int, list[Cell]] = {group: [] for group in sorted(closed)}
        for island in self._graph.numbers:
            if (group := self._group_of(island)) in closed:
                members[group].append(island)
        return [Fault("disconnected", tuple(cells), _CUT_OFF) for cells in members.values()]

    def _count_finding(self, island: Cell) -> Finding:
        number, bridges = self._graph.numbers[island], self._bridges(island)
        has = f"It has {counted(bridges, 'bridge')}"
        if number == UNKNOWN:
            return Finding(f"{has}; a ? takes any number from 1.", True if bridges else None)
        if bridges < number:
            return Finding(f"{has} and needs {number - bridges} more.")
        if bridges > number:
            return Finding(f"{has}, which is {bridges - number} too many.", False)
        return Finding(f"{has}, as its number asks.", True)

    def _lanes_finding(self, lanes: tuple[Edge, ...]) -> Finding:
        if not lanes:
            return Finding("It sees no other island.", False)
        text = f"It sees {counted(len(lanes), 'island')}"
        if blocked := sum(bool(self._position.in_the_way(lane)) for lane in lanes):
            text += f", with a bridge across {blocked} of the ways there"
        return Finding(f"{text}.")

    def _group_finding(self, group: tuple[Cell, ...]) -> Finding:
        everyone = len(self._graph.numbers)
        if len(group) == everyone:
            return Finding("All the islands are joined.", True)
        if self._unsettled.isdisjoint(group):
            return Finding(_CUT_OFF, False)
        return Finding(f"Its group holds {len(group)} of the {everyone} islands.")

    def _members(self, group: int) -> tuple[Cell, ...]:
        return tuple(island for island in self._graph.numbers if self._group_of(island) == group)

    def _group_of(self, island: Cell) -> int:
        return self._groups[island[0] * self._width + island[1]]

    def _bridges(self, island: Cell) -> int:
        return sum(map(self._position.drawn, self._graph.lanes[island].values()))


def _keep(cells: set[Cell], cell: Cell, belongs: bool) -> None:
    (cells.add if belongs else cells.discard)(cell)

"""Satisfied and overfull islands, groups that are cut off, and the inspector."""

from collections.abc import Iterable, Set

from hashigane import Fault
from hashigane._core import UNKNOWN, Cell, Edge, clue_text
from hashigane._puzzle import check_marks, faults_of_rule, regions
from hashigane_app.play.genre import Feedback
from hashigane_app.play.grid import ends
from hashigane_app.play.position import Position
from hashigane_app.play.view import Finding, Inspection
from hashigane_app.play.wording import counted, place

from .lanes import far_end, lane_graph

_CUT_OFF = "This group has all its bridges, but is cut off from the other islands."


class HashiFeedback(Feedback):
    def __init__(self, position: Position, locked: Set[Cell]) -> None:
        super().__init__(position, locked)
        self._graph = lane_graph(position.puzzle)
        self._width = position.puzzle.width
        # The islands that keep their group open: too few bridges, too many, or a ? for a number.
        self._unsettled = set(self._graph.numbers)
        self._groups: list[int] = []
        self._bridges = dict.fromkeys(self._graph.numbers, 0)
        self._starved: dict[Cell, Fault] = {}
        self._find_starved(self._graph.numbers)

    def update(self, changed: Iterable[Edge]) -> set[Cell]:
        lanes, graph = list(changed), self._graph
        islands = {island for lane in lanes for island in ends(lane)}
        nearby = [other for lane in lanes for other in graph.crossings.get(lane, ())]
        nearby += (lane for island in islands for lane in graph.lanes[island].values())
        for island in islands:
            number = graph.numbers[island]
            bridges = sum(map(self._position.drawn, graph.lanes[island].values()))
            self._bridges[island] = bridges
            _keep(self._unsettled, island, bridges != number)
            _keep(self.satisfied, island, bridges == number or (number == UNKNOWN and bridges > 0))
        self._find_starved({island for lane in nearby for island in ends(lane)})
        puzzle, marks = self._position.puzzle, self._position.marks
        self._groups = regions(puzzle, marks)
        check = check_marks(puzzle, marks)
        self.solved = check.solved
        overfull = faults_of_rule(check, "too-many-bridges")
        self.faults = (
            *overfull,
            *self._cut_off_groups(),
            *map(self._starved.__getitem__, sorted(self._starved)),
        )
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
        title = f"The {clue_text(number)} at {place(cell)}"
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

    def _find_starved(self, islands: Iterable[Cell]) -> None:
        for island in islands:
            if (most := self._within_reach(island)) < max(self._graph.numbers[island], 1):
                self._starved[island] = self._starving(island, most)
            else:
                self._starved.pop(island, None)

    def _within_reach(self, island: Cell) -> int:
        """The most bridges that an island can have without one being taken away somewhere."""
        position, total = self._position, 0
        limit = position.puzzle.max_bridges or 0
        for lane in self._graph.lanes[island].values():
            other = far_end(lane, island)
            number = self._graph.numbers[other]
            spare = limit if number == UNKNOWN else max(number - self._bridges[other], 0)
            total += 0 if position.in_the_way(lane) else min(position.drawn(lane) + spare, limit)
        return total

    def _starving(self, island: Cell, most: int) -> Fault:
        number = self._graph.numbers[island]
        gets = f"only {counted(most, 'bridge')}" if most else "no bridge"
        message = f"the {clue_text(number)} at {island} can no longer be filled: it can get {gets}"
        return Fault("too-few-bridges", (island,), message)

    def _count_finding(self, island: Cell) -> Finding:
        number, bridges = self._graph.numbers[island], self._bridges[island]
        has = f"It has {counted(bridges, 'bridge')}"
        if island in self._starved:
            return Finding(f"{has}, and its lanes have no room for all the rest.", False)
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


def _keep(cells: set[Cell], cell: Cell, belongs: bool) -> None:
    (cells.add if belongs else cells.discard)(cell)

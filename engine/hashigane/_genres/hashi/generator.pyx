"""Makes Hashi puzzles: grows a network of islands, then changes the bridges on single lanes."""

cimport cython
from libc.stdint cimport int32_t
from libc.string cimport memset

from ..._core.arena cimport Arena, carve
from ..._core.bits cimport popcount, several
from ..._core.union_find cimport unite
from ..._deduction.deducer cimport EASY, HARD
from ..._core.random cimport below, chance, take, wins
from ..._deduction.generator cimport Generator
from .deducer cimport HashiDeducer, Island, Lane

from ..._genre import Generation

# How likely a new island is at each distance from the one that it grows from.
cdef int[8] DISTANCE_WEIGHTS = [0, 0, 12, 9, 3, 2, 1, 1]
cdef int LEAST_ISLAND_PERCENT = 22
cdef int LOOP_PERCENT = 40
# How likely a bridge is to get another beside it, under each limit.
cdef int[5] ANOTHER_PERCENT = [0, 0, 42, 52, 62]
# Hardening stops when the grade below leaves this share of the lanes open.
cdef int RESISTING_PERCENT = 30


@cython.final
cdef class HashiGenerator(Generator):
    cdef HashiDeducer board
    # For each cell of water, the step from cell to cell of the bridge on it, or 0.
    cdef int32_t* spans
    cdef int32_t* bridges
    cdef int32_t* items
    cdef int item_count
    cdef int tries
    cdef int last_lane
    cdef int last_bridges

    def __cinit__(self):
        self.deducer = self.board = HashiDeducer()

    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil:
        self.spans = <int32_t*>carve(arena, size, sizeof(int32_t))
        self.bridges = <int32_t*>carve(arena, size, sizeof(int32_t))
        self.items = <int32_t*>carve(arena, 2 * size, sizeof(int32_t))

    cdef bint make_candidate(self) noexcept nogil:
        cdef int cell
        memset(self.cells, 0, self.clues.size * sizeof(int32_t))
        memset(self.spans, 0, self.clues.size * sizeof(int32_t))
        memset(self.bridges, 0, self.clues.size * sizeof(int32_t))
        self.item_count = 0
        self.settle_from(below(&self.random, self.clues.size))
        # Long bridges fence in empty water, which an island in their middle opens up.
        for cell in range(self.clues.size):
            if self.spans[cell] and self.is_open_water(cell):
                self.settle_from(cell)
        if not (self.fills_frame() and self.load()):
            return False
        if 100 * self.board.island_count < LEAST_ISLAND_PERCENT * self.clues.size:
            return False
        self.lay_bridges()
        self.vary_numbers()
        return self.is_pleasing()

    cdef void settle_from(self, int cell) noexcept nogil:
        self.add_island(cell)
        while self.item_count:
            self.grow(take(&self.random, self.items, &self.item_count))

    cdef bint is_open_water(self, int cell) noexcept nogil:
        """Whether no island is on a cell or next to it, even at a corner."""
        cdef int width = self.clues.width, row, column
        for row in range(max(cell // width - 1, 0), min(cell // width + 2, self.clues.height)):
            for column in range(max(cell % width - 1, 0), min(cell % width + 2, width)):
                if self.cells[row * width + column]:
                    return False
        return True

    cdef void add_island(self, int cell) noexcept nogil:
        """Each direction from it becomes a shoot that is yet to grow."""
        cdef int direction
        self.cells[cell] = 1
        for direction in range(4):
            self.items[self.item_count + direction] = 4 * cell + direction
        self.item_count += 4

    cdef void grow(self, int shoot) noexcept nogil:
        """Builds a bridge to a new island, which may split another bridge."""
        cdef int width = self.clues.width, start = shoot // 4
        cdef bint across = shoot & 1, forward = shoot & 2
        cdef int stride = 1 if across else width, step = stride if forward else -stride
        cdef int room = start % width if across else start // width
        cdef int distance, cell, weight, chosen = 0, total = 0
        if forward:
            room = (width if across else self.clues.height) - 1 - room
        for distance in range(1, min(room, 7) + 1):
            cell = start + distance * step
            if self.cells[cell]:
                break
            # An island one short of the frame would keep others off it.
            weight = DISTANCE_WEIGHTS[distance] * (1 if distance == room - 1 else 12)
            if not self.touches_island(cell) and wins(&self.random, weight, &total):
                chosen = distance
            if self.spans[cell]:
                break
        if chosen:
            for distance in range(1, chosen):
                self.spans[start + distance * step] = stride
            self.add_island(start + chosen * step)

    cdef bint touches_island(self, int cell) noexcept nogil:
        cdef int width = self.clues.width, column = cell % width
        return (
            (column > 0 and self.cells[cell - 1])
            or (column + 1 < width and self.cells[cell + 1])
            or (cell >= width and self.cells[cell - width])
            or (cell + width < self.clues.size and self.cells[cell + width])
        )

    cdef bint fills_frame(self) noexcept nogil:
        cdef int width = self.clues.width, height = self.clues.height
        return (
            self.is_settled(0, 1, width)
            and self.is_settled(self.clues.size - width, 1, width)
            and self.is_settled(0, width, height)
            and self.is_settled(width - 1, width, height)
        )

    cdef bint is_settled(self, int start, int step, int length) noexcept nogil:
        """Whether one side of the frame has its share of islands."""
        cdef int index, count = 0
        for index in range(length):
            count += self.cells[start + index * step]
        return count >= max(2, length // 5)

    cdef void lay_bridges(self) noexcept nogil:
        cdef int lane, stride, count = self.board.variable_count
        memset(self.cells, 0, self.clues.size * sizeof(int32_t))
        self.item_count = 0
        for lane in range(count):
            stride = self.board.stride(lane)
            if self.spans[self.board.islands[self.board.lanes[lane].first].cell + stride] == stride:
                self.put(lane, self.some_bridges())
            elif chance(&self.random, LOOP_PERCENT):
                self.items[self.item_count] = lane
                self.item_count += 1
        while self.item_count:
            lane = take(&self.random, self.items, &self.item_count)
            if not self.is_crossed(lane):
                self.put(lane, self.some_bridges())

    cdef int some_bridges(self) noexcept nogil:
        cdef int bridges = 1, limit = self.clues.max_bridges
        while bridges < limit and chance(&self.random, ANOTHER_PERCENT[limit]):
            bridges += 1
        return bridges

    cdef void vary_numbers(self) noexcept nogil:
        """Works random islands toward the numbers that are missing."""
        cdef int _try, each, lane, wanted, change, limit = self.clues.max_bridges
        cdef Island* island
        for _try in range(self.board.island_count):
            if self.is_pleasing():
                return
            wanted = 1 + below(&self.random, 4 * limit)
            while self.numbers_in_use() >> wanted & 1:
                wanted = wanted % (4 * limit) + 1
            island = &self.board.islands[below(&self.random, self.board.island_count)]
            if limit * island.degree < wanted:
                continue
            for each in range(limit * island.degree):
                lane = island.lanes[each % island.degree]
                change = (self.cells[island.cell] < wanted) - (self.cells[island.cell] > wanted)
                if self.allows(lane, self.bridges[lane] + change):
                    self.put(lane, self.bridges[lane] + change)

    cdef int numbers_in_use(self) noexcept nogil:
        cdef int island, numbers = 0
        for island in range(self.board.island_count):
            numbers |= 1 << self.cells[self.board.islands[island].cell]
        return numbers

    cdef bint is_pleasing(self) noexcept nogil:
        """At two bridges a lane: four different numbers at least, and eight from about 14 by 14.

        A higher limit has to show, in a lane that reaches it.
        """
        cdef int lane, limit = self.clues.max_bridges
        if popcount(self.numbers_in_use()) < min(
            4 * limit, 6 + limit, min(2 + limit, 4) + self.clues.size // 48
        ):
            return False
        for lane in range(self.board.variable_count if limit > 2 else 0):
            if self.bridges[lane] == limit:
                return True
        return limit <= 2

    cdef void put(self, int lane, int bridges) noexcept nogil:
        cdef int added = bridges - self.bridges[lane]
        self.last_lane, self.last_bridges = lane, self.bridges[lane]
        self.bridges[lane] = bridges
        self.cells[self.board.islands[self.board.lanes[lane].first].cell] += added
        self.cells[self.board.islands[self.board.lanes[lane].second].cell] += added

    cdef bint allows(self, int lane, int bridges) noexcept nogil:
        """Whether the solution stays one with so many bridges on a lane."""
        if not 0 <= bridges <= self.clues.max_bridges or bridges == self.bridges[lane]:
            return False
        return not self.is_crossed(lane) if bridges else self.is_connected_without(lane)

    cdef bint is_crossed(self, int lane) noexcept nogil:
        cdef Lane* span = &self.board.lanes[lane]
        cdef int index
        for index in range(span.crossings_start, span.crossings_end):
            if self.bridges[self.board.crossings[index]]:
                return True
        return False

    cdef bint is_connected_without(self, int removed) noexcept nogil:
        cdef int island, lane, groups = self.board.island_count
        cdef Lane* lanes = self.board.lanes
        for island in range(groups):
            self.items[island] = island
        for lane in range(self.board.variable_count):
            if self.bridges[lane] and lane != removed:
                groups -= unite(self.items, lanes[lane].first, lanes[lane].second)
        return groups == 1

    cdef bint change(self, int lane) noexcept nogil:
        """Gives a lane another number of bridges, if the rules and the board's looks allow."""
        cdef int limit = self.clues.max_bridges
        cdef int bridges = (self.bridges[lane] + 1 + below(&self.random, limit)) % (limit + 1)
        if not self.allows(lane, bridges):
            return False
        self.put(lane, bridges)
        if self.is_pleasing():
            return True
        self.take_back()
        return False

    cdef bint tighten(self, int open_count) noexcept nogil:
        cdef int _try, lane, changes = 1 + open_count // 24
        for _try in range(20 * self.board.variable_count):
            lane = below(&self.random, self.board.variable_count)
            if several(self.board.state[lane]) and self.change(lane):
                changes -= 1
                if not changes:
                    break
        return changes <= open_count // 24

    cdef void begin_loosening(self) noexcept nogil:
        self.tries = 0

    cdef bint loosen(self, int goal) noexcept nogil:
        cdef int count = self.board.variable_count
        cdef int allowed = 2 * count if self.grade == goal and goal < HARD else 12 * count
        if goal == EASY or (
            self.grade == goal and 100 * self.resisting >= RESISTING_PERCENT * count
        ):
            return False
        while self.tries < allowed:
            self.tries += 1
            if self.change(below(&self.random, count)):
                return True
        return False

    cdef void take_back(self) noexcept nogil:
        self.put(self.last_lane, self.last_bridges)


GENERATION = Generation(min_side=5, max_side=60, generator=HashiGenerator)

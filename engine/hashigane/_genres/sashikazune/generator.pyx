"""Makes Sashikazune puzzles: tiles the grid, adds numbers where they help, then thins them."""

cimport cython
from libc.stdint cimport int32_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ..._core.arena cimport Arena, carve
from ..._core.random cimport below, chance, take, wins
from ..._deduction.generator cimport Generator
from .deducer cimport UNTOLD, SashikazuneDeducer

from ..._genre import Generation


cdef enum:
    FREE = -1
    OUTSIDE = -2
    LONGEST_ARM = 7


# How likely an arm is to reach so many cells past its bend, where there is room.
cdef int[8] ARM_WEIGHTS = [0, 6, 8, 8, 6, 3, 2, 1]
# How often a full block has a number moved, rather than being tiled afresh.
cdef int MOVE_PERCENT = 80
# The smallest board that is asked to show every feature.
cdef int ROOMY = 25


# A block to be: its bend, and how far its arms reach; to the left and upward if negative.
cdef struct Block:
    int row
    int column
    int across
    int down


@cython.final
cdef class SashikazuneGenerator(Generator):
    cdef SashikazuneDeducer board
    # For each cell, the bend of its block.
    cdef int32_t* bends
    cdef int32_t* items
    cdef int item_count
    # No cell before this one is free.
    cdef int first_free
    cdef int moves_left
    # The last change: the cell that lost its number, and the one that got it, or -1.
    cdef int emptied
    cdef int filled

    def __cinit__(self):
        self.deducer = self.board = SashikazuneDeducer()

    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil:
        self.bends = <int32_t*>carve(arena, size, sizeof(int32_t))
        self.items = <int32_t*>carve(arena, size, sizeof(int32_t))

    cdef bint make_candidate(self) noexcept nogil:
        cdef int cell
        memset(self.cells, 0, self.clues.size * sizeof(int32_t))
        for cell in range(self.clues.size):
            self.bends[cell] = FREE
        self.first_free = 0
        return self.fill() and self.has_mixed_arms() and self.load()

    cdef bint fill(self) noexcept nogil:
        """Tiles the free cells in reading order. Where no L fits, a block nearby gives way."""
        cdef int _step, width = self.clues.width
        for _step in range(40 * self.clues.size):
            while self.first_free < self.clues.size and self.bends[self.first_free] != FREE:
                self.first_free += 1
            if self.first_free == self.clues.size:
                return True
            self.deducer.work += 4
            if not self.cover(self.first_free // width, self.first_free % width):
                self.dissolve(self.bend_beside(self.first_free, below(&self.random, 4)))
        return False

    cdef bint cover(self, int row, int column) noexcept nogil:
        """Lays a random block on a cell that has no free cell before it."""
        cdef Block chosen = Block(0, 0, 0, 0)
        cdef int across, down, total = 0
        cdef int right = self.room(row, column, 0, 1), depth = self.room(row, column, 1, 0)
        for across in range(1, right + 1):
            for down in range(1, depth + 1):
                self.offer(Block(row, column, across, down), &chosen, &total)
            for down in range(1, self.room(row, column + across, 1, 0) + 1):
                self.offer(Block(row, column + across, -across, down), &chosen, &total)
        for down in range(1, depth + 1):
            right = self.room(row + down, column, 0, 1)
            for across in range(-self.room(row + down, column, 0, -1), right + 1):
                self.offer(Block(row + down, column, across, -down), &chosen, &total)
        if not total:
            return False
        cdef int width = self.clues.width, bend = chosen.row * width + chosen.column
        for across in range(min(chosen.across, 0), max(chosen.across, 0) + 1):
            self.bends[bend + across] = bend
        for down in range(min(chosen.down, 0), max(chosen.down, 0) + 1):
            self.bends[bend + down * width] = bend
        return True

    cdef void offer(self, Block block, Block* chosen, int* total) noexcept nogil:
        cdef int across = abs(block.across), down = abs(block.down)
        # Two long arms would fence in much of the board, and nest further blocks like them.
        cdef int weight = 12 * ARM_WEIGHTS[across] * ARM_WEIGHTS[down] // (1 + across * down)
        if wins(&self.random, weight, total):
            chosen[0] = block

    cdef int room(self, int row, int column, int down, int across) noexcept nogil:
        """How far an arm could reach from a cell."""
        cdef int length
        for length in range(1, LONGEST_ARM + 1):
            if self.bend_at(row + length * down, column + length * across) != FREE:
                return length - 1
        return LONGEST_ARM

    cdef int bend_at(self, int row, int column) noexcept nogil:
        if 0 <= row < self.clues.height and 0 <= column < self.clues.width:
            return self.bends[row * self.clues.width + column]
        return OUTSIDE

    cdef int bend_beside(self, int cell, int direction) noexcept nogil:
        cdef int row = cell // self.clues.width, column = cell % self.clues.width
        cdef int step = 1 if direction & 1 else -1
        if direction < 2:
            return self.bend_at(row, column + step)
        return self.bend_at(row + step, column)

    cdef int list_block(self, int bend, int* out) noexcept nogil:
        cdef int width = self.clues.width, direction, cell, count = 1
        out[0] = bend
        for direction in range(4):
            cell = bend
            while self.bend_beside(cell, direction) == bend:
                cell += (1 if direction < 2 else width) * (1 if direction & 1 else -1)
                out[count] = cell
                count += 1
        return count

    cdef void dissolve(self, int bend) noexcept nogil:
        cdef int members[2 * LONGEST_ARM + 1]
        cdef int index
        if bend < 0:
            return
        for index in range(self.list_block(bend, members)):
            self.bends[members[index]] = FREE
            self.cells[members[index]] = 0
            self.first_free = min(self.first_free, members[index])

    cdef int numbers_in(self, int bend) noexcept nogil:
        cdef int members[2 * LONGEST_ARM + 1]
        cdef int index, count = 0
        for index in range(self.list_block(bend, members)):
            count += self.cells[members[index]] != 0
        return count

    cdef int distance(self, int cell) noexcept nogil:
        cdef int width = self.clues.width, bend = self.bends[cell]
        return abs(cell // width - bend // width) + abs(cell % width - bend % width) + 1

    cdef bint tighten(self, int open_count) noexcept nogil:
        """Numbers open cells. Where their blocks are full, moves a number or tiles afresh."""
        cdef int cell, direction, changes = 1 + open_count // 20
        if self.add_numbers(changes):
            return True
        self.list_open_cells()
        cell = take(&self.random, self.items, &self.item_count)
        if not self.cells[cell] and chance(&self.random, MOVE_PERCENT):
            self.move_number_to(cell)
            return True
        self.dissolve(self.bends[cell])
        for direction in range(4):
            self.dissolve(self.bend_beside(cell, direction))
        return self.fill()

    cdef void list_open_cells(self) noexcept nogil:
        cdef int cell
        self.item_count = 0
        for cell in range(self.clues.size):
            if self.board.state[self.board.framed(cell)] & UNTOLD:
                self.items[self.item_count] = cell
                self.item_count += 1

    cdef int add_numbers(self, int wanted) noexcept nogil:
        cdef int cell, added = 0
        self.list_open_cells()
        while self.item_count and added < wanted:
            cell = take(&self.random, self.items, &self.item_count)
            if self.cells[cell] or self.numbers_in(self.bends[cell]) == self.clues.max_numbers:
                continue
            # Nearly half of all cells would be a 2, which says least.
            if self.distance(cell) == 2 and self.item_count > 3 and chance(&self.random, 50):
                continue
            self.cells[cell] = self.distance(cell)
            added += 1
        return added

    cdef void move_number_to(self, int cell) noexcept nogil:
        cdef int members[2 * LONGEST_ARM + 1]
        cdef int index, total = 0
        for index in range(self.list_block(self.bends[cell], members)):
            if self.cells[members[index]] and wins(&self.random, 1, &total):
                self.emptied = members[index]
        self.cells[self.emptied] = 0
        self.filled = cell
        self.cells[cell] = self.distance(cell)

    cdef void begin_loosening(self) noexcept nogil:
        self.moves_left = self.clues.size
        self.list_numbers()

    cdef void list_numbers(self) noexcept nogil:
        cdef int cell
        self.item_count = 0
        for cell in range(self.clues.size):
            if self.cells[cell]:
                self.items[self.item_count] = cell
                self.item_count += 1

    cdef bint loosen(self, int goal) noexcept nogil:
        """Tries to do without each number. Short of the goal, goes on to move numbers about."""
        cdef int cell
        if self.item_count:
            self.emptied, self.filled = take(&self.random, self.items, &self.item_count), -1
            self.cells[self.emptied] = 0
            return True
        if self.grade == goal:
            # The moves may have left a number to spare.
            if self.moves_left in (0, self.clues.size):
                return False
            self.moves_left = 0
            self.list_numbers()
            return self.loosen(goal)
        while self.moves_left:
            self.moves_left -= 1
            cell = below(&self.random, self.clues.size)
            if not self.cells[cell] and self.numbers_in(self.bends[cell]):
                self.move_number_to(cell)
                return True
        return False

    cdef void take_back(self) noexcept nogil:
        self.cells[self.emptied] = self.distance(self.emptied)
        if self.filled >= 0:
            self.cells[self.filled] = 0

    cdef int neighbours_in_block(self, int cell) noexcept nogil:
        cdef int direction, count = 0
        for direction in range(4):
            count += self.bend_beside(cell, direction) == self.bends[cell]
        return count

    cdef bint has_mixed_arms(self) noexcept nogil:
        cdef bint short_arm = False, long_arm = False
        cdef int cell
        for cell in range(self.clues.size):
            short_arm |= self.distance(cell) == 2 and self.neighbours_in_block(cell) == 1
            long_arm |= self.distance(cell) > 3
        return self.clues.size < ROOMY or (short_arm and long_arm)

    cdef bint is_pleasing(self) noexcept nogil:
        """Whether there are short and long arms, a blank block and a number inside an arm."""
        cdef bint blank = False, inside = False
        cdef int cell
        for cell in range(self.clues.size):
            if self.bends[cell] == cell:
                blank |= not self.numbers_in(cell)
            elif self.cells[cell]:
                inside |= self.neighbours_in_block(cell) == 2
        return self.clues.size < ROOMY or (blank and inside and self.has_mixed_arms())


GENERATION = Generation(min_side=4, max_side=30, generator=SashikazuneGenerator)

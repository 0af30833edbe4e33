"""Drafts Sashikazune puzzles: tiles the grid, adds numbers where they help, then thins them."""

cimport cython
from libc.stdint cimport int32_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ..._deduction.drafter cimport Drafter
from ..._deduction.random cimport below, chance, take, wins
from .deducer cimport UNTOLD, SashikazuneDeducer

from ..._generate import Proposer


cdef enum:
    FREE = -1
    OUTSIDE = -2
    LONGEST_ARM = 7


# How likely an arm is to reach so many cells past its bend, where there is room.
cdef int[8] ARM_WEIGHTS = [0, 6, 8, 8, 6, 3, 2, 1]
# The smallest board that is asked to show every feature.
cdef int ROOMY = 25


# A block to be: its bend, and how far its arms reach; to the left and upward if negative.
cdef struct Block:
    int row
    int column
    int across
    int down


@cython.final
cdef class SashikazuneDrafter(Drafter):
    cdef SashikazuneDeducer board
    # For each cell, the bend of its block.
    cdef int32_t* bends
    cdef int32_t* items
    cdef int item_count
    # No cell before this one is free.
    cdef int first_free
    cdef int last_cell

    def __cinit__(self):
        self.deducer = self.board = SashikazuneDeducer()
        self.scratch_per_cell = 2

    cdef bint draft(self) noexcept nogil:
        cdef int cell
        self.bends = self.cells + self.clues.size
        self.items = self.bends + self.clues.size
        memset(self.cells, 0, self.clues.size * sizeof(int32_t))
        for cell in range(self.clues.size):
            self.bends[cell] = FREE
        self.first_free = 0
        return self.fill() and self.load()

    cdef bint fill(self) noexcept nogil:
        """Tiles the free cells in reading order. Where no L fits, a neighbouring block gives way."""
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
        return self.bend_at(row, column + step) if direction < 2 else self.bend_at(row + step, column)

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
        """Numbers some open cells; where their blocks are all full, tiles one spot afresh."""
        cdef int cell = 0, direction, added = 0
        self.item_count = 0
        for cell in range(self.clues.size):
            if self.board.state[self.board.framed(cell)] & UNTOLD:
                self.items[self.item_count] = cell
                self.item_count += 1
        while self.item_count and added <= open_count // 30:
            cell = take(&self.random, self.items, &self.item_count)
            if self.cells[cell] or self.numbers_in(self.bends[cell]) == self.clues.max_numbers:
                continue
            # Nearly half of all cells would be a 2, which says least.
            if self.distance(cell) == 2 and self.item_count > 3 and chance(&self.random, 50):
                continue
            self.cells[cell] = self.distance(cell)
            added += 1
        if added:
            return True
        self.dissolve(self.bends[cell])
        for direction in range(4):
            self.dissolve(self.bend_beside(cell, direction))
        return self.fill()

    cdef void begin_loosening(self) noexcept nogil:
        cdef int cell
        self.item_count = 0
        for cell in range(self.clues.size):
            if self.cells[cell]:
                self.items[self.item_count] = cell
                self.item_count += 1

    cdef bint loosen(self, int goal) noexcept nogil:
        if not self.item_count:
            return False
        self.last_cell = take(&self.random, self.items, &self.item_count)
        self.cells[self.last_cell] = 0
        return True

    cdef void take_back(self) noexcept nogil:
        self.cells[self.last_cell] = self.distance(self.last_cell)

    cdef bint is_pleasing(self) noexcept nogil:
        """Whether there are short and long arms, a blank block and a number inside an arm."""
        cdef bint short_arm = False, long_arm = False, blank = False, inside = False
        cdef int cell, direction, neighbours
        for cell in range(self.clues.size):
            if self.bends[cell] == cell:
                blank |= not self.numbers_in(cell)
                continue
            neighbours = 0
            for direction in range(4):
                neighbours += self.bend_beside(cell, direction) == self.bends[cell]
            short_arm |= neighbours == 1 and self.distance(cell) == 2
            long_arm |= self.distance(cell) > 3
            inside |= neighbours == 2 and self.cells[cell] != 0
        return self.clues.size < ROOMY or (short_arm and long_arm and blank and inside)


PROPOSER = Proposer(min_side=4, max_side=30, drafter=SashikazuneDrafter)

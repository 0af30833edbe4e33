"""Makes Sashikazune puzzles: tiles the grid, adds numbers where they help, then moves them."""

cimport cython
from libc.stdint cimport int32_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ..._core.arena cimport Arena, carve
from ..._core.bits cimport lowest
from ..._core.random cimport below, chance, take, wins
from ..._deduction.flow cimport Pace
from ..._deduction.generator cimport Generator
from ..._deduction.orbits cimport MAX_ORBIT, list_orbit
from .deducer cimport BEND, SashikazuneDeducer

from ..._genre import Generation


cdef enum:
    FREE = -1
    OUTSIDE = -2
    LONGEST_ARM = 7


# How likely an arm is to reach so many cells past its bend, where there is room.
cdef int[8] ARM_WEIGHTS = [0, 6, 8, 8, 6, 3, 2, 1]
# How often a full block has a number moved, rather than being tiled afresh.
cdef int MOVE_PERCENT = 80
# With symmetry a move disturbs its images too, and new tiles do not.
cdef int SYMMETRIC_MOVE_PERCENT = 15
cdef int MOST_TWOS_PERCENT = 36
# For each pair of cells: both the changes needed and the cost of one grow with the board.
cdef int POLISH = 110
cdef int RETILING_STEPS = 60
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
    """`solution` holds, for each cell, the bend of its block."""

    cdef SashikazuneDeducer board
    # For each bend, the numbers in its block; as of the last `count_numbers`.
    cdef int32_t* counts
    # No cell before this one is free.
    cdef int first_free

    def __cinit__(self):
        self.deducer = self.board = SashikazuneDeducer()
        self.thins = True
        self.pace = Pace(insights=24, opening=400)
        self.weights[:5] = [3, 3, 3, 3, 2]

    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil:
        self.counts = <int32_t*>carve(arena, size, sizeof(int32_t))

    cdef void choose_style(self) noexcept nogil:
        # What-ifs bring insights by themselves.
        self.polish_per_cell = POLISH * self.clues.size // max(self.goal, 1)

    cdef bint make_candidate(self) noexcept nogil:
        cdef int cell
        memset(self.cells, 0, self.clues.size * sizeof(int32_t))
        for cell in range(self.clues.size):
            self.solution[cell] = FREE
        self.first_free = 0
        return self.tile(40 * self.clues.size) and self.has_mixed_arms() and self.load()

    cdef bint tile(self, int steps) noexcept nogil:
        """Tiles the free cells in reading order. Where no L fits, a block nearby gives way."""
        cdef int _step, width = self.clues.width
        for _step in range(steps):
            while self.first_free < self.clues.size and self.solution[self.first_free] != FREE:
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
            self.solution[bend + across] = bend
        for down in range(min(chosen.down, 0), max(chosen.down, 0) + 1):
            self.solution[bend + down * width] = bend
        return True

    cdef void offer(self, Block block, Block* chosen, int* total) noexcept nogil:
        cdef int across = abs(block.across), down = abs(block.down)
        # Two long arms would fence in much of the board, and nest further blocks like them.
        cdef int weight = 12 * ARM_WEIGHTS[across] * ARM_WEIGHTS[down] // (1 + across * down)
        if self.numbers_under(block) > self.clues.max_numbers:
            return
        if wins(&self.random, weight, total):
            chosen[0] = block

    cdef int numbers_under(self, Block block) noexcept nogil:
        cdef int width = self.clues.width, bend = block.row * width + block.column, offset
        cdef int count = -(self.cells[bend] != 0)
        for offset in range(min(block.across, 0), max(block.across, 0) + 1):
            count += self.cells[bend + offset] != 0
        for offset in range(min(block.down, 0), max(block.down, 0) + 1):
            count += self.cells[bend + offset * width] != 0
        return count

    cdef int room(self, int row, int column, int down, int across) noexcept nogil:
        """How far an arm could reach from a cell."""
        cdef int length
        for length in range(1, LONGEST_ARM + 1):
            if self.bend_at(row + length * down, column + length * across) != FREE:
                return length - 1
        return LONGEST_ARM

    cdef int bend_at(self, int row, int column) noexcept nogil:
        if 0 <= row < self.clues.height and 0 <= column < self.clues.width:
            return self.solution[row * self.clues.width + column]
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
            self.solution[members[index]] = FREE
            self.first_free = min(self.first_free, members[index])

    cdef bint tile_afresh(self, int cell) noexcept nogil:
        """Replaces the blocks at and beside a cell. The numbers keep their places."""
        cdef int direction
        self.first_free = self.clues.size
        self.dissolve(self.solution[cell])
        for direction in range(4):
            self.dissolve(self.bend_beside(cell, direction))
        if not self.tile(RETILING_STEPS):
            return False
        for cell in range(self.clues.size):
            if self.cells[cell]:
                self.cells[cell] = self.distance(cell)
        return True

    cdef void count_numbers(self) noexcept nogil:
        cdef int cell
        memset(self.counts, 0, self.clues.size * sizeof(int32_t))
        for cell in range(self.clues.size):
            self.counts[self.solution[cell]] += self.cells[cell] != 0

    cdef int numbers_in(self, int bend) noexcept nogil:
        cdef int members[2 * LONGEST_ARM + 1]
        cdef int index, count = 0
        for index in range(self.list_block(bend, members)):
            count += self.cells[members[index]] != 0
        return count

    cdef int distance(self, int cell) noexcept nogil:
        cdef int width = self.clues.width, bend = self.solution[cell]
        return abs(cell // width - bend // width) + abs(cell % width - bend % width) + 1

    cdef int random_number_in(self, int bend) noexcept nogil:
        """The cell of one of a block's numbers, or -1."""
        cdef int members[2 * LONGEST_ARM + 1]
        cdef int index, chosen = -1, total = 0
        for index in range(self.list_block(bend, members)):
            if self.cells[members[index]] and wins(&self.random, 1, &total):
                chosen = members[index]
        return chosen

    cdef bint add_number(self, int cell, bint displaces) noexcept nogil:
        """Numbers an empty cell and its images. In a full block, another number may give way."""
        cdef int orbit[MAX_ORBIT]
        cdef int index, bend, count = list_orbit(&self.clues, self.demands.symmetry, cell, orbit)
        for index in range(count):
            bend = self.solution[orbit[index]]
            if displaces and self.numbers_in(bend) == self.clues.max_numbers:
                self.erase(self.random_number_in(bend))
        for index in range(count):
            if self.numbers_in(self.solution[orbit[index]]) == self.clues.max_numbers:
                self.erase(cell)
                return False
            self.cells[orbit[index]] = self.distance(orbit[index])
        return True

    cdef bint tighten(self, int grade) noexcept nogil:
        """Numbers open cells. Where their blocks are full, moves a number or tiles afresh."""
        cdef int index, cell, added = 0, count = self.open_count
        for index in range(count):
            self.items[index] = self.cell_at(self.open_variables[index])
        while count and added < 1 + self.open_count // (40 if self.demands.symmetry else 20):
            cell = take(&self.random, self.items, &count)
            # Nearly half of all cells would be a 2, which says least, and a 1 is routine.
            if self.distance(cell) <= 2 and count > 3 and chance(&self.random, 50):
                continue
            added += not self.cells[cell] and self.add_number(cell, False)
        if added:
            return True
        cell = self.cell_at(self.open_variables[below(&self.random, self.open_count)])
        cdef int percent = SYMMETRIC_MOVE_PERCENT if self.demands.symmetry else MOVE_PERCENT
        if not self.cells[cell] and chance(&self.random, percent):
            return self.add_number(cell, True)
        return self.tile_afresh(cell)

    cdef bint vary(self) noexcept nogil:
        """A 2 gives least away, and left to itself the search would make most numbers one."""
        cdef int before = self.monotony()
        return self.change_a_little() and self.monotony() <= before

    cdef int monotony(self) noexcept nogil:
        cdef int cell, surplus = -100
        for cell in range(self.clues.size):
            if self.cells[cell]:
                surplus += 100 * (self.cells[cell] == 2) - MOST_TWOS_PERCENT
        return max(surplus, 0)

    cdef bint change_a_little(self) noexcept nogil:
        """Takes a number away, moves one within or into its block, or tiles a few blocks afresh."""
        cdef int cell = below(&self.random, self.clues.size), bend = self.solution[cell], moved
        if chance(&self.random, 50 if self.demands.symmetry else 10):
            return self.tile_afresh(cell)
        if self.cells[cell]:
            self.erase(cell)
            return True
        if chance(&self.random, 8) or self.clue_count() < self.demands.fewest_clues:
            return self.add_number(cell, True)
        moved = self.random_number_in(bend)
        if moved < 0 or chance(&self.random, 20):
            bend = self.bend_beside(cell, below(&self.random, 4))
            moved = self.random_number_in(bend) if bend >= 0 else -1
        if moved < 0:
            return False
        self.erase(moved)
        return self.add_number(cell, True)

    cdef int neighbours_in_block(self, int cell) noexcept nogil:
        cdef int direction, count = 0
        for direction in range(4):
            count += self.bend_beside(cell, direction) == self.solution[cell]
        return count

    cdef bint has_mixed_arms(self) noexcept nogil:
        cdef bint short_arm = False, long_arm = False
        cdef int cell
        for cell in range(self.clues.size):
            short_arm |= self.distance(cell) == 2 and self.neighbours_in_block(cell) == 1
            long_arm |= self.distance(cell) > 3
            if short_arm and long_arm:
                return True
        return self.clues.size < ROOMY

    cdef int misfit(self) noexcept nogil:
        """Wants short and long arms, a blank block and a number inside an arm, if it may."""
        cdef bint blank = False, inside = False
        cdef int cell
        if self.layout != NULL or self.clues.size < ROOMY or self.demands.fewest_clues:
            return 0
        self.count_numbers()
        for cell in range(self.clues.size):
            if self.solution[cell] == cell:
                blank |= not self.counts[cell]
            elif self.cells[cell] and not inside:
                inside = self.neighbours_in_block(cell) == 2
        return 3 - blank - inside - self.has_mixed_arms()

    cdef void adopt_solution(self) noexcept nogil:
        cdef int cell, variable
        for cell in range(self.clues.size):
            if self.cells[cell]:
                self.cells[cell], variable = 1, self.board.framed(cell)
                while self.deducer.state[variable] != BEND:
                    variable += self.board.steps[lowest(self.deducer.state[variable])]
                    self.cells[cell] += 1

    cdef int cell_at(self, int variable) noexcept nogil:
        """A variable of the frame gets the nearest cell."""
        cdef int row = min(max(variable // self.board.stride - 1, 0), self.clues.height - 1)
        return row * self.clues.width + max(variable % self.board.stride - 1, 0)


GENERATION = Generation(
    min_side=4, max_side=30, generator=SashikazuneGenerator, sparse=(20, 24, 29), dense=(38, 33)
)

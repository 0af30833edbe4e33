from libc.stdint cimport int32_t, uint8_t

from .arena cimport Arena
from .board cimport Clues
from .buffer cimport Buffer


cdef struct Shape:
    int rows
    int columns


cdef enum:
    # No solution takes more integers than this for each cell of its board.
    SOLUTION_INTS_PER_CELL = 10
    # A reported fault is: its rule, two figures for the message, its number of cells, the cells.
    FAULT_HEADER = 4


cdef class Checker:
    cdef Buffer memory
    cdef int32_t* faults
    cdef int fault_ints

    # Makes room for a board. The methods below need it; a solver calls it for its own checker.
    cdef bint prepare(self, const Clues* clues) noexcept nogil
    # Adds a fault, and returns where its cells are to be written.
    cdef int32_t* report(self, int rule, int actual, int wanted, int cell_count) noexcept nogil

    # What a genre supplies.

    # Carves its working arrays for a board.
    cdef void carve_scratch(self, Arena* arena, const Clues* clues) noexcept nogil
    # Whether the marks are a solution.
    cdef bint accepts(self, const Clues* clues, const uint8_t* marks) noexcept nogil
    # Reports every broken rule.
    cdef void inspect(self, const Clues* clues, const uint8_t* marks) noexcept nogil
    # Numbers the regions from 0 in reading order, -1 for a cell in none. Returns how many.
    cdef int label(self, const Clues* clues, const uint8_t* marks, int32_t* out) noexcept nogil
    # Writes a solution in the form of the puzzle record, row after row.
    cdef Shape write_solution(
        self, const Clues* clues, const uint8_t* marks, int32_t* out
    ) noexcept nogil
    # Packs the rows of a position or a solution. False if that alone would find a fault, and
    # also wherever it is not sure.
    cdef bint pack_faultless(
        self, const Clues* clues, const int32_t* rows, Shape shape, bint is_position, uint8_t* marks
    ) noexcept nogil

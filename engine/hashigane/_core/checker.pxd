from libc.stdint cimport int32_t, uint8_t

from .board cimport Clues
from .buffer cimport Buffer


cdef struct Shape:
    int rows
    int columns


cdef enum:
    # No solution takes more integers than this for each cell of its board.
    SOLUTION_INTS_PER_CELL = 10


cdef class Checker:
    # Broken rules, as runs of: rule, two figures for its message, number of cells, the cells.
    cdef Buffer found
    cdef size_t found_length
    cdef bint out_of_memory

    # Whether the marks are a solution.
    cdef bint accepts(self, const Clues* clues, const uint8_t* marks) noexcept nogil
    # Writes a solution in the form of the puzzle record, row after row.
    cdef Shape write_solution(
        self, const Clues* clues, const uint8_t* marks, int32_t* out
    ) noexcept nogil
    # Reports every broken rule.
    cdef void inspect(self, const Clues* clues, const uint8_t* marks) noexcept nogil
    # Numbers the regions from 0 in reading order; -1 for a cell that belongs to none.
    cdef int label(self, const Clues* clues, const uint8_t* marks, int32_t* out) noexcept nogil
    # Returns where the fault's cells are to be written, or NULL when memory has run out.
    cdef int32_t* report(self, int rule, int actual, int wanted, int cell_count) noexcept nogil

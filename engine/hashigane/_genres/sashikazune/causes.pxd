# Reasons for which a Sashikazune has no solution that can be seen without a search.

from libc.stdio cimport snprintf

from ..._core.board cimport Clues
from ..._search.solver cimport CAUSE_SIZE


cdef inline int blocks_needed(const Clues* clues) noexcept nogil:
    """To hold all the numbers."""
    cdef int cell, numbers = 0
    for cell in range(clues.size):
        numbers += clues.cells[cell] != 0
    return (numbers + clues.max_numbers - 1) // clues.max_numbers


cdef inline bint is_crowded(const Clues* clues) noexcept nogil:
    """A block has three cells or more. A search would have to try every tiling to find this."""
    return 3 * blocks_needed(clues) > clues.size


cdef inline bint write_plain_cause(const Clues* clues, char* text) noexcept nogil:
    cdef int row, column, number, longest
    if clues.width < 2 or clues.height < 2:
        snprintf(text, CAUSE_SIZE, "no L fits in a grid that is one cell thick")
        return True
    for row in range(clues.height):
        for column in range(clues.width):
            number = clues.cells[row * clues.width + column]
            longest = max(row + 1, column + 1, clues.height - row, clues.width - column)
            if number > longest:
                snprintf(
                    text, CAUSE_SIZE,
                    "the number at (%d, %d) is too large: no bend can be more than %d cells"
                    " from it",
                    row, column, longest,
                )
                return True
    return False

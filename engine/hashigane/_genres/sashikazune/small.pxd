from libc.stdint cimport int64_t, uint8_t

from ..._core.board cimport Clues


# Finds up to two solutions of a small board and returns how many, or -1 if the board is not one
# for this search or proves hard. Adds its work to the two counters.
cdef int decide_small(
    const Clues* clues, uint8_t* first, uint8_t* other, int64_t* nodes, int64_t* conflicts
) noexcept nogil

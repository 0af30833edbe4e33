from libc.stdint cimport int32_t

from .plain_puzzle cimport PlainPuzzle


# Reads one grid and the empty lines after it, and adds up the `lines`. Returns the place after
# them, or NULL if it is not plain. The text must end in a zero byte, and `cells` must have room
# for the largest grid.
cdef const char* read_plain_grid(
    const char* at, int32_t* cells, PlainPuzzle* grid, int* lines
) noexcept nogil

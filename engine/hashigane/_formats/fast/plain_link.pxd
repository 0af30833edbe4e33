from libc.stdint cimport int32_t

from .plain_puzzle cimport PlainPuzzle


# False for any line that is not plain. `line[length]` must be a line end or a zero byte, and
# `cells` must have room for the largest grid.
cdef bint read_plain_link(
    const char* line, Py_ssize_t length, int32_t* cells, PlainPuzzle* link
) noexcept nogil

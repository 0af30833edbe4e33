from libc.stdint cimport int32_t

from ..._core.checker cimport Shape
from .plain_puzzle cimport PlainPuzzle, Span


# False for any line that is not plain. `line[length]` must be a line end or a zero byte, and
# `cells` must have room for the largest grid.
cdef bint read_plain_record(
    const char* line, Py_ssize_t length, int32_t* cells, PlainPuzzle* record
) noexcept nogil

# The rows of a record's solution or, given the key that they must stand under, of its position.
# `numbers` must have room for half as many as the text has bytes. False unless they form a table.
cdef bint read_plain_answer(
    Span answer, const char* key, int32_t* numbers, Shape* shape
) noexcept nogil

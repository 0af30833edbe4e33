from libc.stdint cimport int32_t
from libc.string cimport memcmp, strlen

from ..._core.board cimport Clues


cdef struct Span:
    const char* start  # NULL for a field that is absent or null
    Py_ssize_t length


cdef struct PlainRecord:
    Span id
    Span genre
    Clues clues  # a limit is 0 where the record states none
    int32_t highest_clue
    int clue_count


# False for any line that is not plain. `line[length]` must be a line end or a zero byte, and
# `cells` must have room for the largest grid.
cdef bint read_plain_record(
    const char* line, Py_ssize_t length, int32_t* cells, PlainRecord* record
) noexcept nogil


cdef inline bint spells(Span text, const char* word) noexcept nogil:
    return <size_t>text.length == strlen(word) and memcmp(text.start, word, text.length) == 0

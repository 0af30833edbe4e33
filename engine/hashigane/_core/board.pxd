from libc.stdint cimport int32_t


cdef enum:
    MAX_SIDE = 256
    ROW_WORDS = 4  # of a bitboard with a bit for each column
    UNKNOWN = -1
    MAX_CLUE = 0x7FFFFFFF


# A puzzle as code without the GIL sees it.
#
# A position on it is `2 * size` bytes, called marks: first for each cell the edge that leaves it
# to the right, then for each cell the edge that leaves it downward.
cdef struct Clues:
    int width
    int height
    int size
    int max_numbers  # 0 where the genre has no such limit
    const int32_t* cells  # in reading order


cdef class Board:
    cdef Clues clues
    cdef bytes cells
    cdef tuple rows

from libc.stdint cimport int32_t


cdef enum:
    MAX_SIDE = 256
    ROW_WORDS = 4  # of a bitboard with a bit for each column
    UNKNOWN = -1
    MAX_CLUE = 0x7FFFFFFF
    MOST_BRIDGES = 4  # the highest `max_bridges`


# A puzzle as code without the GIL sees it.
#
# A position on it is `2 * size` bytes, called marks: first for each cell the edge that leaves it
# to the right, then for each cell the edge that leaves it downward.
cdef struct Clues:
    int width
    int height
    int size
    # The puzzle's limits, each 0 where the genre has no such thing.
    int max_numbers
    int max_bridges
    const int32_t* cells  # in reading order


cdef class Board:
    cdef Clues clues
    cdef bytes cells
    cdef tuple rows

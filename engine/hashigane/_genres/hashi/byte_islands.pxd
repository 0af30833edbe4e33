# The islands of a board as arrays of bytes, in reading order from 0, for the AVX2 root.

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memset

from ..._core.board cimport Clues
from ..._core.invariants cimport invariant
from ..._core.vector cimport (
    Vector, add_capped, bytes_of, either, load, load_table, look_up, store, subtract,
)


cdef enum:
    LONGEST_SIDE = 64
    NO_ISLAND = 255  # and the most islands that there may be
    VECTORS = 8
    SLOTS = 32 * (VECTORS + 1)  # the vector after the last island is padding
    ACROSS = 0
    DOWN = 1
    BRIDGED = 0b110


cdef struct Islands:
    int count
    int vectors
    int clue_sum  # 0 if there is a ?
    const int32_t* cells
    uint8_t clue[SLOTS]
    uint8_t start[2][SLOTS]  # its column and its row
    uint8_t end[2][SLOTS]  # the column of the island to its right, and the row of the one below
    uint8_t above[SLOTS]
    uint8_t below[SLOTS]


cdef inline void place_islands(Islands* islands, const Clues* clues) noexcept nogil:
    cdef uint8_t nearest[LONGEST_SIDE]
    cdef const int32_t* cells = clues.cells
    cdef const int32_t* listed = islands.cells
    cdef int count = islands.count, width = clues.width, total = 0, unknown = 0
    cdef uint32_t inverse = (1 << 20) // width + 1
    cdef int island, cell, row, column, upper, clue
    invariant(0 < count <= NO_ISLAND, "islands: an index fits a byte")
    memset(nearest, NO_ISLAND, sizeof(nearest))
    for island in range(count):
        cell = listed[island]
        row = cell * inverse >> 20
        column, clue = cell - row * width, cells[cell]
        invariant(0 <= column < width, "islands: multiplying by the inverse divides exactly")
        total += clue
        unknown |= clue
        upper, nearest[column] = nearest[column], island
        islands.clue[island] = clue
        islands.start[ACROSS][island], islands.start[DOWN][island] = column, row
        islands.above[island], islands.below[island] = upper, NO_ISLAND
        islands.below[upper], islands.end[DOWN][upper] = island, row
    islands.clue_sum = total if unknown >= 0 else 0
    store(islands.clue + count, bytes_of(0))
    store(islands.start[ACROSS] + count, bytes_of(127))
    store(islands.start[DOWN] + count, bytes_of(127))
    store(islands.above + count, bytes_of(NO_ISLAND))
    store(islands.below + count, bytes_of(NO_ISLAND))


cdef inline void plan_exchange(const Islands* islands, Vector* shuffles) noexcept nogil:
    """For each vector, which bytes it takes from each 16 islands above it, then below it."""
    cdef int vector, part
    # Adding 0x70 makes an index negative unless it is under 16.
    cdef Vector above, below, beyond = bytes_of(0x70)
    for vector in range(islands.vectors):
        above, below = load(islands.above + 32 * vector), load(islands.below + 32 * vector)
        for part in range(0, 32 * vector + 32, 16):
            shuffles[0] = add_capped(subtract(above, bytes_of(part)), beyond)
            shuffles += 1
        for part in range(32 * vector, 32 * islands.vectors, 16):
            shuffles[0] = add_capped(subtract(below, bytes_of(part)), beyond)
            shuffles += 1


cdef inline Vector gather(
    const Vector* source, const Vector* shuffles, int vectors
) noexcept nogil:
    cdef Vector found = bytes_of(0)
    cdef int vector
    for vector in range(vectors):
        found = either(found, either(
            look_up(load_table(source + vector), shuffles[2 * vector]),
            look_up(load_table(<const char*>(source + vector) + 16), shuffles[2 * vector + 1]),
        ))
    return found

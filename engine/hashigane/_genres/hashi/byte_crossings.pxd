# Crossings for the AVX2 root, with no list of them.
#
# A lane belongs to the island at its left or upper end. A bridge along a row crosses the lanes of
# the islands that lie in the columns between its ends, and whose lane passes over its row.

from libc.stdint cimport uint32_t, uint64_t

from ..._core.bits cimport lowest
from ..._core.invariants cimport invariant
from ..._core.vector cimport (
    Vector, add, both, bytes_of, either, equal, greater, ints_of, load, load_table, look_up, signs,
    store, without,
)
from .byte_islands cimport BRIDGED, LONGEST_SIDE, VECTORS, Islands
from .lanes cimport NONE


# Sets of islands, a bit for each, by column and by row.
cdef struct Lines:
    uint32_t before[2][LONGEST_SIDE + 1][VECTORS]  # those that lie before the line
    uint32_t over[2][LONGEST_SIDE + 1][VECTORS]  # those whose own lane passes over it
    uint64_t done[2][4]  # those whose bridge has closed the lanes that cross it


cdef inline void draw_lines(
    const Islands* islands, int axis, int length, Lines* lines
) noexcept nogil:
    cdef int vector, line
    cdef Vector start, end, here, before
    for vector in range(islands.vectors):
        start, end = load(islands.start[axis] + 32 * vector), load(islands.end[axis] + 32 * vector)
        here = bytes_of(0)
        for line in range(length + 1):
            before = greater(here, start)
            lines.before[axis][line][vector] = signs(before)
            lines.over[axis][line][vector] = signs(both(before, greater(end, here)))
            here = add(here, bytes_of(1))
    store(lines.done[axis], bytes_of(0))


cdef inline Vector newly_crossed(
    const Islands* islands, int axis, const Vector* lost, Lines* lines
) noexcept nogil:
    """The islands whose lane is crossed by a new bridge along this axis."""
    cdef Vector crossed = bytes_of(0), none = bytes_of(NONE)
    cdef uint64_t bridged, fresh
    cdef int word, island
    for word in range((islands.vectors + 1) // 2):
        bridged = signs(equal(both(lost[2 * word], none), none))
        bridged |= <uint64_t>signs(equal(both(lost[2 * word + 1], none), none)) << 32
        fresh = bridged & ~lines.done[axis][word]
        lines.done[axis][word] = bridged
        while fresh:
            island = 64 * word + lowest(fresh)
            fresh &= fresh - 1
            invariant(
                island < islands.count and islands.start[axis][island] < islands.end[axis][island],
                "crossings: only a lane that exists gets a bridge",
            )
            crossed = either(crossed, both(
                without(
                    load(lines.before[axis][islands.end[axis][island]]),
                    load(lines.before[axis][islands.start[axis][island] + 1]),
                ),
                load(lines.over[1 - axis][islands.start[1 - axis][island]]),
            ))
    return crossed


cdef inline Vector close_lanes(Vector* lost, Vector islands, int vectors) noexcept nogil:
    """Takes all bridges from the lanes of a set of islands. Returns what is news."""
    cdef uint32_t words[VECTORS]
    cdef Vector news = bytes_of(0), closed
    cdef Vector byte_of = load(b"\0\0\0\0\0\0\0\0\1\1\1\1\1\1\1\1\2\2\2\2\2\2\2\2\3\3\3\3\3\3\3\3")
    cdef Vector bit_of = load_table(b"\1\2\4\10\20\40\100\200\1\2\4\10\20\40\100\200")
    cdef int vector
    store(words, islands)
    for vector in range(vectors):
        closed = equal(both(look_up(ints_of(words[vector]), byte_of), bit_of), bit_of)
        closed = without(both(closed, bytes_of(BRIDGED)), lost[vector])
        news = either(news, closed)
        lost[vector] = either(lost[vector], closed)
    return news

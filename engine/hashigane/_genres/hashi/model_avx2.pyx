"""Hashi's solver with AVX2: sums and crossings on a byte for each island, 32 islands at a time.

Islands count from 0 here. Each has four bytes, for the lanes on its sides, which hold the values
that the lane has lost. A round applies every sum, and then the two ends of each lane merge what
they know. It ends where `bounds.sweep` does, so both paths go on alike.
"""

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memset

from ..._core.board cimport Clues
from ..._core.buffer cimport reserve
from ..._core.vector cimport (
    Vector, add, add_ints, both, bytes_of, count_bits, differing, either, equal, greater, ints_of,
    is_zero, load, load_table, look_up, next_bytes, previous_bytes, signs, store, subtract,
    widen_bytes, without, zero_ints,
)
from .byte_crossings cimport Lines, close_lanes, draw_lines, newly_crossed
from .byte_islands cimport (
    ACROSS, BRIDGED, DOWN, LONGEST_SIDE, NO_ISLAND, VECTORS, Islands, gather, place_islands,
    plan_exchange,
)
from .lanes cimport (
    IMPOSSIBLE, NO_ROOM, NONE, OPEN, SETTLED, UP_TO_TWO, Island, Lane, Progress,
)
from .model cimport HashiSolver
from .what_ifs cimport try_what_ifs

from .check_avx2 import Avx2HashiChecker


cdef struct Lost:
    Vector left[VECTORS + 1]
    Vector right[VECTORS + 1]
    Vector up[VECTORS + 1]
    Vector down[VECTORS + 1]


# For each byte, the positions of its set bits.
cdef uint8_t POSITIONS[256][8]


cdef void _tabulate_positions() noexcept:
    cdef int byte, position, count
    for byte in range(256):
        count = 0
        for position in range(8):
            if byte >> position & 1:
                POSITIONS[byte][count] = position
                count += 1


_tabulate_positions()


cdef inline int _append(int32_t* out, int first, int bits) noexcept nogil:
    """Lists the set bits of a byte, counting from `first`. It writes eight entries."""
    store(out, add_ints(widen_bytes(POSITIONS[bits]), ints_of(first)))
    return count_bits(bits)


cdef inline int _list_cells(const Clues* clues, int32_t* out) noexcept nogil:
    cdef const int32_t* cells = clues.cells
    cdef int size = clues.size, whole = size & ~7, count = 0, cell
    for cell in range(0, whole, 8):
        count += _append(out + count, cell, zero_ints(load(cells + cell)) ^ 0xFF)
    cdef int last = zero_ints(load(cells + size - 8)) ^ 0xFF
    return count + _append(out + count, whole, last >> (8 - size + whole))


cdef inline Vector _first_losses(Vector clue, Vector other, Vector pair_table) noexcept nogil:
    """Two 1s cannot be joined, nor two 2s twice: the pair would be closed off."""
    return both(equal(clue, other), look_up(pair_table, clue))


cdef inline void _begin(Islands* islands, const Vector* shuffles, Lost* lost) noexcept nogil:
    cdef Vector pair_table = load_table(b"\0\6\4\0\0\0\0\0\0\0\0\0\0\0\0\0")
    cdef Vector closed = bytes_of(BRIDGED), none = bytes_of(NO_ISLAND), before = closed
    cdef Vector clue, has_right, no_lower, lower_clue
    cdef int vectors = islands.vectors, vector, at
    if islands.count <= 2:
        pair_table = bytes_of(0)
    for vector in range(vectors):
        at = 32 * vector
        clue = load(islands.clue + at)
        has_right = without(
            equal(load(islands.start[DOWN] + at), load(islands.start[DOWN] + at + 1)),
            equal(clue, bytes_of(0)),
        )
        no_lower = equal(load(islands.below + at), none)
        store(islands.end[ACROSS] + at, both(load(islands.start[ACROSS] + at + 1), has_right))
        store(islands.end[DOWN] + at, without(load(islands.end[DOWN] + at), no_lower))
        lost.right[vector] = either(
            without(closed, has_right),
            _first_losses(clue, load(islands.clue + at + 1), pair_table),
        )
        lost.left[vector] = previous_bytes(before, lost.right[vector])
        before = lost.right[vector]
        lower_clue = gather(
            <const Vector*>(islands.clue + at), shuffles + 2 * vector + 2, vectors - vector
        )
        lost.down[vector] = either(
            both(closed, no_lower), _first_losses(clue, lower_clue, pair_table)
        )
        lost.up[vector] = either(
            both(closed, equal(load(islands.above + at), none)),
            gather(lost.down, shuffles, vector + 1),
        )
        shuffles += 2 * vectors + 2
    lost.left[vectors] = closed


# A lane without values counts as both full and empty, so that what is known only ever grows.
cdef inline Vector _lowest_counts(Vector lost) noexcept nogil:
    return look_up(load_table(b"\0\1\0\2\0\1\0\2\0\0\0\0\0\0\0\0"), lost)


cdef inline Vector _highest_counts(Vector lost) noexcept nogil:
    return look_up(load_table(b"\2\2\2\2\1\1\0\0\0\0\0\0\0\0\0\0"), lost)


cdef inline Vector _states(Vector lost) noexcept nogil:
    """1 for a lane with a choice, 0 for a settled one, and negative for one without values."""
    return look_up(load_table(b"\1\1\1\0\1\0\0\x80\0\0\0\0\0\0\0\0"), lost)


cdef inline Vector _fit(Vector* lost, Vector room, Vector spare) noexcept nogil:
    """Keeps lanes within their islands' slack. Returns what is news."""
    cdef Vector most = add(_lowest_counts(lost[0]), room)
    cdef Vector least = subtract(_highest_counts(lost[0]), spare)
    cdef Vector before = lost[0]
    lost[0] = either(before, either(
        look_up(load_table(b"\6\4\0\0\0\0\0\0\0\0\0\0\0\0\0\0"), most),
        look_up(load_table(b"\0\1\3\0\0\0\0\0\0\0\0\0\0\0\0\0"), least),
    ))
    return differing(before, lost[0])


cdef inline Progress _narrow(
    const Islands* islands, const Vector* plan, Lines* lines, Lost* lost
) noexcept nogil:
    cdef int vectors = islands.vectors, vector
    cdef const Vector* shuffles
    cdef Vector zero = bytes_of(0), clue, unknown, room, spare, news, slack, states, before
    cdef Vector left, right, up, down
    cdef bint crossings_due = False
    lost.right[vectors] = lost.down[vectors] = zero
    while True:
        news = slack = states = zero
        for vector in range(vectors):
            left, right = lost.left[vector], lost.right[vector]
            up, down = lost.up[vector], lost.down[vector]
            clue = load(islands.clue + 32 * vector)
            unknown = greater(zero, clue)  # -1 becomes 8 at most, and 1 at least
            room = subtract(add(clue, both(unknown, bytes_of(9))), add(
                add(_lowest_counts(left), _lowest_counts(right)),
                add(_lowest_counts(up), _lowest_counts(down)),
            ))
            spare = subtract(add(
                add(_highest_counts(left), _highest_counts(right)),
                add(_highest_counts(up), _highest_counts(down)),
            ), add(clue, both(unknown, bytes_of(2))))
            slack = either(slack, either(room, spare))
            news = either(news, either(_fit(&left, room, spare), _fit(&right, room, spare)))
            news = either(news, either(_fit(&up, room, spare), _fit(&down, room, spare)))
            lost.left[vector], lost.right[vector] = left, right
            lost.up[vector], lost.down[vector] = up, down
        if signs(slack):
            return IMPOSSIBLE
        if crossings_due or is_zero(news):
            down = newly_crossed(islands, ACROSS, lost.right, lines)
            right = newly_crossed(islands, DOWN, lost.down, lines)
            news = either(news, close_lanes(lost.right, right, vectors))
            news = either(news, close_lanes(lost.down, down, vectors))
        crossings_due = not crossings_due
        shuffles, before = plan, zero
        for vector in range(vectors):
            right = either(lost.right[vector], next_bytes(lost.left[vector], lost.left[vector + 1]))
            lost.left[vector] = either(lost.left[vector], previous_bytes(before, right))
            lost.right[vector] = before = right
            up = gather(lost.down, shuffles, vector + 1)
            down = gather(lost.up + vector, shuffles + 2 * vector + 2, vectors - vector)
            lost.up[vector] = either(lost.up[vector], up)
            lost.down[vector] = down = either(lost.down[vector], down)
            states = either(states, either(_states(right), _states(down)))
            shuffles += 2 * vectors + 2
        if is_zero(states):
            return SETTLED
        if signs(states):
            return IMPOSSIBLE
        if is_zero(news):
            return OPEN


cdef inline void _write_marks(
    const Islands* islands, Lost* lost, int size, uint8_t* marks
) noexcept nogil:
    cdef uint8_t right[32 * VECTORS]
    cdef uint8_t down[32 * VECTORS]
    cdef const int32_t* cells = islands.cells
    cdef int index
    for index in range(islands.vectors):
        store(right + 32 * index, _lowest_counts(lost.right[index]))
        store(down + 32 * index, _lowest_counts(lost.down[index]))
    memset(marks, 0, 2 * size)
    for index in range(islands.count):
        marks[cells[index]], marks[size + cells[index]] = right[index], down[index]


cdef class Avx2HashiSolver(HashiSolver):
    def __cinit__(self):
        self.checker = Avx2HashiChecker()

    cdef Progress narrow_root(self, uint8_t* marks) noexcept nogil:
        cdef const Clues* clues = &self.clues
        cdef Islands islands
        cdef Vector shuffles[VECTORS * (2 * VECTORS + 2)]
        cdef Lines lines
        cdef Lost lost
        if not (
            marks and clues.max_bridges == 2 and clues.size >= 8
            and max(clues.width, clues.height) <= LONGEST_SIDE
        ):
            return HashiSolver.narrow_root(self, marks)
        if not reserve(&self.places, (clues.size + 8) * sizeof(int32_t)):
            return NO_ROOM
        islands.cells = <int32_t*>self.places.data
        islands.count = _list_cells(clues, <int32_t*>self.places.data)
        if not 0 < islands.count <= NO_ISLAND:
            return HashiSolver.narrow_root(self, marks)
        islands.vectors = (islands.count + 31) // 32
        place_islands(&islands, clues)
        if islands.clue_sum & 1:
            return IMPOSSIBLE
        plan_exchange(&islands, shuffles)
        _begin(&islands, shuffles, &lost)
        draw_lines(&islands, ACROSS, clues.width, &lines)
        draw_lines(&islands, DOWN, clues.height, &lines)
        cdef Progress progress = _narrow(&islands, shuffles, &lines, &lost)
        if progress == SETTLED:
            _write_marks(&islands, &lost, clues.size, marks)
        elif progress == OPEN:
            return self._take_over(&islands, &lost)
        return progress

    cdef Progress _take_over(self, const Islands* islands, const Lost* lost) noexcept nogil:
        """Writes the lanes and their values as the later stages want them."""
        if not self.make_room(islands.count):
            return NO_ROOM
        cdef Island* out = self.graph.islands
        cdef Lane* lanes = self.graph.lanes
        cdef uint8_t* domains = self.trail.domains
        cdef const uint8_t* right = <const uint8_t*>lost.right
        cdef const uint8_t* down = <const uint8_t*>lost.down
        cdef int index, clue, count = 0, part
        cdef uint32_t unsettled
        self.graph.max_bridges = 2
        out[0] = Island(0, 1, 0, 0, 0, 0)
        lanes[0] = lanes[1] = Lane(0, 0)
        domains[0] = domains[1] = NONE
        for index in range(islands.count):
            clue = <signed char>islands.clue[index]
            # Counting from 1 turns NO_ISLAND into 0.
            out[index + 1] = Island(
                islands.cells[index], 2 * <uint8_t>(islands.above[index] + 1) + 1,
                islands.start[ACROSS][index], islands.start[DOWN][index],
                max(clue, 1), 8 if clue < 0 else clue,
            )
            lanes[2 * index + 2] = Lane((index + 2) * (islands.end[ACROSS][index] != 0), 0)
            lanes[2 * index + 3] = Lane(<uint8_t>(islands.below[index] + 1), 0)
            domains[2 * index + 2] = right[index] ^ UP_TO_TWO
            domains[2 * index + 3] = down[index] ^ UP_TO_TWO
        for index in range(islands.vectors):
            unsettled = signs(greater(either(
                either(_states(lost.left[index]), _states(lost.right[index])),
                either(_states(lost.up[index]), _states(lost.down[index])),
            ), bytes_of(0)))
            for part in range(0, 32, 8):
                count += _append(self.queue + count, 32 * index + part + 1, unsettled & 0xFF)
                unsettled >>= 8
        self.unsettled = count
        return OPEN

    cdef Progress narrow_by_what_ifs(self) noexcept nogil:
        return try_what_ifs(
            &self.graph, self.trail.domains, self.queue, self.unsettled, &self.scratch
        )

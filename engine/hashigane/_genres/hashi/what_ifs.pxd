# Failed-literal probing, for 255 assumptions at once: each is followed in one bit of every plane.
#
# Bit 0 assumes nothing, so what it knows holds in every solution, and every other bit knows that
# too. A bit fails when a lane is left without values or a group is cut off. The negation of its
# assumption is then set in all bits, and the sweeps go on.

from libc.stdint cimport int32_t, uint8_t, uint16_t, uint64_t

from ..._core.bits cimport bit, low_bits, lowest
from ..._core.board cimport Clues
from ..._core.buffer cimport Buffer
from ..._core.invariants cimport invariant
from ..._core.vector cimport (
    Slice, Vector, both, bytes_of, differing, either, is_zero, load, load_slice, store, without,
)
from .lanes cimport IMPOSSIBLE, NO_ROOM, NONE, OPEN, SETTLED, Progress, LaneGraph
from .open_lanes cimport (
    AT_LEAST_1, AT_LEAST_2, AT_MOST_0, AT_MOST_1, MOST_ISLANDS, PLANE_WORDS, WIDEST_BOARD, Link,
    OpenLanes, Planes, lay_out,
)
from .plane_sums cimport apply_sum, learn


cdef enum:
    BITS = 256
    SWEEPS_PER_FLOOD = 3
    POOR_YIELD = 4  # it stops once a flood and its sweeps refute under one in so many
    MARGIN = 64  # variables on either side of a window, whose sums and crossings it sweeps too


# The assumptions that are being followed. A board with too many is covered by several in turn.
cdef struct Window:
    uint16_t planes[BITS]  # for each bit, the number of the plane that it assumes
    int count  # with bit 0
    int next_variable
    bint is_whole
    int first_sum
    int end_sum
    int first_crossing
    int end_crossing


cdef inline bint takes_what_ifs(const Clues* clues, const LaneGraph* graph) noexcept nogil:
    return (
        clues.max_bridges <= 2
        and clues.width <= WIDEST_BOARD
        and graph.island_count <= MOST_ISLANDS
    )


cdef inline Progress try_what_ifs(
    const LaneGraph* graph, uint8_t* domains, const int32_t* unsettled, int count, Buffer* memory
) noexcept nogil:
    """Narrows the domains, which sums and crossings must have brought to a standstill."""
    cdef OpenLanes lanes
    cdef Window window
    cdef Progress progress = OPEN
    cdef int variable, plane, bounds = 0
    if not lay_out(&lanes, graph, domains, unsettled, count, memory):
        return NO_ROOM
    for variable in range(lanes.variable_count):
        for plane in range(4):
            store(_plane(&lanes, 4 * variable + plane), bytes_of(0))
        store(
            _plane(&lanes, 4 * variable + AT_MOST_1), bytes_of(lanes.has_three_values[variable] - 1)
        )
        bounds += 2 + 2 * lanes.has_three_values[variable]
    window.next_variable = 0
    while progress == OPEN and window.next_variable < lanes.variable_count:
        if window.next_variable:
            _drop_assumptions(&lanes)
        _assume(&lanes, &window, bounds + 4 > BITS)
        progress = _follow(&lanes, &window)
    return progress if progress != IMPOSSIBLE and _write_domains(&lanes, domains) else IMPOSSIBLE


cdef inline uint64_t* _plane(const OpenLanes* lanes, int number) noexcept nogil:
    return lanes.planes + PLANE_WORDS * number


cdef inline int _is_open(const OpenLanes* lanes, int plane) noexcept nogil:
    """1 if bit 0 knows neither a bound nor its negation, else 0."""
    return ~(_plane(lanes, plane)[0] | _plane(lanes, plane ^ 3)[0]) & 1


cdef inline void _drop_assumptions(const OpenLanes* lanes) noexcept nogil:
    """Leaves in all bits what bit 0 knows."""
    cdef int plane
    for plane in range(4 * lanes.variable_count):
        store(_plane(lanes, plane), bytes_of(-<int>(_plane(lanes, plane)[0] & 1)))


cdef inline void _assume(const OpenLanes* lanes, Window* window, bint ends_only) noexcept nogil:
    """Gives a bit to each open bound of the next variables, while bits are left.

    `ends_only` saves half the bits of a variable with three values: it tries just 0 and 2.
    """
    cdef int count = 1, variable = window.next_variable, plane, index, low, high, spared
    while variable < lanes.variable_count and count + 4 <= BITS:
        plane = 4 * variable
        low, high = _is_open(lanes, plane + AT_LEAST_1), _is_open(lanes, plane + AT_LEAST_2)
        spared = ends_only & low & high
        window.planes[count] = plane + AT_MOST_0
        window.planes[count + 1] = plane + AT_LEAST_1
        count += 2 * low - spared
        window.planes[count] = plane + AT_LEAST_2
        window.planes[count + 1] = plane + AT_MOST_1
        count += 2 * high - spared
        variable += 1
    invariant(count <= BITS, "what-ifs: every assumption has a bit")
    for index in range(1, count):
        plane = window.planes[index]
        _plane(lanes, plane)[index >> 6] |= bit(index & 63)
        _plane(lanes, plane & ~1)[index >> 6] |= bit(index & 63)
    # All lists are in reading order, so the same share of each is roughly the same rows.
    cdef int whole = lanes.variable_count
    cdef int first = max(window.next_variable - MARGIN, 0), end = min(variable + MARGIN, whole)
    window.first_sum = lanes.sum_count * first // whole
    window.end_sum = lanes.sum_count * end // whole
    window.first_crossing = lanes.crossing_count * first // whole
    window.end_crossing = lanes.crossing_count * end // whole
    window.is_whole = variable - window.next_variable == whole
    window.count, window.next_variable = count, variable


cdef inline Progress _follow(const OpenLanes* lanes, const Window* window) noexcept nogil:
    """Sweeps and floods while enough bits fail. One of several windows gets a single flood."""
    cdef uint64_t words[PLANE_WORDS]
    cdef int word, sweeps = 0, refuted = 0, left = window.count
    cdef bint flooded
    cdef Vector failed
    for word in range(PLANE_WORDS):
        words[word] = low_bits(max(window.count - 64 * word, 0))
    cdef Vector alive = load(words)
    while True:
        word = 0
        while 64 * word < window.count:
            _sweep(lanes, window, lanes.planes + word, sweeps & 1)
            word += sizeof(Slice) // 8
        sweeps += 1
        if _is_settled(lanes, &failed):
            return SETTLED
        flooded = sweeps % SWEEPS_PER_FLOOD == 0
        if flooded and lanes.group_count > 1:
            failed = either(failed, _cut_off(lanes, without(alive, failed)))
        failed = both(failed, alive)
        alive = without(alive, failed)
        store(words, failed)
        if words[0] & 1:
            return IMPOSSIBLE
        refuted += _refute(lanes, window, words)
        if flooded:
            left -= refuted
            if not window.is_whole or refuted * POOR_YIELD < left:
                return OPEN
            refuted = 0


cdef inline bint _is_settled(const OpenLanes* lanes, Vector* emptied) noexcept nogil:
    """Whether bit 0 has one value for each variable. Gives the bits that have none for some."""
    cdef uint64_t words[PLANE_WORDS]
    cdef const uint64_t* planes = lanes.planes
    cdef Vector failed = bytes_of(0), settled = bytes_of(0xFF), one, two, few, none
    for _ in range(lanes.variable_count):
        one, two = load(planes + PLANE_WORDS * AT_LEAST_1), load(planes + PLANE_WORDS * AT_LEAST_2)
        few, none = load(planes + PLANE_WORDS * AT_MOST_1), load(planes + PLANE_WORDS * AT_MOST_0)
        failed = either(failed, either(both(one, none), both(two, few)))
        settled = both(settled, either(either(none, two), both(one, few)))
        planes += 4 * PLANE_WORDS
    emptied[0] = failed
    store(words, without(settled, failed))
    return words[0] & 1


cdef inline int _refute(
    const OpenLanes* lanes, const Window* window, const uint64_t* failed
) noexcept nogil:
    """Returns how many."""
    cdef int word, plane, count = 0
    cdef uint64_t bits
    for word in range(PLANE_WORDS):
        bits = failed[word]
        while bits:
            plane = window.planes[64 * word + lowest(bits)] ^ 3
            bits &= bits - 1
            store(_plane(lanes, plane), bytes_of(0xFF))
            store(_plane(lanes, plane & ~1), bytes_of(0xFF))
            count += 1
    return count


cdef inline void _close(uint64_t* planes, const Planes* lane, Slice bits) noexcept nogil:
    learn(planes + lane.at[AT_MOST_0], bits)
    learn(planes + lane.at[AT_MOST_1], bits)


cdef inline void _sweep(
    const OpenLanes* lanes, const Window* window, uint64_t* planes, bint backwards
) noexcept nogil:
    """Applies sums and crossings to one slice of every plane, the first of which is at `planes`."""
    cdef int index = window.end_sum - 1 if backwards else window.first_sum
    cdef int step = -1 if backwards else 1
    cdef const Planes* first
    cdef const Planes* second
    for _ in range(window.first_sum, window.end_sum):
        apply_sum(planes, lanes.sums + index)
        index += step
    for index in range(window.first_crossing, window.end_crossing):
        first, second = &lanes.crossings[index].first, &lanes.crossings[index].second
        _close(planes, second, load_slice(planes + first.at[AT_LEAST_1]))
        _close(planes, first, load_slice(planes + second.at[AT_LEAST_1]))


cdef inline Vector _cut_off(const OpenLanes* lanes, Vector alive) noexcept nogil:
    """Floods the groups from one of them. Returns the bits in which it misses some."""
    cdef uint64_t* reached = lanes.reached
    cdef Vector moved, first, second, passing, everywhere = alive
    cdef const Link* link = lanes.links
    cdef int group, step = 1
    for group in range(lanes.group_count):
        store(reached + PLANE_WORDS * group, bytes_of(0))
    store(reached + PLANE_WORDS * (link.first if lanes.link_count else 0), alive)
    while True:
        moved = bytes_of(0)
        for _ in range(lanes.link_count):
            first = load(reached + PLANE_WORDS * link.first)
            second = load(reached + PLANE_WORDS * link.second)
            passing = without(differing(first, second), load(lanes.planes + link.empty))
            store(reached + PLANE_WORDS * link.first, either(first, passing))
            store(reached + PLANE_WORDS * link.second, either(second, passing))
            moved = either(moved, passing)
            link += step
        if is_zero(moved):
            break
        step = -step
        link += step
    for group in range(lanes.group_count):
        everywhere = both(everywhere, load(reached + PLANE_WORDS * group))
    return without(alive, everywhere)


cdef inline bint _write_domains(const OpenLanes* lanes, uint8_t* domains) noexcept nogil:
    """False if a lane has no value left."""
    cdef int index, lane, lost, emptied = 0
    cdef const uint16_t* at
    for index in range(lanes.lane_count):
        lane = lanes.lanes[index]
        at = lanes.planes_of[lane].at
        lost = (
            (lanes.planes[at[AT_LEAST_1]] & 1)
            | ((lanes.planes[at[AT_LEAST_2]] | lanes.planes[at[AT_MOST_0]]) & 1) << 1
            | (lanes.planes[at[AT_MOST_1]] & 1) << 2
        )
        domains[lane] &= ~(lost << (~domains[lane] & NONE))
        emptied |= not domains[lane]
    return not emptied

# An island's sum, on its four lanes at once: their domains are the four bytes of one word.
#
# This is bounds propagation on a linear constraint, done with SIMD within a register (SWAR). In a
# byte, bit n says that the lane may have n bridges. For an island of 4:
#
#                      up    down  right left
#     bridges          0     0-1   0-2   0-2
#     four             001   011   111   111
#     highest_counts   0     1     2     2      total 5, so spare = 5 - 4 = 1
#     lowest_counts    0     0     0     0      total 0, so room = 4 - 0 = 4
#     two_below_top    000   000   001   001    lost: a lane can fall only 1 short of its top
#     fitted           001   011   110   110    left and right each need a bridge
#
# The word tricks hold for up to two bridges a lane. A higher limit takes the lanes one by one.

from libc.stdint cimport int32_t, uint8_t, uint32_t

from ..._core.bits cimport highest, lowest
from .lanes cimport ANY, NONE, Crossing, Island, LaneGraph, find_crossings


cdef enum:
    EACH = 0x01010101


cdef inline uint32_t lanes_at(const uint8_t* domains, int island, int upper_lane) noexcept nogil:
    """In the order of `lane_of`."""
    return (
        domains[2 * island - 2]
        | domains[2 * island] << 8
        | domains[2 * island + 1] << 16
        | (<uint32_t>domains[upper_lane]) << 24
    )


cdef inline int total(uint32_t four) noexcept nogil:
    """Multiplying by EACH adds all four bytes up in the top one: 0x00010202 gives 5."""
    return (four * <uint32_t>EACH) >> 24


cdef inline uint32_t highest_counts(uint32_t four) noexcept nogil:
    return ((four >> 1 | four >> 2) & EACH) + (four >> 2 & EACH)


cdef inline uint32_t lowest_counts(uint32_t four) noexcept nogil:
    return (~four & EACH) + (~(four | four >> 1) & EACH)


cdef inline uint32_t fitted(uint32_t four, const Island* island, int limit) noexcept nogil:
    """What is left of the four domains once the island has had its say; 0 if it cannot be met."""
    return _fitted_together(four, island) if limit <= 2 else _fitted_one_by_one(four, island)


cdef inline uint32_t _fitted_one_by_one(uint32_t four, const Island* island) noexcept nogil:
    cdef int low[4]
    cdef int high[4]
    cdef int side, spare = -island.least, room = island.most
    cdef uint32_t kept = 0
    if any_empty(four):
        return 0
    for side in range(4):
        low[side], high[side] = lowest(four >> 8 * side), highest(four >> 8 * side & ANY)
        spare += high[side]
        room -= low[side]
    if (spare | room) < 0:
        return 0
    for side in range(4):
        kept |= (
            ((2 << (low[side] + room)) - 1) & -(1 << max(high[side] - spare, 0)) & ANY
        ) << 8 * side
    return four & kept


cdef inline uint32_t _fitted_together(uint32_t four, const Island* island) noexcept nogil:
    cdef int spare = total(highest_counts(four)) - island.least
    cdef int room = island.most - total(lowest_counts(four))
    cdef uint32_t two_below_top = four >> 2 & EACH, two_above_bottom = (four & EACH) << 2
    cdef uint32_t below_top = (four >> 1 & (3 * EACH)) | two_below_top
    cdef uint32_t above_bottom = (four & (3 * EACH)) << 1 | two_above_bottom
    # Negating a truth value makes a mask of all bits or none, in place of a branch.
    cdef uint32_t lost = (
        (below_top & -<uint32_t>(spare == 0))
        | (two_below_top & -<uint32_t>(spare == 1))
        | (above_bottom & -<uint32_t>(room == 0))
        | (two_above_bottom & -<uint32_t>(room == 1))
        | -<uint32_t>((spare | room) < 0)
    )
    return four & ~lost


cdef inline bint any_empty(uint32_t four) noexcept nogil:
    """Adding 31 carries into bit 5 of every byte but a 0."""
    return ((four + 31 * EACH) & 32 * EACH) != 32 * EACH


cdef inline bint any_open(uint32_t four) noexcept nogil:
    """Clears each byte's lowest bit: 110 leaves 100, and 010 nothing. No byte may be 0."""
    return (four & (four - EACH)) != 0


cdef inline int sweep(
    LaneGraph* graph, uint8_t* domains, int32_t* unsettled, int32_t* scratch, bint to_the_end
) noexcept nogil:
    """Applies sums and crossings, pass after pass and with hardly a branch.

    It goes on while that pays, or `to_the_end`. Leaves the islands that still have a choice in
    `unsettled` and returns how many, or -1 if there is no solution. `scratch` has an entry for
    each cell, and one more.
    """
    # With the limit as a constant, the compiler drops the test of it from the usual loop.
    if graph.max_bridges <= 2:
        return _sweep(graph, domains, unsettled, scratch, to_the_end, 2)
    return _sweep(graph, domains, unsettled, scratch, to_the_end, graph.max_bridges)


cdef inline int _sweep(
    LaneGraph* graph, uint8_t* domains, int32_t* unsettled, int32_t* scratch, bint to_the_end,
    int limit,
) noexcept nogil:
    cdef const Island* islands = graph.islands
    cdef const Crossing* crossings = graph.crossings
    cdef int count = graph.island_count, live_count = 0
    cdef int index, kept, island, upper_lane, crossing, first, second, first_lane, second_lane
    cdef int failed = 0, changed
    cdef bint is_late = False  # few islands still change, so it pays to skip the others
    cdef uint32_t before, after
    cdef uint32_t* fits = <uint32_t*>scratch  # each island's lanes as it last left them
    cdef int32_t* live = scratch + count + 1
    for index in range(count):
        unsettled[index] = index + 1
    while True:
        # 1. Fit each island, and keep those with a choice left.
        kept = changed = 0
        for index in range(count):
            island = unsettled[index]
            upper_lane = islands[island].upper_lane
            before = lanes_at(domains, island, upper_lane)
            unsettled[kept] = island
            if is_late and before == fits[island]:
                kept += 1
                continue
            after = fits[island] = fitted(before, islands + island, limit)
            failed |= any_empty(after)
            changed += after != before
            domains[2 * island - 2] = after
            domains[2 * island] = after >> 8
            domains[2 * island + 1] = after >> 16
            domains[upper_lane] = after >> 24
            kept += any_open(after)
        if failed:
            return -1
        # 2. Empty each lane that a bridge crosses, and keep the crossings still undecided. The
        # first pass has closed many lanes, which leaves fewer to find.
        if not graph.crossing_end:
            find_crossings(graph, domains)
            live_count = graph.crossing_end // 2 - 1
            for index in range(live_count):
                live[index] = 2 * index + 2
        count, kept = kept, 0
        for index in range(live_count):
            crossing = live[index]
            first_lane = crossings[crossing].other
            second_lane = crossings[crossing + 1].other
            first, second = domains[first_lane], domains[second_lane]
            failed |= ~(first | second) & NONE
            domains[first_lane] = first = first if second & NONE else first & NONE
            domains[second_lane] = second = second if first & NONE else second & NONE
            live[kept] = crossing
            kept += (first > NONE) & (second > NONE)
        live_count = kept
        # 3. Stop when few islands changed: the search's events are cheaper from there.
        if failed:
            return -1
        if 8 * changed <= (0 if to_the_end else count) or not count:
            return count
        is_late = 4 * changed <= count

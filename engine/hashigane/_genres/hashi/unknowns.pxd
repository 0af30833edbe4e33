# The parity of the ? clues: together they must make the sum of all clues even.
#
# A search that has got this wrong could find out only by trying all else on the board. So it is a
# rule of its own, an exclusive or over the lanes between a ? and a number.

from libc.stdint cimport int32_t, uint8_t, uint32_t

from ..._search.trail cimport Literal, Trail, domain_before, literal, narrow, variable_of
from .lanes cimport LaneGraph, across, lane_of
from .parity cimport EVEN, ODD, is_exact


cdef enum:
    MOST_LANES = 32  # with more, the search has ways enough to mend the parity


cdef struct Unknowns:
    int32_t lanes[MOST_LANES]
    int count
    bint is_odd  # the sum that these lanes need
    bint applies


cdef inline void list_unknowns(
    Unknowns* out, const LaneGraph* graph, const uint8_t* domains
) noexcept nogil:
    cdef int island, side, lane, total = 0
    out.count = out.applies = 0
    for island in range(1, graph.island_count + 1):
        if is_exact(graph, island):
            total += graph.islands[island].most
            continue
        for side in range(4):
            lane = lane_of(graph, island, side)
            if not graph.lanes[lane].far_end or not is_exact(graph, across(graph, lane, island)):
                continue
            out.applies = out.count < MOST_LANES
            if not out.applies:
                return
            if domains[lane] & EVEN and domains[lane] & ODD:
                out.lanes[out.count] = lane
                out.count += 1
            else:
                total += not domains[lane] & EVEN
    out.is_odd = total & 1


cdef inline bint keep_sum_even(
    const Unknowns* unknowns, Trail* trail, int trigger, uint32_t reason
) noexcept nogil:
    """Gives the last undecided lane its parity. A conflict is put on the lane `trigger`."""
    cdef int index, values, last = 0
    cdef bint is_odd = unknowns.is_odd
    for index in range(unknowns.count):
        values = trail.domains[unknowns.lanes[index]]
        if not (values & EVEN and values & ODD):
            is_odd ^= not values & EVEN
        elif last:
            return True
        else:
            last = unknowns.lanes[index]
    if last:
        return narrow(trail, last, ODD if is_odd else EVEN, reason)
    return not is_odd or narrow(trail, trigger, 0, reason)


cdef inline int explain_parity(
    const Unknowns* unknowns, const Trail* trail, int32_t event, Literal* out
) noexcept nogil:
    """The parities of the other lanes."""
    cdef int index, lane, size = 0
    for index in range(unknowns.count):
        lane = unknowns.lanes[index]
        out[size] = literal(lane, ODD if domain_before(trail, lane, event) & EVEN else EVEN)
        size += lane != variable_of(trail.events[event].removed)
    return size

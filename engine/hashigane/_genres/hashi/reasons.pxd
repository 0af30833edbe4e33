# Why a rule of Hashi removed values, as the literals that conflict analysis asks for.

from libc.stdint cimport int32_t, uint8_t

from ..._core.bits cimport highest, lowest
from ..._search.trail cimport Literal, Trail, domain_before, literal, variable_of
from .lanes cimport ANY, BRIDGED, NONE, LaneGraph, across, lane_of


cdef enum:
    NO_CONFLICT = -1  # in place of a number of literals


cdef inline int explain_sum(
    const Trail* trail, const LaneGraph* graph, int32_t event, int island, int values, Literal* out,
    int* excluded,
) noexcept nogil:
    cdef int lane = variable_of(trail.events[event].removed)
    cdef int others[4]
    cdef int domains[4]
    cdef int side, other, count = 0, size = 0, low = 0, high = 0, bound, surplus, given
    cdef int limit = graph.max_bridges
    for side in range(4):
        other = lane_of(graph, island, side)
        if other != lane:
            others[count] = other
            domains[count] = domain_before(trail, other, event)
            low += lowest(domains[count])
            high += highest(domains[count])
            count += 1
    # Values that overfill the island, then values that starve it. Where the other lanes say
    # more than is needed, the explanation asks less of them.
    cdef int room = graph.islands[island].most - low
    cdef int too_many = values & ~((2 << room) - 1) if room >= 0 else values
    if too_many:
        excluded[0] |= ANY & -(1 << lowest(too_many))
        surplus = lowest(too_many) - room - 1
        for side in range(count):
            bound = lowest(domains[side])
            given = min(surplus, bound) if trail.latest[others[side]] else 0
            surplus -= given
            out[size] = literal(others[side], (1 << (bound - given)) - 1)
            size += bound > given
    if values != too_many:
        excluded[0] |= (2 << highest(values & ~too_many)) - 1
        surplus = graph.islands[island].least - high - highest(values & ~too_many) - 1
        for side in range(count):
            bound = highest(domains[side])
            given = min(surplus, limit - bound) if trail.latest[others[side]] else 0
            surplus -= given
            out[size] = literal(others[side], ANY & -(2 << (bound + given)))
            size += bound + given < limit
    return size


cdef inline int explain_way_out(
    const Trail* trail, const LaneGraph* graph, int32_t event, int root, int32_t* queue,
    uint8_t* visited, Literal* out,
) noexcept nogil:
    """The other lanes that leave the group, all of which had been emptied.

    `queue` is scratch, and `visited` is all 0 before and after.
    """
    cdef int way_out = variable_of(trail.events[event].removed)
    cdef int head = 0, tail = 1, size = 0, kept = 0, side, lane, island, other, index
    # 1. Walk the group as it was before the event, breadth first, and list its emptied lanes.
    queue[0] = root
    visited[root] = 1
    while head < tail:
        island = queue[head]
        head += 1
        for side in range(4):
            lane = lane_of(graph, island, side)
            if lane == way_out:
                continue
            if domain_before(trail, lane, event) != NONE:
                other = across(graph, lane, island)
                queue[tail] = other
                tail += not visited[other]
                visited[other] = 1
            elif trail.latest[lane]:
                out[size] = literal(lane, BRIDGED)
                size += 1
    # 2. Keep those that lead out of it.
    for index in range(size):
        lane = variable_of(out[index])
        out[kept] = out[index]
        kept += visited[lane >> 1] != visited[graph.lanes[lane].far_end]
    for index in range(tail):
        visited[queue[index]] = 0
    return kept

# Whether the islands' neighbours can take all the bridges that the islands need, as a flow.
#
# Clause learning cannot count. It takes for ever to see that 41 islands of 2 cannot be served by
# the 40 between them, which a flow shows at once. Each island both sends and receives, so every
# solution is a flow, and where there is no flow there is no solution. It is a bipartite
# b-matching, found by shortest augmenting paths (Edmonds-Karp).

from libc.stdint cimport int8_t, int32_t, int64_t, uint8_t
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport highest, lowest
from ..._core.buffer cimport Buffer
from .lanes cimport LaneGraph, across, lane_of


cdef enum:
    VISITS_PER_CONFLICT = 6  # after which it gives up, so that it stays a small part of the search


cdef struct Port:
    int32_t seen_in  # the last search that reached it
    # It was reached because the way `gaining` could take the place of its own way `losing`.
    int32_t gaining
    int32_t losing
    int32_t before
    int8_t need
    int8_t room


cdef struct Supply:
    const LaneGraph* graph
    const uint8_t* domains
    Port* ports
    int32_t* queue
    uint8_t* sent  # for each way: a lane, and which end sends
    int32_t searches
    int64_t visits


cdef inline int _way(int lane, int sender) noexcept nogil:
    return 2 * lane + (sender != lane >> 1)


cdef inline bint may_be_supplied(
    const LaneGraph* graph, const uint8_t* domains, int64_t conflicts, Buffer* scratch
) noexcept nogil:
    """False only with proof that there is no solution."""
    cdef int count = graph.island_count, island, side, certain
    cdef Supply supply = Supply(graph, domains, NULL, NULL, NULL, 0, 0)
    cdef Arena arena = arena_in(scratch)
    while carving(&arena):
        supply.ports = <Port*>carve(&arena, count + 1, sizeof(Port))
        supply.queue = <int32_t*>carve(&arena, count + 1, sizeof(int32_t))
        supply.sent = <uint8_t*>carve(&arena, 4 * (count + 1), 1)
    if not arena.fits:
        return True
    cdef Port* ports = <Port*>memset(supply.ports, 0, (count + 1) * sizeof(Port))
    memset(supply.sent, 0, 4 * (count + 1))
    for island in range(1, count + 1):
        certain = 0
        for side in range(4):
            certain += lowest(domains[lane_of(graph, island, side)])
        ports[island].need = graph.islands[island].least - certain
        ports[island].room = graph.islands[island].most - certain
    for island in range(1, count + 1):
        while ports[island].need > 0 and supply.visits < VISITS_PER_CONFLICT * conflicts:
            if not _send_one(&supply, island):
                return False
            ports[island].need -= 1
    return True


cdef inline bint _send_one(Supply* supply, int source) noexcept nogil:
    """Finds a receiver for one more bridge, moving others' bridges aside if it must."""
    cdef const LaneGraph* graph = supply.graph
    cdef Port* ports = supply.ports
    cdef int head = 0, tail = 1, sender, side, lane, way, receiver, back, other, rival
    supply.searches += 1
    ports[source].seen_in = supply.searches
    supply.queue[0] = source
    while head < tail:
        sender = supply.queue[head]
        head += 1
        supply.visits += 1
        for side in range(4):
            lane = lane_of(graph, sender, side)
            way = _way(lane, sender)
            if supply.sent[way] == highest(supply.domains[lane]) - lowest(supply.domains[lane]):
                continue
            receiver = across(graph, lane, sender)
            if ports[receiver].room > 0:
                ports[receiver].room -= 1
                supply.sent[way] += 1
                while sender != source:
                    supply.sent[ports[sender].losing] -= 1
                    supply.sent[ports[sender].gaining] += 1
                    sender = ports[sender].before
                return True
            for back in range(4):
                other = lane_of(graph, receiver, back)
                # A lane that does not exist carries nothing, so its far end is never asked for.
                if not supply.sent[_way(other, receiver) ^ 1]:
                    continue
                rival = across(graph, other, receiver)
                if ports[rival].seen_in != supply.searches:
                    ports[rival].seen_in, ports[rival].before = supply.searches, sender
                    ports[rival].gaining, ports[rival].losing = way, _way(other, rival)
                    supply.queue[tail] = rival
                    tail += 1
    return False

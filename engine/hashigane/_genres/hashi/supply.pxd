# Whether the islands' neighbours can take all the bridges that the islands need, as a flow.
#
# Clause learning cannot count. It takes for ever to see that 41 islands of 2 cannot be served by
# the 40 between them, which a flow shows at once. Each island both sends and receives, so every
# solution is a flow, and where there is no flow there is no solution. It is a bipartite
# b-matching, found by shortest augmenting paths (Edmonds-Karp).

from libc.stdint cimport int8_t, int32_t, int64_t, uint8_t
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport highest, lowest, several
from ..._core.buffer cimport Buffer
from ..._search.trail cimport Literal, Trail, literal, values_of
from .lanes cimport ANY, LaneGraph, across, lane_of
from .reasons cimport NO_CONFLICT


cdef enum:
    VISITS_PER_CONFLICT = 6  # after which it gives up, so that it stays a small part of the search


cdef struct Port:
    int32_t full_in  # the last search that found no room in it
    int32_t seen_in  # the last search that reached it as a sender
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


cdef inline int refute_by_flow(
    const LaneGraph* graph, const Trail* trail, uint8_t* flow, int64_t conflicts, int64_t* visits,
    Buffer* scratch, Literal* out,
) noexcept nogil:
    """Writes the reason why there is no flow. Returns its length, or NO_CONFLICT.

    `flow` has a count for each way. It is the first guess, and takes the next one. The work
    done is added to `visits`.
    """
    cdef int count = graph.island_count, island, way, size = NO_CONFLICT
    cdef Supply supply = Supply(graph, trail.domains, NULL, NULL, NULL, 0, 0)
    cdef Arena arena = arena_in(scratch)
    while carving(&arena):
        supply.ports = <Port*>carve(&arena, count + 1, sizeof(Port))
        supply.queue = <int32_t*>carve(&arena, count + 1, sizeof(int32_t))
        supply.sent = <uint8_t*>carve(&arena, 4 * (count + 1), 1)
    if not arena.fits:
        return NO_CONFLICT
    _resume(&supply, flow)
    island = 1
    while island <= count and supply.visits < VISITS_PER_CONFLICT * conflicts:
        if supply.ports[island].need <= 0:
            island += 1
        elif _send_one(&supply, island):
            supply.ports[island].need -= 1
        else:
            size = _bounds_around(&supply, trail, out)
            break
    for way in range(4, 4 * count + 4):
        flow[way] = supply.sent[way] + lowest(trail.domains[way >> 1])
    visits[0] += supply.visits + 2 * count
    return size


cdef inline void _resume(Supply* supply, const uint8_t* flow) noexcept nogil:
    """Sends as much of an earlier flow as the lanes and islands now allow."""
    cdef const LaneGraph* graph = supply.graph
    cdef int count = graph.island_count, island, side, certain, lane, end, low, amount
    cdef Port* ports = <Port*>memset(supply.ports, 0, (count + 1) * sizeof(Port))
    cdef Port* sender
    cdef Port* receiver
    memset(supply.sent, 0, 4 * (count + 1))
    for island in range(1, count + 1):
        certain = 0
        for side in range(4):
            certain += lowest(supply.domains[lane_of(graph, island, side)])
        ports[island].need = graph.islands[island].least - certain
        ports[island].room = graph.islands[island].most - certain
    for lane in range(2, 2 * count + 2):
        if several(supply.domains[lane]):
            low = lowest(supply.domains[lane])
            sender, receiver = ports + (lane >> 1), ports + graph.lanes[lane].far_end
            for end in range(2):
                amount = min(<int>flow[2 * lane + end], highest(supply.domains[lane])) - low
                amount = max(min(amount, <int>sender.need, <int>receiver.room), 0)
                supply.sent[2 * lane + end] = amount
                sender.need -= amount
                receiver.room -= amount
                sender, receiver = receiver, sender


cdef inline int _bounds_around(
    const Supply* supply, const Trail* trail, Literal* out
) noexcept nogil:
    """The senders that the failed search met need more than the receivers that it met can take.

    So a lane that serves the senders has to hold more, or one that fills the receivers less.
    """
    cdef int lane, weight, size = 0
    for lane in range(2, 2 * supply.graph.island_count + 2):
        if trail.latest[lane]:
            weight = _weight(supply, lane >> 1) + _weight(supply, supply.graph.lanes[lane].far_end)
            if weight > 0:
                out[size] = literal(lane, ANY & -(2 << highest(trail.domains[lane])))
            else:
                out[size] = literal(lane, (1 << lowest(trail.domains[lane])) - 1)
            size += weight != 0 and values_of(out[size]) != 0
    return size


cdef inline int _weight(const Supply* supply, int island) noexcept nogil:
    cdef const Port* port = supply.ports + island
    return (port.seen_in == supply.searches) - (port.full_in == supply.searches)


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
            ports[receiver].full_in = supply.searches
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

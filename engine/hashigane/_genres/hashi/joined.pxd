# The groups of islands that sure bridges join, in words that the deducer undoes with the lanes.

from libc.stdint cimport int32_t

from ..._core.bits cimport several
from ..._deduction.deducer cimport Change, Deducer, Waking, begin_waking, overwrite, wake, wake_if


cdef enum:
    NO_BRIDGE = 0b00001


cdef struct Island:
    int cell
    int least  # its number; they differ for a ?
    int most
    int degree
    int lane_sum  # by exclusive or
    # So that loops can have a fixed length, these are padded: with the first lane, and with itself.
    int lanes[4]
    int neighbours[4]


# Each island has one. The fields after the first three hold for the island that names its group.
cdef struct Member:
    int32_t group
    int32_t next  # the members form a ring
    int32_t next_open  # the same ring, less some that have no open lane
    int32_t size
    int32_t wanted  # bridge ends that its islands can still take
    int32_t exits  # lanes to other groups that are not closed
    int32_t exit_sum  # those lanes, joined by exclusive or: so the lane itself, when there is one


cdef inline int merge(
    Deducer deducer, const Island* islands, Member* members, int kept, int other
) noexcept nogil:
    """Joins two groups, and returns the island that names the new one."""
    if members[kept].size < members[other].size:
        kept, other = other, kept
    cdef int32_t* state = deducer.state
    cdef Member* ours = members + kept
    cdef Member* theirs = members + other
    cdef int _count, each, island = other, between = 0
    for _count in range(theirs.size):
        for each in range(4):
            between += (members[islands[island].neighbours[each]].group == kept) & (
                state[islands[island].lanes[each]] != NO_BRIDGE
            )
        island = members[island].next
    cdef Change* change = deducer.trail + deducer.trail_length
    for _count in range(theirs.size):
        change = overwrite(change, state, &members[island].group, kept)
        island = members[island].next
    change = _swap(change, state, &ours.next, &theirs.next)
    change = _swap(change, state, &ours.next_open, &theirs.next_open)
    change = overwrite(change, state, &ours.size, ours.size + theirs.size)
    change = overwrite(change, state, &ours.wanted, ours.wanted + theirs.wanted)
    change = overwrite(change, state, &ours.exits, ours.exits + theirs.exits - 2 * between)
    change = overwrite(change, state, &ours.exit_sum, ours.exit_sum ^ theirs.exit_sum)
    deducer.trail_length = <int>(change - deducer.trail)
    if ours.exits == 1:
        wake(deducer, ours.exit_sum)
    return kept


cdef inline void drop_exit(Deducer deducer, Member* group, int lane) noexcept nogil:
    cdef int32_t* state = deducer.state
    cdef Change* change = deducer.trail + deducer.trail_length
    deducer.trail_length += 2
    overwrite(change, state, &group.exits, group.exits - 1)
    overwrite(change + 1, state, &group.exit_sum, group.exit_sum ^ lane)
    if group.exits == 1:
        wake(deducer, group.exit_sum)


cdef inline void wake_group(
    Deducer deducer, const Island* islands, Member* members, int group, bint prunes
) noexcept nogil:
    """Wakes its open lanes. Pruning shortens the next walk, and adds to the trail."""
    cdef int each, lane, doubts, following, island = group, previous = group
    cdef int32_t* state = deducer.state
    cdef Change* change = deducer.trail + deducer.trail_length
    cdef Waking waking = begin_waking(deducer)
    while True:
        doubts, following = 0, members[island].next_open
        for each in range(4):
            lane = islands[island].lanes[each]
            doubts |= state[lane] & state[lane] - 1
        if doubts:
            for each in range(4):
                lane = islands[island].lanes[each]
                wake_if(&waking, lane, several(state[lane]))
            previous = island
        elif prunes and island != group:
            change = overwrite(change, state, &members[previous].next_open, following)
        island = following
        if island == group:
            break
    deducer.woken_count = waking.count
    deducer.trail_length = <int>(change - deducer.trail)


cdef inline Change* _swap(
    Change* change, int32_t* state, int32_t* first, int32_t* second
) noexcept nogil:
    cdef int32_t value = first[0]
    return overwrite(overwrite(change, state, first, second[0]), state, second, value)

# Groups of bridged islands during the search: union-find whose steps can be undone.

from libc.stdint cimport int32_t


cdef struct Group:
    int32_t parent
    # These three hold at a root.
    int32_t size
    int32_t open_ends  # ends, at its islands, of lanes that may or may not get a bridge
    int32_t open_lanes  # those lanes, combined by exclusive or: the lane itself once one is left


# What one lane's settling changed.
cdef struct Change:
    int32_t event
    int32_t lane
    int32_t first  # the roots at its ends
    int32_t second  # joined under `first` if the lane has a bridge and they differ


cdef inline int root_of(const Group* groups, int island) noexcept nogil:
    while groups[island].parent != island:
        island = groups[island].parent
    return island


cdef inline void count_end(Group* group, int lane, int step) noexcept nogil:
    group.open_ends += step
    group.open_lanes ^= lane


cdef inline void join(Group* groups, int first, int second) noexcept nogil:
    groups[second].parent = first
    groups[first].size += groups[second].size
    groups[first].open_ends += groups[second].open_ends
    groups[first].open_lanes ^= groups[second].open_lanes


cdef inline void undo(Group* groups, const Change* change) noexcept nogil:
    cdef Group* first = groups + change.first
    cdef Group* second = groups + change.second
    if second.parent != change.second:
        second.parent = change.second
        first.size -= second.size
        first.open_ends -= second.open_ends
        first.open_lanes ^= second.open_lanes
    count_end(first, change.lane, 1)
    count_end(second, change.lane, 1)

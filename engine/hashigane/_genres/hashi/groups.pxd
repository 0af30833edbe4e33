# Groups of bridged islands during the search: union-find whose steps can be undone.
#
# It has union by size and no path compression (union-find with rollback). A group whose open
# lanes are 4, 9 and 12 holds 4 ^ 9 ^ 12 = 1; once 4 and 12 are settled it holds 9, its last way
# out. A lane with both ends in the group counts twice, and so cancels.

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.stdlib cimport calloc, free

from ..._core.invariants cimport invariant
from .lanes cimport NONE, LaneGraph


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


# Kinds of lane, with a bit for each domain that is of the kind.
cdef enum:
    IS_BRIDGED = 0x55555554  # those without NONE
    MAY_BE_BRIDGED = ~0b11
    MAY_BE_ODD_OR_EVEN = ~0x330537  # all but those within 0b10101 or 0b01010


cdef inline int divide(
    const LaneGraph* graph, const uint8_t* domains, uint32_t kind, int32_t* roots, int32_t* spare
) noexcept nogil:
    """Gives each island the first one that lanes of a kind join it to. Returns how many parts."""
    cdef int count = graph.island_count, island, root, leader = 1, joins = 0, parts = 0
    roots[0] = 0
    for island in range(1, count + 1):
        roots[island] = leader
        leader = leader if kind >> domains[2 * island] & 1 else island + 1
        spare[joins] = island
        joins += kind >> domains[2 * island + 1] & 1
    # From the bottom up, the upper end's run along its row is still a root, which saves a find.
    while joins:
        joins -= 1
        island = spare[joins]
        root = roots[roots[graph.lanes[2 * island + 1].far_end]]
        while roots[root] != root:
            roots[root] = roots[roots[root]]
            root = roots[root]
        roots[root] = roots[island]
    for island in range(1, count + 1):
        roots[island] = roots[roots[island]]
        parts += roots[island] == island
    return parts


cdef inline int root_of(const Group* groups, int island) noexcept nogil:
    while groups[island].parent != island:
        island = groups[island].parent
    return island


cdef inline void count_end(Group* group, int lane, int step) noexcept nogil:
    group.open_ends += step
    group.open_lanes ^= lane


cdef inline void join(Group* groups, int first, int second) noexcept nogil:
    invariant(
        groups[first].parent == first != second == groups[second].parent,
        "groups: only two different roots are joined",
    )
    groups[second].parent = first
    groups[first].size += groups[second].size
    groups[first].open_ends += groups[second].open_ends
    groups[first].open_lanes ^= groups[second].open_lanes


cdef inline void undo(Group* groups, const Change* change) noexcept nogil:
    cdef Group* first = groups + change.first
    cdef Group* second = groups + change.second
    invariant(
        first.parent == change.first and second.parent in (change.first, change.second),
        "groups: changes are undone latest first",
    )
    if second.parent != change.second:
        second.parent = change.second
        first.size -= second.size
        first.open_ends -= second.open_ends
        first.open_lanes ^= second.open_lanes
    count_end(first, change.lane, 1)
    count_end(second, change.lane, 1)


cdef inline void audit_groups(
    const Group* groups, const LaneGraph* graph, const uint8_t* domains
) noexcept nogil:
    """Counts every group afresh. For when propagation has ended without a conflict."""
    cdef Group* counted = <Group*>calloc(graph.island_count + 1, sizeof(Group))
    cdef int island, lane, near, far
    if counted == NULL:
        return
    for lane in range(2, 2 * graph.island_count + 2):
        near = root_of(groups, lane >> 1)
        counted[near].size += lane & 1
        if domains[lane] != NONE:
            far = root_of(groups, graph.lanes[lane].far_end)
            invariant(domains[lane] & NONE or near == far, "groups: a bridge's ends are in one")
            if domains[lane] & NONE:
                count_end(counted + near, lane, 1)
                count_end(counted + far, lane, 1)
    for island in range(1, graph.island_count + 1):
        if groups[island].parent == island:
            invariant(groups[island].size == counted[island].size, "groups: a root has its size")
            invariant(
                groups[island].open_ends == counted[island].open_ends
                and groups[island].open_lanes == counted[island].open_lanes,
                "groups: a root has its open lanes",
            )
            invariant(
                groups[island].open_ends >= 2 or groups[island].size == graph.island_count,
                "groups: a last way out has been taken",
            )
    free(counted)

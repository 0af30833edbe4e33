# Reasons for which a Hashi has no solution that can be seen without a search.

from libc.stdint cimport int32_t
from libc.stdio cimport snprintf
from libc.string cimport strlen

from ..._search.solver cimport CAUSE_SIZE
from ..._core.union_find cimport find, unite
from .lanes cimport Island, Sea, across, lane_of


cdef inline int _room_around(const Sea* sea, int island) noexcept nogil:
    cdef int side, lane, room = 0
    for side in range(4):
        lane = lane_of(sea, island, side)
        if sea.lanes[lane].far_end:
            room += min(sea.max_bridges, sea.islands[across(sea, lane, island)].most)
    return room


cdef inline int _first_out_of_reach(const Sea* sea, int32_t* parent) noexcept nogil:
    """An island to which no lanes lead from the first one, or 0."""
    cdef int island, lane
    for island in range(sea.island_count + 1):
        parent[island] = island
    for lane in range(2, 2 * sea.island_count + 2):
        if sea.lanes[lane].far_end:
            unite(parent, lane >> 1, sea.lanes[lane].far_end)
    for island in range(2, sea.island_count + 1):
        if find(parent, island) != 1:
            return island
    return 0


cdef inline void add_higher_limit(char* text, int limit, int enough) noexcept nogil:
    """Ends a cause, which may be empty, with the limit under which there is a solution."""
    cdef int length = strlen(text)
    snprintf(
        text + length, CAUSE_SIZE - length,
        "%sno solution with at most %d bridge%s in a lane, but one with %d"
        " (max_bridges %d, or --max-bridges %d)",
        <const char*>"; " if length else <const char*>"",
        limit, <const char*>"" if limit == 1 else <const char*>"s", enough, enough, enough,
    )


cdef inline bint write_plain_cause(const Sea* sea, int32_t* scratch, char* text) noexcept nogil:
    cdef const Island* at
    cdef int island, length = 0
    if sea.clue_sum & 1 and not sea.has_unknown:
        length = snprintf(
            text, CAUSE_SIZE,
            "the numbers have an odd sum, %d, but every bridge has two ends", sea.clue_sum,
        )
    for island in range(1, sea.island_count + 1):
        at = sea.islands + island
        if _room_around(sea, island) < at.least:
            snprintf(
                text + length, CAUSE_SIZE - length,
                "%sthe island at (%d, %d) cannot be filled: it needs %d and its neighbours have"
                " room for %d",
                <const char*>"; " if length else <const char*>"",
                at.row, at.column, at.least, _room_around(sea, island),
            )
            return True
    island = 0 if length else _first_out_of_reach(sea, scratch)
    if island:
        at = sea.islands + island
        length = snprintf(
            text, CAUSE_SIZE, "no lanes lead from the island at (%d, %d) to the one at (%d, %d)",
            sea.islands[1].row, sea.islands[1].column, at.row, at.column,
        )
    return length

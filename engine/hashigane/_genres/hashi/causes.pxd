# Reasons for which a Hashi has no solution that can be seen without a search.

from libc.stdint cimport int32_t
from libc.stdio cimport snprintf
from libc.string cimport strlen

from ..._search.solver cimport CAUSE_SIZE
from ..._core.union_find cimport find, unite
from .lanes cimport Island, LaneGraph, across, lane_of


cdef inline int _room_around(const LaneGraph* graph, int island) noexcept nogil:
    cdef int side, lane, room = 0
    for side in range(4):
        lane = lane_of(graph, island, side)
        if graph.lanes[lane].far_end:
            room += min(graph.max_bridges, graph.islands[across(graph, lane, island)].most)
    return room


cdef inline int _first_out_of_reach(const LaneGraph* graph, int32_t* parent) noexcept nogil:
    """An island to which no lanes lead from the first one, or 0."""
    cdef int island, lane
    for island in range(graph.island_count + 1):
        parent[island] = island
    for lane in range(2, 2 * graph.island_count + 2):
        if graph.lanes[lane].far_end:
            unite(parent, lane >> 1, graph.lanes[lane].far_end)
    for island in range(2, graph.island_count + 1):
        if find(parent, island) != 1:
            return island
    return 0


cdef inline void add_higher_limit(char* text, int limit, int enough) noexcept nogil:
    """Ends a cause, which may be empty, with the limit under which there is a solution."""
    cdef int length = strlen(text)
    if length:
        length += snprintf(
            text + length, CAUSE_SIZE - length, "; %d bridges in a lane allow a solution", enough
        )
    else:
        length = snprintf(
            text, CAUSE_SIZE, "no solution with at most %d bridge%s in a lane, but one with %d",
            limit, <const char*>"" if limit == 1 else <const char*>"s", enough,
        )
    snprintf(
        text + length, CAUSE_SIZE - length,
        " (max_bridges %d, or --max-bridges %d if the puzzle states no limit)", enough, enough,
    )


cdef inline bint write_plain_cause(
    const LaneGraph* graph, int32_t* scratch, char* text
) noexcept nogil:
    cdef const Island* at
    cdef int island, length = 0
    if graph.clue_sum & 1 and not graph.has_unknown:
        length = snprintf(
            text, CAUSE_SIZE,
            "the numbers have an odd sum, %d, but every bridge has two ends", graph.clue_sum,
        )
    for island in range(1, graph.island_count + 1):
        at = graph.islands + island
        if _room_around(graph, island) < at.least:
            snprintf(
                text + length, CAUSE_SIZE - length,
                "%sthe island at (%d, %d) cannot be filled: it needs %d and its neighbours have"
                " room for %d",
                <const char*>"; " if length else <const char*>"",
                at.row, at.column, at.least, _room_around(graph, island),
            )
            return True
    island = 0 if length else _first_out_of_reach(graph, scratch)
    if island:
        at = graph.islands + island
        length = snprintf(
            text, CAUSE_SIZE, "no lanes lead from the island at (%d, %d) to the one at (%d, %d)",
            graph.islands[1].row, graph.islands[1].column, at.row, at.column,
        )
    return length

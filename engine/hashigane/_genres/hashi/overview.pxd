# Looks at the whole board during a search, for conflicts that no island can see by itself.
#
# Parity is cheap and pays early. Cut-off parts and the flow pay only in a long search. While looks
# find nothing, they come less and less often.

from libc.stdint cimport int64_t, uint8_t
from libc.string cimport memset

from ..._core.buffer cimport Buffer
from ..._search.trail cimport Literal, Trail
from .lanes cimport LaneGraph
from .parts cimport refute_a_part
from .reasons cimport NO_CONFLICT
from .supply cimport refute_by_flow


cdef enum:
    FIRST_LOOK = 10  # after so many conflicts
    # The longest pause is so many conflicts, and one more for so many islands.
    LONGEST_PAUSE = 8
    ISLANDS_PER_CONFLICT = 64
    # Visits to islands. A pause is never worth less than the look before it.
    VISITS_WORTH_A_CONFLICT = 256


cdef struct Overview:
    int64_t due  # the number of conflicts at which the next look comes
    int pause
    int reason_size  # how many literals the last look wrote
    bint is_thorough
    uint8_t* flow  # four counts for each island, kept from one look to the next


cdef inline void plan_looks(Overview* overview, int64_t conflicts) noexcept nogil:
    overview.due, overview.pause, overview.is_thorough = conflicts + FIRST_LOOK, 0, False


cdef inline void become_thorough(Overview* overview, const LaneGraph* graph) noexcept nogil:
    if not overview.is_thorough:
        memset(overview.flow, 0, 4 * (graph.island_count + 1))
    overview.is_thorough = True


cdef inline bint has_bridges_enough(const LaneGraph* graph) noexcept nogil:
    """To join so many islands."""
    cdef int island, ends = 0
    for island in range(1, graph.island_count + 1):
        ends += graph.islands[island].most
    return ends >= 2 * (graph.island_count - 1)


cdef inline bint finds_conflict(
    Overview* overview, const LaneGraph* graph, const Trail* trail, int64_t conflicts,
    Buffer* scratch, Literal* reason,
) noexcept nogil:
    """Writes its reason: literals that are false, though one of them holds in every solution."""
    cdef int size = refute_a_part(graph, trail, overview.is_thorough, scratch, reason)
    cdef int64_t visits = graph.island_count
    if size == NO_CONFLICT and overview.is_thorough:
        size = refute_by_flow(graph, trail, overview.flow, conflicts, &visits, scratch, reason)
    cdef int longest = LONGEST_PAUSE + graph.island_count // ISLANDS_PER_CONFLICT
    overview.pause = min(2 * overview.pause + 1, longest) if size == NO_CONFLICT else 1
    overview.due = conflicts + max(overview.pause, visits // VISITS_WORTH_A_CONFLICT)
    overview.reason_size = size
    return size != NO_CONFLICT

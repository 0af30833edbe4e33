# Parts of the board that the search's choices have left with an odd need, or cut off.
#
# The rules notice either only when all of the part is settled, and so refute its fillings one by
# one. The lanes around the part refute them all.

from libc.stdint cimport int32_t, uint8_t
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.buffer cimport Buffer
from ..._search.trail cimport Literal, Trail, literal
from .groups cimport MAY_BE_BRIDGED, MAY_BE_ODD_OR_EVEN, divide
from .lanes cimport BRIDGED, LaneGraph
from .parity cimport EVEN, ODD, is_exact
from .reasons cimport NO_CONFLICT


cdef enum:
    HAS_UNKNOWN = 2


cdef struct Part:
    int32_t size
    int32_t need  # 1 if it is odd, and the bit HAS_UNKNOWN


cdef inline int refute_a_part(
    const LaneGraph* graph, const Trail* trail, bint or_cut_off, Buffer* scratch, Literal* out
) noexcept nogil:
    """Writes the reason why a part is odd, or cut off. Returns its length, or NO_CONFLICT."""
    cdef int32_t* roots = NULL
    cdef int32_t* spare = NULL
    cdef Part* parts = NULL
    cdef const uint8_t* domains = trail.domains
    cdef int count = graph.island_count, root
    cdef Arena arena = arena_in(scratch)
    while carving(&arena):
        roots = <int32_t*>carve(&arena, count + 1, sizeof(int32_t))
        spare = <int32_t*>carve(&arena, count + 1, sizeof(int32_t))
        parts = <Part*>carve(&arena, count + 1, sizeof(Part))
    if not arena.fits:
        return NO_CONFLICT
    divide(graph, domains, MAY_BE_ODD_OR_EVEN, roots, spare)
    root = _smallest(graph, domains, roots, parts, True)
    if root:
        return _lanes_around(graph, trail, roots, root, True, out)
    if not or_cut_off or divide(graph, domains, MAY_BE_BRIDGED, roots, spare) == 1:
        return NO_CONFLICT
    root = _smallest(graph, domains, roots, parts, False)
    return _lanes_around(graph, trail, roots, root, False, out)


cdef inline int _smallest(
    const LaneGraph* graph, const uint8_t* domains, const int32_t* roots, Part* parts, bint odd_only
) noexcept nogil:
    """The root of the smallest part, or 0."""
    cdef int island, lane, is_odd, best = 0
    memset(parts, 0, (graph.island_count + 1) * sizeof(Part))
    for island in range(1, graph.island_count + 1):
        parts[roots[island]].size += 1
        parts[roots[island]].need ^= graph.islands[island].most & 1
        parts[roots[island]].need |= 0 if is_exact(graph, island) else HAS_UNKNOWN
        for lane in range(2 * island, 2 * island + 2):
            is_odd = not domains[lane] & EVEN
            parts[roots[island]].need ^= is_odd
            parts[roots[graph.lanes[lane].far_end]].need ^= is_odd
    parts[0].size = graph.island_count + 1
    for island in range(1, graph.island_count + 1):
        if (parts[island].size != 0) & ((parts[island].need == 1) | (not odd_only)):
            best = island if parts[island].size < parts[best].size else best
    return best


cdef inline int _lanes_around(
    const LaneGraph* graph, const Trail* trail, const int32_t* roots, int root, bint by_parity,
    Literal* out,
) noexcept nogil:
    cdef int lane, size = 0
    for lane in range(2, 2 * graph.island_count + 2):
        if ((roots[lane >> 1] == root) != (roots[graph.lanes[lane].far_end] == root)) & (
            trail.latest[lane] != 0
        ):
            out[size] = literal(
                lane, (ODD if trail.domains[lane] & EVEN else EVEN) if by_parity else BRIDGED
            )
            size += 1
    return size

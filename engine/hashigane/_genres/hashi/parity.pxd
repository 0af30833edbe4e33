# Parity: a bridge has two ends, so the islands of any part of the board need an even number.
#
# Clause learning cannot see that either. Lanes whose count may still be odd or even divide the
# board into parts. A part that needs an odd number has no solution, and a lane that alone holds a
# part together (a cut edge, found by depth-first search) has its parity fixed by either side.

from libc.stdint cimport int32_t, uint8_t
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.buffer cimport Buffer
from ..._core.invariants cimport invariant
from ..._search.trail cimport FACT, Trail, narrow
from .lanes cimport LaneGraph, across, lane_of


cdef enum:
    EVEN = 0b10101
    ODD = 0b01010


cdef struct Visit:
    int32_t depth  # from 1; 0 before the visit
    int32_t least_depth  # that one lane leads back to from it or below; 0 if there is a ? there
    int32_t entry  # the lane that led here
    uint8_t next_side
    uint8_t is_odd  # what it and the islands below it need


cdef inline bint keep_parity(const LaneGraph* graph, Trail* trail, Buffer* scratch) noexcept nogil:
    """Narrows lanes, with nothing decided. False only with proof that there is no solution."""
    cdef Visit* visits = NULL
    cdef int count = graph.island_count, island
    cdef Arena arena = arena_in(scratch)
    invariant(trail.level == 0, "parity: what it finds are facts")
    while carving(&arena):
        visits = <Visit*>carve(&arena, count + 1, sizeof(Visit))
    if not arena.fits:
        return True
    memset(visits, 0, (count + 1) * sizeof(Visit))
    # A ? takes any parity. Starting there, each cut edge has a side without one, if any has.
    for island in range(1, count + 1):
        if not visits[island].depth and not is_exact(graph, island):
            _walk_part(graph, trail, visits, island)
    for island in range(1, count + 1):
        if not visits[island].depth and _walk_part(graph, trail, visits, island):
            return False
    return True


cdef inline bint is_exact(const LaneGraph* graph, int island) noexcept nogil:
    return graph.islands[island].least == graph.islands[island].most


cdef inline Visit _arrive(const LaneGraph* graph, int island, int lane, int depth) noexcept nogil:
    return Visit(depth, depth * is_exact(graph, island), lane, 0, graph.islands[island].most & 1)


cdef inline bint _walk_part(
    const LaneGraph* graph, Trail* trail, Visit* visits, int first
) noexcept nogil:
    """Fixes the parity of a part's cut edges. Returns whether the part needs an odd number."""
    cdef int island = first, lane, other, values
    cdef Visit* here
    visits[first] = _arrive(graph, first, -1, 1)
    while True:
        here = visits + island
        if here.next_side < 4:
            lane = lane_of(graph, island, here.next_side)
            here.next_side += 1
            values = trail.domains[lane]
            if not (values & EVEN and values & ODD):
                here.is_odd ^= not values & EVEN
            elif lane != here.entry:
                other = across(graph, lane, island)
                if visits[other].depth:
                    here.least_depth = min(here.least_depth, visits[other].depth)
                else:
                    visits[other] = _arrive(graph, other, lane, here.depth + 1)
                    island = other
        elif island == first:
            return here.is_odd
        else:
            # Both ends have looked at this lane by now, so neither sees it change.
            if here.least_depth == here.depth:
                narrow(trail, here.entry, ODD if here.is_odd else EVEN, FACT)
            island = across(graph, here.entry, island)
            visits[island].is_odd ^= here.is_odd
            visits[island].least_depth = min(visits[island].least_depth, here.least_depth)

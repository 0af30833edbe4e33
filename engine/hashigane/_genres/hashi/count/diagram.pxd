from libc.stdint cimport int32_t

from ...._core.buffer cimport Buffer
from ...._core.tally cimport Tally


cdef enum:
    DEAD = -1


cdef struct Level:
    size_t start  # in `arcs`
    int nodes
    int arity


cdef class Diagram:
    # For each node of each level, and each choice of its lane: a node of the next level, or DEAD.
    cdef Buffer arcs
    cdef Buffer levels
    cdef readonly int depth
    cdef size_t arc_count
    cdef Tally before
    cdef Tally after


cdef inline Level* level_at(Diagram diagram, int depth) noexcept nogil:
    return <Level*>diagram.levels.data + depth


cdef inline int32_t* arcs_of(Diagram diagram, int depth) noexcept nogil:
    return <int32_t*>diagram.arcs.data + level_at(diagram, depth).start

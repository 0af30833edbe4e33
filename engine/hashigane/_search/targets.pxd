# Target phases: until a solution is found, decisions follow the longest trail without a conflict.

from libc.stdint cimport int32_t, uint8_t

from .._core.bits cimport several
from .trail cimport Trail, variable_of


cdef struct Targets:
    uint8_t* values  # for each variable, or 0
    int32_t longest
    int32_t noted  # the events before this one have been noted, and not undone since
    bint are_followed


cdef inline void note_trail(Targets* targets, const Trail* trail, int32_t length) noexcept nogil:
    """For a trail whose first so many events led to no conflict."""
    cdef int32_t event
    cdef int variable, values
    if not targets.are_followed or length <= targets.longest:
        return
    for event in range(targets.noted, length):
        variable = variable_of(trail.events[event].removed)
        values = trail.domains[variable]
        targets.values[variable] = targets.values[variable] if several(values) else values
    targets.longest = targets.noted = length


cdef inline int target_of(const Targets* targets, const Trail* trail, int variable) noexcept nogil:
    """The value to try first, or 0."""
    return targets.values[variable] & trail.domains[variable] if targets.are_followed else 0

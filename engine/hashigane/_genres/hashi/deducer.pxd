cimport cython
from libc.stdint cimport int32_t, uint8_t

from ..._core.buffer cimport Buffer
from ..._deduction.deducer cimport Deducer
from .joined cimport Island, Member


cdef struct Lane:
    int first  # the upper or left island
    int second
    # Where the lanes that cross it are listed.
    int crossings_start
    int crossings_end


# A lane is a variable, with bit n for n bridges. Lanes and then islands are the sites.
@cython.final
cdef class HashiDeducer(Deducer):
    cdef Buffer tables
    cdef Island* islands
    cdef Member* members  # in the state, after the lanes
    cdef int island_count
    cdef Lane* lanes
    cdef int32_t* crossings
    # For each site: while it has one of these values, no routine rule applies there.
    cdef uint8_t* idle_with

    cdef void list_crossings(self, int32_t* row_lane_at) noexcept nogil
    cdef int stride(self, int lane) noexcept nogil
    cdef void narrow_lanes(self, const Island* island, int room, int spare) noexcept nogil
    cdef void close_crossings(self, int lane) noexcept nogil
    cdef void avoid_cutting_off(self, int lane) noexcept nogil
    cdef void take_only_way_out(self, int lane) noexcept nogil
    cdef bint is_shut_in_without(self, int unused, int index) noexcept nogil
    cdef void renumber_ends(self, int lane, int added) noexcept nogil

cimport cython
from libc.stdint cimport int32_t

from ..._core.buffer cimport Buffer
from ..._deduction.deducer cimport Deducer


cdef struct Island:
    int cell
    int least  # its number; they differ for a ?
    int most
    int degree
    int lanes[4]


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
    cdef int island_count
    cdef Lane* lanes
    cdef int32_t* crossings

    cdef void list_crossings(self, int32_t* row_lane_at) noexcept nogil
    cdef int stride(self, int lane) noexcept nogil
    cdef void count_bridges(self, int island, int rules) noexcept nogil
    cdef void close_crossings(self, int lane) noexcept nogil
    cdef void avoid_cutting_off(self, int lane) noexcept nogil
    cdef void take_only_way_out(self, int lane) noexcept nogil
    cdef bint is_shut_in_without(self, int unused, int index) noexcept nogil
    cdef int merge(self, int kept, int other) noexcept nogil
    cdef void drop_exit(self, int group, int lane) noexcept nogil
    cdef void wake_group(self, int group) noexcept nogil
    cdef void renumber_ends(self, int lane, int added) noexcept nogil
    cdef int word(self, int island, int field) noexcept nogil
    cdef int get(self, int island, int field) noexcept nogil
    cdef void put(self, int island, int field, int value) noexcept nogil

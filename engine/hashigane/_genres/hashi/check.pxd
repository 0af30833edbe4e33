from libc.stdint cimport int32_t, uint8_t

from ..._core.board cimport Clues
from ..._core.checker cimport Checker


cdef struct Island:
    int32_t cell
    int32_t bridges
    int32_t below  # the next island in its column, or -1
    uint8_t row
    uint8_t column


cdef class HashiChecker(Checker):
    cdef Island* islands
    cdef int32_t* parent
    cdef int32_t* tally
    cdef int island_count

    cdef int _connect(self, const Clues* clues, const uint8_t* marks) noexcept nogil
    cdef void _report_crossing(self, int left, int upper) noexcept nogil
    cdef void _report_groups(self) noexcept nogil

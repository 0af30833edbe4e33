from libc.stdint cimport int64_t, uint8_t

from .._core.buffer cimport Buffer
from .deducer cimport Deducer


cdef class Rater:
    cdef Deducer deducer
    cdef Buffer memory
    # For each variable, the values that the shortest what-ifs of this round refute.
    cdef uint8_t* refuted

    # The rating of the deducer's puzzle, or -1 without memory.
    cdef int64_t rate(self) noexcept nogil
    cdef int propose_easiest(self) noexcept nogil
    cdef int propose_shortest_what_ifs(self, int max_rounds) noexcept nogil

from libc.stdint cimport int64_t, uint64_t

from ..._core.symmetry cimport Fingerprint


cdef enum:
    SHARDS = 256


cdef struct Sighting:
    uint64_t low
    uint64_t tag_and_index  # 0 for a free place


cdef struct Shard:
    Sighting* places
    uint64_t capacity
    uint64_t count


cdef class Seen:
    cdef Shard shards[SHARDS]
    cdef list sources
    cdef object run_indexes
    cdef object run_lines

    # None for a new puzzle; else the index, source and line of the first that was equal to it.
    cdef object meet(self, Fingerprint fingerprint, int64_t index, str source, int64_t line)
    cdef int note_place(self, int64_t index, str source, int64_t line) except -1

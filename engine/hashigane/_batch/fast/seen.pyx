"""Remembers every distinct puzzle of a run, in 16 bytes of a hash table each.

96 bits of a fingerprint are kept: 8 choose the shard, and 88 are stored beside the index. Among a
thousand million different puzzles, the chance of any false match is below one in 10^11. Shards
grow one at a time, so that memory never holds two copies of the whole table.
"""

from array import array
from bisect import bisect_right

from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free

from ..._core.symmetry cimport Fingerprint


cdef enum:
    INDEX_BITS = 40
    FIRST_CAPACITY = 16

cdef uint64_t INDEX_MASK = (<uint64_t>1 << INDEX_BITS) - 1


cdef class Seen:
    def __cinit__(self):
        # Puzzles on consecutive lines of one source form a run, of which only the start is kept.
        self.sources = []
        self.run_indexes = array("q")
        self.run_lines = array("q")

    def __dealloc__(self):
        cdef int shard
        for shard in range(SHARDS):
            free(self.shards[shard].places)

    cdef object meet(self, Fingerprint fingerprint, int64_t index, str source, int64_t line):
        cdef Shard* shard = &self.shards[fingerprint.high % SHARDS]
        if 5 * shard.count >= 4 * shard.capacity:
            grow(shard)
        cdef Sighting new = Sighting(fingerprint.low, fingerprint.high & ~INDEX_MASK | index + 1)
        cdef Sighting* place = find(shard, new)
        if not place.tag_and_index:
            place[0] = new
            shard.count += 1
            self.note_place(index, source, line)
            return None
        index = (place.tag_and_index & INDEX_MASK) - 1
        run = bisect_right(self.run_indexes, index) - 1
        line = self.run_lines[run] + index - self.run_indexes[run]
        return {"index": index, "source": self.sources[run], "line": line}

    cdef int note_place(self, int64_t index, str source, int64_t line) except -1:
        cdef Py_ssize_t last = len(self.sources) - 1
        if last >= 0 and source == self.sources[last]:
            if line - index == self.run_lines[last] - self.run_indexes[last]:
                return 0
            source = self.sources[last]  # one string for all the runs of a source
        self.sources.append(source)
        self.run_indexes.append(index)
        self.run_lines.append(line)
        return 0


cdef Sighting* find(const Shard* shard, Sighting wanted) noexcept:
    """The place that holds this fingerprint, or the free one where it belongs."""
    cdef uint64_t at = <uint32_t>wanted.low * shard.capacity >> 32
    cdef Sighting* place = &shard.places[at]
    while place.tag_and_index and not is_same(place[0], wanted):
        at = at + 1 if at + 1 < shard.capacity else 0
        place = &shard.places[at]
    return place


cdef inline bint is_same(Sighting one, Sighting other) noexcept:
    return one.low == other.low and (one.tag_and_index ^ other.tag_and_index) <= INDEX_MASK


cdef int grow(Shard* shard) except -1:
    cdef Shard grown = Shard(NULL, FIRST_CAPACITY + shard.capacity * 3 // 2, shard.count)
    cdef uint64_t at
    grown.places = <Sighting*>calloc(grown.capacity, sizeof(Sighting))
    if grown.places == NULL:
        raise MemoryError
    for at in range(shard.capacity):
        if shard.places[at].tag_and_index:
            find(&grown, shard.places[at])[0] = shard.places[at]
    free(shard.places)
    shard[0] = grown
    return 0

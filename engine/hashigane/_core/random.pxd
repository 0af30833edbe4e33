from libc.stdint cimport int32_t, uint64_t


# SplitMix64: integers only, so a seed gives the same numbers on every machine.
cdef struct Random:
    uint64_t state


cdef inline int below(Random* random, int limit) noexcept nogil:
    """A number from 0 to `limit` - 1. Draw once in an expression: C fixes no order within one."""
    random.state += 0x9E3779B97F4A7C15ULL
    cdef uint64_t mixed = random.state
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL
    return <int>(((mixed ^ mixed >> 31) >> 32) * <uint64_t>limit >> 32)


cdef inline bint chance(Random* random, int percent) noexcept nogil:
    return below(random, 100) < percent


cdef inline bint wins(Random* random, int weight, int* total) noexcept nogil:
    """Of candidates offered one by one, the last that wins is a draw in proportion to weight."""
    total[0] += weight
    return below(random, total[0]) < weight


cdef inline int take(Random* random, int32_t* items, int* count) noexcept nogil:
    """Removes a random item from a list, and returns it."""
    cdef int index = below(random, count[0]), item = items[index]
    count[0] -= 1
    items[index] = items[count[0]]
    return item

# Several arrays in one buffer, each with its size stated once:
#
#     cdef Arena arena = arena_in(&self.memory)
#     while carving(&arena):
#         self.cells = <int32_t*>carve(&arena, size, sizeof(int32_t))
#         self.flags = <uint8_t*>carve(&arena, size, 1)
#     return arena.fits
#
# The body runs a second time if the buffer had to grow, so it does nothing but carve. The arrays
# are not cleared. In the checked build a gap follows each, and AddressSanitizer reports any touch
# of it as "use-after-poison".

from .buffer cimport Buffer, reserve
from .invariants cimport CHECKED


cdef extern from *:
    """
    #ifdef HASHIGANE_CHECKED
    #include <sanitizer/asan_interface.h>
    #define hg_guard(start, size, gap) \\
        (ASAN_POISON_MEMORY_REGION(start + size, gap), ASAN_UNPOISON_MEMORY_REGION(start, size))
    #else
    #define hg_guard(start, size, gap) ((void)0)
    #endif
    """
    void _guard "hg_guard"(char* start, size_t size, size_t gap) noexcept nogil


cdef struct Arena:
    Buffer* buffer
    # Copies of the buffer's fields, which the compiler can keep in registers.
    char* data
    size_t capacity
    size_t used
    bint fits  # after the loop, false only if memory ran out


cdef inline Arena arena_in(Buffer* buffer) noexcept nogil:
    return Arena(buffer, NULL, 0, 0, False)


cdef inline bint carving(Arena* arena) noexcept nogil:
    """Whether the arrays are still to be carved."""
    if arena.fits or not reserve(arena.buffer, arena.used):
        return False
    arena.data, arena.capacity, arena.used = arena.buffer.data, arena.buffer.capacity, 0
    return True


cdef inline void* carve(Arena* arena, size_t count, size_t item_size) noexcept nogil:
    """The next array, aligned to eight bytes."""
    cdef size_t start = <size_t>arena.data + arena.used, size = count * item_size
    cdef size_t gap = (-size & 7) + (64 if CHECKED else 0)
    arena.used += size + gap
    arena.fits = arena.used <= arena.capacity
    if arena.fits:
        _guard(<char*>start, size, gap)
    return <void*>start

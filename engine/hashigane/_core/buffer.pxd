from libc.stdlib cimport realloc


# Memory that grows and is kept from one puzzle to the next. Its owner frees `data`.
cdef struct Buffer:
    char* data
    size_t capacity


cdef inline bint reserve(Buffer* buffer, size_t size) noexcept nogil:
    """Makes room for `size` bytes and keeps the content. False when memory runs out."""
    if size <= buffer.capacity:
        return True
    size = max(size, buffer.capacity + buffer.capacity // 2)
    cdef char* grown = <char*>realloc(buffer.data, size)
    if grown == NULL:
        return False
    buffer.data = grown
    buffer.capacity = size
    return True

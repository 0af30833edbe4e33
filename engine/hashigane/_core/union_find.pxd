# Union-find with path halving.

from libc.stdint cimport int32_t


cdef inline int32_t find(int32_t* parent, int32_t node) noexcept nogil:
    while parent[node] != node:
        parent[node] = parent[parent[node]]
        node = parent[node]
    return node


cdef inline bint unite(int32_t* parent, int32_t first, int32_t second) noexcept nogil:
    """Whether the two were apart. The lowest node of a group is its root."""
    first = find(parent, first)
    second = find(parent, second)
    parent[max(first, second)] = min(first, second)
    return first != second

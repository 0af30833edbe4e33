# An orbit is a cell together with its images under a symmetry.

from libc.stdint cimport int32_t

from .._core.board cimport Clues


# In the order of `SYMMETRIES`, after none.
cdef enum:
    ROTATIONAL = 1  # a half turn
    MIRROR = 2  # left to right
    BOTH = 3
    MAX_ORBIT = 4


cdef inline int list_orbit(const Clues* clues, int symmetry, int cell, int* out) noexcept nogil:
    """Writes a cell and then its other images, and returns how many there are."""
    out[0] = cell
    if not symmetry:
        return 1
    cdef int index, count = 1, mirrored = cell + clues.width - 1 - 2 * (cell % clues.width)
    if symmetry & MIRROR and mirrored != cell:
        out[1] = mirrored
        count = 2
    cdef int turned = clues.size - 1 - cell
    if not symmetry & ROTATIONAL or turned == cell or turned == out[count - 1]:
        return count
    for index in range(count):
        out[count + index] = clues.size - 1 - out[index]
    return 2 * count


cdef inline void fill_orbit(
    const Clues* clues, int symmetry, int cell, int32_t* cells, int clue
) noexcept nogil:
    cdef int orbit[MAX_ORBIT]
    cdef int index
    for index in range(list_orbit(clues, symmetry, cell, orbit)):
        cells[orbit[index]] = clue


cdef inline bint leads_orbit(const Clues* clues, int symmetry, int cell) noexcept nogil:
    """Whether a cell comes before its images."""
    cdef int orbit[MAX_ORBIT]
    cdef int index
    for index in range(list_orbit(clues, symmetry, cell, orbit)):
        if orbit[index] < cell:
            return False
    return True

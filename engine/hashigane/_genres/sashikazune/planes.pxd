from libc.stdint cimport uint8_t

from ..._core.board cimport Clues
from ..._core.buffer cimport Buffer


cdef enum:
    LARGEST_FOLLOWED = 16  # larger numbers are rare, and left to the search


cdef enum Narrowed:
    SETTLED  # neighbours have nothing more to tell each other
    IMPOSSIBLE
    NO_ROOM


# Cells are laid out with an empty row above and below, and an empty cell after each row.
cdef inline int stride_of(const Clues* clues) noexcept nogil:
    return clues.width + 1


cdef inline int place_of(const Clues* clues, int row, int column) noexcept nogil:
    return (row + 1) * (clues.width + 1) + column


cdef inline int place_count(const Clues* clues) noexcept nogil:
    """Rounded up to whole words."""
    return ((clues.height + 2) * (clues.width + 1) + 63) & ~63


# Writes the roles that the frame, the numbers and the neighbours leave to each place; 0 off the
# board. A number up to LARGEST_FOLLOWED that has one role left has been followed to its bend.
# `held`, unless NULL, is pointed at a count for each place: its own clue and the numbers so
# followed to it.
cdef Narrowed narrow_roles(
    const Clues* clues, Buffer* scratch, uint8_t* roles, const uint8_t** held
) noexcept nogil

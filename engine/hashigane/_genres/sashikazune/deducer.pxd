cimport cython
from libc.stdint cimport int32_t

from ..._core.buffer cimport Buffer
from ..._deduction.deducer cimport Deducer


# A cell is a variable and a site. Its first four bits say that it may be part of an arm that runs
# left, right, up or down to its bend; so `direction ^ 1` is the opposite direction.
cdef enum:
    BEND = 1 << 4
    ROLES = (1 << 5) - 1
    # Set until a rule has said which role the cell has, even when only one is left.
    UNTOLD = 1 << 5


# The cells are numbered on a grid with a frame of cells that have no role, so that every real
# cell has four neighbours.
@cython.final
cdef class SashikazuneDeducer(Deducer):
    cdef Buffer tables
    cdef int stride
    cdef int steps[4]
    cdef int32_t* numbers
    # For each cell and direction: the nearest number behind it that could count this far.
    cdef int32_t* counters
    # While an arm is only tried out no rule will run, so no site needs waking.
    cdef bint trying_an_arm

    cdef int framed(self, int cell) noexcept nogil
    cdef bint is_joinable(self, int cell, int direction) noexcept nogil
    cdef bint can_feed(self, int bend, int direction) noexcept nogil
    cdef bint can_bend(self, int cell) noexcept nogil
    cdef bint fits(self, int cell, int direction) noexcept nogil
    cdef void count_to_bend(self, int cell, bint even_if_several) noexcept nogil
    cdef void continue_arm(self, int cell) noexcept nogil
    cdef void find_arms(self, int bend) noexcept nogil
    cdef void limit_numbers(self, int bend) noexcept nogil
    cdef void leave_dead_end(self, int cell) noexcept nogil
    cdef void avoid_stranding(self, int cell, bint every_direction) noexcept nogil
    cdef int stranded_since(self, int checkpoint) noexcept nogil
    cdef bint is_stranded(self, int cell) noexcept nogil
    cdef void bar(self, int cell, int direction) noexcept nogil

from libc.stdint cimport int32_t, uint8_t

from ..._core.board cimport Clues
from ..._core.budget cimport Budget
from ..._core.buffer cimport Buffer
from ..._search.solver cimport Solver
from .groups cimport Change, Group
from .lanes cimport LaneGraph, Progress
from .overview cimport Overview
from .unknowns cimport Unknowns


cdef class HashiSolver(Solver):
    cdef Buffer places  # an integer for each cell, and eight to spare
    cdef Buffer storage
    cdef Buffer scratch  # of the what-ifs, and then of the looks at the whole
    cdef LaneGraph graph
    cdef Unknowns unknowns
    cdef Overview overview
    cdef Group* groups
    cdef Change* changes
    cdef int change_count
    cdef int32_t* queue
    cdef int unsettled  # until the search begins, `queue` lists so many islands with a choice
    cdef uint8_t* visited
    cdef bint is_advising

    # Makes room for so many islands and their lanes. False when memory runs out.
    cdef bint make_room(self, int count) noexcept nogil
    # Applies sums and crossings. Where that settles all, it writes `marks` unless they are NULL,
    # and then need not leave `graph`, the domains and `queue` filled.
    cdef Progress narrow_root(self, uint8_t* marks) noexcept nogil
    cdef Progress narrow_by_what_ifs(self) noexcept nogil

    cdef bint _survey(self, const Clues* clues) noexcept nogil
    cdef Progress _narrow(self, uint8_t* marks) noexcept nogil
    cdef bint _hand_over(self) noexcept nogil
    cdef bint _settle(self, int32_t event, int lane, bint bridged) noexcept nogil
    cdef bint _keep_way_out(self, int root) noexcept nogil
    cdef bint _sees_conflict(self) noexcept nogil
    cdef bint _is_soon_solved(self, const Clues* clues, Budget budget) noexcept nogil

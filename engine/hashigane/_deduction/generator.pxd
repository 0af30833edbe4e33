from libc.stdint cimport int32_t, int64_t, uint8_t

from .._core.arena cimport Arena
from .._core.board cimport Clues
from .._core.buffer cimport Buffer
from .._search.solver cimport Decision, Solver
from .deducer cimport Deducer
from .._core.random cimport Random


cdef class Generator:
    cdef Deducer deducer
    # Far quicker than what-ifs at turning down a candidate with two solutions.
    cdef Solver solver
    cdef uint8_t* first
    cdef uint8_t* other
    cdef Random random
    cdef Clues clues
    cdef Buffer memory
    cdef int32_t* cells
    cdef Decision failure  # OUT_OF_MEMORY or REJECTED, which end the run; otherwise UNIQUE

    # The candidate's grade, and how many variables the grade below that leaves open.
    cdef int grade
    cdef int resisting

    # A genre supplies these. It keeps a solution, and clues that are true of it.

    # Carves its working arrays for a board of so many cells.
    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil
    # Makes a solution and its first clues, and calls `load`. False when that came to nothing.
    cdef bint make_candidate(self) noexcept nogil
    # Makes the puzzle easier where the deducer is stuck, with so many variables open.
    cdef bint tighten(self, int open_count) noexcept nogil
    cdef void begin_loosening(self) noexcept nogil
    # Makes a small change that may make the puzzle harder. False when it is time to stop.
    cdef bint loosen(self, int goal) noexcept nogil
    cdef void take_back(self) noexcept nogil
    cdef bint is_pleasing(self) noexcept nogil

    # The rest is shared.

    cdef bint load(self) noexcept nogil
    cdef bint attempt(self, int goal) noexcept nogil
    cdef bint make_solvable(self, int grade) noexcept nogil
    cdef void thin(self) noexcept nogil
    cdef bint make_harder(self, int goal) noexcept nogil
    cdef bint is_unique(self) noexcept nogil
    cdef int64_t measure(self, int goal, int64_t floor) noexcept nogil

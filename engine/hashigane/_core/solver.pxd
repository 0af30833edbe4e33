from libc.stdint cimport int64_t, uint8_t

from .board cimport Clues
from .budget cimport Budget
from .checker cimport Checker
from .search cimport Outcome, Search


# The first four are in the order of `Verdict`.
cdef enum Decision:
    UNSOLVABLE
    UNIQUE
    MULTIPLE
    TIMEOUT
    OUT_OF_MEMORY
    REJECTED  # the checker refused a solution: a bug, never a verdict


cdef enum:
    CAUSE_SIZE = 200


cdef class Solver:
    cdef readonly Checker checker
    cdef Search search
    cdef readonly int64_t nodes
    cdef readonly int64_t conflicts

    # Looks for two solutions. `first` and `other` each take the marks of one.
    cdef Decision decide(
        self, const Clues* clues, Budget budget, uint8_t* first, uint8_t* other
    ) noexcept nogil
    # For an unsolvable puzzle, writes a plain cause in ASCII that needs no escaping in JSON,
    # CAUSE_SIZE bytes at most with its closing zero. False where none is known.
    cdef bint write_cause(self, const Clues* clues, Budget budget, char* text) noexcept nogil

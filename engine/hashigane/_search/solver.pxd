from libc.stdint cimport uint8_t

from .._core.board cimport Clues
from .._core.budget cimport Budget
from .._core.checker cimport Checker
from .search cimport Outcome, Search
from .trail cimport Literal


# The first four are in the order of `Verdict`.
cdef enum Decision:
    UNSOLVABLE
    UNIQUE
    MULTIPLE
    TIMEOUT
    OUT_OF_MEMORY
    REJECTED  # the checker refused a solution, or one came twice: a bug, never a verdict


cdef enum:
    CAUSE_SIZE = 200


cdef class Solver(Search):
    cdef readonly Checker checker
    cdef Clues clues
    cdef bint on_a_solution

    # Looks for two solutions. `first` and `other` each take the marks of one.
    cdef Decision decide(
        self, const Clues* clues, Budget budget, uint8_t* first, uint8_t* other
    ) noexcept nogil
    # The same, for a puzzle that has been loaded.
    cdef Decision find_two(self, Budget budget, uint8_t* first, uint8_t* other) noexcept nogil
    # The decision for so many solutions found, once the checker has seen them and they differ.
    cdef Decision confirm(
        self, int found, const uint8_t* first, const uint8_t* other
    ) noexcept nogil
    # Begins an enumeration. The cells must outlive it. False when memory runs out.
    cdef bint start(self, const Clues* clues) noexcept nogil
    # Moves to the next solution, which `write_marks` can then read.
    cdef Outcome advance(self, Budget budget) noexcept nogil

    # What a genre supplies, beside the rules that `Search` asks for.

    # Builds the model of `self.clues`, and sets `exhausted` if that already fails.
    cdef bint load(self) noexcept nogil
    cdef void write_marks(self, uint8_t* marks) noexcept nogil
    # The ways in which the edge at a slot can differ from a mark, as up to two pairs of literals.
    # Returns the number of pairs.
    cdef int ways_to_differ(self, int slot, int mark, Literal* pairs) noexcept nogil
    # For an unsolvable puzzle, writes a plain cause in ASCII that needs no escaping in JSON,
    # CAUSE_SIZE bytes at most with its closing zero. False where none is known.
    cdef bint write_cause(self, const Clues* clues, Budget budget, char* text) noexcept nogil


# Raises for the decisions that are no verdict.
cdef int raise_failure(Decision decision) except -1

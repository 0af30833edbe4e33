"""The search, as a solver of puzzles: it enumerates solutions and reaches verdicts."""

from libc.stdint cimport uint8_t
from libc.string cimport memcmp

from .._core.board cimport Clues
from .._core.budget cimport Budget
from .search cimport EXHAUSTED, FOUND, NO_MEMORY, STOPPED, Outcome, Search
from .trail cimport Literal


cdef class Solver(Search):
    cdef Decision decide(
        self, const Clues* clues, Budget budget, uint8_t* first, uint8_t* other
    ) noexcept nogil:
        return self.find_two(budget, first, other) if self.start(clues) else OUT_OF_MEMORY

    cdef Decision find_two(self, Budget budget, uint8_t* first, uint8_t* other) noexcept nogil:
        cdef Outcome outcome
        cdef int found = 0
        while found < 2:
            outcome = self.advance(budget)
            if outcome == EXHAUSTED:
                break
            if outcome != FOUND:
                return TIMEOUT if outcome == STOPPED else OUT_OF_MEMORY
            self.write_marks(other if found else first)
            found += 1
        return self.confirm(found, first, other)

    cdef Decision confirm(
        self, int found, const uint8_t* first, const uint8_t* other
    ) noexcept nogil:
        if found >= 1 and not self.checker.accepts(&self.clues, first):
            return REJECTED
        if found == 2 and not (
            memcmp(first, other, 2 * self.clues.size) and self.checker.accepts(&self.clues, other)
        ):
            return REJECTED
        return <Decision>found

    cdef bint start(self, const Clues* clues) noexcept nogil:
        self.clues = clues[0]
        self.nodes = self.conflicts = 0
        self.on_a_solution = False
        return self.checker.prepare(clues) and self.load()

    cdef Outcome advance(self, Budget budget) noexcept nogil:
        if self.on_a_solution and not self.exclude_solution():
            return NO_MEMORY
        cdef Outcome outcome = self.run(budget, NULL, 0)
        self.on_a_solution = outcome == FOUND
        return outcome

    cdef bint load(self) noexcept nogil:
        return False

    cdef void write_marks(self, uint8_t* marks) noexcept nogil:
        pass

    cdef int ways_to_differ(self, int slot, int mark, Literal* pairs) noexcept nogil:
        return 0

    cdef bint write_cause(self, const Clues* clues, Budget budget, char* text) noexcept nogil:
        return False


cdef int raise_failure(Decision decision) except -1:
    if decision == OUT_OF_MEMORY:
        raise MemoryError("the solver ran out of memory")
    if decision == REJECTED:
        raise AssertionError("the checker refused the solver's answer; please report this puzzle")
    return 0

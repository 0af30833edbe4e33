"""Solves a puzzle again and again with a few clues changed, without making a Puzzle of each."""

from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from .._core.arena cimport Arena, arena_in, carve, carving
from .._core.board cimport Board, Clues
from .._core.budget cimport Budget
from .._core.buffer cimport Buffer
from .._search.search cimport EXHAUSTED, FOUND, NO_MEMORY, Outcome
from .._search.solver cimport OUT_OF_MEMORY, Decision, Solver, raise_failure

from .._core.types import Verdict
from .._genres import GENRES

cdef tuple VERDICTS = tuple(Verdict)


cdef class Allowance(Budget):
    """Ends with its budget, or after so many looks at the clock.

    A search looks after each fixed amount of work, so where it is given up does not depend on the
    machine's speed or load.
    """

    cdef Budget whole
    cdef int64_t looks_left

    cdef bint spent(self) noexcept nogil:
        self.looks_left -= 1
        return self.looks_left < 0 or self.whole.spent()

    cdef bint aborted(self) noexcept nogil:
        return self.whole.aborted()


cdef class Variants:
    """The changes must leave a valid puzzle. A unit of work takes about 0.1 ms."""

    cdef readonly int64_t work_done
    cdef Allowance allowance
    cdef Board puzzle
    cdef Solver solver
    cdef Clues clues
    cdef Buffer memory
    cdef int32_t* cells
    cdef uint8_t* first
    cdef uint8_t* other

    def __cinit__(self, Board puzzle not None, Budget budget not None):
        self.allowance = Allowance()
        self.allowance.whole = budget
        self.puzzle, self.solver, self.clues = puzzle, GENRES[puzzle.genre].solver(), puzzle.clues
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.cells = <int32_t*>carve(&arena, self.clues.size, sizeof(int32_t))
            self.first = <uint8_t*>carve(&arena, 2 * self.clues.size, 1)
            self.other = <uint8_t*>carve(&arena, 2 * self.clues.size, 1)
        if not arena.fits:
            raise MemoryError
        self.clues.cells = self.cells

    def __dealloc__(self):
        free(self.memory.data)

    def verdict(self, changes, int64_t work):
        cdef Decision decision
        self.begin(changes, work)
        with nogil:
            decision = self.solver.decide(&self.clues, self.allowance, self.first, self.other)
        self.finish(work)
        raise_failure(decision)
        return VERDICTS[<int>decision]

    def is_solvable(self, changes, int64_t work):
        """None if time or work runs out. It spares the search for a second solution."""
        cdef Outcome outcome = NO_MEMORY
        self.begin(changes, work)
        with nogil:
            if self.solver.start(&self.clues):
                outcome = self.solver.advance(self.allowance)
        self.finish(work)
        if outcome == NO_MEMORY:
            raise_failure(OUT_OF_MEMORY)
        if outcome != FOUND:
            return False if outcome == EXHAUSTED else None
        self.solver.write_marks(self.first)
        raise_failure(self.solver.confirm(1, self.first, NULL))
        return True

    cdef int finish(self, int64_t work) except -1:
        self.work_done += 1 + work - self.allowance.looks_left
        return self.allowance.whole.raise_interruption()

    cdef int begin(self, changes, int64_t work) except -1:
        cdef int row, column
        self.allowance.looks_left = work
        memcpy(self.cells, self.puzzle.clues.cells, self.clues.size * sizeof(int32_t))
        for (row, column), clue in changes.items():
            if not (0 <= row < self.clues.height and 0 <= column < self.clues.width):
                raise IndexError("the cell is not in the grid")
            self.cells[row * self.clues.width + column] = clue
        return 0

"""Solves a puzzle again and again with a few clues changed, without making a Puzzle of each."""

from libc.stdint cimport int32_t, uint8_t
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


cdef class Variants:
    """The changes must leave a valid puzzle. It serves one thread."""

    cdef Board puzzle
    cdef Solver solver
    cdef Clues clues
    cdef Buffer memory
    cdef int32_t* cells
    cdef uint8_t* first
    cdef uint8_t* other

    def __cinit__(self, Board puzzle not None):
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

    def verdict(self, changes, Budget budget not None):
        cdef Decision decision
        self.change(changes)
        with nogil:
            decision = self.solver.decide(&self.clues, budget, self.first, self.other)
        budget.raise_interruption()
        raise_failure(decision)
        return VERDICTS[<int>decision]

    def is_solvable(self, changes, Budget budget not None):
        """None if time runs out. It spares the search for a second solution."""
        cdef Outcome outcome
        self.change(changes)
        with nogil:
            outcome = self.solver.advance(budget) if self.solver.start(&self.clues) else NO_MEMORY
        budget.raise_interruption()
        if outcome == NO_MEMORY:
            raise_failure(OUT_OF_MEMORY)
        if outcome != FOUND:
            return False if outcome == EXHAUSTED else None
        self.solver.write_marks(self.first)
        raise_failure(self.solver.confirm(1, self.first, NULL))
        return True

    @property
    def marks(self):
        """The solution that was last found."""
        return self.first[:2 * self.clues.size]

    cdef int change(self, changes) except -1:
        cdef int row, column
        memcpy(self.cells, self.puzzle.clues.cells, self.clues.size * sizeof(int32_t))
        for (row, column), clue in changes.items():
            if not (0 <= row < self.clues.height and 0 <= column < self.clues.width):
                raise IndexError("the cell is not in the grid")
            self.cells[row * self.clues.width + column] = clue
        return 0

"""Finds the marks that each edge has in some solution. Edges with only one are SAT's backbone."""

from libc.stdint cimport int64_t, uint8_t

from .._core.bits cimport lowest, popcount
from .._core.board cimport MOST_BRIDGES, Board
from .._core.budget cimport Budget
from .search cimport EXHAUSTED, FOUND, NO_MEMORY, STOPPED, Outcome
from .solver cimport OUT_OF_MEMORY, REJECTED, Solver, raise_failure
from .trail cimport Literal

cdef double TURN_SECONDS = 0.001


cdef class Support:
    """Asks of each edge for a solution with a new mark there. It can go on after a time-out."""

    cdef Solver solver
    cdef Board board
    cdef int enough
    cdef int patience
    cdef int way
    cdef int64_t asked_at  # the solver's conflicts before the question at hand
    cdef bint accepted
    cdef readonly bint solvable
    cdef readonly bint finished
    # The latest solution.
    cdef readonly bytearray marks
    # For each slot, bit n says that a solution has the mark n there.
    cdef readonly bytearray seen
    # So many slots, from the first on, have nothing more to show.
    cdef readonly int settled

    def __init__(self, Solver solver not None, Board board not None, int enough, int patience=0):
        """An edge is left alone once it has shown `enough` different marks.

        With `patience`, a question that outlasts a turn and so many conflicts is given up, and its
        edge counts as having shown the marks from 0 to `enough` - 1.
        """
        self.patience = patience
        self.solver, self.board, self.enough, self.accepted = solver, board, enough, True
        self.marks, self.seen = bytearray(2 * board.clues.size), bytearray(2 * board.clues.size)
        if not solver.start(&board.clues):
            raise_failure(OUT_OF_MEMORY)

    def advance(self, Budget budget not None):
        cdef uint8_t* marks = self.marks
        cdef uint8_t* seen = self.seen
        cdef Outcome outcome = FOUND
        with nogil:
            if not self.solvable:
                outcome = self.solver.advance(budget)
                self.solvable = outcome == FOUND
                if self.solvable:
                    self.note_solution(marks, seen)
                    self.solver.backtrack(0)
            while self.solvable and self.settled < 2 * self.board.clues.size:
                outcome = self.ask(budget, marks, seen)
                if outcome == STOPPED or outcome == NO_MEMORY:
                    break
        budget.raise_interruption()
        if outcome == NO_MEMORY or not self.accepted:
            raise_failure(OUT_OF_MEMORY if self.accepted else REJECTED)
        self.finished = outcome != STOPPED

    def turns(self, Budget budget not None):
        """Yields after each short turn, until it has finished or time is up."""
        while not (self.finished or budget.is_spent()):
            self.advance(budget.share(TURN_SECONDS))
            yield

    cdef Outcome ask(self, Budget budget, uint8_t* marks, uint8_t* seen) noexcept nogil:
        """Tries one way in which the first unsettled slot can differ from all its known marks."""
        cdef Literal pairs[4]
        cdef Literal assumptions[2 * (MOST_BRIDGES + 1)]
        cdef int left = seen[self.settled], known = 0
        while left and popcount(seen[self.settled]) < self.enough:
            if self.way >= self.solver.ways_to_differ(self.settled, lowest(left), pairs):
                break
            assumptions[2 * known] = pairs[2 * self.way]
            assumptions[2 * known + 1] = pairs[2 * self.way + 1]
            left &= left - 1
            known += 1
        if left:
            self.settled, self.way = self.settled + 1, 0
            return EXHAUSTED
        cdef Outcome outcome = self.solver.run(budget, assumptions, 2 * known)
        if outcome == STOPPED:
            if not 0 < self.patience < self.solver.conflicts - self.asked_at:
                return outcome
            seen[self.settled] = (1 << self.enough) - 1
        elif outcome == FOUND:
            self.note_solution(marks, seen)
        self.solver.backtrack(0)
        self.asked_at = self.solver.conflicts
        self.way += outcome == EXHAUSTED
        return outcome

    cdef void note_solution(self, uint8_t* marks, uint8_t* seen) noexcept nogil:
        cdef int slot
        self.solver.write_marks(marks)
        self.accepted &= self.solver.checker.accepts(&self.board.clues, marks)
        self.solver.effort += self.board.clues.size // 8
        for slot in range(2 * self.board.clues.size):
            seen[slot] |= 1 << marks[slot]

"""What the solver found. Solutions stay packed, and the message unwritten, until asked for."""

cimport cython

from .._core.budget cimport Budget
from .._search.solver cimport CAUSE_SIZE, TIMEOUT, UNSOLVABLE, Solver

from .._puzzle.marks import solution_of
from .._puzzle.puzzle import genre_of
from .._core.types import Verdict

cdef tuple VERDICTS = tuple(Verdict)


@cython.final
@cython.no_gc
cdef class Result:
    """The verdict on a puzzle, with the solutions that prove it."""

    def __init__(self):
        raise TypeError("a Result comes from solve or solve_many")

    @property
    def verdict(self):
        return VERDICTS[self.decision]

    @property
    def solution(self):
        """A solution in the form of the puzzle record, if the verdict is unique or multiple."""
        marks = solution_marks(self)
        return None if marks is None else solution_of(self.puzzle, marks)

    @property
    def other(self):
        """A different solution, if the verdict is multiple."""
        marks = self.marks[2 * self.puzzle.clues.size:]
        return solution_of(self.puzzle, marks) if marks else None

    @property
    def message(self):
        """Why there is no verdict or, where a plain cause is known, no solution."""
        return message_within(self, Budget(self.timeout))

    def __eq__(self, other):
        if not isinstance(other, Result):
            return NotImplemented
        return _identity(self) == _identity(other)

    def __hash__(self):
        return hash(_identity(self))

    def __reduce__(self):
        return _restore, (*_identity(self), self.timeout, self.nodes, self.conflicts)

    def __repr__(self):
        return f"<Result: {self.verdict}>"


cdef tuple _identity(Result result):
    return result.puzzle, result.decision, result.marks


def _restore(puzzle, decision, marks, timeout, nodes, conflicts):
    cdef Result result = Result.__new__(Result)
    result.puzzle, result.decision, result.marks = puzzle, decision, marks
    result.timeout, result.nodes, result.conflicts = timeout, nodes, conflicts
    return result


def message_within(Result result not None, Budget budget not None):
    """Finding a cause may take a search, which then keeps to the caller's budget."""
    if result.decision == TIMEOUT:
        return f"no verdict within {result.timeout:g} s"
    with cython.critical_section(result):
        cause = result.cause
    if result.decision == UNSOLVABLE and cause is None:
        cause = _find_cause(result.puzzle, budget)
        if cause or not budget.is_spent():
            with cython.critical_section(result):
                result.cause = cause
    return cause or None


cdef str _find_cause(Board puzzle, Budget budget):
    cdef Solver solver = genre_of(puzzle).solver()
    cdef char text[CAUSE_SIZE]
    cdef bint known
    with nogil:
        known = solver.write_cause(&puzzle.clues, budget, text)
    budget.raise_interruption()
    return text.decode("ascii") if known else ""


def solution_marks(Result result not None):
    return result.marks[:2 * result.puzzle.clues.size] or None


def puzzle_of(Result result not None):
    return result.puzzle

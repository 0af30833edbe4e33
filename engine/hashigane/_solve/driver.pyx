"""Drives the genres' solvers from Python, with the GIL released."""

cimport cython
from cpython.bytes cimport PyBytes_FromStringAndSize
from cpython.object cimport PyObject
from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport free

from .._core.board cimport Board, Clues
from .._core.budget cimport Budget
from .._core.buffer cimport Buffer, reserve
from .._search.search cimport EXHAUSTED, FOUND, NO_MEMORY, Outcome
from .._search.solver cimport (
    MULTIPLE, OUT_OF_MEMORY, REJECTED, TIMEOUT, Decision, Solver, raise_failure,
)
from .result cimport Result

from .._genres import GENRES


# A thread takes this much at a time: enough to make the GIL's cost small, and little enough to
# keep the threads even.
cdef enum:
    SHARE_PUZZLES = 128
    SHARE_CELLS = 4096


cdef struct Job:
    const Clues* clues
    PyObject* solver
    size_t marks  # where its solutions go
    Decision decision
    int64_t nodes
    int64_t conflicts


cdef class SolverSet:
    """A solver for each genre and room for their answers, reused from call to call."""

    cdef dict solvers
    cdef Buffer marks
    cdef Job jobs[SHARE_PUZZLES]

    def __cinit__(self):
        self.solvers = {name: genre.solver() for name, genre in GENRES.items()}

    def __dealloc__(self):
        free(self.marks.data)

    cdef int decide(
        self, list puzzles, list results, Py_ssize_t start, int count, Budget budget
    ) except -1:
        cdef size_t used = 0
        cdef int index
        cdef Board puzzle
        for index in range(count):
            puzzle = puzzles[start + index]
            solver = self.solvers[puzzle.genre]
            self.jobs[index] = Job(&puzzle.clues, <PyObject*>solver, used, TIMEOUT, 0, 0)
            used += 4 * puzzle.clues.size
        if not reserve(&self.marks, used):
            raise MemoryError
        with nogil:
            for index in range(count):
                if not budget.aborted():
                    self.run(self.jobs + index, budget)
        budget.raise_interruption()
        for index in range(count):
            results[start + index] = self.result(self.jobs + index, puzzles[start + index], budget)
        return 0

    cdef void run(self, Job* job, Budget budget) noexcept nogil:
        cdef uint8_t* marks = <uint8_t*>self.marks.data + job.marks
        if job != self.jobs:
            budget.renew()
        job.decision = (<Solver>job.solver).decide(
            job.clues, budget, marks, marks + 2 * job.clues.size
        )
        job.nodes, job.conflicts = (<Solver>job.solver).nodes, (<Solver>job.solver).conflicts

    cdef Result result(self, const Job* job, Board puzzle, Budget budget):
        raise_failure(job.decision)
        cdef Result result = Result.__new__(Result)
        cdef int solutions = job.decision if job.decision <= MULTIPLE else 0
        result.puzzle, result.decision, result.timeout = puzzle, job.decision, budget.timeout
        result.nodes, result.conflicts = job.nodes, job.conflicts
        result.marks = PyBytes_FromStringAndSize(
            self.marks.data + job.marks, 2 * solutions * job.clues.size
        )
        return result


cdef list idle_sets = []


cdef SolverSet _take_solver_set():
    with cython.critical_section(idle_sets):
        if idle_sets:
            return idle_sets.pop()
    return SolverSet()


cdef class Queue:
    """Puzzles that any number of threads decide between them."""

    cdef list puzzles
    cdef readonly list results
    cdef Py_ssize_t taken

    def __init__(self, puzzles):
        self.puzzles = list(puzzles)
        self.results = [None] * len(self.puzzles)

    def work(self, Budget budget not None):
        cdef SolverSet solver_set = _take_solver_set()
        cdef Py_ssize_t start
        cdef int count, cells
        while not budget.aborted():
            with cython.critical_section(self):
                start, count, cells = self.taken, 0, 0
                while (
                    start + count < len(self.puzzles)
                    and count < SHARE_PUZZLES
                    and cells < SHARE_CELLS
                ):
                    cells += (<Board?>self.puzzles[start + count]).clues.size
                    count += 1
                self.taken += count
            if not count:
                break
            budget.renew()
            solver_set.decide(self.puzzles, self.results, start, count, budget)
        idle_sets.append(solver_set)


def decide(Board puzzle not None, Budget budget not None):
    """The verdict within what is left of the budget; a cancelled run is a time-out."""
    cdef SolverSet solver_set = _take_solver_set()
    cdef list results = [None]
    solver_set.decide([puzzle], results, 0, 1, budget)
    idle_sets.append(solver_set)
    return results[0]


cdef class Enumeration:
    """Walks the solutions of a puzzle, in constant memory. It can go on after a time-out."""

    cdef Board puzzle
    cdef Solver solver
    cdef bytearray marks
    cdef readonly int64_t found
    cdef readonly bint finished

    def __init__(self, Board puzzle not None):
        self.puzzle = puzzle
        self.solver = GENRES[puzzle.genre].solver()
        self.marks = bytearray(2 * puzzle.clues.size)
        if not self.solver.start(&puzzle.clues):
            raise_failure(OUT_OF_MEMORY)

    def next_marks(self, Budget budget not None):
        """The next solution; None once it has finished, or if time runs out."""
        cdef int64_t before = self.found
        self.count_to(before + 1, budget)
        return bytes(self.marks) if self.found > before else None

    def count_to(self, int64_t limit, Budget budget not None):
        """Goes on until `found` reaches the limit, it has finished, or time runs out."""
        cdef uint8_t* marks = self.marks
        cdef Outcome outcome = FOUND
        cdef bint accepted = True
        with nogil:
            while self.found < limit and accepted:
                outcome = self.solver.advance(budget)
                if outcome != FOUND:
                    break
                self.solver.write_marks(marks)
                accepted = self.solver.checker.accepts(&self.puzzle.clues, marks)
                self.solver.effort += self.puzzle.clues.size // 8
                self.found += 1
        _raise_for(outcome, accepted, budget)
        self.finished = outcome == EXHAUSTED


cdef int _raise_for(Outcome outcome, bint accepted, Budget budget) except -1:
    budget.raise_interruption()
    if outcome == NO_MEMORY or not accepted:
        raise_failure(OUT_OF_MEMORY if accepted else REJECTED)
    return 0

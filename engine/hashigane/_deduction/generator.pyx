"""Makes a puzzle of a grade: eases a candidate until deduction finishes it, then hardens it.

Deduction is sound, so a candidate that it finishes has exactly one solution. Effort is counted in
the deducer's work and never in time: a seed gives the same puzzle, or none, on every machine.
"""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport free

from .._core.arena cimport Arena, arena_in, carve, carving
from .._core.board cimport Clues
from .._core.budget cimport Budget
from .._search.solver cimport (
    OUT_OF_MEMORY, REJECTED, TIMEOUT, UNIQUE, Decision, Solver, raise_failure,
)
from .deducer cimport EASY, EXTREME, HARD, MEDIUM

from .._core.types import Grade

# No new candidate is begun after this much work: a few seconds.
cdef int64_t EFFORT = 60_000_000
# A candidate that has reached its grade is not hardened for longer than this.
cdef int64_t POLISH = 4_000_000
cdef int WORK_PER_CANDIDATE_CELL = 30
cdef int SMALL_BOARD = 100
cdef int64_t UNFIT = -1


cdef class Generator:
    """Owns its working memory, so it serves one thread at a time."""

    def __init__(self, Solver solver not None):
        self.solver = solver

    def __dealloc__(self):
        free(self.memory.data)

    def make(
        self,
        int width,
        int height,
        int max_numbers,
        int max_bridges,
        grade,
        bint or_easier,
        uint64_t seed,
        Budget budget not None,
    ):
        """A grid and its grade, or None when the effort is spent."""
        cdef int size = width * height, goal = list(Grade).index(grade), row, column
        cdef bint found = False
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.cells = <int32_t*>carve(&arena, size, sizeof(int32_t))
            self.first = <uint8_t*>carve(&arena, 2 * size, 1)
            self.other = <uint8_t*>carve(&arena, 2 * size, 1)
            self.carve_scratch(&arena, size)
        if not arena.fits:
            raise MemoryError
        self.clues = Clues(width, height, size, max_numbers, max_bridges, self.cells)
        self.random.state = seed
        self.failure = UNIQUE
        self.deducer.use(budget)
        with nogil:
            while not (found or self.failure != UNIQUE or self.deducer.must_stop()):
                if self.deducer.work > EFFORT:
                    break
                found = self.attempt(goal) and (or_easier or self.grade == goal)
        raise_failure(self.failure)
        self.deducer.raise_if_stopped()
        if not found:
            return None
        grid = [
            [self.cells[row * width + column] for column in range(width)] for row in range(height)
        ]
        return grid, list(Grade)[self.grade]

    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil:
        pass

    cdef bint make_candidate(self) noexcept nogil:
        return False

    cdef bint tighten(self, int open_count) noexcept nogil:
        return False

    cdef void begin_loosening(self) noexcept nogil:
        pass

    cdef bint loosen(self, int goal) noexcept nogil:
        return False

    cdef void take_back(self) noexcept nogil:
        pass

    cdef bint is_pleasing(self) noexcept nogil:
        return False

    cdef bint load(self) noexcept nogil:
        if not self.deducer.load(&self.clues):
            self.failure = OUT_OF_MEMORY
        return self.failure == UNIQUE

    cdef bint attempt(self, int goal) noexcept nogil:
        cdef int cheap = min(goal, <int>MEDIUM)
        self.deducer.work += WORK_PER_CANDIDATE_CELL * self.clues.size
        if not (self.make_candidate() and self.make_solvable(cheap)):
            return False
        # What-ifs are dear, so cheaper tests do what they can first.
        if goal >= HARD and self.clues.size > SMALL_BOARD:
            self.make_harder(cheap)
        elif goal >= HARD:
            self.thin()
            if not self.is_pleasing():
                return False
        return self.make_harder(goal) and self.is_pleasing()

    cdef bint make_solvable(self, int grade) noexcept nogil:
        cdef int _try, open_count
        for _try in range(2 * self.clues.size):
            self.deducer.restart()
            open_count = self.deducer.deduce(grade)
            if not open_count:
                return True
            if self.deducer.stopped or not self.tighten(open_count):
                break
        return False

    cdef void thin(self) noexcept nogil:
        """Loosens as if any grade would do. A small board seldom overshoots by much."""
        self.grade, self.resisting = EXTREME, self.deducer.variable_count
        self.begin_loosening()
        while self.loosen(EXTREME):
            if not self.is_unique():
                self.take_back()

    cdef bint is_unique(self) noexcept nogil:
        cdef Decision decision = self.solver.decide(
            &self.clues, self.deducer.budget, self.first, self.other
        )
        self.deducer.work += self.clues.size
        self.deducer.stopped |= decision == TIMEOUT
        if decision == OUT_OF_MEMORY or decision == REJECTED:
            self.failure = decision
        return decision == UNIQUE

    cdef bint make_harder(self, int goal) noexcept nogil:
        """Hill climbing: keeps each change that leaves it no easier, nor harder than the goal."""
        cdef int64_t enough = self.deducer.work + POLISH
        cdef int64_t depth, best = self.measure(goal, 0)
        if best == UNFIT:
            return False
        self.begin_loosening()
        while not self.deducer.stopped and self.deducer.work < EFFORT:
            if (self.grade == goal and self.deducer.work > enough) or not self.loosen(goal):
                break
            depth = self.measure(goal, best) if goal < HARD or self.is_unique() else UNFIT
            if depth == UNFIT:
                self.take_back()
            else:
                best = depth
        return True

    cdef int64_t measure(self, int goal, int64_t floor) noexcept nogil:
        """How much the grades below the goal leave open, the higher of them counting for more."""
        cdef int grade = EASY, resisting = 0, open_count
        cdef int64_t depth = 0
        self.deducer.restart()
        while grade < goal:
            open_count = self.deducer.deduce(grade)
            if not open_count:
                break
            resisting = open_count
            depth += open_count << 4 * grade
            grade += 1
        if depth < floor or (grade == goal and self.deducer.deduce(goal)):
            return UNFIT
        self.grade, self.resisting = grade, resisting
        return depth

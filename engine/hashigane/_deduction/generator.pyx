"""Makes a puzzle to order, by local search over solutions.

A candidate is a solution with clues that are true of it. It is eased until deduction finishes it,
and then hill climbing takes it toward the demands and a good flow. The genre makes the candidates
and their changes; on a fixed layout, a change solves a small window afresh (large neighbourhood
search).

Deduction is sound, so a candidate that it finishes has exactly one solution. Effort is counted in
the deducer's work and never in time: a seed gives the same puzzle, or none, on every machine.
"""

from libc.stdint cimport INT64_MAX, int32_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport abs, free
from libc.string cimport memcmp, memcpy

from .._core.arena cimport Arena, arena_in, carve, carving
from .._core.bits cimport several
from .._core.board cimport Board
from .._core.budget cimport Budget
from .._core.invariants cimport invariant
from .._core.random cimport below, take
from .._search.solver cimport OUT_OF_MEMORY, REJECTED, TIMEOUT, UNIQUE, Decision, raise_failure
from .deducer cimport ANY_ROUNDS, EASY, EXPERT, EXTREME, HARD, MEDIUM
from .flow cimport cost_of_help, deduce_within, dullness, follow, short_of_next_grade
from .orbits cimport fill_orbit, leads_orbit
from .rater cimport Rater
from .sampling cimport Guess, sample

# A shortfall has four fields, each of which outweighs those below it. Only the flow may fall short.
cdef int64_t RATING_UNIT = 1 << 12
cdef int64_t GRADE_UNIT = <int64_t>1 << 44
cdef int64_t MISFIT_UNIT = <int64_t>1 << 46
cdef int64_t UNFIT = INT64_MAX

# A candidate that meets the demands gets at most this much work on its flow.
cdef int64_t MOST_POLISH = 8_000_000
# One that is too easy gets this much a cell to reach its grade, unless it was dear to thin.
cdef int64_t HARDENING_PER_CELL = 5000
# A what-if may be so many rounds longer than a short one. Nobody enjoys a longer one.
cdef int EXTRA_ROUNDS = 4
# A layout that needs no more help than this may yield to what-ifs.
cdef int NEARLY_FINISHED = 24
cdef int SMALL_BOARD = 64


cdef class Generator:
    """Owns its working memory, so it serves one thread at a time."""

    def __init__(self, Solver solver not None):
        self.solver = solver
        self.rater = Rater(self.deducer)

    def __dealloc__(self):
        free(self.memory.data)

    def make(
        self,
        Board board not None,
        bint is_layout,
        Demands demands,
        uint64_t seed,
        int64_t effort,
        Budget budget not None,
    ):
        """A grid, the index of its grade and its rating; None when the effort is spent."""
        cdef int size = board.clues.size, width = board.clues.width, row, column
        # No genre has more variables than this.
        cdef int most = 2 * (size + width + board.clues.height)
        cdef bint found = False
        self.candidate_bytes = (size + 2 * most) * sizeof(int32_t)
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.cells = <int32_t*>carve(&arena, self.candidate_bytes, 1)
            self.saved = <int32_t*>carve(&arena, self.candidate_bytes, 1)
            self.open_variables = <int32_t*>carve(&arena, most, sizeof(int32_t))
            self.items = <int32_t*>carve(&arena, most, sizeof(int32_t))
            self.guesses = <Guess*>carve(&arena, most, sizeof(Guess))
            self.first = <uint8_t*>carve(&arena, 2 * size, 1)
            self.other = <uint8_t*>carve(&arena, 2 * size, 1)
            self.carve_scratch(&arena, size)
        if not arena.fits:
            raise MemoryError
        self.solution, self.values = self.cells + size, self.cells + size + most
        self.clues = board.clues
        self.clues.cells = self.cells
        self.area = &board.clues
        self.layout = board.clues.cells if is_layout else NULL
        self.longest_what_if = ANY_ROUNDS if is_layout else self.deducer.short_rounds + EXTRA_ROUNDS
        self.demands, self.effort, self.failure = demands, effort, UNIQUE
        self.random.state, self.attempts = seed, 0
        self.deducer.use(budget)
        with nogil:
            while not found and self.goes_on():
                self.adjust_goals()
                found = self.attempt()
                self.attempts += 1
        raise_failure(self.failure)
        self.deducer.raise_if_stopped()
        if not found:
            return None
        grid = [
            [self.cells[row * width + column] for column in range(width)]
            for row in range(self.clues.height)
        ]
        return grid, self.flow.grade, self.rating

    @property
    def work(self):
        return self.deducer.work

    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil:
        pass

    cdef void choose_style(self) noexcept nogil:
        pass

    cdef bint make_candidate(self) noexcept nogil:
        return False

    cdef bint tighten(self, int grade) noexcept nogil:
        return False

    cdef bint vary(self) noexcept nogil:
        return False

    cdef int misfit(self) noexcept nogil:
        return 0

    cdef int monotony(self) noexcept nogil:
        return 0

    cdef void guide_sampling(self) noexcept nogil:
        pass

    cdef void adopt_solution(self) noexcept nogil:
        pass

    cdef int cell_at(self, int variable) noexcept nogil:
        return 0

    cdef bint load(self) noexcept nogil:
        self.deducer.work += 2 * self.clues.size
        if not self.deducer.load(&self.clues):
            self.failure = OUT_OF_MEMORY
        return self.failure == UNIQUE

    cdef void save(self) noexcept nogil:
        memcpy(self.saved, self.cells, self.candidate_bytes)

    cdef void restore(self) noexcept nogil:
        self.deducer.work += 1 + self.clues.size // 8
        memcpy(self.cells, self.saved, self.candidate_bytes)

    cdef int clue_count(self) noexcept nogil:
        cdef int cell, count = 0
        for cell in range(self.clues.size):
            count += self.cells[cell] != 0
        return count

    cdef void erase(self, int cell) noexcept nogil:
        fill_orbit(&self.clues, self.demands.symmetry, cell, self.cells, 0)

    cdef bint goes_on(self) noexcept nogil:
        return (
            self.failure == UNIQUE
            and self.deducer.work < self.effort
            and not self.deducer.must_stop()
        )

    cdef void adjust_goals(self) noexcept nogil:
        """Before each attempt. `rating` is still that of the last one."""
        cdef bint is_rated = self.demands.lowest_rating != NOT_ASKED
        if self.demands.grade != NOT_ASKED:
            self.goal = self.demands.grade
        elif is_rated or (self.attempts and self.layout != NULL):
            self.goal = EXPERT
        elif not self.attempts:
            self.goal = below(&self.random, EXPERT + 1)
        elif self.attempts % 4 == 0:
            self.goal = (self.goal + 1) % (EXPERT + 1)
        if not (is_rated and self.attempts):
            self.first_goal = self.goal
            if is_rated or self.thins or self.layout != NULL:
                self.first_goal = min(self.goal, <int>MEDIUM)
        elif self.rating > self.demands.highest_rating:
            self.first_goal = max(self.first_goal - 1, <int>EASY)
        else:
            self.first_goal = min(self.first_goal + 1, self.goal)
        self.rating = 0

    cdef bint attempt(self) noexcept nogil:
        self.deducer.work += 30 * self.clues.size
        self.choose_style()
        if not (self.fill_layout() if self.layout != NULL else self.make_candidate()):
            return False
        if not self.ease(self.goal if self.layout else self.first_goal):
            if self.layout or self.goal == self.first_goal or not self.ease(self.goal):
                return False
        cdef bint thins = self.thins and self.layout == NULL
        # What-ifs are dear, so on a large board the cheaper rules do what they can first.
        cdef int first = min(self.goal, <int>MEDIUM)
        # A small one seldom overshoots by much, and has no need of them at all.
        if self.goal == EXPERT and self.clues.size <= SMALL_BOARD and self.attempts & 3 != 3:
            first = EXTREME
        if thins:
            self.thin(first, self.shortfall(first, UNFIT), RATING_UNIT - 1)
        cdef int64_t best = self.shortfall(self.goal, UNFIT)
        if best == UNFIT:
            return False
        if thins and self.goal > first:
            best = self.thin(self.goal, best, 0)
        best = self.climb(best)
        if thins and best < RATING_UNIT:
            self.thin(self.goal, best, 0)
        # The changes that were taken back have left their own flow and rating behind.
        if self.shortfall(self.goal, UNFIT) >= RATING_UNIT or not self.is_unique():
            return False
        self.rating = self.rater.rate()
        if self.rating < 0:
            self.failure = OUT_OF_MEMORY
        return True

    cdef bint fill_layout(self) noexcept nogil:
        memcpy(self.cells, self.layout, self.clues.size * sizeof(int32_t))
        if not self.load():
            return False
        # With many numbers given, guessing alone would be lost.
        self.advance(HARD)
        if self.attempts & 3 != 3 and not self.deducer.broken:
            self.guide_sampling()
        return self.finish_filling(100 + 2 * self.deducer.variable_count)

    cdef bint refill_around(self, int variable) noexcept nogil:
        """Keeps the solution outside a square of random size, and draws the inside afresh."""
        cdef int width = self.clues.width, centre = self.cell_at(variable), cell
        cdef int reach = 1 + below(&self.random, 3 + self.clues.size // self.deducer.variable_count)
        memcpy(self.cells, self.layout, self.clues.size * sizeof(int32_t))
        self.deducer.restart()
        for variable in range(self.deducer.variable_count):
            cell = self.cell_at(variable)
            if self.values[variable] and reach < max(
                abs(cell // width - centre // width), abs(cell % width - centre % width)
            ):
                self.deducer.narrow(variable, self.values[variable])
        self.deducer.work += self.deducer.variable_count
        self.deducer.settle(0)
        invariant(not self.deducer.broken, "generator: the values that are kept are a solution's")
        return self.finish_filling(40) and memcmp(self.cells, self.saved, self.candidate_bytes) != 0

    cdef bint finish_filling(self, int most_dead_ends) noexcept nogil:
        if not sample(self.deducer, &self.random, self.weights, self.guesses, most_dead_ends):
            return False
        memcpy(self.values, self.deducer.state, self.deducer.variable_count * sizeof(int32_t))
        self.adopt_solution()
        return True

    cdef int advance(self, int grade) noexcept nogil:
        return deduce_within(self.deducer, grade, self.longest_what_if)

    cdef void list_open_variables(self) noexcept nogil:
        cdef int variable
        self.open_count = 0
        for variable in range(self.deducer.variable_count):
            self.open_variables[self.open_count] = variable
            self.open_count += several(self.deducer.state[variable])

    cdef bint ease(self, int grade) noexcept nogil:
        """Changes the candidate until a grade's techniques finish it, by threshold accepting."""
        cdef int tolerance, now, stalled = 0, patience = 60 + 2 * self.deducer.variable_count
        cdef int gap = self.gap(grade), least = gap
        cdef bint changed
        patience *= 1 + self.attempts * (self.layout != NULL)
        self.list_open_variables()
        while gap and stalled < patience and self.goes_on():
            stalled += 1
            self.save()
            if self.layout == NULL:
                changed = self.tighten(grade)
            else:
                now = self.open_variables[below(&self.random, self.open_count)]
                changed = self.refill_around(now)
            tolerance = below(&self.random, 4)
            tolerance *= below(&self.random, 4)
            # A layout's puzzles are few, and easily lost from sight.
            if self.layout and below(&self.random, 6):
                tolerance = min(tolerance, 1)
            now = self.gap(grade) if changed else -1
            if changed and (now <= gap + tolerance or not (self.layout or self.thins)):
                gap = now
                self.list_open_variables()
                if gap < least:
                    least, stalled = gap, 0
            else:
                self.restore()
        return not (gap or self.deducer.stopped)

    cdef int gap(self, int grade) noexcept nogil:
        """How far a grade's techniques are from finishing. The deducer stays where they end."""
        self.deducer.restart()
        if self.layout == NULL:
            return self.advance(grade)
        cdef int cost = cost_of_help(self.deducer, self.values, min(grade, <int>MEDIUM))
        return 0 if cost <= NEARLY_FINISHED and not self.advance(grade) else cost

    cdef int64_t thin(self, int grade, int64_t best, int64_t slack) noexcept nogil:
        """Tries to do without each clue. The bits of `slack` in the shortfall do not count."""
        cdef int64_t shortfall, enough = self.deducer.work + MOST_POLISH
        cdef int cell, count = 0
        for cell in range(self.clues.size):
            self.items[count] = cell
            if self.cells[cell] and leads_orbit(&self.clues, self.demands.symmetry, cell):
                count += 1
        while count and self.goes_on() and best != UNFIT:
            if best < RATING_UNIT and self.deducer.work > enough and grade >= HARD:
                break
            self.save()
            self.erase(take(&self.random, self.items, &count))
            shortfall = self.shortfall(grade, best | slack)
            if shortfall == UNFIT:
                self.restore()
            else:
                best = shortfall
        return best

    cdef int64_t climb(self, int64_t best) noexcept nogil:
        """Keeps each change that leaves the shortfall no greater."""
        cdef int64_t shortfall, spent, start = self.deducer.work
        cdef int64_t polish = min(self.polish_per_cell * self.clues.size, MOST_POLISH)
        cdef int64_t hardening = min(HARDENING_PER_CELL * self.clues.size, MOST_POLISH // 3)
        cdef int count = self.deducer.variable_count, stalled = 0, most_stalls = 100 + 6 * count
        # For a candidate that falls short, a new one is the better bet at first.
        if self.thins and self.layout == NULL:
            most_stalls = min(count * (1 + self.attempts // 4) // 2, most_stalls)
        while best and count and self.goes_on():
            spent = self.deducer.work - start
            if best < RATING_UNIT:
                if spent > polish or stalled > 100 + 6 * count:
                    break
            elif stalled > most_stalls or (
                GRADE_UNIT <= best < MISFIT_UNIT and not self.thins and spent > hardening
            ):
                break
            stalled += 1
            self.save()
            shortfall = UNFIT
            if self.refill_around(below(&self.random, count)) if self.layout else self.vary():
                shortfall = self.shortfall(self.goal, best)
            if shortfall == UNFIT:
                self.restore()
            elif shortfall < best:
                best, stalled = shortfall, 0
        return best

    cdef int64_t shortfall(self, int grade, int64_t limit) noexcept nogil:
        """How far the candidate is from what is wanted, with the techniques up to a grade.

        It is UNFIT if they do not finish it, or if the shortfall is over the limit.
        """
        cdef Demands* demands = &self.demands
        cdef bint is_rated = demands.lowest_rating != NOT_ASKED
        cdef int count = self.clue_count()
        cdef int64_t total = MISFIT_UNIT * (
            max(demands.fewest_clues - count, count - demands.most_clues, 0) + self.misfit()
        )
        self.deducer.work += self.clues.size // 4
        if total > limit or ((grade >= HARD or (grade and self.thins)) and not self.is_unique()):
            return UNFIT
        if grade == EXTREME:
            return total
        self.flow = follow(self.deducer, grade, self.longest_what_if)
        if self.flow.open_count or self.deducer.broken:
            return UNFIT
        if demands.grade != NOT_ASKED:
            total += GRADE_UNIT * (demands.grade - self.flow.grade)
        if is_rated and total <= limit:
            self.rating = self.rater.rate()
            total += RATING_UNIT * min(
                max(demands.lowest_rating - self.rating, self.rating - demands.highest_rating, 0),
                GRADE_UNIT // RATING_UNIT - 1,
            )
        if self.flow.grade < self.goal and (not is_rated or demands.grade != NOT_ASKED):
            total += short_of_next_grade(&self.flow, self.deducer.variable_count)
        else:
            total += dullness(&self.flow, self.pace, is_rated) if self.goal > EASY else 0
            total += min(self.monotony(), 1000) if self.layout else 0
        return total if total <= limit else UNFIT

    cdef bint is_unique(self) noexcept nogil:
        cdef Decision decision = self.solver.decide(
            &self.clues, self.deducer.budget, self.first, self.other
        )
        self.deducer.work += 2 * self.clues.size
        self.deducer.stopped |= decision == TIMEOUT
        if decision == OUT_OF_MEMORY or decision == REJECTED:
            self.failure = decision
        return decision == UNIQUE

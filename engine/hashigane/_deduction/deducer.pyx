"""Applies a genre's rules in rounds, and what-ifs on top of them.

Every rule of a round reads the same state, and a rule that applies goes on applying as more
becomes known. So neither the outcome nor the number of rounds depends on the order of the cells,
and a grade is the same however the board is turned.

Rounds are constraint propagation to a fixed point, and a what-if is failed-literal probing. A
checkpoint is a length of the trail, to which `undo` returns.
"""

from libc.stdint cimport int32_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memset

from .._core.arena cimport Arena, arena_in, carve, carving
from .._core.bits cimport several
from .._core.board cimport Board, Clues
from .._core.budget cimport Budget
from .._core.invariants cimport invariant

from .._errors import OutOfTimeError
from .._core.types import Grade

cdef int WORK_BETWEEN_BUDGET_CHECKS = 4096


cdef class Deducer:
    """Owns its working memory, so it serves one thread at a time."""

    def __dealloc__(self):
        free(self.memory.data)

    def begin(self, Board board not None, Budget budget not None, marks=None):
        """Starts on a puzzle, from a position or an empty board."""
        self.board = board
        self.use(budget)
        if not self.load(&board.clues):
            raise MemoryError
        if marks is not None:
            if len(marks) != 2 * board.clues.size:
                raise ValueError("the marks are not of this board")
            self.impose(marks)

    def grade(self, Board board not None, Budget budget not None):
        """The lowest grade whose techniques finish a puzzle that has a solution."""
        cdef int grade = EASY
        self.begin(board, budget)
        with nogil:
            while grade < EXTREME and self.deduce(grade):
                grade += 1
        self.raise_if_stopped()
        return list(Grade)[grade]

    def values(self, int variable):
        if not 0 <= variable < self.variable_count:
            raise IndexError(variable)
        return self.state[variable]

    cdef bint lay_out(self) noexcept nogil:
        return False

    cdef void clear(self) noexcept nogil:
        pass

    cdef void impose(self, const uint8_t* marks) noexcept nogil:
        pass

    cdef void examine(self, int site, int rules) noexcept nogil:
        pass

    cdef void examine_woken(self, int rules) noexcept nogil:
        pass

    cdef void changed(self, int variable, int old) noexcept nogil:
        pass

    cdef void settle(self, int checkpoint) noexcept nogil:
        pass

    cdef int assumptions(self, int variable, int* out) noexcept nogil:
        return 0

    cdef int edges_at(self, int variable, int* out) noexcept nogil:
        return 0

    cdef Bounds edge_bounds(self, int edge) noexcept nogil:
        return Bounds(0, 0)

    cdef tuple edge_ends(self, int edge):
        raise NotImplementedError

    cdef void use(self, Budget budget) noexcept:
        self.budget = budget
        self.work = self.next_budget_check = 0
        self.stopped = False

    cdef bint allocate(self, int variables, int words, int sites, int changes) noexcept nogil:
        """`words` are the genre's own, and `changes` bounds how often `store` is called."""
        self.variable_count, self.site_count = variables, sites
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.trail = <Change*>carve(&arena, changes, sizeof(Change))
            self.state = <int32_t*>carve(&arena, variables + words, sizeof(int32_t))
            # To spare a branch, these two lists are written one place past their ends.
            self.proposals = <int32_t*>carve(&arena, variables + 1, sizeof(int32_t))
            self.woken = <int32_t*>carve(&arena, sites + 1, sizeof(int32_t))
            self.is_woken = <uint8_t*>carve(&arena, sites, 1)
            self.proposed = <uint8_t*>carve(&arena, variables, 1)
            self.harmless = <uint8_t*>carve(&arena, variables, 1)
        return arena.fits

    cdef bint load(self, const Clues* clues) noexcept nogil:
        self.clues = clues
        if not self.lay_out():
            return False
        self.restart()
        return True

    cdef void restart(self) noexcept nogil:
        self.trail_length = self.proposal_count = 0
        self.broken = False
        memset(self.proposed, ANY_VALUE, self.variable_count)
        self.clear()
        self.wake_all()

    cdef void wake_all(self) noexcept nogil:
        cdef int site
        cdef int32_t* woken = self.woken
        for site in range(self.site_count):
            woken[site] = site
        self.woken_count = self.site_count
        memset(self.is_woken, True, self.site_count)

    cdef void forget_woken(self) noexcept nogil:
        cdef int index
        cdef const int32_t* woken = self.woken
        cdef uint8_t* is_woken = self.is_woken
        for index in range(self.woken_count):
            is_woken[woken[index]] = False
        self.woken_count = 0

    cdef void narrow(self, int variable, int values) noexcept nogil:
        cdef int old = self.state[variable]
        if not old & values:
            self.broken = True
        elif old & ~values:
            store(self, variable, old & values)
            self.changed(variable, old)

    cdef void commit(self) noexcept nogil:
        cdef int index, variable, old, values, checkpoint = self.trail_length
        cdef const int32_t* proposals = self.proposals
        cdef uint8_t* proposed = self.proposed
        for index in range(self.proposal_count):
            variable = proposals[index]
            old = self.state[variable]
            values, proposed[variable] = old & proposed[variable], ANY_VALUE
            if self.broken or not values:
                self.broken = True
            elif values != old:
                store(self, variable, values)
                self.changed(variable, old)
        self.proposal_count = 0
        if not self.broken:
            self.settle(checkpoint)

    cdef void discard(self) noexcept nogil:
        cdef int index
        cdef const int32_t* proposals = self.proposals
        cdef uint8_t* proposed = self.proposed
        for index in range(self.proposal_count):
            proposed[proposals[index]] = ANY_VALUE
        self.proposal_count = 0

    cdef void undo(self, int checkpoint) noexcept nogil:
        """Returns to the state in which the trail had this length, with no site awake."""
        cdef int index
        cdef const Change* trail = self.trail
        cdef int32_t* state = self.state
        invariant(0 <= checkpoint <= self.trail_length, "deducer: a checkpoint lies on the trail")
        for index in range(self.trail_length - 1, checkpoint - 1, -1):
            state[trail[index].word] = trail[index].old
        self.trail_length = checkpoint
        self.broken = False
        self.forget_woken()

    cdef bint must_stop(self) noexcept nogil:
        if self.work >= self.next_budget_check and not self.stopped:
            self.next_budget_check = self.work + WORK_BETWEEN_BUDGET_CHECKS
            self.stopped = self.budget.spent()
        return self.stopped

    cdef int propagate(self, int rules, int max_rounds) noexcept nogil:
        """Runs rounds until nothing changes or a rule is broken, and returns how many."""
        cdef int rounds = 0
        while self.woken_count and rounds < max_rounds and not (self.broken or self.must_stop()):
            rounds += 1
            self.work += self.woken_count
            self.examine_woken(rules)
            self.commit()
        return rounds

    cdef void suppose(self, int variable, int values) noexcept nogil:
        cdef int checkpoint = self.trail_length
        self.narrow(variable, values)
        self.settle(checkpoint)

    cdef int probe(self, int variable, int values, int max_rounds) noexcept nogil:
        """In how many rounds an assumption breaks a rule. The caller undoes its consequences."""
        cdef int index, word, checkpoint = self.trail_length
        self.suppose(variable, values)
        cdef int rounds = self.propagate(self.watched_rules, max_rounds)
        if self.broken:
            return rounds
        if not self.woken_count:
            for index in range(checkpoint, self.trail_length):
                word = self.trail[index].word
                if word < self.variable_count:
                    self.harmless[word] = self.state[word]
        return NOT_REFUTED

    cdef void forget_harmless(self) noexcept nogil:
        memset(self.harmless, ANY_VALUE, self.variable_count)

    cdef bint sweep_rules(self) noexcept nogil:
        """Whether the swept rules found anything."""
        cdef int site
        if not self.swept_rules:
            return False
        self.work += self.site_count
        for site in range(self.site_count):
            self.examine(site, self.swept_rules)
        cdef bint found = self.proposal_count
        self.commit()
        return found

    cdef bint sweep_what_ifs(self, int max_rounds) noexcept nogil:
        """Tries every assumption once, and returns whether any was refuted."""
        cdef int options[MAX_ASSUMPTIONS]
        cdef int variable, index, values, checkpoint
        cdef bint refuted, found = False
        self.forget_harmless()
        for variable in range(self.variable_count):
            if not several(self.state[variable]):
                continue
            for index in range(self.assumptions(variable, options)):
                values = options[index]
                if not (self.state[variable] & values and self.harmless[variable] & ~values):
                    continue
                checkpoint = self.trail_length
                refuted = self.probe(variable, values, max_rounds) != NOT_REFUTED
                self.undo(checkpoint)
                if refuted:
                    found = True
                    self.suppose(variable, ~values)
                    self.propagate(self.watched_rules, ANY_ROUNDS)
                if self.broken or self.stopped:
                    return False
        return found

    cdef int deduce(self, int grade) noexcept nogil:
        """Goes as far as a grade's techniques lead, and returns how many variables stay open.

        It may be called again with the next grade.
        """
        if grade == EASY:
            self.propagate(self.watched_rules & self.easy_rules, ANY_ROUNDS)
            return self.open_count()
        self.wake_all()
        while True:
            self.propagate(self.watched_rules, ANY_ROUNDS)
            if self.broken or self.stopped or not (
                self.sweep_rules()
                or (grade >= HARD and self.sweep_what_ifs(self.short_rounds))
                or (grade >= EXPERT and self.sweep_what_ifs(ANY_ROUNDS))
            ):
                return self.open_count()

    cdef int open_count(self) noexcept nogil:
        cdef int variable, count = 0
        for variable in range(self.variable_count):
            # In 32 bits, unlike `several`, the compiler takes four at a time.
            count += self.state[variable] & self.state[variable] - 1 != 0
        return count

    cdef int raise_if_stopped(self) except -1:
        self.budget.raise_interruption()
        if self.stopped:
            raise OutOfTimeError("time ran out during deduction")
        return 0

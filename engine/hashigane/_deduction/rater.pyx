"""Rates the work of a whole solve.

The solve goes in rounds. Each makes every step of the easiest kind that is on offer, all at once,
so that no order of cells comes into it. A round that narrows `places` of the `open` variables adds

    weight * sqrt(places) + 2 * sqrt(open / places)

where a routine round has no second term. The roots are taken in whole sixteenths, and so are the
same on every machine. The charts store their ratings: a change here has to rate them again.
"""

from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memset

from .._core.bits cimport several
from .._core.board cimport Board
from .._core.budget cimport Budget
from .._core.buffer cimport reserve
from .deducer cimport ANY_ROUNDS, MAX_ASSUMPTIONS, NOT_REFUTED, Deducer, propose


cdef enum:
    ROUTINE_WEIGHT = 1
    INSIGHT_WEIGHT = 5
    WHAT_IF_WEIGHT = 15
    WEIGHT_OF_A_WHAT_IF_ROUND = 5
    # What no technique settles counts as one last round.
    STUCK_WEIGHT = 200
    SCARCITY_WEIGHT = 2
    SCALE = 16


cdef class Rater:
    """Owns its working memory, so it serves one thread at a time."""

    def __cinit__(self, Deducer deducer not None):
        self.deducer = deducer

    def __dealloc__(self):
        free(self.memory.data)

    def rating(self, Board board not None, Budget budget not None):
        """The rating of a puzzle that has one solution. Raises OutOfTimeError."""
        cdef int64_t rating
        self.deducer.begin(board, budget)
        with nogil:
            rating = self.rate()
        if rating < 0:
            raise MemoryError
        self.deducer.raise_if_stopped()
        return rating

    cdef int64_t rate(self) noexcept nogil:
        cdef int64_t total = 0
        cdef int weight, places, open_count
        if not reserve(&self.memory, self.deducer.variable_count + 1):
            return -1
        self.refuted = <uint8_t*>self.memory.data
        self.deducer.restart()
        while not (self.deducer.broken or self.deducer.must_stop()):
            weight = self.propose_easiest()
            places = self.deducer.proposal_count
            if weight != ROUTINE_WEIGHT:
                open_count = self.deducer.open_count()
                if not places:
                    total += STUCK_WEIGHT * scaled_root(open_count, 1)
                    break
                total += SCARCITY_WEIGHT * scaled_root(open_count, places)
            total += weight * scaled_root(places, 1)
            self.deducer.commit()
        return (total + SCALE // 2) // SCALE

    cdef int propose_easiest(self) noexcept nogil:
        """Has the deducer propose one round's steps, and returns their weight."""
        cdef int index, rounds, watched = self.deducer.watched_rules
        self.deducer.work += self.deducer.woken_count
        self.deducer.examine_woken(watched & self.deducer.easy_rules)
        if self.deducer.proposal_count:
            return ROUTINE_WEIGHT
        if not self.deducer.open_count():
            return STUCK_WEIGHT
        self.deducer.work += self.deducer.site_count
        for index in range(self.deducer.site_count):
            self.deducer.examine(index, watched | self.deducer.swept_rules)
        if self.deducer.proposal_count:
            return INSIGHT_WEIGHT
        rounds = self.propose_shortest_what_ifs(self.deducer.short_rounds)
        if not self.deducer.proposal_count:
            rounds = self.propose_shortest_what_ifs(ANY_ROUNDS)
        if not self.deducer.proposal_count:
            return STUCK_WEIGHT
        return WHAT_IF_WEIGHT + WEIGHT_OF_A_WHAT_IF_ROUND * rounds

    cdef int propose_shortest_what_ifs(self, int max_rounds) noexcept nogil:
        """Returns how many rounds each of them takes."""
        cdef int options[MAX_ASSUMPTIONS]
        cdef int variable, index, rounds, checkpoint = self.deducer.trail_length
        memset(self.refuted, 0, self.deducer.variable_count)
        self.deducer.forget_harmless()
        for variable in range(self.deducer.variable_count):
            if self.deducer.stopped or not several(self.deducer.state[variable]):
                continue
            for index in range(self.deducer.assumptions(variable, options)):
                if not self.deducer.harmless[variable] & ~options[index]:
                    continue
                rounds = self.deducer.probe(variable, options[index], max_rounds)
                self.deducer.undo(checkpoint)
                if rounds == NOT_REFUTED:
                    continue
                if max(rounds, 1) < max_rounds:
                    max_rounds = max(rounds, 1)
                    memset(self.refuted, 0, variable + 1)
                self.refuted[variable] |= options[index]
        for variable in range(self.deducer.variable_count):
            propose(self.deducer, variable, ~<int>self.refuted[variable])
        return max_rounds


cdef inline int64_t scaled_root(int64_t numerator, int64_t denominator) noexcept nogil:
    """SCALE times the square root of a fraction, rounded down, by Newton's method."""
    cdef int64_t square = SCALE * SCALE * numerator // denominator
    cdef int64_t root = SCALE * (numerator // denominator // 4 + 2)
    while root * root > square:
        root = (root + square // root) // 2
    return root

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t

from .._core.budget cimport Budget
from .._core.buffer cimport Buffer
from .clauses cimport Clauses
from .order cimport Order
from .restarts cimport Restarts
from .targets cimport Targets
from .trail cimport Literal, Trail, Variable


cdef enum Outcome:
    FOUND
    EXHAUSTED
    STOPPED
    NO_MEMORY


cdef class Search:
    cdef readonly int64_t nodes
    cdef readonly int64_t conflicts

    cdef Buffer memory
    cdef Trail trail
    cdef Variable* variables
    cdef Order order
    cdef Targets targets
    cdef Clauses clauses
    cdef int32_t* level_starts  # for each level, its first event
    cdef int32_t rules_head  # the first event that the rules have not seen
    cdef int32_t clauses_head
    cdef int32_t floor  # levels up to this one record how far an enumeration has come
    cdef int32_t blocked_solutions
    cdef bint exhausted

    cdef Literal* antecedents  # the explanation at hand
    cdef int excluded  # values that it rules out as well, whichever event removed them
    cdef Literal* learned
    cdef int32_t* earlier_events
    cdef int32_t* involved
    cdef uint8_t* level_seen
    cdef Buffer facts  # learned single literals that wait for the next restart
    cdef int32_t fact_count

    cdef Restarts restarts
    cdef int64_t effort  # events undone or decided since the budget was last asked
    cdef int32_t clause_limit

    # Makes room for variables 1 to count - 1. The genre then fills `trail.domains`.
    cdef bint allocate(self, int count, int values) noexcept nogil
    # Forgets the last puzzle. The genre then enqueues its open variables, the most urgent last.
    cdef void begin(self, int count) noexcept nogil
    # Searches for a solution in which the assumptions hold.
    cdef Outcome run(self, Budget budget, const Literal* assumptions, int count) noexcept nogil
    # Rules out the solution at hand, so that `run` finds another.
    cdef bint exclude_solution(self) noexcept nogil
    # Undoes every event above a level. What stays has been propagated.
    cdef void backtrack(self, int level) noexcept nogil

    # What a genre supplies.

    # Applies the rules to the events from `rules_head` on. False after `narrow` has failed.
    cdef bint propagate_rules(self) noexcept nogil
    # Writes literals, all false before the event, without which it would not have removed
    # `values`. Returns how many. It may set `excluded`.
    cdef int explain(self, int32_t event, int values, Literal* out) noexcept nogil
    # The values to try first, as a proper part of the variable's domain.
    cdef int choose(self, int variable) noexcept nogil
    # Called before the events from `length` on are undone.
    cdef void undo_rules(self, int32_t length) noexcept nogil
    # Asked now and then in a long search, with nothing decided. It may narrow by facts. False ends
    # the search, so it needs proof.
    cdef bint may_have_solution(self) noexcept nogil
    # States the genre's invariants, for the checked build. Propagation has ended without conflict.
    cdef void audit_rules(self) noexcept nogil

    cdef bint _propagate(self) noexcept nogil
    cdef void _decide(self, Literal choice) noexcept nogil
    cdef int _reasons(self, int32_t event, int values) noexcept nogil
    cdef bint _learn(self) noexcept nogil
    cdef bint _assert(self, int size, int level, int glue) noexcept nogil
    cdef void _flip(self, int level) noexcept nogil
    cdef void _restart(self) noexcept nogil

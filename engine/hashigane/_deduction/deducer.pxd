from libc.stdint cimport int32_t, int64_t, uint8_t

from .._core.board cimport Board, Clues
from .._core.budget cimport Budget
from .._core.buffer cimport Buffer


# In the order of `Grade`.
cdef enum:
    EASY
    MEDIUM
    HARD
    EXPERT
    EXTREME


cdef enum:
    ANY_VALUE = 0xFF
    ANY_ROUNDS = 0x7FFFFFFF
    NOT_REFUTED = -1
    MAX_ASSUMPTIONS = 8
    MAX_EDGES_AT = 4


cdef struct Change:
    int32_t word
    int32_t old


# The list of woken sites, held in registers while several are added. The caller stores `count`.
cdef struct Waking:
    int32_t* sites
    uint8_t* is_woken
    int count


# How much is drawn on an edge, at least and at most.
cdef struct Bounds:
    int low
    int high


cdef class Deducer:
    cdef const Clues* clues
    cdef Board board
    cdef Budget budget

    # Sets of rules, a bit each, easiest first. Watched rules are looked at where something has
    # changed, in what-ifs too; swept ones everywhere, when the watched ones are stuck. Any other
    # is a special case of a watched rule, and only decides which step is told first.
    cdef int rule_count
    cdef int easy_rules
    cdef int watched_rules
    cdef int swept_rules
    # A what-if that takes more rounds than this is for experts.
    cdef readonly int short_rounds

    cdef int variable_count
    cdef int site_count
    cdef Buffer memory
    # First each variable's values, a bit each; then words that the genre wants undone with them.
    cdef int32_t* state
    cdef Change* trail
    cdef int trail_length
    cdef int32_t* woken
    cdef int woken_count
    cdef uint8_t* is_woken
    cdef int32_t* proposals
    cdef int proposal_count
    cdef uint8_t* proposed
    # Values that a variable had in a what-if that came to nothing.
    cdef uint8_t* harmless

    cdef readonly bint broken
    # What the last finding has to add for its sentence.
    cdef int detail
    # Sites looked at: a measure of effort that is the same on every machine.
    cdef int64_t work
    cdef int64_t next_budget_check
    cdef bint stopped

    # A genre supplies these.

    # Builds what depends on where the clues are, and calls `allocate`. False without memory.
    cdef bint lay_out(self) noexcept nogil
    # Writes the state of an empty board.
    cdef void clear(self) noexcept nogil
    cdef void impose(self, const uint8_t* marks) noexcept nogil
    # Applies rules at one site: reads the state, and calls `propose` or sets `broken`.
    cdef void examine(self, int site, int rules) noexcept nogil
    # `examine` at each woken site, which then sleeps. The loop is the genre's, to inline its rules.
    cdef void examine_woken(self, int rules) noexcept nogil
    # A variable has lost values: wakes the sites that may care.
    cdef void changed(self, int variable, int old) noexcept nogil
    # Draws the conclusions that go without saying from the changes since a checkpoint.
    cdef void settle(self, int checkpoint) noexcept nogil
    # The sets of values that are worth a what-if.
    cdef int assumptions(self, int variable, int* out) noexcept nogil
    cdef int edges_at(self, int variable, int* out) noexcept nogil
    cdef Bounds edge_bounds(self, int edge) noexcept nogil
    cdef tuple edge_ends(self, int edge)

    # The rest is shared.

    cdef void use(self, Budget budget) noexcept
    cdef bint allocate(self, int variables, int words, int sites, int changes) noexcept nogil
    cdef bint load(self, const Clues* clues) noexcept nogil
    cdef void restart(self) noexcept nogil
    cdef void wake_all(self) noexcept nogil
    cdef void forget_woken(self) noexcept nogil
    cdef void narrow(self, int variable, int values) noexcept nogil
    cdef void commit(self) noexcept nogil
    cdef void discard(self) noexcept nogil
    cdef void undo(self, int checkpoint) noexcept nogil
    cdef bint must_stop(self) noexcept nogil
    cdef int propagate(self, int rules, int max_rounds) noexcept nogil
    cdef void suppose(self, int variable, int values) noexcept nogil
    cdef int probe(self, int variable, int values, int max_rounds) noexcept nogil
    cdef void forget_harmless(self) noexcept nogil
    cdef bint sweep_rules(self) noexcept nogil
    cdef bint sweep_what_ifs(self, int max_rounds) noexcept nogil
    cdef int deduce(self, int grade) noexcept nogil
    cdef int open_count(self) noexcept nogil
    cdef int raise_if_stopped(self) except -1


# These run in the innermost loops. They read before they write, because C must take any write to
# have changed the deducer's own fields.

cdef inline void store(Deducer deducer, int word, int32_t value) noexcept nogil:
    cdef Change* change = deducer.trail + deducer.trail_length
    cdef int32_t* state = deducer.state
    deducer.trail_length += 1
    overwrite(change, state, state + word, value)


cdef inline Change* overwrite(
    Change* change, int32_t* state, int32_t* word, int32_t value
) noexcept nogil:
    """`store`, for a caller that holds the end of the trail. Returns the new end."""
    change[0] = Change(<int32_t>(word - state), word[0])
    word[0] = value
    return change + 1


cdef inline Waking begin_waking(Deducer deducer) noexcept nogil:
    return Waking(deducer.woken, deducer.is_woken, deducer.woken_count)


cdef inline void wake_if(Waking* waking, int site, bint wanted) noexcept nogil:
    cdef uint8_t was_woken = waking.is_woken[site]
    waking.sites[waking.count] = site
    waking.count += wanted > was_woken
    waking.is_woken[site] = was_woken | wanted


cdef inline void wake(Deducer deducer, int site) noexcept nogil:
    cdef Waking waking = begin_waking(deducer)
    wake_if(&waking, site, True)
    deducer.woken_count = waking.count


cdef inline void propose(Deducer deducer, int variable, int values) noexcept nogil:
    if deducer.state[variable] & ~values:
        if deducer.proposed[variable] == ANY_VALUE:
            deducer.proposals[deducer.proposal_count] = variable
            deducer.proposal_count += 1
        deducer.proposed[variable] &= values

"""Counts the paths through a diagram whose bridges join all the groups.

A state is a node and a partition of the groups on the frontier. Partitions are few beside states,
so each level numbers them, and works out once what its lane makes of each.
"""

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from ...._core.budget cimport Budget
from ...._core.buffer cimport Buffer, reserve
from ...._core.invariants cimport invariant
from ...._core.tally cimport (
    Tally, add_count, clear_tally, entry_at, free_tally, needs_a_limb, number_of, only_count,
)
from .diagram cimport DEAD, Diagram, arcs_of, level_at


cdef enum:
    MOST_SLOTS = 256
    SLOT_WORDS = 32
    NOT_WORKED_OUT = -2
    STATES_PER_CLOCK_READING = 4096


# For each slot, the lowest slot that it is joined to. A slot that is not in use stands alone.
cdef union Partition:
    uint8_t leaders[MOST_SLOTS]
    uint64_t words[SLOT_WORDS]


cdef class Paths:
    """Its methods raise MemoryError when the states outgrow their limit."""

    cdef Diagram diagram
    cdef list joins
    cdef int slot_count
    cdef Tally states
    cdef Tally next_states
    cdef Tally partitions
    cdef Tally next_partitions
    cdef Buffer outcomes  # for each partition, what it becomes without and with a bridge
    cdef bint fits

    # The lane at hand.
    cdef int joined[2]
    cdef int leaving[2]
    cdef int leaving_count

    def __cinit__(self, Diagram diagram not None, list joins not None):
        self.diagram, self.joins = diagram, joins
        self.slot_count = max([slot for join in joins for slot in join.slots], default=0) + 1
        cdef Partition apart
        cdef uint64_t start = 0, one = 1
        cdef int slot
        for slot in range(MOST_SLOTS):
            apart.leaders[slot] = slot
        self.fits = (
            self.slot_count <= MOST_SLOTS
            and clear_tally(&self.partitions, (self.slot_count + 7) // 8, 0, 1)
            and number_of(&self.partitions, apart.words) == 0
            and clear_tally(&self.states, 1, 1, 1)
        )
        if not self.fits:
            raise MemoryError
        if not diagram.depth or level_at(diagram, 0).nodes:
            add_count(&self.states, &start, &one, 1)

    def __dealloc__(self):
        free_tally(&self.states)
        free_tally(&self.next_states)
        free_tally(&self.partitions)
        free_tally(&self.next_partitions)
        free(self.outcomes.data)

    def follow(self, Budget budget not None):
        """Yields None after each level, and at last the count, unless time runs out."""
        cdef int depth
        for depth, join in enumerate(self.joins):
            self.joined[0], self.joined[1] = join.slots or (0, 0)
            self.leaving_count = len(join.leaving)
            self.leaving[0], self.leaving[1] = (*join.leaving, 0, 0)[:2]
            self.descend(depth, budget)
            if budget.is_spent():
                return
            yield None
        invariant(self.states.count <= 1, "paths: all end in one state")
        yield only_count(&self.states)

    cdef int descend(self, int depth, Budget budget) except -1:
        cdef Tally* states = &self.states
        cdef int known = self.partitions.count, index
        if not (
            reserve(&self.outcomes, 2 * known * sizeof(int32_t))
            and clear_tally(&self.next_partitions, self.partitions.key_words, 0, known)
            and clear_tally(&self.next_states, 1, states.limbs + needs_a_limb(states), states.count)
        ):
            raise MemoryError
        with nogil:
            for index in range(2 * known):
                (<int32_t*>self.outcomes.data)[index] = NOT_WORKED_OUT
            for index in range(states.count):
                if not self.fits or (index % STATES_PER_CLOCK_READING == 0 and budget.spent()):
                    break
                self.step(entry_at(states, index), depth)
        budget.raise_interruption()
        if not self.fits:
            raise MemoryError
        self.states, self.next_states = self.next_states, self.states
        self.partitions, self.next_partitions = self.next_partitions, self.partitions
        return 0

    cdef inline void step(self, const uint64_t* state, int depth) noexcept nogil:
        cdef int arity = level_at(self.diagram, depth).arity, partition = <uint32_t>state[0], choice
        cdef const int32_t* arcs = arcs_of(self.diagram, depth) + (state[0] >> 32) * arity
        cdef int32_t* outcome
        cdef uint64_t key
        for choice in range(arity):
            if arcs[choice] == DEAD:
                continue
            outcome = <int32_t*>self.outcomes.data + 2 * partition + (choice > 0)
            if outcome[0] == NOT_WORKED_OUT:
                outcome[0] = self.outcome(partition, choice > 0)
            if outcome[0] != DEAD:
                key = <uint64_t>arcs[choice] << 32 | outcome[0]
                self.fits &= add_count(&self.next_states, &key, state + 1, self.states.limbs)

    cdef int outcome(self, int number, bint bridged) noexcept nogil:
        """The next partition's number, or DEAD if a group leaves the frontier cut off."""
        cdef Partition partition
        cdef uint8_t* leaders = partition.leaders
        cdef int index, slot, leader, heir
        memcpy(leaders, entry_at(&self.partitions, number), 8 * self.partitions.key_words)
        cdef int first = leaders[self.joined[0]], second = leaders[self.joined[1]]
        if bridged:
            self.rename(leaders, max(first, second), min(first, second))
        for index in range(self.leaving_count):
            slot = self.leaving[index]
            leader = leaders[slot]
            invariant(leader <= slot and leaders[leader] == leader, "paths: the lowest slot leads")
            if leader == slot:
                heir = slot + 1
                while heir < self.slot_count and leaders[heir] != slot:
                    heir += 1
                if heir == self.slot_count:
                    return DEAD
                self.rename(leaders, slot, heir)
            leaders[slot] = slot
        number = number_of(&self.next_partitions, partition.words)
        self.fits &= number >= 0
        return number

    cdef inline void rename(self, uint8_t* leaders, uint8_t old, uint8_t new) noexcept nogil:
        cdef int slot
        for slot in range(self.slot_count):
            leaders[slot] = new if leaders[slot] == old else leaders[slot]

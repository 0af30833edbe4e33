"""Deduction one move at a time, easiest first, for the explainer.

A move is (rule, site), or (variable, values, rounds) for a what-if that refutes those values.
"""

from libc.stdint cimport int32_t, int64_t
from libc.stdlib cimport free
from libc.string cimport memset

from .._core.arena cimport Arena, arena_in, carve, carving
from .._core.bits cimport popcount, several
from .._core.buffer cimport Buffer
from .deducer cimport (
    ANY_ROUNDS, MAX_ASSUMPTIONS, MAX_EDGES_AT, NOT_REFUTED, Bounds, Change, Deducer,
)

# With a what-if in hand, the search for a shorter one ends after this much work.
cdef int64_t PATIENCE = 50_000
# Of equally short what-ifs, one that settles its variable is worth many changes along the way.
cdef int COST_OF_A_VALUE_LEFT = 64


cdef enum:
    MOST_FOUND = 256


cdef struct WhatIf:
    int variable
    int values
    int cost


cdef class Stepper:
    cdef Deducer deducer
    cdef Buffer memory
    # For each site, the rules that have not seen its last change; for each rule, those sites.
    cdef int32_t* stale
    cdef int32_t* stacks
    cdef int32_t* heights
    # Where the next search for a what-if starts.
    cdef int cursor
    # The what-ifs of the fewest rounds that it found, and that have not been played yet.
    cdef WhatIf found[MOST_FOUND]
    cdef int found_count
    cdef int found_rounds

    def __cinit__(self, Deducer deducer not None):
        """The deducer has begun on its puzzle, and stays with it."""
        self.deducer = deducer
        cdef size_t sites = deducer.site_count, rules = deducer.rule_count
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.stale = <int32_t*>carve(&arena, sites, sizeof(int32_t))
            self.stacks = <int32_t*>carve(&arena, rules * sites, sizeof(int32_t))
            self.heights = <int32_t*>carve(&arena, rules, sizeof(int32_t))
        if not arena.fits:
            raise MemoryError
        memset(self.stale, 0, sites * sizeof(int32_t))
        memset(self.heights, 0, rules * sizeof(int32_t))

    def __dealloc__(self):
        free(self.memory.data)

    def next_move(self):
        """The easiest move, or None. Every move before it must have been played."""
        cdef int rule, site = -1
        self.take_woken()
        self.deducer.must_stop()
        self.deducer.raise_if_stopped()
        for rule in range(self.deducer.rule_count):
            site = self.find_site(rule)
            if site >= 0:
                return rule, site
        move = self.next_what_if()
        if move is None:
            with nogil:
                self.find_shortest_what_ifs(self.deducer.short_rounds)
                if not self.found_count:
                    self.find_shortest_what_ifs(ANY_ROUNDS)
            move = self.next_what_if()
        self.deducer.raise_if_stopped()
        return move

    def next_round(self):
        """The moves that a what-if would make together from here."""
        cdef Deducer deducer = self.deducer
        cdef int rule, index
        if not deducer.woken_count:
            deducer.wake_all()
        moves = [
            (rule, deducer.woken[index])
            for rule in range(deducer.rule_count)
            if deducer.watched_rules >> rule & 1
            for index in range(deducer.woken_count)
            if self.applies(rule, deducer.woken[index])
        ]
        deducer.forget_woken()
        return moves

    def preview(self, int rule, int site):
        """What a rule would do: its detail, the values left to variables, whether it breaks."""
        cdef Deducer deducer = self.deducer
        cdef int index, variable
        deducer.examine(site, 1 << rule)
        narrowed = {}
        for index in range(deducer.proposal_count):
            variable = deducer.proposals[index]
            narrowed[variable] = deducer.state[variable] & deducer.proposed[variable]
        broken = deducer.broken or not all(narrowed.values())
        deducer.discard()
        deducer.broken = False
        return deducer.detail, narrowed, broken

    def play(self, moves):
        """Makes those of the moves that apply, until a rule is broken."""
        cdef Deducer deducer = self.deducer
        cdef tuple move
        for move in moves:
            if deducer.broken:
                break
            if len(move) == 2:
                deducer.work += 1
                deducer.examine(move[1], 1 << <int>move[0])
                deducer.commit()
            elif self.refutes(move[0], move[1], move[2]):
                deducer.suppose(move[0], ~<int>move[1])
        deducer.must_stop()
        deducer.raise_if_stopped()

    def suppose(self, int variable, int values):
        self.deducer.forget_woken()
        self.deducer.suppose(variable, values)

    def assume(self, narrowed):
        """Narrows several variables at once. Unlike `suppose`, it leaves every site awake."""
        cdef int checkpoint = self.deducer.trail_length
        for variable, values in narrowed.items():
            if not 0 <= variable < self.deducer.variable_count:
                raise IndexError(variable)
            self.deducer.narrow(variable, values)
        if not self.deducer.broken:
            self.deducer.settle(checkpoint)
        self.deducer.wake_all()

    def apply_everywhere(self, int rule):
        """Applies a rule once at each site, except where it would show that a rule is broken."""
        cdef Deducer deducer = self.deducer
        cdef int site, checkpoint
        for site in range(deducer.site_count):
            checkpoint = deducer.trail_length
            deducer.examine(site, 1 << rule)
            deducer.commit()
            if deducer.broken:
                deducer.undo(checkpoint)
        deducer.wake_all()

    def checkpoint(self):
        return self.deducer.trail_length

    def undo(self, int checkpoint):
        self.deducer.undo(checkpoint)

    def knowledge(self):
        """Equal for two states in which the same is known."""
        cdef size_t size = self.deducer.variable_count * sizeof(int32_t)
        return None if self.deducer.broken else (<char*>self.deducer.state)[:size]

    def is_finished(self):
        return not (self.deducer.broken or self.deducer.open_count())

    def drew_since(self, int checkpoint):
        """Whether an edge must hold more than it had to at the checkpoint."""
        cdef int now = self.drawn_near_changes(checkpoint)
        self.look_back(checkpoint)
        cdef int before = self.drawn_near_changes(checkpoint)
        self.look_forward(checkpoint)
        return now > before

    def settled_since(self, int checkpoint):
        """For each edge whose bounds have changed: its ends, low and high."""
        cdef Deducer deducer = self.deducer
        cdef int edges[MAX_EDGES_AT]
        cdef int index, each, word
        cdef Bounds bounds
        now = {}
        for index in range(checkpoint, deducer.trail_length):
            word = deducer.trail[index].word
            if word < deducer.variable_count:
                for each in range(deducer.edges_at(word, edges)):
                    bounds = deducer.edge_bounds(edges[each])
                    now[edges[each]] = bounds.low, bounds.high
        self.look_back(checkpoint)
        settled = []
        for edge, (low, high) in now.items():
            bounds = deducer.edge_bounds(edge)
            if low != bounds.low or high != bounds.high:
                settled.append((deducer.edge_ends(edge), low, high))
        self.look_forward(checkpoint)
        return settled

    cdef int drawn_near_changes(self, int checkpoint) noexcept:
        cdef int edges[MAX_EDGES_AT]
        cdef int index, each, word, total = 0
        for index in range(checkpoint, self.deducer.trail_length):
            word = self.deducer.trail[index].word
            if word < self.deducer.variable_count:
                for each in range(self.deducer.edges_at(word, edges)):
                    total += self.deducer.edge_bounds(edges[each]).low
        return total

    cdef void look_back(self, int checkpoint) noexcept:
        """Shows the state at the checkpoint, until `look_forward`."""
        cdef int index
        for index in range(self.deducer.trail_length - 1, checkpoint - 1, -1):
            self.exchange(&self.deducer.trail[index])

    cdef void look_forward(self, int checkpoint) noexcept:
        cdef int index
        for index in range(checkpoint, self.deducer.trail_length):
            self.exchange(&self.deducer.trail[index])

    cdef inline void exchange(self, Change* change) noexcept:
        cdef int32_t* word = self.deducer.state + change.word
        word[0], change.old = change.old, word[0]

    cdef bint refutes(self, int variable, int values, int max_rounds) noexcept:
        cdef int checkpoint = self.deducer.trail_length
        self.deducer.forget_woken()
        cdef int rounds = self.deducer.probe(variable, values, max_rounds)
        self.deducer.undo(checkpoint)
        return rounds != NOT_REFUTED

    cdef bint applies(self, int rule, int site) noexcept:
        self.deducer.work += 1
        self.deducer.examine(site, 1 << rule)
        cdef bint found = self.deducer.broken or self.deducer.proposal_count
        self.deducer.discard()
        self.deducer.broken = False
        return found

    cdef void take_woken(self) noexcept:
        """Stacks, so that the explanation carries on where it last was."""
        cdef Deducer deducer = self.deducer
        cdef int index, rule, site
        for index in range(deducer.woken_count - 1, -1, -1):
            site = deducer.woken[index]
            for rule in range(deducer.rule_count):
                if not (self.stale[site] | deducer.swept_rules) >> rule & 1:
                    self.stale[site] |= 1 << rule
                    self.stacks[rule * deducer.site_count + self.heights[rule]] = site
                    self.heights[rule] += 1
        deducer.forget_woken()

    cdef int find_site(self, int rule) noexcept:
        cdef int offset, site
        if self.deducer.swept_rules >> rule & 1:
            # A swept rule has no stack, and keeps here the site at which it last applied.
            for offset in range(self.deducer.site_count):
                site = (self.heights[rule] + offset) % self.deducer.site_count
                if self.applies(rule, site):
                    self.heights[rule] = site
                    return site
            return -1
        while self.heights[rule]:
            site = self.stacks[rule * self.deducer.site_count + self.heights[rule] - 1]
            if self.applies(rule, site):
                return site
            self.heights[rule] -= 1
            self.stale[site] &= ~(1 << rule)
        return -1

    cdef object next_what_if(self):
        """The cheapest of the last search's what-ifs that still has something to rule out."""
        cdef int index, cheapest
        cdef WhatIf found
        while self.found_count:
            cheapest = 0
            for index in range(self.found_count):
                if self.found[index].cost < self.found[cheapest].cost:
                    cheapest = index
            found = self.found[cheapest]
            self.found_count -= 1
            self.found[cheapest] = self.found[self.found_count]
            if self.deducer.state[found.variable] & found.values:
                if self.refutes(found.variable, found.values, self.found_rounds):
                    return found.variable, found.values, self.found_rounds
        return None

    cdef void find_shortest_what_ifs(self, int max_rounds) noexcept nogil:
        cdef int options[MAX_ASSUMPTIONS]
        cdef int offset, index, variable = 0, count = self.deducer.variable_count
        cdef int64_t enough = self.deducer.work + PATIENCE
        self.found_rounds = max_rounds
        self.deducer.forget_harmless()
        for offset in range(count):
            variable = (self.cursor + offset) % count
            if self.deducer.stopped or (self.found_count and self.deducer.work > enough):
                self.cursor = variable
                break
            if several(self.deducer.state[variable]):
                for index in range(self.deducer.assumptions(variable, options)):
                    if self.deducer.harmless[variable] & ~options[index]:
                        self.consider(variable, options[index])

    cdef void consider(self, int variable, int values) noexcept nogil:
        cdef int checkpoint = self.deducer.trail_length
        cdef int rounds = self.deducer.probe(variable, values, self.found_rounds)
        cdef int changes = self.deducer.trail_length - checkpoint
        self.deducer.undo(checkpoint)
        if rounds == NOT_REFUTED:
            return
        if rounds < self.found_rounds:
            self.found_rounds, self.found_count = rounds, 0
        if self.found_count < MOST_FOUND:
            self.found[self.found_count] = WhatIf(
                variable,
                values,
                changes + COST_OF_A_VALUE_LEFT * popcount(self.deducer.state[variable] & ~values),
            )
            self.found_count += 1

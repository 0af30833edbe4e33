"""All ways to meet the numbers without a crossing, as a multi-valued decision diagram.

It has a level for each lane. It is built from the top, merging equal frontiers, and then reduced
from the bottom. Groups are left out of it, so that dead ends are gone before they multiply.
"""

from libc.stdint cimport int32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from ...._core.board cimport MAX_SIDE
from ...._core.budget cimport Budget
from ...._core.buffer cimport reserve
from ...._core.invariants cimport invariant
from ...._core.tally cimport Tally, clear_tally, entry_at, free_tally, number_of


cdef enum:
    MOST_ARCS = 64 << 20
    MOST_WORDS = 64
    MOST_DEMANDS = 2 * MAX_SIDE + 8
    ARC_WORDS = 3  # room for the arcs of one node
    NODES_PER_CLOCK_READING = 4096


# These mirror the records of layout.py.
cdef struct Field:
    int word
    int shift
    uint64_t mask


cdef struct Supply:
    int span
    Field closed
    Field far_bridges
    int far_most


cdef struct Demand:
    Field bridges
    int need
    bint takes_more
    int supply_count
    Supply supplies[4]


cdef inline int get(const uint64_t* state, const Field* field) noexcept nogil:
    return state[field.word] >> field.shift & field.mask


cdef class _Layer:
    cdef int words
    cdef int span
    cdef Field closed
    cdef uint64_t closes[MOST_WORDS]
    cdef uint64_t kept[MOST_WORDS]  # all but the fields that this lane is the last to use
    cdef int demand_count
    cdef Demand demands[MOST_DEMANDS]

    cdef int load(self, layer) except -1:
        cdef Demand* demand
        cdef Field field
        cdef int index
        memset(self.closes, 0, sizeof(self.closes))
        memset(self.kept, 0xFF, sizeof(self.kept))
        self.span, self.closed = layer.span, self.field(layer.closed)
        for each in layer.closes:
            field = self.field(each)
            self.closes[field.word] |= field.mask << field.shift
        self.demand_count = len(layer.demands)
        invariant(2 <= self.demand_count <= MOST_DEMANDS, "diagram: a lane's demands fit")
        invariant(0 < self.span < 2 * ARC_WORDS, "diagram: a node's arcs fit in a key")
        for index, (bridges, need, takes_more, supplies) in enumerate(layer.demands):
            demand = self.demands + index
            demand.bridges, demand.need, demand.takes_more = self.field(bridges), need, takes_more
            demand.supply_count = 0
            for span, closed, far_bridges, far_most in supplies:
                demand.supplies[demand.supply_count] = Supply(
                    span, self.field(closed), self.field(far_bridges), far_most
                )
                demand.supply_count += 1
            if index < 2 and not supplies:
                self.kept[demand.bridges.word] &= ~(demand.bridges.mask << demand.bridges.shift)
        self.kept[self.closed.word] &= ~(self.closed.mask << self.closed.shift)
        return 0

    cdef Field field(self, described) except *:
        word, shift, mask = described
        if word >= MOST_WORDS:
            raise MemoryError
        self.words = max(self.words, <int>word + 1)
        return Field(word, shift, mask)

    cdef inline bint decide(self, uint64_t* state, int bridges) noexcept nogil:
        """Puts bridges on the lane. False if an island then has too many or cannot get enough."""
        cdef const Demand* demand
        cdef int index, wanted
        if bridges:
            if get(state, &self.closed):
                return False
            for index in range(2):
                demand = self.demands + index
                wanted = demand.need - get(state, &demand.bridges)
                if bridges > wanted and not demand.takes_more:
                    return False
                state[demand.bridges.word] += <uint64_t>min(bridges, wanted) << demand.bridges.shift
            for index in range(self.words):
                state[index] |= self.closes[index]
        for index in range(self.demand_count if bridges else 2):
            if not _can_be_met(self.demands + index, state):
                return False
        for index in range(self.words):
            state[index] &= self.kept[index]
        return True


cdef inline bint _can_be_met(const Demand* demand, uint64_t* state) noexcept nogil:
    cdef int wanted = demand.need - get(state, &demand.bridges), index, room
    cdef uint64_t is_full = wanted == 0 and not demand.takes_more
    cdef const Supply* supply
    for index in range(demand.supply_count):
        supply = demand.supplies + index
        room = min(supply.span, supply.far_most - get(state, &supply.far_bridges))
        # A lane at a full island counts as closed, so that a bridge across it parts no states.
        state[supply.closed.word] |= (
            (supply.closed.mask & (is_full | (room == 0))) << supply.closed.shift
        )
        wanted -= room & get(state, &supply.closed) - 1
    return wanted <= 0


cdef class Diagram:
    """Its methods raise MemoryError when it outgrows its limit."""

    def __dealloc__(self):
        free(self.arcs.data)
        free(self.levels.data)
        free_tally(&self.before)
        free_tally(&self.after)

    def build(self, layers, Budget budget not None):
        """Yields after each level. It stops short when time runs out."""
        cdef _Layer layer = _Layer()
        cdef uint64_t nothing = 0
        layer.words = 1
        if not clear_tally(&self.before, 1, 0, 1) or number_of(&self.before, &nothing) < 0:
            raise MemoryError
        for described in layers:
            layer.load(described)
            _add_level(self, layer, budget)
            if budget.is_spent():
                return
            yield
        invariant(self.before.count <= 1, "diagram: the last frontier is empty")
        free_tally(&self.before)
        free_tally(&self.after)
        memset(&self.before, 0, sizeof(Tally))
        memset(&self.after, 0, sizeof(Tally))

    def reduce(self):
        """Drops the nodes that lead nowhere and merges those that go on alike. Yields likewise."""
        cdef int depth
        numbers = bytearray(sizeof(int32_t))  # the one node under the last level is 0
        for depth in range(self.depth - 1, -1, -1):
            numbers = _reduce_level(self, depth, numbers)
            yield


cdef int _add_level(Diagram diagram, _Layer layer, Budget budget) except -1:
    cdef Level level = Level(diagram.arc_count, diagram.before.count, layer.span + 1)
    diagram.arc_count += <size_t>level.nodes * level.arity
    if diagram.arc_count > MOST_ARCS or not (
        reserve(&diagram.arcs, diagram.arc_count * sizeof(int32_t))
        and reserve(&diagram.levels, (diagram.depth + 1) * sizeof(Level))
        and clear_tally(&diagram.after, layer.words, 0, level.nodes)
    ):
        raise MemoryError
    level_at(diagram, diagram.depth)[0] = level
    cdef int32_t* arc = arcs_of(diagram, diagram.depth)
    cdef uint64_t state[MOST_WORDS]
    cdef const uint64_t* known
    cdef int node, bridges, word, known_words = diagram.before.key_words
    cdef bint fits = True
    with nogil:
        for node in range(level.nodes):
            if not fits or (node % NODES_PER_CLOCK_READING == 0 and budget.spent()):
                break
            known = entry_at(&diagram.before, node)
            for bridges in range(level.arity):
                for word in range(layer.words):
                    state[word] = known[word] if word < known_words else 0
                arc[0] = DEAD
                if layer.decide(state, bridges):
                    arc[0] = number_of(&diagram.after, state)
                    fits &= arc[0] >= 0
                arc += 1
    budget.raise_interruption()
    if not fits:
        raise MemoryError
    diagram.depth += 1
    diagram.before, diagram.after = diagram.after, diagram.before
    return 0


cdef bytearray _reduce_level(Diagram diagram, int depth, bytearray numbers_below):
    """Takes the new number of each node of the level below, and returns those of this one."""
    cdef Level* level = level_at(diagram, depth)
    cdef bytearray renumbered = bytearray(level.nodes * sizeof(int32_t))
    cdef int32_t* numbers = <int32_t*><char*>renumbered
    cdef const int32_t* below = <int32_t*><char*>numbers_below
    cdef int32_t* arcs = arcs_of(diagram, depth)
    cdef uint64_t key[ARC_WORDS]
    cdef int32_t* targets = <int32_t*>key
    cdef int node, choice, all_dead
    cdef bint fits = clear_tally(&diagram.after, (level.arity + 1) // 2, 0, level.nodes // 8)
    memset(key, 0, sizeof(key))
    with nogil:
        for node in range(level.nodes if fits else 0):
            all_dead = DEAD
            for choice in range(level.arity):
                targets[choice] = arcs[node * level.arity + choice]
                targets[choice] = DEAD if targets[choice] == DEAD else below[targets[choice]]
                all_dead &= targets[choice]
            numbers[node] = DEAD
            if all_dead != DEAD:
                numbers[node] = number_of(&diagram.after, key)
                if numbers[node] < 0:
                    fits = False
                    break
                invariant(numbers[node] <= node, "diagram: no unread node is overwritten")
                for choice in range(level.arity):
                    arcs[numbers[node] * level.arity + choice] = targets[choice]
    if not fits:
        raise MemoryError
    level.nodes = diagram.after.count
    return renumbered

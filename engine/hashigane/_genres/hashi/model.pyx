"""Hashi's solver: sums and crossings, then all what-ifs at once, then the search on what is left.

The search has a variable for each lane, and sums, crossings and groups as its rules.
"""

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport lowest, several
from ..._core.board cimport MOST_BRIDGES, Clues
from ..._core.budget cimport Budget
from ..._core.buffer cimport reserve
from ..._core.invariants cimport CHECKED
from ..._search.order cimport enqueue
from ..._search.search cimport FOUND
from ..._search.solver cimport OUT_OF_MEMORY, UNIQUE, UNSOLVABLE, Decision, Solver
from ..._search.trail cimport (
    Literal, Trail, domain_before, literal, narrow, rule, rule_code, values_of, variable_of,
)
from .bounds cimport fitted, lanes_at, sweep
from .causes cimport add_higher_limit, write_plain_cause
from .groups cimport IS_BRIDGED, Change, Group, audit_groups, count_end, divide, join, root_of, undo
from .lanes cimport (
    ANY, BRIDGED, IMPOSSIBLE, NO_ROOM, NONE, OPEN, SETTLED, Crossing, Island, Lane, LaneGraph,
    Progress, find_crossings, lay_lanes, list_places,
)
from .overview cimport become_thorough, finds_conflict, has_bridges_enough, plan_looks
from .parity cimport is_exact, keep_parity
from .reasons cimport explain_sum, explain_way_out
from .unknowns cimport explain_parity, keep_sum_even, list_unknowns
from .what_ifs cimport takes_what_ifs, try_what_ifs

from .check import HashiChecker


# A reason is one of these under the island or lane that it concerns.
cdef enum:
    SUM  # the island's number
    CROSSED  # the lane that has a bridge
    WAY_OUT  # the island's group has no other
    PARITY  # of the lanes at the ? clues
    WHOLE  # a look at the whole board; only ever a conflict


cdef enum:
    # A search under a higher limit serves only a message, so it gives up after about so many.
    CONFLICTS_FOR_ADVICE = 2000


cdef inline bint _has_gap(int values) noexcept nogil:
    """Adding the lowest bit clears a run of bits, and leaves those beyond a gap: 101 keeps 100."""
    return (values + (values & -values)) & values


cdef inline uint32_t _reason(int kind, int subject) noexcept nogil:
    return rule(subject << 3 | kind)


cdef inline bint _revise(
    Trail* trail, const LaneGraph* graph, int island, int trigger
) noexcept nogil:
    cdef int upper_lane = graph.islands[island].upper_lane, side
    cdef uint32_t before = lanes_at(trail.domains, island, upper_lane)
    cdef uint32_t after = fitted(before, graph.islands + island, graph.max_bridges)
    cdef uint32_t lost = before ^ after
    cdef int32_t[4] lanes = [2 * island - 2, 2 * island, 2 * island + 1, upper_lane]
    if not after:
        return narrow(trail, trigger, 0, _reason(SUM, island))
    while lost:
        side = lowest(lost) >> 3
        lost &= ~(<uint32_t>0xFF << 8 * side)
        if not narrow(trail, lanes[side], after >> 8 * side & ANY, _reason(SUM, island)):
            return False
    return True


cdef class HashiSolver(Solver):
    def __cinit__(self):
        self.checker = HashiChecker()

    def __dealloc__(self):
        free(self.places.data)
        free(self.storage.data)
        free(self.scratch.data)

    cdef Decision decide(
        self, const Clues* clues, Budget budget, uint8_t* first, uint8_t* other
    ) noexcept nogil:
        self.clues = clues[0]
        self.nodes = self.conflicts = self.on_a_solution = 0
        cdef Progress progress = self._narrow(first) if self.checker.prepare(clues) else NO_ROOM
        if progress == OPEN:
            self.exhausted = not self._hand_over()
            return self.find_two(budget, first, other)
        if progress != SETTLED:
            return UNSOLVABLE if progress == IMPOSSIBLE else OUT_OF_MEMORY
        # No other marks can be a solution. If these are none, the search has to find out why.
        if self.checker.accepts(clues, first):
            return UNIQUE
        return Solver.decide(self, clues, budget, first, other)

    cdef bint load(self) noexcept nogil:
        cdef Progress progress = self._narrow(NULL)
        self.exhausted = progress == IMPOSSIBLE or progress == NO_ROOM or not self._hand_over()
        return progress != NO_ROOM

    cdef bint make_room(self, int count) noexcept nogil:
        cdef size_t slots = count + 2, crossings = 2 * (self.clues.size - count + 1)
        cdef Arena arena = arena_in(&self.storage)
        while carving(&arena):
            self.graph.islands = <Island*>carve(&arena, slots, sizeof(Island))
            self.graph.lanes = <Lane*>carve(&arena, 2 * slots, sizeof(Lane))
            self.groups = <Group*>carve(&arena, slots, sizeof(Group))
            self.changes = <Change*>carve(&arena, 2 * slots, sizeof(Change))
            self.queue = <int32_t*>carve(&arena, slots + 8, sizeof(int32_t))
            self.graph.crossings = <Crossing*>carve(&arena, crossings, sizeof(Crossing))
            self.overview.flow = <uint8_t*>carve(&arena, 4 * slots, 1)
            self.visited = <uint8_t*>carve(&arena, slots, 1)
        self.graph.island_count, self.graph.crossing_end = count, 0
        return arena.fits and self.allocate(2 * count + 2, self.clues.max_bridges + 1)

    cdef bint _survey(self, const Clues* clues) noexcept nogil:
        """Finds the islands and lanes. False when memory runs out."""
        self.clues = clues[0]
        if not reserve(&self.places, (clues.size + 8) * sizeof(int32_t)):
            return False
        if not self.make_room(list_places(clues, <int32_t*>self.places.data)):
            return False
        lay_lanes(&self.graph, clues, <int32_t*>self.places.data, self.trail.domains)
        return True

    cdef Progress _narrow(self, uint8_t* marks) noexcept nogil:
        """All that comes before the search. Writes `marks`, if given, where that settles all."""
        cdef Progress progress = self.narrow_root(marks)
        if progress == OPEN and takes_what_ifs(&self.clues, &self.graph):
            progress = self.narrow_by_what_ifs()
            if progress == SETTLED and marks:
                self.write_marks(marks)
        return progress

    cdef Progress narrow_root(self, uint8_t* marks) noexcept nogil:
        if not self._survey(&self.clues):
            return NO_ROOM
        if self.graph.clue_sum & 1 and not self.graph.has_unknown:
            return IMPOSSIBLE
        self.unsettled = sweep(
            &self.graph, self.trail.domains, self.queue, <int32_t*>self.places.data,
            takes_what_ifs(&self.clues, &self.graph),
        )
        if self.unsettled:
            return OPEN if self.unsettled > 0 else IMPOSSIBLE
        if marks:
            self.write_marks(marks)
        return SETTLED

    cdef Progress narrow_by_what_ifs(self) noexcept nogil:
        return try_what_ifs(
            &self.graph, self.trail.domains, self.queue, self.unsettled, &self.scratch
        )

    cdef bint _hand_over(self) noexcept nogil:
        """Begins the search on what is left.

        After it the groups match the domains, and all that the rules have still to see is on the
        trail. False if there is no solution.
        """
        self.begin(2 * self.graph.island_count + 2)
        if not self.graph.crossing_end:
            find_crossings(&self.graph, self.trail.domains)
        cdef const LaneGraph* graph = &self.graph
        cdef const uint8_t* domains = self.trail.domains
        cdef Group* groups = self.groups
        cdef int32_t* parent = <int32_t*>self.places.data
        cdef int32_t* listed = <int32_t*>self.changes  # which are not in use yet
        cdef int count = graph.island_count, island, lane, index, root, bridged, kept
        cdef int found = 0, is_open
        # 1. Group the islands by their certain bridges.
        divide(graph, domains, IS_BRIDGED, parent, listed)
        for island in range(1, count + 1):
            root = parent[island]
            groups[island] = Group(root, 0, 0, 0)
            groups[root].size += 1
        self.change_count = 0
        plan_looks(&self.overview, self.conflicts)
        memset(self.visited, 0, count + 1)

        # 2. Enqueue the lanes with a choice, and count each group's open ends.
        for index in range(self.unsettled):
            for lane in range(2 * self.queue[index], 2 * self.queue[index] + 2):
                listed[found] = lane
                found += several(domains[lane])
        for index in range(found - 1, -1, -1):
            lane = listed[index]
            is_open = domains[lane] & NONE
            enqueue(&self.order, lane)
            count_end(groups + parent[lane >> 1], lane * is_open, is_open)
            count_end(groups + parent[graph.lanes[lane].far_end], lane * is_open, is_open)
        # 3. Apply each rule once: the stages before can stop short of a fixed point.
        list_unknowns(&self.unknowns, graph, domains)
        if self.unknowns.applies:
            if not keep_sum_even(&self.unknowns, &self.trail, 1, _reason(PARITY, 0)):
                return False
        for index in range(2, graph.crossing_end):
            lane, bridged = graph.crossings[index].other, graph.crossings[index ^ 1].other
            kept = ANY if domains[bridged] & NONE else NONE
            if not narrow(&self.trail, lane, kept, _reason(CROSSED, bridged)):
                return False
        for index in range(self.unsettled):
            island = self.queue[index]
            if not _revise(&self.trail, graph, island, 2 * island):
                return False
        for island in range(1, count + 1):
            if (parent[island] == island) & (groups[island].open_ends < 2):
                if not HashiSolver._keep_way_out(self, island):
                    return False
        return True

    cdef bint propagate_rules(self) noexcept nogil:
        cdef Trail* trail = &self.trail
        cdef const LaneGraph* graph = &self.graph
        cdef int32_t head = self.rules_head, crossing
        cdef int lane, removed, near, far, before, left
        cdef uint32_t reason
        while head < trail.length:
            lane = variable_of(trail.events[head].removed)
            removed = values_of(trail.events[head].removed)
            reason = trail.events[head].reason
            before = domain_before(trail, lane, head)
            left = before & ~removed
            near, far = lane >> 1, graph.lanes[lane].far_end
            if removed & NONE:
                crossing = graph.lanes[lane].crossings
                while crossing:
                    if not narrow(
                        trail, graph.crossings[crossing].other, NONE, _reason(CROSSED, lane)
                    ):
                        return False
                    crossing = graph.crossings[crossing].next
            # An island has nothing to add to its own step, unless that jumped over a gap.
            if reason != _reason(SUM, near) or _has_gap(before):
                if not _revise(trail, graph, near, lane):
                    return False
            if reason != _reason(SUM, far) or _has_gap(before):
                if not _revise(trail, graph, far, lane):
                    return False
            if self.unknowns.applies and is_exact(graph, near) != is_exact(graph, far):
                if not keep_sum_even(&self.unknowns, trail, lane, _reason(PARITY, 0)):
                    return False
            if removed & NONE or left == NONE:
                if not HashiSolver._settle(self, head, lane, left != NONE):
                    return False
            head += 1
        self.rules_head = head
        if self.conflicts < self.overview.due or not self._sees_conflict():
            return True
        return narrow(trail, 1, 0, _reason(WHOLE, 0))

    cdef bint _settle(self, int32_t event, int lane, bint bridged) noexcept nogil:
        """Notes that a lane is known to have a bridge, or none."""
        cdef Group* groups = self.groups
        cdef int first = root_of(groups, lane >> 1)
        cdef int second = root_of(groups, self.graph.lanes[lane].far_end)
        if groups[first].size < groups[second].size:
            first, second = second, first
        self.changes[self.change_count] = Change(event, lane, first, second)
        self.change_count += 1
        count_end(groups + first, lane, -1)
        count_end(groups + second, lane, -1)
        if first != second:
            if bridged:
                join(groups, first, second)
            elif groups[second].open_ends < 2 and not HashiSolver._keep_way_out(self, second):
                return False
        return groups[first].open_ends >= 2 or HashiSolver._keep_way_out(self, first)

    cdef bint _keep_way_out(self, int root) noexcept nogil:
        """For a group with one open lane or none."""
        cdef const Group* group = self.groups + root
        if group.size == self.graph.island_count:
            return True
        # With none left, the conflict is put on lane 1, which never exists.
        cdef int lane = group.open_lanes if group.open_ends else 1
        return narrow(&self.trail, lane, BRIDGED, _reason(WAY_OUT, root))

    cdef void undo_rules(self, int32_t length) noexcept nogil:
        while self.change_count and self.changes[self.change_count - 1].event >= length:
            self.change_count -= 1
            undo(self.groups, self.changes + self.change_count)

    cdef void audit_rules(self) noexcept nogil:
        if CHECKED:
            audit_groups(self.groups, &self.graph, self.trail.domains)

    cdef bint may_have_solution(self) noexcept nogil:
        if self.is_advising and self.conflicts > CONFLICTS_FOR_ADVICE:
            return False
        become_thorough(&self.overview, &self.graph)
        return (
            has_bridges_enough(&self.graph)
            and keep_parity(&self.graph, &self.trail, &self.scratch)
            and not self._sees_conflict()
        )

    cdef bint _sees_conflict(self) noexcept nogil:
        self.effort += self.graph.island_count
        return finds_conflict(
            &self.overview, &self.graph, &self.trail, self.conflicts, &self.scratch,
            self.antecedents,
        )

    cdef int explain(self, int32_t event, int values, Literal* out) noexcept nogil:
        cdef uint32_t code = rule_code(self.trail.events[event].reason)
        if code & 7 == CROSSED:
            out[0] = literal(code >> 3, NONE)
            self.excluded = BRIDGED
            return 1
        if code & 7 == WHOLE:  # `out` is `antecedents`, where the look has just left its reason
            return self.overview.reason_size
        if code & 7 == PARITY:
            return explain_parity(&self.unknowns, &self.trail, event, out)
        if code & 7 == SUM:
            return explain_sum(
                &self.trail, &self.graph, event, code >> 3, values, out, &self.excluded
            )
        self.effort += self.groups[code >> 3].size
        return explain_way_out(
            &self.trail, &self.graph, event, code >> 3, self.queue, self.visited, out
        )

    cdef int choose(self, int variable) noexcept nogil:
        cdef int values = self.trail.domains[variable]
        cdef int value = values & self.variables[variable].saved or 1 << lowest(values & BRIDGED)
        # Among many values, one bound at a time: a clause that excludes just one teaches little.
        if self.graph.max_bridges > 2 and values & (value - 1):
            return values & -value
        return value

    cdef void write_marks(self, uint8_t* marks) noexcept nogil:
        cdef const uint8_t* domains = self.trail.domains
        cdef const Island* islands = self.graph.islands
        cdef int island, size = self.clues.size
        memset(marks, 0, 2 * size)
        for island in range(1, self.graph.island_count + 1):
            marks[islands[island].cell] = lowest(domains[2 * island])
            marks[size + islands[island].cell] = lowest(domains[2 * island + 1])

    cdef int ways_to_differ(self, int slot, int mark, Literal* pairs) noexcept nogil:
        cdef int cell = slot % self.clues.size, low = 1, high = self.graph.island_count, middle
        if not self.clues.cells[cell]:
            return 0
        while low < high:
            middle = (low + high) // 2
            if self.graph.islands[middle].cell < cell:
                low = middle + 1
            else:
                high = middle
        pairs[0] = pairs[1] = literal(2 * low + slot // self.clues.size, ANY & ~(1 << mark))
        return 1

    cdef bint write_cause(self, const Clues* clues, Budget budget, char* text) noexcept nogil:
        if not (self._survey(clues) and write_plain_cause(&self.graph, self.queue, text)):
            text[0] = 0
        cdef Clues relaxed = clues[0]
        cdef int limit
        for limit in range(clues.max_bridges + 1, MOST_BRIDGES + 1):
            relaxed.max_bridges = limit
            if self._is_soon_solved(&relaxed, budget):
                add_higher_limit(text, clues.max_bridges, limit)
                break
        return text[0]

    cdef bint _is_soon_solved(self, const Clues* clues, Budget budget) noexcept nogil:
        if self.graph.clue_sum & 1 and not self.graph.has_unknown:
            return False
        self.is_advising = True
        cdef bint solved = self.start(clues) and self.advance(budget) == FOUND
        self.is_advising = False
        return solved

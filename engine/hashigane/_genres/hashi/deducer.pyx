"""The rules by which a person solves Hashi."""

cimport cython
from libc.stdint cimport int32_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport highest, lowest, several
from ..._core.board cimport UNKNOWN
from ..._deduction.deducer cimport ANY_VALUE, Bounds, begin_waking, propose, store, wake, wake_if
from .joined cimport NO_BRIDGE, Island, Member, drop_exit, merge, wake_group


cpdef enum Rule:
    FULL
    CROSSING
    JUST_ENOUGH
    ONE_EACH_WAY
    AT_LEAST
    AT_MOST
    CUT_OFF
    ONLY_WAY_OUT
    WAY_OUT_NEEDED


cdef enum:
    SOME_BRIDGE = 0b11110
    ANY_BRIDGES = 0b11111
    ROUTINE = 1 << CROSSING | 1 << AT_LEAST | 1 << AT_MOST


cdef inline int at_least(int bridges) noexcept nogil:
    return ANY_BRIDGES << bridges & ANY_BRIDGES


cdef inline int at_most(int bridges) noexcept nogil:
    return (2 << bridges) - 1


# For a lane's values: the fewest bridges, and above them, from bit 8, the most.
cdef int[ANY_BRIDGES + 1] SPANS
# Those that remain when its island has so much room, and so many bridges to spare.
cdef uint8_t[5][5][ANY_BRIDGES + 1] KEPT


cdef void fill_tables() noexcept:
    cdef int values, room, spare, kept
    for values in range(1, ANY_BRIDGES + 1):
        SPANS[values] = lowest(values) | highest(values) << 8
        for room in range(5):
            for spare in range(5):
                kept = at_most(lowest(values) + room) & at_least(max(highest(values) - spare, 0))
                KEPT[room][spare][values] = kept | ~values


fill_tables()


@cython.final
cdef class HashiDeducer(Deducer):
    def __cinit__(self):
        self.rule_count = WAY_OUT_NEEDED + 1
        self.easy_rules = (1 << CUT_OFF) - 1
        self.watched_rules = ROUTINE | 1 << CUT_OFF | 1 << ONLY_WAY_OUT
        self.swept_rules = 1 << WAY_OUT_NEEDED
        self.short_rounds = 3

    def __dealloc__(self):
        free(self.tables.data)

    def lane_count(self):
        return self.variable_count

    def cell_of(self, int island):
        return divmod(self.islands[island].cell, self.clues.width)

    def ends_of(self, int lane):
        return self.lanes[lane].first, self.lanes[lane].second

    def lanes_of(self, int island):
        return [self.islands[island].lanes[each] for each in range(self.islands[island].degree)]

    def group_of(self, int island):
        members = [island]
        cdef int member = self.members[island].next
        while member != island:
            members.append(member)
            member = self.members[member].next
        return members

    cdef bint lay_out(self) noexcept nogil:
        cdef int width = self.clues.width, size = self.clues.size
        cdef int row, column, left, cell, side, other, count = 0, lane_count = 0
        for cell in range(size):
            count += self.clues.cells[cell] != 0
        cdef int32_t* row_lane_at = NULL
        cdef int32_t* above = NULL
        cdef Arena arena = arena_in(&self.tables)
        while carving(&arena):
            self.islands = <Island*>carve(&arena, count, sizeof(Island))
            self.lanes = <Lane*>carve(&arena, 2 * count, sizeof(Lane))
            self.crossings = <int32_t*>carve(&arena, 2 * size, sizeof(int32_t))
            self.idle_with = <uint8_t*>carve(&arena, 3 * count, 1)
            row_lane_at = <int32_t*>carve(&arena, size, sizeof(int32_t))
            above = <int32_t*>carve(&arena, width, sizeof(int32_t))
        if not arena.fits:
            return False

        # 1. Join each island to the nearest one above it and to its left.
        for column in range(width):
            above[column] = -1
        count = 0
        for row in range(self.clues.height):
            left = -1
            for column in range(width):
                cell = row * width + column
                row_lane_at[cell] = -1
                if not self.clues.cells[cell]:
                    continue
                self.islands[count].cell = cell
                self.islands[count].degree = self.islands[count].lane_sum = 0
                for side in range(4):
                    self.islands[count].lanes[side] = 0
                    self.islands[count].neighbours[side] = count
                for side in range(2):
                    other = left if side else above[column]
                    if other >= 0:
                        self.lanes[lane_count] = Lane(other, count, 0, 0)
                        add_lane(&self.islands[other], lane_count, count)
                        add_lane(&self.islands[count], lane_count, other)
                        lane_count += 1
                if left >= 0:
                    for other in range(self.islands[left].cell + 1, cell):
                        row_lane_at[other] = lane_count - 1
                left = above[column] = count
                count += 1
        self.island_count = count
        # 2. Make room for the state, and list the crossings.
        # A lane changes four times at most, and an island changes its group 16 times at most.
        cdef int changes = 16 * lane_count + 27 * count
        cdef int words = count * sizeof(Member) // sizeof(int32_t)
        if not self.allocate(lane_count, words, lane_count + count, changes):
            return False
        self.members = <Member*>(self.state + lane_count)
        self.list_crossings(row_lane_at)
        return True

    cdef int stride(self, int lane) noexcept nogil:
        """From one cell of a lane to the next."""
        cdef int first = self.islands[self.lanes[lane].first].cell
        cdef int second = self.islands[self.lanes[lane].second].cell
        return 1 if second - first < self.clues.width else self.clues.width

    cdef void list_crossings(self, int32_t* row_lane_at) noexcept nogil:
        cdef int lane, other, cell, start, end, width = self.clues.width, total = 0
        memset(self.idle_with, ANY_VALUE, self.variable_count)
        memset(self.idle_with + self.variable_count, 0, self.island_count)
        # Each lane has room for one crossing at each of its cells.
        for lane in range(self.variable_count):
            start = self.islands[self.lanes[lane].first].cell
            end = self.islands[self.lanes[lane].second].cell
            self.lanes[lane].crossings_start = self.lanes[lane].crossings_end = total
            total += (end - start) // self.stride(lane) - 1
        for lane in range(self.variable_count):
            if self.stride(lane) != width:
                continue
            cell = self.islands[self.lanes[lane].first].cell + width
            while not self.clues.cells[cell]:
                other = row_lane_at[cell]
                if other >= 0:
                    self.crossings[self.lanes[lane].crossings_end] = other
                    self.crossings[self.lanes[other].crossings_end] = lane
                    self.lanes[lane].crossings_end += 1
                    self.lanes[other].crossings_end += 1
                    self.idle_with[lane] = self.idle_with[other] = NO_BRIDGE
                cell += width

    cdef void clear(self) noexcept nogil:
        cdef int lane, index, number, limit = self.clues.max_bridges
        cdef Island* island
        cdef int32_t* state = self.state
        for lane in range(self.variable_count):
            state[lane] = at_most(limit)
        for index in range(self.island_count):
            island = &self.islands[index]
            number = self.clues.cells[island.cell]
            island.least = 1 if number == UNKNOWN else number
            island.most = 4 * limit if number == UNKNOWN else number
            self.members[index] = Member(
                index, index, index, 1, island.most, island.degree, island.lane_sum
            )

    cdef void impose(self, const uint8_t* marks) noexcept nogil:
        cdef int lane, slot
        for lane in range(self.variable_count):
            slot = self.islands[self.lanes[lane].first].cell
            if self.stride(lane) == self.clues.width:
                slot += self.clues.size
            self.narrow(lane, at_least(min(marks[slot], self.clues.max_bridges)))

    cdef void examine_woken(self, int rules) noexcept nogil:
        cdef int index, site, lane_count = self.variable_count, limit = self.clues.max_bridges
        cdef int32_t* woken = self.woken
        cdef uint8_t* is_woken = self.is_woken
        cdef const uint8_t* idle_with = self.idle_with
        cdef const int32_t* state = self.state
        cdef int count = 0, idle = ANY_VALUE if rules == ROUTINE else 0
        # Most rounds are routine. They skip idle lanes, and the compiler knows their rules.
        for index in range(self.woken_count):
            site = woken[count] = woken[index]
            is_woken[site] = False
            count += not state[site] & idle_with[site] & idle
        self.woken_count = 0
        for index in range(count):
            if rules != ROUTINE:
                self.examine(woken[index], rules)
            elif woken[index] >= lane_count:
                count_bridges(self, &self.islands[woken[index] - lane_count], limit, ROUTINE)
            else:
                self.close_crossings(woken[index])

    cdef void examine(self, int site, int rules) noexcept nogil:
        cdef int group
        if site >= self.variable_count:
            site -= self.variable_count
            if rules & self.easy_rules & ~(1 << CROSSING):
                count_bridges(self, &self.islands[site], self.clues.max_bridges, rules)
            group = self.members[site].group
            if rules & 1 << CUT_OFF and self.members[group].size < self.island_count:
                self.broken |= self.members[group].wanted == 0 or self.members[group].exits == 0
            return
        if rules & 1 << CROSSING and not self.state[site] & NO_BRIDGE:
            self.close_crossings(site)
        if several(self.state[site]):
            if rules & 1 << CUT_OFF:
                self.avoid_cutting_off(site)
            if rules & 1 << ONLY_WAY_OUT and self.state[site] & NO_BRIDGE:
                self.take_only_way_out(site)
            if rules & 1 << WAY_OUT_NEEDED and self.state[site] & NO_BRIDGE:
                self.detail = not self.is_shut_in_without(site, self.lanes[site].first)
                if not self.detail or self.is_shut_in_without(site, self.lanes[site].second):
                    propose(self, site, SOME_BRIDGE)

    cdef inline void narrow_lanes(self, const Island* island, int room, int spare) noexcept nogil:
        """`propose` for each lane, without its branches."""
        cdef const int32_t* state = self.state
        cdef const uint8_t* keeping = KEPT[room][spare]
        cdef int32_t* proposal = self.proposals + self.proposal_count
        cdef uint8_t* proposed = self.proposed
        cdef int each, lane, kept, before
        for each in range(4):
            lane = island.lanes[each]
            kept, before = keeping[state[lane]], proposed[lane]
            proposed[lane] = before & kept
            proposal[0] = lane
            proposal += (before == ANY_VALUE) & (kept != ANY_VALUE)
        self.proposal_count = <int>(proposal - self.proposals)

    cdef inline void close_crossings(self, int lane) noexcept nogil:
        cdef int index, other
        cdef bint is_open
        for index in range(self.lanes[lane].crossings_start, self.lanes[lane].crossings_end):
            other = self.crossings[index]
            is_open = self.state[other] != NO_BRIDGE
            self.proposals[self.proposal_count] = other
            self.proposal_count += is_open & (self.proposed[other] == ANY_VALUE)
            self.proposed[other] &= NO_BRIDGE | is_open - 1

    cdef inline void avoid_cutting_off(self, int lane) noexcept nogil:
        cdef int first = self.members[self.lanes[lane].first].group
        cdef int second = self.members[self.lanes[lane].second].group
        cdef int wanted = self.members[first].wanted, size = self.members[first].size
        cdef int high = highest(self.state[lane])
        if second != first:
            wanted += self.members[second].wanted
            size += self.members[second].size
        if wanted == 2 * (high - lowest(self.state[lane])) and size < self.island_count:
            propose(self, lane, at_most(high - 1))

    cdef inline void take_only_way_out(self, int lane) noexcept nogil:
        cdef int first = self.members[self.lanes[lane].first].group
        cdef int second = self.members[self.lanes[lane].second].group
        if first != second and (self.members[first].exits == 1 or self.members[second].exits == 1):
            self.detail = self.members[first].exits != 1
            propose(self, lane, SOME_BRIDGE)

    cdef bint is_shut_in_without(self, int unused, int index) noexcept nogil:
        """Whether an island would have to fill its other lanes, and so complete a group."""
        cdef Island* island = &self.islands[index]
        cdef int groups[4]
        cdef int each, earlier, lane, group, count = 1, total = 0, most_wanted = 0
        cdef bint is_used
        for each in range(4):
            lane = island.lanes[each]
            is_used = (each < island.degree) & (lane != unused) & (self.state[lane] != NO_BRIDGE)
            total += SPANS[self.state[lane]] & -is_used
            group = self.members[island.neighbours[each]].group
            most_wanted = max(most_wanted, self.members[group].wanted & -is_used)
        cdef int possible = total >> 8, ends = 2 * (possible - (total & 0xFF))
        if (possible != island.least) | (most_wanted > ends):
            return False
        groups[0] = self.members[index].group
        cdef int wanted = self.members[groups[0]].wanted, size = self.members[groups[0]].size
        for each in range(island.degree):
            if island.lanes[each] == unused or self.state[island.lanes[each]] == NO_BRIDGE:
                continue
            group = self.members[island.neighbours[each]].group
            for earlier in range(count):
                if groups[earlier] == group:
                    break
            else:
                groups[count] = group
                count += 1
                wanted += self.members[group].wanted
                size += self.members[group].size
        return wanted == ends and size < self.island_count

    cdef void changed(self, int lane, int old) noexcept nogil:
        cdef Lane ends = self.lanes[lane]
        cdef int first = self.members[ends.first].group, second = self.members[ends.second].group
        cdef int values = self.state[lane], added = lowest(values) - lowest(old)
        cdef int group, wanted, lane_count = self.variable_count
        waking = begin_waking(self)
        wake_if(&waking, lane, True)
        wake_if(&waking, lane_count + ends.first, True)
        wake_if(&waking, lane_count + ends.second, True)
        self.woken_count = waking.count
        if added:
            group = first
            if first != second:
                group = merge(self, self.islands, self.members, first, second)
            wanted = self.members[group].wanted - 2 * added
            store(self, <int>(&self.members[group].wanted - self.state), wanted)
            # Only a group that wants no more bridge ends than one lane takes can be closed by it.
            if wanted <= 2 * self.clues.max_bridges:
                if self.members[group].size < self.island_count:
                    wake_group(self, self.islands, self.members, group, first != second)
        elif (values == NO_BRIDGE) & (first != second):
            drop_exit(self, &self.members[first], lane)
            drop_exit(self, &self.members[second], lane)

    cdef void renumber_ends(self, int lane, int added) noexcept nogil:
        """For the generator: adds to the numbers at both ends of a lane, in the midst of a solve.

        It is not on the trail. The caller takes it back in the state in which it was made.
        """
        cdef int end, island, group
        for end in range(2):
            island = self.lanes[lane].second if end else self.lanes[lane].first
            group = self.members[island].group
            self.islands[island].least += added
            self.islands[island].most += added
            self.members[group].wanted += added
            wake(self, self.variable_count + island)
            if self.members[group].wanted <= 2 * self.clues.max_bridges:
                wake_group(self, self.islands, self.members, group, False)

    cdef int assumptions(self, int lane, int* out) noexcept nogil:
        cdef int bridges, count = 0, values = self.state[lane]
        for bridges in range(lowest(values), highest(values)):
            out[count] = at_most(bridges)
            out[count + 1] = at_least(bridges + 1)
            count += 2
        return count

    cdef int edges_at(self, int lane, int* out) noexcept nogil:
        out[0] = lane
        return 1

    cdef Bounds edge_bounds(self, int lane) noexcept nogil:
        return Bounds(lowest(self.state[lane]), highest(self.state[lane]))

    cdef tuple edge_ends(self, int lane):
        return self.cell_of(self.lanes[lane].first) + self.cell_of(self.lanes[lane].second)


cdef inline void count_bridges(
    HashiDeducer deducer, const Island* island, int limit, int rules
) noexcept nogil:
    cdef const int32_t* state = deducer.state
    cdef int each, total = (island.degree - 4) * SPANS[state[island.lanes[0]]]
    for each in range(4):
        total += SPANS[state[island.lanes[each]]]
    cdef int drawn = total & 0xFF, possible = total >> 8
    cdef int room = island.most - drawn, spare = possible - island.least
    if room | spare < 0:
        deducer.broken = True
    elif min(room, spare) + limit * (drawn == possible) < limit:
        if not (rules & 1 << AT_MOST or (rules & 1 << FULL and not room)):
            room = limit
        if not (
            rules & 1 << AT_LEAST
            or (rules & 1 << JUST_ENOUGH and not spare)
            or (rules & 1 << ONE_EACH_WAY and possible == limit * island.degree)
        ):
            spare = limit
        deducer.narrow_lanes(island, min(room, limit), min(spare, limit))


cdef inline void add_lane(Island* island, int lane, int neighbour) noexcept nogil:
    cdef int each
    for each in range(island.degree, island.degree + 1 if island.degree else 4):
        island.lanes[each] = lane
    island.neighbours[island.degree] = neighbour
    island.lane_sum ^= lane
    island.degree += 1

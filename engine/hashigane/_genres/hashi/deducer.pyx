"""The rules by which a person solves Hashi."""

cimport cython
from libc.stdint cimport int32_t, uint8_t
from libc.stdlib cimport free

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport highest, lowest, several
from ..._core.board cimport UNKNOWN
from ..._deduction.deducer cimport Bounds, propose, store, wake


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
    NO_BRIDGE = 0b00001
    SOME_BRIDGE = 0b11110
    ANY_BRIDGES = 0b11111


# The words that are kept for each island. A group is the islands that sure bridges join, and
# the fields after the first two hold for the island that names it.
cdef enum:
    GROUP
    NEXT  # the members form a ring
    SIZE
    WANTED  # bridge ends that its islands can still take
    EXITS  # lanes to other groups that are not closed
    EXIT_SUM  # those lanes, joined by exclusive or: so the lane itself, when there is one
    FIELD_COUNT


cdef inline int at_least(int bridges) noexcept nogil:
    return ANY_BRIDGES << bridges & ANY_BRIDGES


cdef inline int at_most(int bridges) noexcept nogil:
    return (2 << bridges) - 1


@cython.final
cdef class HashiDeducer(Deducer):
    def __cinit__(self):
        self.rule_count = WAY_OUT_NEEDED + 1
        self.easy_rules = (1 << CUT_OFF) - 1
        self.watched_rules = (
            1 << CROSSING | 1 << AT_LEAST | 1 << AT_MOST | 1 << CUT_OFF | 1 << ONLY_WAY_OUT
        )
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
        cdef int member = self.get(island, NEXT)
        while member != island:
            members.append(member)
            member = self.get(member, NEXT)
        return members

    cdef inline int word(self, int island, int field) noexcept nogil:
        return self.variable_count + island * FIELD_COUNT + field

    cdef inline int get(self, int island, int field) noexcept nogil:
        return self.state[self.word(island, field)]

    cdef inline void put(self, int island, int field, int value) noexcept nogil:
        store(self, self.word(island, field), value)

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
                self.islands[count].degree = 0
                for side in range(2):
                    other = left if side else above[column]
                    if other >= 0:
                        self.lanes[lane_count] = Lane(other, count, 0, 0)
                        add_lane(&self.islands[other], lane_count)
                        add_lane(&self.islands[count], lane_count)
                        lane_count += 1
                if left >= 0:
                    for other in range(self.islands[left].cell + 1, cell):
                        row_lane_at[other] = lane_count - 1
                left = above[column] = count
                count += 1
        self.island_count = count
        # 2. Make room for the state, and list the crossings.
        # A lane changes four times at most, and an island changes its group 16 times at most.
        cdef int changes = 16 * lane_count + 24 * count
        if not self.allocate(lane_count, FIELD_COUNT * count, lane_count + count, changes):
            return False
        self.list_crossings(row_lane_at)
        return True

    cdef int stride(self, int lane) noexcept nogil:
        """From one cell of a lane to the next."""
        cdef int first = self.islands[self.lanes[lane].first].cell
        cdef int second = self.islands[self.lanes[lane].second].cell
        return 1 if second - first < self.clues.width else self.clues.width

    cdef void list_crossings(self, int32_t* row_lane_at) noexcept nogil:
        cdef int lane, other, cell, start, end, width = self.clues.width, total = 0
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
                cell += width

    cdef void clear(self) noexcept nogil:
        cdef int lane, index, each, number
        cdef Island* island
        cdef int32_t* fields
        for lane in range(self.variable_count):
            self.state[lane] = at_most(self.clues.max_bridges)
        for index in range(self.island_count):
            island = &self.islands[index]
            number = self.clues.cells[island.cell]
            island.least = 1 if number == UNKNOWN else number
            island.most = 4 * self.clues.max_bridges if number == UNKNOWN else number
            fields = self.state + self.word(index, 0)
            fields[GROUP] = fields[NEXT] = index
            fields[SIZE] = 1
            fields[WANTED] = island.most
            fields[EXITS] = island.degree
            fields[EXIT_SUM] = 0
            for each in range(island.degree):
                fields[EXIT_SUM] ^= island.lanes[each]

    cdef void impose(self, const uint8_t* marks) noexcept nogil:
        cdef int lane, slot
        for lane in range(self.variable_count):
            slot = self.islands[self.lanes[lane].first].cell
            if self.stride(lane) == self.clues.width:
                slot += self.clues.size
            self.narrow(lane, at_least(min(marks[slot], self.clues.max_bridges)))

    cdef void examine(self, int site, int rules) noexcept nogil:
        cdef int group
        if site >= self.variable_count:
            site -= self.variable_count
            if rules & self.easy_rules & ~(1 << CROSSING):
                self.count_bridges(site, rules)
            group = self.get(site, GROUP)
            if rules & 1 << CUT_OFF and self.get(group, SIZE) < self.island_count:
                self.broken |= self.get(group, WANTED) == 0 or self.get(group, EXITS) == 0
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

    cdef inline void count_bridges(self, int index, int rules) noexcept nogil:
        cdef Island* island = &self.islands[index]
        cdef int each, lane, values, drawn = 0, possible = 0, limit = self.clues.max_bridges
        for each in range(island.degree):
            values = self.state[island.lanes[each]]
            drawn += lowest(values)
            possible += highest(values)
        cdef int room = island.most - drawn, spare = possible - island.least
        if room < 0 or spare < 0:
            self.broken = True
            return
        cdef bint limits = room < limit and (
            rules & 1 << AT_MOST or (rules & 1 << FULL and not room)
        )
        cdef bint demands = spare < limit and (
            rules & 1 << AT_LEAST
            or (rules & 1 << JUST_ENOUGH and not spare)
            or (rules & 1 << ONE_EACH_WAY and possible == limit * island.degree)
        )
        if drawn == possible or not (limits or demands):
            return
        for each in range(island.degree):
            lane = island.lanes[each]
            if limits:
                propose(self, lane, at_most(lowest(self.state[lane]) + room))
            if demands:
                propose(self, lane, at_least(max(highest(self.state[lane]) - spare, 0)))

    cdef inline void close_crossings(self, int lane) noexcept nogil:
        cdef int index
        for index in range(self.lanes[lane].crossings_start, self.lanes[lane].crossings_end):
            propose(self, self.crossings[index], NO_BRIDGE)

    cdef inline void avoid_cutting_off(self, int lane) noexcept nogil:
        cdef int first = self.get(self.lanes[lane].first, GROUP)
        cdef int second = self.get(self.lanes[lane].second, GROUP)
        cdef int wanted = self.get(first, WANTED), size = self.get(first, SIZE)
        cdef int high = highest(self.state[lane])
        if second != first:
            wanted += self.get(second, WANTED)
            size += self.get(second, SIZE)
        if wanted == 2 * (high - lowest(self.state[lane])) and size < self.island_count:
            propose(self, lane, at_most(high - 1))

    cdef inline void take_only_way_out(self, int lane) noexcept nogil:
        cdef int first = self.get(self.lanes[lane].first, GROUP)
        cdef int second = self.get(self.lanes[lane].second, GROUP)
        if first != second and (self.get(first, EXITS) == 1 or self.get(second, EXITS) == 1):
            self.detail = self.get(first, EXITS) != 1
            propose(self, lane, SOME_BRIDGE)

    cdef bint is_shut_in_without(self, int unused, int index) noexcept nogil:
        """Whether an island would have to fill its other lanes, and so complete a group."""
        cdef Island* island = &self.islands[index]
        cdef int groups[4]
        cdef int each, earlier, lane, group, count = 1, possible = 0
        groups[0] = self.get(index, GROUP)
        cdef int wanted = self.get(groups[0], WANTED), size = self.get(groups[0], SIZE)
        for each in range(island.degree):
            lane = island.lanes[each]
            if lane == unused or self.state[lane] == NO_BRIDGE:
                continue
            possible += highest(self.state[lane])
            wanted -= 2 * (highest(self.state[lane]) - lowest(self.state[lane]))
            group = self.get(self.lanes[lane].first + self.lanes[lane].second - index, GROUP)
            for earlier in range(count):
                if groups[earlier] == group:
                    break
            else:
                groups[count] = group
                count += 1
                wanted += self.get(group, WANTED)
                size += self.get(group, SIZE)
        return possible == island.least and wanted == 0 and size < self.island_count

    cdef void changed(self, int lane, int old) noexcept nogil:
        cdef int first = self.get(self.lanes[lane].first, GROUP)
        cdef int second = self.get(self.lanes[lane].second, GROUP)
        cdef int added = lowest(self.state[lane]) - lowest(old)
        wake(self, lane)
        wake(self, self.variable_count + self.lanes[lane].first)
        wake(self, self.variable_count + self.lanes[lane].second)
        if added:
            if first != second:
                first = self.merge(first, second)
            self.put(first, WANTED, self.get(first, WANTED) - 2 * added)
            # Only a group that wants no more bridge ends than one lane takes can be closed by it.
            if self.get(first, WANTED) <= 2 * self.clues.max_bridges:
                if self.get(first, SIZE) < self.island_count:
                    self.wake_group(first)
        elif self.state[lane] == NO_BRIDGE and first != second:
            self.drop_exit(first, lane)
            self.drop_exit(second, lane)

    cdef int merge(self, int kept, int other) noexcept nogil:
        """Joins two groups, and returns the island that names the new one."""
        if self.get(kept, SIZE) < self.get(other, SIZE):
            kept, other = other, kept
        cdef int _count, each, lane, neighbour, member = other, between = 0
        for _count in range(self.get(other, SIZE)):
            for each in range(self.islands[member].degree):
                lane = self.islands[member].lanes[each]
                neighbour = self.lanes[lane].first + self.lanes[lane].second - member
                between += self.state[lane] != NO_BRIDGE and self.get(neighbour, GROUP) == kept
            member = self.get(member, NEXT)
        for _count in range(self.get(other, SIZE)):
            self.put(member, GROUP, kept)
            member = self.get(member, NEXT)
        member = self.get(kept, NEXT)
        self.put(kept, NEXT, self.get(other, NEXT))
        self.put(other, NEXT, member)
        self.put(kept, SIZE, self.get(kept, SIZE) + self.get(other, SIZE))
        self.put(kept, WANTED, self.get(kept, WANTED) + self.get(other, WANTED))
        self.put(kept, EXITS, self.get(kept, EXITS) + self.get(other, EXITS) - 2 * between)
        self.put(kept, EXIT_SUM, self.get(kept, EXIT_SUM) ^ self.get(other, EXIT_SUM))
        if self.get(kept, EXITS) == 1:
            wake(self, self.get(kept, EXIT_SUM))
        return kept

    cdef void drop_exit(self, int group, int lane) noexcept nogil:
        self.put(group, EXITS, self.get(group, EXITS) - 1)
        self.put(group, EXIT_SUM, self.get(group, EXIT_SUM) ^ lane)
        if self.get(group, EXITS) == 1:
            wake(self, self.get(group, EXIT_SUM))

    cdef void wake_group(self, int group) noexcept nogil:
        cdef int _count, each, member = group
        for _count in range(self.get(group, SIZE)):
            for each in range(self.islands[member].degree):
                if several(self.state[self.islands[member].lanes[each]]):
                    wake(self, self.islands[member].lanes[each])
            member = self.get(member, NEXT)

    cdef void renumber_ends(self, int lane, int added) noexcept nogil:
        """For the generator: adds to the numbers at both ends of a lane, in the midst of a solve.

        It is not on the trail. The caller takes it back in the state in which it was made.
        """
        cdef int end, island, group
        for end in range(2):
            island = self.lanes[lane].second if end else self.lanes[lane].first
            group = self.get(island, GROUP)
            self.islands[island].least += added
            self.islands[island].most += added
            self.state[self.word(group, WANTED)] += added
            wake(self, self.variable_count + island)
            if self.get(group, WANTED) <= 2 * self.clues.max_bridges:
                self.wake_group(group)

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


cdef inline void add_lane(Island* island, int lane) noexcept nogil:
    island.lanes[island.degree] = lane
    island.degree += 1

"""The rules by which a person solves Sashikazune."""

cimport cython
from libc.stdint cimport int32_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport lowest, several
from ..._core.board cimport UNKNOWN
from ..._deduction.deducer cimport Bounds, Waking, begin_waking, propose, store, wake_if


cpdef enum Rule:
    ONE_IS_A_BEND
    ONLY_DIRECTION
    ARM_GOES_ON
    OTHER_ARM
    DEAD_END
    NUMBER_LIMIT
    DIRECTIONS
    NO_ROOM_TO_BEND
    ONLY_REACH
    STRANDING
    STRANDING_ARM


cdef enum:
    RIGHT = 1
    DOWN = 3


cdef inline bint is_arm(int values) noexcept nogil:
    """Whether a cell has been told to be part of an arm."""
    return 0 < values < BEND


cdef inline int untold(int values) noexcept nogil:
    """The values of a cell that has not been told its role, or else none."""
    return values & -(values >= UNTOLD)


cdef inline bint has_room_to_bend(
    const int32_t* state, const int32_t* numbers, Py_ssize_t stride
) noexcept nogil:
    """Of the cell that both pointers are at. Bit operations spare unpredictable branches."""
    return (state[-1] >> 1 & (numbers[-1] <= 2) | state[1] & (numbers[1] <= 2)) & (
        state[-stride] >> 3 & (numbers[-stride] <= 2) | state[stride] >> 2 & (numbers[stride] <= 2)
    )


@cython.final
cdef class SashikazuneDeducer(Deducer):
    def __cinit__(self):
        self.rule_count = STRANDING_ARM + 1
        self.easy_rules = (1 << ONLY_REACH) - 1
        self.watched_rules = ((1 << STRANDING) - 1) & ~(1 << ONLY_DIRECTION)
        self.swept_rules = 1 << STRANDING | 1 << STRANDING_ARM
        self.short_rounds = 2

    def __dealloc__(self):
        free(self.tables.data)

    def cell_of(self, int variable):
        return variable // self.stride - 1, variable % self.stride - 1

    def next_to(self, int variable, int direction):
        return variable + self.steps[direction]

    cdef int framed(self, int cell) noexcept nogil:
        return (cell // self.clues.width + 1) * self.stride + cell % self.clues.width + 1

    cdef bint lay_out(self) noexcept nogil:
        self.stride = self.clues.width + 1
        self.steps[0], self.steps[1] = -1, 1
        self.steps[2], self.steps[3] = -self.stride, self.stride
        cdef int count = self.stride * (self.clues.height + 2)
        cdef Arena arena = arena_in(&self.tables)
        while carving(&arena):
            self.numbers = <int32_t*>carve(&arena, count, sizeof(int32_t))
            self.counters = <int32_t*>carve(&arena, 4 * count, sizeof(int32_t))
        return arena.fits and self.allocate(count, 0, count, 6 * count)

    cdef void clear(self) noexcept nogil:
        cdef int row, column, cell, direction, other, _distance
        memset(self.state, 0, self.variable_count * sizeof(int32_t))
        memset(self.numbers, 0, self.variable_count * sizeof(int32_t))
        memset(self.counters, 0, 4 * self.variable_count * sizeof(int32_t))
        for row in range(self.clues.height):
            for column in range(self.clues.width):
                cell = (row + 1) * self.stride + column + 1
                self.numbers[cell] = self.clues.cells[row * self.clues.width + column]
                self.state[cell] = (
                    UNTOLD
                    | BEND
                    | (column > 0)
                    | (column + 1 < self.clues.width) << 1
                    | (row > 0) << 2
                    | (row + 1 < self.clues.height) << 3
                )
        for cell in range(self.variable_count):
            if self.numbers[cell] < 2:
                continue
            for direction in range(4):
                other = cell
                for _distance in range(self.numbers[cell] - 1):
                    other += self.steps[direction]
                    if not self.state[other]:
                        break
                    self.counters[4 * other + direction] = cell
                    if self.numbers[other] > 1:
                        break

    cdef void impose(self, const uint8_t* marks) noexcept nogil:
        cdef int slot, cell, direction
        for slot in range(2 * self.clues.size):
            if marks[slot]:
                cell = self.framed(slot % self.clues.size)
                direction = RIGHT if slot < self.clues.size else DOWN
                self.bar(cell, direction)
                self.bar(cell + self.steps[direction], direction ^ 1)

    cdef void examine_woken(self, int rules) noexcept nogil:
        cdef int index
        for index in range(self.woken_count):
            self.is_woken[self.woken[index]] = False
            self.examine(self.woken[index], rules)
        self.woken_count = 0

    cdef void examine(self, int cell, int rules) noexcept nogil:
        cdef int values = self.state[cell], number = self.numbers[cell]
        if not values:
            return
        if number == 1 and rules & 1 << ONE_IS_A_BEND:
            propose(self, cell, BEND)
        elif number > 1 and rules & (1 << DIRECTIONS | 1 << ONLY_DIRECTION):
            self.count_to_bend(cell, rules & 1 << DIRECTIONS)
        if values & UNTOLD:
            if rules & 1 << DEAD_END:
                self.leave_dead_end(cell)
            if rules & 1 << NO_ROOM_TO_BEND and values & BEND and not self.can_bend(cell):
                self.detail = self.can_feed(cell, 0) or self.can_feed(cell, 1)
                propose(self, cell, ~BEND)
            if rules & 1 << ONLY_REACH and not several(values & ROLES):
                propose(self, cell, ROLES)
                self.broken |= values == UNTOLD
            if rules & 1 << (STRANDING if number > 1 else STRANDING_ARM):
                self.avoid_stranding(cell, several(rules))
        elif values == BEND:
            if rules & 1 << OTHER_ARM:
                self.find_arms(cell)
            if rules & 1 << NUMBER_LIMIT:
                self.limit_numbers(cell)
        elif rules & 1 << ARM_GOES_ON:
            self.continue_arm(cell)

    cdef inline bint is_joinable(self, int cell, int direction) noexcept nogil:
        """Whether a cell may share a block with its neighbour."""
        return (
            self.state[cell] >> direction
            | self.state[cell + self.steps[direction]] >> (direction ^ 1)
        ) & 1

    cdef inline bint can_feed(self, int bend, int direction) noexcept nogil:
        """Whether a bend may have an arm in this direction."""
        cdef int cell = bend + self.steps[direction]
        return self.state[cell] >> (direction ^ 1) & (self.numbers[cell] <= 2)

    cdef inline bint can_bend(self, int cell) noexcept nogil:
        return has_room_to_bend(self.state + cell, self.numbers + cell, self.stride)

    cdef inline bint fits(self, int cell, int direction) noexcept nogil:
        """Whether a number can count off its cells in this direction."""
        cdef int left = self.numbers[cell]
        while self.numbers[cell] <= 0 or self.numbers[cell] == left:
            if left == 1:
                return self.state[cell] & BEND
            if not self.state[cell] >> direction & 1:
                break
            cell += self.steps[direction]
            left -= 1
        return False

    cdef inline void count_to_bend(self, int cell, bint even_if_several) noexcept nogil:
        cdef int direction, _distance, options = 0
        for direction in range(4):
            if self.state[cell] >> direction & 1 and self.fits(cell, direction):
                options |= 1 << direction
        if not options:
            self.broken = True
        elif not several(options):
            for _distance in range(self.numbers[cell] - 1):
                propose(self, cell, options)
                cell += self.steps[lowest(options)]
            propose(self, cell, BEND)
        elif even_if_several:
            propose(self, cell, options | UNTOLD)

    cdef inline void continue_arm(self, int cell) noexcept nogil:
        cdef int direction = lowest(self.state[cell])
        cdef int ahead = cell + self.steps[direction]
        cdef int roles = self.state[ahead] & (self.state[cell] | BEND)
        if not roles or self.state[ahead + self.steps[direction]] == 1 << (direction ^ 1):
            self.broken = True
        else:
            propose(self, ahead, roles | UNTOLD if several(roles) else roles)

    cdef inline void find_arms(self, int bend) noexcept nogil:
        cdef int axis, side
        for axis in range(2):
            side = 2 * axis + (not self.can_feed(bend, 2 * axis))
            if not self.can_feed(bend, side):
                self.broken = True
                self.detail = axis
            elif not self.can_feed(bend, side ^ 1):
                propose(self, bend + self.steps[side], 1 << (side ^ 1))

    cdef inline void limit_numbers(self, int bend) noexcept nogil:
        # The first cell in each direction that is not known to be part of the block.
        cdef int ends[4]
        cdef int direction, cell, distance, count = self.numbers[bend] != 0
        for direction in range(4):
            cell = bend + self.steps[direction]
            while self.state[cell] == 1 << (direction ^ 1):
                count += self.numbers[cell] != 0
                cell += self.steps[direction]
            ends[direction] = cell
        self.broken |= count > self.clues.max_numbers
        if count != self.clues.max_numbers:
            return
        for direction in range(4):
            cell = ends[direction]
            distance = (cell - bend) // self.steps[direction] + 1
            if self.numbers[cell] == UNKNOWN:
                propose(self, cell, ~(1 << (direction ^ 1)))
            while self.state[cell] >> (direction ^ 1) & 1:
                if self.numbers[cell] == distance:
                    propose(self, cell, ~(1 << (direction ^ 1)))
                cell += self.steps[direction]
                distance += 1

    cdef inline void leave_dead_end(self, int cell) noexcept nogil:
        cdef int direction, ways = 0
        for direction in range(4):
            ways |= self.is_joinable(cell, direction) << direction
        if not several(ways):
            propose(self, cell, ways)

    cdef void avoid_stranding(self, int cell, bint every_direction) noexcept nogil:
        """Rules out a direction in which an arm would leave a cell without an L.

        A step tells of the first alone. A round takes them all, so that their order cannot matter.
        """
        cdef int direction, distance, stranded, checkpoint = self.trail_length
        cdef int number = self.numbers[cell]
        for direction in range(4):
            if not self.state[cell] >> direction & 1:
                continue
            if number > 1 and not self.fits(cell, direction):
                continue
            self.trying_an_arm = True
            self.narrow(cell, 1 << direction)
            for distance in range(1, number):
                self.narrow(
                    cell + distance * self.steps[direction],
                    1 << direction if distance + 1 < number else BEND,
                )
            self.settle(checkpoint)
            self.trying_an_arm = False
            stranded = self.stranded_since(checkpoint)
            self.undo(checkpoint)
            if stranded:
                self.detail = stranded
                propose(self, cell, ~(1 << direction))
                if not every_direction:
                    return

    cdef int stranded_since(self, int checkpoint) noexcept nogil:
        cdef int index, direction, cell
        for index in range(checkpoint, self.trail_length):
            for direction in range(4):
                cell = self.trail[index].word + self.steps[direction]
                if self.is_stranded(cell):
                    return cell
        return 0

    cdef inline bint is_stranded(self, int cell) noexcept nogil:
        cdef const int32_t* state = self.state + cell
        cdef Py_ssize_t stride = self.stride
        if not state[0]:
            return False
        cdef int arms = (
            (state[-1] | state[-1] >> 4) & 1
            | (state[1] | state[1] >> 3) & 2
            | (state[-stride] | state[-stride] >> 2) & 4
            | (state[stride] | state[stride] >> 1) & 8
        )
        return not (state[0] & arms or state[0] & BEND and self.can_bend(cell))

    cdef void changed(self, int cell, int old) noexcept nogil:
        if self.trying_an_arm:
            return
        cdef const int32_t* state = self.state
        cdef const int32_t* counters = self.counters
        cdef int direction, number, values = state[cell]
        cdef int lost = -1 if old & ~values & BEND else old & ~values
        cdef Waking waking = begin_waking(self)
        wake_if(&waking, cell, True)
        for direction in range(4):
            wake_if(&waking, cell + self.steps[direction], True)
            number = counters[4 * cell + direction]
            while state[number] >> direction & lost >> direction & 1:
                wake_if(&waking, number, True)
                number = counters[4 * number + direction]
        if is_arm(values):
            while state[cell] == values:
                cell += self.steps[lowest(values)]
            wake_if(&waking, cell, True)
        self.woken_count = waking.count

    cdef void settle(self, int checkpoint) noexcept nogil:
        """No arm runs into the side of another, or meets one head on."""
        cdef int cell, values, direction, barred
        cdef const int32_t* state = self.state
        while checkpoint < self.trail_length:
            cell = self.trail[checkpoint].word
            values = state[cell]
            checkpoint += 1
            if values & BEND:
                continue
            barred = 0
            for direction in range(4):
                barred |= untold(state[cell - self.steps[direction]]) & 1 << direction
            barred &= ~values
            while barred:
                direction = lowest(barred)
                barred &= barred - 1
                self.bar(cell - self.steps[direction], direction)
            if is_arm(values):
                direction = lowest(values)
                self.bar(cell + 2 * self.steps[direction], direction ^ 1)

    cdef inline void bar(self, int cell, int direction) noexcept nogil:
        """A cell whose role has been told keeps it: a rule will put the clash into words."""
        cdef int old = self.state[cell]
        if untold(old) >> direction & 1:
            store(self, cell, old & ~(1 << direction))
            self.changed(cell, old)

    cdef int assumptions(self, int cell, int* out) noexcept nogil:
        cdef int role, count = 0
        for role in range(5):
            out[count] = 1 << role
            count += self.state[cell] >> role & 1
        return count

    # An edge is twice its upper or left cell, plus one if its other cell is below that.

    cdef int edges_at(self, int cell, int* out) noexcept nogil:
        cdef int direction, other, count = 0
        for direction in range(4):
            other = cell + self.steps[direction]
            if self.state[other]:
                out[count] = 2 * min(cell, other) + direction // 2
                count += 1
        return count

    cdef Bounds edge_bounds(self, int edge) noexcept nogil:
        cdef int cell = edge // 2, direction = DOWN if edge & 1 else RIGHT
        cdef bint joined = (
            self.state[cell] == 1 << direction
            or self.state[cell + self.steps[direction]] == 1 << (direction ^ 1)
        )
        return Bounds(not self.is_joinable(cell, direction), not joined)

    cdef tuple edge_ends(self, int edge):
        return self.cell_of(edge // 2) + self.cell_of(edge // 2 + (self.stride if edge & 1 else 1))

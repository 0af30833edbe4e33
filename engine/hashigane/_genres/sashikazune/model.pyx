"""Sashikazune for the search: a variable for each cell's role; neighbours and numbers as rules."""

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.stdio cimport snprintf
from libc.stdlib cimport free
from libc.string cimport memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport highest, lowest, several
from ..._core.board cimport UNKNOWN, Clues
from ..._core.budget cimport Budget
from ..._core.buffer cimport Buffer, reserve
from ..._search.order cimport enqueue
from ..._search.search cimport FOUND
from ..._search.solver cimport CAUSE_SIZE, OUT_OF_MEMORY, Decision, Solver
from ..._search.trail cimport (
    FACT, Literal, Trail, domain_before, literal, narrow, rule, rule_code, values_of, variable_of,
)
from .causes cimport blocks_needed, is_crowded, write_plain_cause
from .planes cimport (
    IMPOSSIBLE, LARGEST_FOLLOWED, SETTLED, Narrowed, narrow_roles, place_count, place_of, stride_of,
)
from .roles cimport (
    BENDS, EAST, NORTH, POINTERS, ROLE_COUNT, SOUTH, WEST, bends_with_arm, tabulate_support,
)
from .small cimport decide_small

from .check import SashikazuneChecker


# A reason is one of these under the side, cell or tie that it concerns.
cdef enum:
    NEIGHBOUR
    TIE
    FULL_BEND
    FULL_BLOCK


# "If the source loses all of these roles, the target keeps only those": a number's direction
# and a cell on its way to the bend, either way round.
cdef struct Tie:
    Literal source
    Literal target
    int32_t next


# A number that may point at a bend.
cdef struct Claim:
    Literal pointing
    int32_t next


cdef struct Place:
    int32_t clue
    int32_t ties  # the first of a list, or 0
    int32_t claims


# For a cell's roles, those that they leave to the neighbour on each side.
cdef uint8_t SUPPORT[256][4]
tabulate_support(SUPPORT)


cdef inline uint32_t _reason(int kind, int subject) noexcept nogil:
    return rule(subject << 2 | kind)


cdef inline bint _tell_neighbours(Trail* trail, int cell, int stride) noexcept nogil:
    cdef const uint8_t* left = SUPPORT[trail.domains[cell]]
    return (
        narrow(trail, cell + 1, left[EAST], _reason(NEIGHBOUR, EAST))
        and narrow(trail, cell - 1, left[WEST], _reason(NEIGHBOUR, WEST))
        and narrow(trail, cell + stride, left[SOUTH], _reason(NEIGHBOUR, SOUTH))
        and narrow(trail, cell - stride, left[NORTH], _reason(NEIGHBOUR, NORTH))
    )


cdef class SashikazuneSolver(Solver):
    cdef Buffer planes
    cdef Buffer storage
    cdef Buffer tie_storage
    cdef Place* places
    cdef Claim* claims
    cdef const uint8_t* held  # for each place as a bend, the numbers that it starts with
    cdef int32_t* numbers  # the places of the numbers above 1 that are still to be followed
    cdef int number_count
    cdef int claim_end
    cdef int tie_end
    cdef int steps[4]
    cdef bint has_unknown

    def __cinit__(self):
        self.checker = SashikazuneChecker()

    def __dealloc__(self):
        free(self.planes.data)
        free(self.storage.data)
        free(self.tie_storage.data)

    cdef Decision decide(
        self, const Clues* clues, Budget budget, uint8_t* first, uint8_t* other
    ) noexcept nogil:
        self.clues = clues[0]
        self.nodes = self.conflicts = 0
        cdef int found = decide_small(clues, first, other, &self.nodes, &self.conflicts)
        if found < 0:
            return Solver.decide(self, clues, budget, first, other)
        return self.confirm(found, first, other) if self.checker.prepare(clues) else OUT_OF_MEMORY

    cdef bint load(self) noexcept nogil:
        cdef const Clues* clues = &self.clues
        cdef int count = place_count(clues), stride = stride_of(clues), index, side, cell
        cdef Arena arena = arena_in(&self.storage)
        while carving(&arena):
            self.places = <Place*>carve(&arena, count, sizeof(Place))
            self.numbers = <int32_t*>carve(&arena, count, sizeof(int32_t))
            self.claims = <Claim*>carve(&arena, 4 * count, sizeof(Claim))
        if not (arena.fits and self.allocate(count, ROLE_COUNT)):
            return False
        # 1. Narrow on planes, which keeps no reasons.
        cdef uint8_t* roles = self.trail.domains
        cdef Narrowed narrowed = narrow_roles(clues, &self.planes, roles, &self.held)
        self.exhausted = True
        if narrowed != SETTLED:
            return narrowed == IMPOSSIBLE
        # 2. Tie the numbers still open to their ways, and apply each rule once.
        self.begin(count)
        self.steps = [1, -1, stride, -stride]
        self._place_clues(count)
        for index in range(self.number_count):
            for side in range(4):
                if not self.exhausted and not self._add_direction(self.numbers[index], side):
                    return False
        for index in range(self.number_count):
            cell = self.numbers[index]
            if not self.exhausted and not several(roles[cell]):
                self.exhausted = not self._claim_bend(cell)
        for cell in range(count if self.has_unknown else 0):
            if roles[cell] and not several(roles[cell]) and not self.exhausted:
                self.exhausted = not self._limit_block(cell)
        if not self.exhausted:
            self.exhausted = not self.propagate_rules()
        # 3. Enqueue the open cells, numbers last so that they are decided first.
        for cell in range(count - 1, 0, -1):
            if several(roles[cell]) and self.places[cell].clue <= 1:
                enqueue(&self.order, cell)
        for index in range(self.number_count - 1, -1, -1):
            if several(roles[self.numbers[index]]):
                enqueue(&self.order, self.numbers[index])
        return True

    cdef void _place_clues(self, int count) noexcept nogil:
        cdef const Clues* clues = &self.clues
        cdef const uint8_t* roles = self.trail.domains
        cdef int row, column, cell, clue, numbers = 0, unknown = 0
        self.claim_end = self.tie_end = 1
        memset(self.places, 0, count * sizeof(Place))
        for row in range(clues.height):
            for column in range(clues.width):
                cell, clue = place_of(clues, row, column), clues.cells[row * clues.width + column]
                self.places[cell].clue = clue
                self.numbers[numbers] = cell
                numbers += (clue > LARGEST_FOLLOWED) | (clue > 1) & several(roles[cell])
                unknown |= clue == UNKNOWN
        self.number_count, self.has_unknown = numbers, unknown

    cdef bint _add_direction(self, int cell, int side) noexcept nogil:
        """Ties a number's direction to the cells on its way, or rules it out.

        False when memory runs out.
        """
        cdef Trail* trail = &self.trail
        cdef int pointer = 1 << side, step = self.steps[side], held = 1
        cdef int number = self.places[cell].clue, distance, at = cell, needed, clue
        if not trail.domains[cell] & pointer:
            return True
        for distance in range(number - 1, 0, -1):
            at += step
            needed = pointer if distance > 1 else bends_with_arm(side ^ 1)
            clue = self.places[at].clue
            held += clue != 0
            if (
                not trail.domains[at] & needed
                or (clue > 0 and clue != distance)
                or held > self.clues.max_numbers
                or (distance == 1 and self._room_at(at) < 1)
            ):
                self.exhausted = not narrow(trail, cell, ~pointer, FACT)
                return True
        self.claims[self.claim_end] = Claim(literal(cell, pointer), self.places[at].claims)
        self.places[at].claims = self.claim_end
        self.claim_end += 1
        if not reserve(&self.tie_storage, (self.tie_end + 2 * <size_t>number) * sizeof(Tie)):
            return False
        at = cell
        for distance in range(number - 1, 0, -1):
            at += step
            needed = pointer if distance > 1 else bends_with_arm(side ^ 1)
            if trail.domains[cell] == pointer:
                narrow(trail, at, needed, FACT)
            else:
                self._tie(literal(cell, POINTERS & ~pointer), literal(at, needed))
                self._tie(literal(at, needed), literal(cell, POINTERS & ~pointer))
        return True

    cdef inline void _tie(self, Literal source, Literal target) noexcept nogil:
        cdef Place* place = self.places + variable_of(source)
        (<Tie*>self.tie_storage.data)[self.tie_end] = Tie(source, target, place.ties)
        place.ties = self.tie_end
        self.tie_end += 1

    cdef bint propagate_rules(self) noexcept nogil:
        cdef Trail* trail = &self.trail
        cdef const Tie* ties = <Tie*>self.tie_storage.data
        cdef int32_t head = self.rules_head, tie
        cdef int cell, roles, stride = self.steps[SOUTH]
        while head < trail.length:
            cell = variable_of(trail.events[head].removed)
            head += 1
            if trail.latest[cell] >= head:  # it will be looked at again
                continue
            if not _tell_neighbours(trail, cell, stride):
                return False
            roles = trail.domains[cell]
            tie = self.places[cell].ties
            while tie:
                if not roles & ties[tie].source and not narrow(
                    trail, variable_of(ties[tie].target), ties[tie].target, _reason(TIE, tie)
                ):
                    return False
                tie = ties[tie].next
            if (self.places[cell].clue > 1 or self.has_unknown) and not several(roles):
                if self.places[cell].clue > 1 and not self._claim_bend(cell):
                    return False
                if self.has_unknown and not self._limit_block(cell):
                    return False
        self.rules_head = head
        return True

    cdef inline int _room_at(self, int bend) noexcept nogil:
        return self.clues.max_numbers - self.held[bend]

    cdef bint _claim_bend(self, int cell) noexcept nogil:
        """For a number whose direction is known: a bend that is full turns the others away."""
        cdef const uint8_t* roles = self.trail.domains
        cdef int bend = cell + self.steps[lowest(roles[cell])] * (self.places[cell].clue - 1)
        cdef int room = self._room_at(bend), sure = 0
        cdef int32_t claim = self.places[bend].claims
        cdef Literal pointing
        while claim:
            pointing = self.claims[claim].pointing
            sure += roles[variable_of(pointing)] == values_of(pointing)
            claim = self.claims[claim].next
        claim = self.places[bend].claims if sure >= room else 0
        while claim:
            pointing = self.claims[claim].pointing
            if roles[variable_of(pointing)] == values_of(pointing) and room:
                room -= 1
            elif not narrow(
                &self.trail, variable_of(pointing), ~pointing, _reason(FULL_BEND, bend)
            ):
                return False
            claim = self.claims[claim].next
        return True

    cdef bint _limit_block(self, int cell) noexcept nogil:
        """A ? has no bend of its own to claim, so its block is counted as it takes shape."""
        cdef const uint8_t* roles = self.trail.domains
        cdef int pointer = roles[cell] & POINTERS
        while roles[cell] == pointer:
            cell += self.steps[lowest(pointer)]
        if several(roles[cell]) or not roles[cell] & BENDS:
            return True
        cdef int ends[2]
        cdef int sides[2]
        cdef int held = self.places[cell].clue != 0, arm
        for arm in range(2):
            sides[arm] = 2 * arm + (not roles[cell] & bends_with_arm(2 * arm))
            ends[arm] = cell + self.steps[sides[arm]]
            while roles[ends[arm]] == 1 << (sides[arm] ^ 1):
                held += self.places[ends[arm]].clue != 0
                ends[arm] += self.steps[sides[arm]]
        if held > self.clues.max_numbers:
            return narrow(&self.trail, cell, 0, _reason(FULL_BLOCK, cell))
        for arm in range(2):
            if held == self.clues.max_numbers and self.places[ends[arm]].clue:
                pointer = 1 << (sides[arm] ^ 1)
                narrow(&self.trail, ends[arm], ~pointer, _reason(FULL_BLOCK, cell))
        return True

    cdef bint may_have_solution(self) noexcept nogil:
        return not is_crowded(&self.clues)

    cdef int explain(self, int32_t event, int values, Literal* out) noexcept nogil:
        cdef uint32_t code = rule_code(self.trail.events[event].reason)
        cdef int cell = variable_of(self.trail.events[event].removed), subject = code >> 2
        if code & 3 == NEIGHBOUR:
            out[0] = literal(cell - self.steps[subject], SUPPORT[values][subject ^ 1])
            return 1
        if code & 3 == TIE:
            out[0] = (<Tie*>self.tie_storage.data)[subject].source
            return 1
        if code & 3 == FULL_BEND:
            return self._explain_full_bend(event, cell, subject, out)
        return self._explain_full_block(event, subject, out)

    cdef int _explain_full_bend(
        self, int32_t event, int refused, int bend, Literal* out
    ) noexcept nogil:
        cdef int size = 0, cell
        cdef int32_t claim = self.places[bend].claims
        cdef Literal pointing
        while size < self._room_at(bend):
            pointing = self.claims[claim].pointing
            cell = variable_of(pointing)
            if cell != refused and domain_before(&self.trail, cell, event) == values_of(pointing):
                out[size] = pointing ^ 0xFF
                size += 1
            claim = self.claims[claim].next
        return size

    cdef int _explain_full_block(self, int32_t event, int bend, Literal* out) noexcept nogil:
        cdef int role = domain_before(&self.trail, bend, event), size = 1, arm, side, cell
        out[0] = literal(bend, ~role)
        for arm in range(2):
            side = 2 * arm + (not role & bends_with_arm(2 * arm))
            cell = bend + self.steps[side]
            while domain_before(&self.trail, cell, event) == 1 << (side ^ 1):
                out[size] = literal(cell, ~(1 << (side ^ 1)))
                size += 1
                cell += self.steps[side]
        return size

    cdef int choose(self, int variable) noexcept nogil:
        cdef int roles = self.trail.domains[variable]
        if roles & self.variables[variable].saved:
            return self.variables[variable].saved
        return 1 << highest(roles)

    cdef void write_marks(self, uint8_t* marks) noexcept nogil:
        cdef int width = self.clues.width, stride = self.steps[SOUTH], row, column
        cdef uint8_t* below = marks + self.clues.size
        cdef const uint8_t* roles
        for row in range(self.clues.height):
            roles = self.trail.domains + place_of(&self.clues, row, 0)
            for column in range(width):
                marks[column] = (roles[column] != 1 << EAST) & (roles[column + 1] != 1 << WEST)
                below[column] = (
                    (roles[column] != 1 << SOUTH) & (roles[column + stride] != 1 << NORTH)
                )
            marks[width - 1] = 0
            marks += width
            below += width
        memset(below - width, 0, width)

    cdef int ways_to_differ(self, int slot, int mark, Literal* pairs) noexcept nogil:
        cdef int index = slot % self.clues.size, side = SOUTH if slot >= self.clues.size else EAST
        cdef int cell = place_of(&self.clues, index // self.clues.width, index % self.clues.width)
        cdef Literal outward = literal(cell, 1 << side)
        cdef Literal inward = literal(cell + self.steps[side], 1 << (side ^ 1))
        if not self.trail.domains[variable_of(inward)]:
            return 0
        if mark:
            pairs[0] = pairs[1] = outward
            pairs[2] = pairs[3] = inward
            return 2
        pairs[0], pairs[1] = outward ^ 0xFF, inward ^ 0xFF
        return 1

    cdef bint write_cause(self, const Clues* clues, Budget budget, char* text) noexcept nogil:
        if write_plain_cause(clues, text):
            return True
        cdef Clues relaxed = clues[0]
        relaxed.max_numbers = 3
        if clues.max_numbers < 3 and self._is_solvable(&relaxed, budget):
            snprintf(
                text, CAUSE_SIZE,
                "no solution with at most %d number%s in a block, but one with 3: it may be made"
                " for the three-number rule (max_numbers 3, or --max-numbers 3 if the puzzle states"
                " no limit)",
                clues.max_numbers, <const char*>"" if clues.max_numbers == 1 else <const char*>"s",
            )
            return True
        if is_crowded(clues):
            snprintf(
                text, CAUSE_SIZE,
                "the numbers need at least %d blocks, but %d cells have room for only %d",
                blocks_needed(clues), clues.size, clues.size // 3,
            )
            return True
        return False

    cdef bint _is_solvable(self, const Clues* clues, Budget budget) noexcept nogil:
        cdef uint8_t first[128]
        cdef uint8_t other[128]
        cdef int found = decide_small(clues, first, other, &self.nodes, &self.conflicts)
        if found >= 0:
            return found
        return self.start(clues) and self.advance(budget) == FOUND

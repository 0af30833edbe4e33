"""Counts partitions cell by cell, merging all that leave the same frontier behind.

The frontier has a token for the edge below each column and one for the edge ahead in the row.
"""

from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from ..._core.bits cimport highest, low_bits
from ..._core.board cimport MAX_SIDE, UNKNOWN, Board, Clues
from ..._core.buffer cimport Buffer, reserve
from ..._core.invariants cimport invariant
from ..._core.tally cimport (
    Tally, add_count, clear_tally, entry_at, free_tally, needs_a_limb, only_count,
)
from .planes cimport NO_ROOM, narrow_roles, place_count, place_of, stride_of
from .roles cimport EAST, NORTH, SOUTH, WEST, bend_role


cdef enum:
    WALL
    TO_BEND  # an arm crosses the edge toward a bend that is still to come
    FROM_BEND  # an arm crosses it away from its bend


# What an edge may be.
cdef enum:
    OPEN = 1
    WALLED = 2


cdef enum:
    STATES_A_TURN = 8192


cdef struct Token:
    int kind
    # What the next cell's number would have to be. 0 toward a bend: any; 0 from one: no number
    # can follow, so that arms which differ only in the past are merged.
    int distance
    int numbers  # in the block so far


cdef struct Frontier:
    uint64_t words[MAX_SIDE]


cdef class Frontiers:
    """Counts parts of a board that has a solution. Raises MemoryError past the tallies' limit."""

    cdef Clues clues
    cdef Buffer cells
    cdef Buffer planes
    cdef Buffer roles
    cdef bint turned
    # For each cell, bit 2 * a + b says that a wall ahead (a) and one below (b) may go together.
    cdef bytearray edges
    cdef Tally tallies[2]
    cdef int distance_bits
    cdef int token_bits

    # The part at hand.
    cdef list cells_left  # the last of them first
    cdef int key_words
    cdef int word_of[MAX_SIDE + 1]
    cdef int shift_of[MAX_SIDE + 1]

    # The cell at hand.
    cdef int row
    cdef int column
    cdef int clue
    cdef int own_roles
    cdef int own_edges
    cdef int states_done
    cdef bint may_extend[2]  # whether an arm from a bend can go on eastward, southward
    cdef Frontier frontier
    cdef const uint64_t* ways
    cdef int way_limbs
    cdef Tally* before
    cdef Tally* after
    cdef bint failed

    def __dealloc__(self):
        free(self.cells.data)
        free(self.planes.data)
        free(self.roles.data)
        free_tally(self.tallies)
        free_tally(self.tallies + 1)

    def __init__(self, Board board not None, bint turned, bytearray seen not None):
        """The frontier runs along the rows, or if `turned` along the columns.

        `seen` says for each slot whether solutions leave it OPEN, WALLED or either.
        """
        cdef const Clues* clues = &board.clues
        if not reserve(&self.cells, clues.size * sizeof(int32_t)):
            raise MemoryError
        cdef int32_t* cells = <int32_t*>self.cells.data
        cdef int cell, source, clue_count = 0, ahead, below
        self.clues, self.turned, self.edges = clues[0], turned, bytearray(clues.size)
        self.clues.cells = cells
        if turned:
            self.clues.width, self.clues.height = clues.height, clues.width
        cdef int last_row = clues.size - self.clues.width
        for cell in range(clues.size):
            source = cell % clues.height * clues.width + cell // clues.height if turned else cell
            cells[cell] = clues.cells[source]
            clue_count += cells[cell] != 0
            ahead, below = source + turned * clues.size, source + (not turned) * clues.size
            ahead = seen[ahead] if (cell + 1) % self.clues.width else WALLED
            below = seen[below] if cell < last_row else WALLED
            self.edges[cell] = below * ((ahead & OPEN) | (ahead & WALLED) << 1)
        self.token_bits = 2
        if clue_count:
            self.clues.max_numbers = min(clues.max_numbers, clue_count, clues.width + clues.height)
            self.distance_bits = highest(max(clues.width, clues.height) + 1) + 1
            self.token_bits += self.distance_bits + highest(self.clues.max_numbers) + 1
        if not reserve(&self.roles, place_count(&self.clues)) or NO_ROOM == narrow_roles(
            &self.clues, &self.planes, <uint8_t*>self.roles.data, NULL
        ):
            raise MemoryError

    def begin(self, list cells not None):
        """Starts on a part, all round which there are walls."""
        cdef int index, edge, a_word = 64 // self.token_bits
        cdef uint64_t one = 1
        self.cells_left = sorted([cell[::-1] for cell in cells] if self.turned else cells)[::-1]
        columns = {column for _, column in self.cells_left}
        for index, edge in enumerate([*columns, self.clues.width]):
            self.word_of[edge] = index // a_word
            self.shift_of[edge] = index % a_word * self.token_bits
        self.key_words = self.word_of[self.clues.width] + 1
        memset(&self.frontier, 0, sizeof(Frontier))
        self.before, self.after = self.tallies, self.tallies + 1
        self.states_done = 0
        if not (
            clear_tally(self.before, self.key_words, 1, 1)
            and add_count(self.before, self.frontier.words, &one, 1)
        ):
            raise MemoryError

    @property
    def states(self):
        return self.before.count if self.before else 0

    def advance(self):
        """Does a little of the work. Returns the part's count once there is none left."""
        cdef int work = 0, end, index
        while self.cells_left and work < STATES_A_TURN:
            if not self.states_done:
                self._enter(self.cells_left[len(self.cells_left) - 1])
            end = min(self.before.count, self.states_done + STATES_A_TURN)
            with nogil:
                for index in range(self.states_done, end):
                    self._step(entry_at(self.before, index))
            if self.failed:
                raise MemoryError
            work += end - self.states_done + 16
            self.states_done = end
            if end == self.before.count:
                self.before, self.after, self.states_done = self.after, self.before, 0
                self.cells_left.pop()
        if self.cells_left:
            return None
        invariant(self.before.count <= 1, "frontier: past a part there are only walls")
        return only_count(self.before)

    cdef int _enter(self, tuple cell) except -1:
        cdef const uint8_t* roles = <uint8_t*>self.roles.data
        cdef const Tally* before = self.before
        self.row, self.column = cell
        cdef int place = place_of(&self.clues, self.row, self.column)
        self.clue = self.clues.cells[self.row * self.clues.width + self.column]
        self.own_edges = self.edges[self.row * self.clues.width + self.column]
        self.own_roles = roles[place]
        self.may_extend[0] = roles[place + 1] >> WEST & 1
        self.may_extend[1] = roles[place + stride_of(&self.clues)] >> NORTH & 1
        self.way_limbs = before.limbs
        if not clear_tally(
            self.after, self.key_words, before.limbs + needs_a_limb(before), before.count
        ):
            raise MemoryError
        return 0

    cdef inline Token _get(self, int edge) noexcept nogil:
        cdef uint64_t bits = self.frontier.words[self.word_of[edge]] >> self.shift_of[edge]
        bits &= low_bits(self.token_bits)
        return Token(
            bits & 3, bits >> 2 & low_bits(self.distance_bits), bits >> 2 + self.distance_bits
        )

    cdef inline void _put(self, int edge, Token token) noexcept nogil:
        cdef uint64_t bits = (
            token.kind | (token.distance | token.numbers << self.distance_bits) << 2
        )
        cdef uint64_t* word = self.frontier.words + self.word_of[edge]
        word[0] &= ~(low_bits(self.token_bits) << self.shift_of[edge])
        word[0] |= bits << self.shift_of[edge]

    cdef inline void _emit(self, Token ahead, Token below) noexcept nogil:
        if not self.own_edges >> (2 * (ahead.kind == WALL) + (below.kind == WALL)) & 1:
            return
        self._put(self.clues.width, ahead)
        self._put(self.column, below)
        self.failed |= not add_count(self.after, self.frontier.words, self.ways, self.way_limbs)

    cdef inline void _emit_along(self, int down, Token token) noexcept nogil:
        cdef Token wall = Token(WALL, 0, 0)
        self._emit(wall if down else token, token if down else wall)

    cdef inline void _step(self, const uint64_t* entry) noexcept nogil:
        """Carries one frontier over the cell in every way that it can go."""
        cdef int word
        for word in range(self.key_words):
            self.frontier.words[word] = entry[word]
        self.ways = entry + self.key_words
        cdef Token west = self._get(self.clues.width), north = self._get(self.column)
        if west.kind == FROM_BEND or north.kind == FROM_BEND:
            if west.kind == WALL or north.kind == WALL:
                self._leave_bend(west.kind == WALL, north if west.kind == WALL else west)
            return
        if north.kind == WALL and self.own_roles >> EAST & 1:
            self._approach_bend(False, west)
        if west.kind == WALL and self.own_roles >> SOUTH & 1:
            self._approach_bend(True, north)
        cdef int numbers = west.numbers + north.numbers + (self.clue != 0)
        if (
            self.own_roles >> bend_role(west.kind == WALL, north.kind == WALL) & 1
            and max(west.distance, north.distance) <= 1
            and numbers <= self.clues.max_numbers
        ):
            self._emit(
                self._from_bend(False, 2, numbers) if west.kind == WALL else Token(WALL, 0, 0),
                self._from_bend(True, 2, numbers) if north.kind == WALL else Token(WALL, 0, 0),
            )

    cdef inline void _approach_bend(self, bint down, Token arm) noexcept nogil:
        cdef int distance = self.clue if self.clue > 0 else arm.distance
        cdef int numbers = arm.numbers + (self.clue != 0)
        cdef int room = self.clues.height - self.row if down else self.clues.width - self.column
        if arm.distance in (0, distance) and distance != 1 and distance <= room:
            if numbers <= self.clues.max_numbers:
                self._emit_along(down, Token(TO_BEND, max(distance - 1, 0), numbers))

    cdef inline void _leave_bend(self, bint down, Token arm) noexcept nogil:
        cdef int bend_column = self.column - arm.distance + 1
        cdef Token other_arm
        if self.clue:
            if not arm.distance or self.clue not in (UNKNOWN, arm.distance):
                return
            arm.numbers += 1
            # The bend's downward arm is already on the frontier, and shares the limit.
            other_arm = Token(WALL, 0, 0) if down else self._get(bend_column)
            if other_arm.kind == FROM_BEND and other_arm.distance:
                other_arm.numbers = arm.numbers
                if arm.numbers == self.clues.max_numbers:
                    other_arm = Token(FROM_BEND, 0, 0)
                self._put(bend_column, other_arm)
        self._emit_along(down, Token(WALL, 0, 0))
        if self.may_extend[down]:
            self._emit_along(
                down, self._from_bend(down, arm.distance + 1 if arm.distance else 0, arm.numbers)
            )

    cdef inline Token _from_bend(self, bint down, int distance, int numbers) noexcept nogil:
        """Keeps distance and numbers only if the next number in line could join the arm."""
        cdef int step = self.clues.width if down else 1, ahead, clue
        cdef int room = self.clues.height - self.row if down else self.clues.width - self.column
        cdef const int32_t* cell = self.clues.cells + self.row * self.clues.width + self.column
        if distance and self.distance_bits and numbers < self.clues.max_numbers:
            for ahead in range(1, room):
                clue = cell[ahead * step]
                if clue == UNKNOWN or clue == distance + ahead - 1:
                    return Token(FROM_BEND, distance, numbers)
                if clue:
                    break
        return Token(FROM_BEND, 0, 0)

"""Role planes for a board of any size, narrowed 64 cells at a time.

A word is looked at again only when a word beside it has changed, so the cost follows the area.
This is arc consistency by a work list (AC-3), on bitboards.

On a board 9 wide the stride is 10, and the cell at (5, 7) has place 67: bit 3 of word 1. The cell
above it, place 57, is bit 57 of word 0. So all of word 1 hears from the north at once, through
`_window(word 0, word 1, 54)`: the 64 places from 54 on, of which bit 3 is place 57.
"""

from libc.stdint cimport int32_t, uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memset

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport bit, low_bits, lowest
from ..._core.board cimport Clues
from ..._core.buffer cimport Buffer
from ..._core.invariants cimport CHECKED, invariant
from .roles cimport (
    EAST, NORTH, ROLE_COUNT, SOUTH, WEST, Offer, Planes, accept, bend_with_arm, difference,
    first_planes, offer,
)


cdef enum:
    MARGIN = 6  # words before and after the board: more than the longest row
    # A number depends on words that are not beside it, so all are looked at again in rounds.
    ROUND_LIMIT = 8
    TOO_LARGE = LARGEST_FOLLOWED + 1


cdef struct Word:
    Planes cells
    uint64_t board
    uint64_t open_numbers  # whose direction has not been followed yet
    uint64_t full  # bends with no room for another number
    uint64_t arms[4]  # cells on the way from a followed number, by the side that it points to
    uint64_t bends  # where those ways end
    uint64_t numbers[TOO_LARGE + 1]  # the cells that hold each number
    bint waiting


cdef struct Work:
    const Clues* clues
    Word* words
    uint8_t* held
    int stride
    int32_t* queue  # a ring
    uint32_t mask
    uint32_t head
    uint32_t tail


cdef inline uint64_t _window(uint64_t low, uint64_t high, int shift) noexcept nogil:
    """Bits `shift` to `shift + 63` of two words. Two shifts, since C has no shift by 64."""
    return low >> shift | (high << 1) << (63 - shift)


cdef inline void _wake(Work* work, int index, bint needed) noexcept nogil:
    cdef bint added = needed & (not work.words[index].waiting)
    work.queue[work.tail & work.mask] = index
    work.tail += added
    work.words[index].waiting |= added
    invariant(work.tail - work.head <= work.mask, "planes: the ring has a place to spare")


cdef inline void _wake_along(Work* work, int index, uint64_t changed, int step) noexcept nogil:
    """Wakes the words that hold the cells `step` places after the changed ones."""
    _wake(work, index + (step >> 6), changed << (step & 63) != 0)
    _wake(work, index + (step >> 6) + 1, (changed >> 1) >> (63 - (step & 63)) != 0)


cdef inline void _hear(Word* word, int side, int step) noexcept nogil:
    """Narrows each cell by the one `step` places before it. Off the board that is the frame."""
    cdef const Word* source = word + (-step >> 6)
    cdef Offer low = offer(&source[0].cells, side, source[0].board)
    cdef Offer high = offer(&source[1].cells, side, source[1].board)
    accept(&word.cells, side, Offer(
        _window(low.outward, high.outward, -step & 63),
        _window(low.inward, high.inward, -step & 63),
        _window(low.no_wall, high.no_wall, -step & 63),
    ))


cdef inline void _hear_all(Word* word, int stride) noexcept nogil:
    _hear(word, EAST, 1)
    _hear(word, SOUTH, stride)
    _hear(word, WEST, -1)
    _hear(word, NORTH, -stride)


cdef inline uint64_t _bends_with_room(const Word* word, int arm) noexcept nogil:
    return ~word.full & (
        word.cells.role[bend_with_arm(arm, 0)] | word.cells.role[bend_with_arm(arm, 1)]
    )


cdef inline void _reach_bends(Word* word, int side, int step) noexcept nogil:
    """A number points only where a bend with room for it lies at its distance."""
    cdef uint64_t on_the_way = word.open_numbers & word.cells.role[side]
    cdef uint64_t fitting = ~word.open_numbers
    cdef const Word* ahead
    cdef int number = 1, places = 0
    while on_the_way:
        number += 1
        places += step
        ahead = word + (places >> 6)
        fitting |= on_the_way & word.numbers[number] & _window(
            _bends_with_room(ahead, side ^ 1), _bends_with_room(ahead + 1, side ^ 1), places & 63
        )
        on_the_way &= ~word.numbers[number] & _window(
            ahead[0].cells.role[side], ahead[1].cells.role[side], places & 63
        )
    word.cells.role[side] &= fitting


cdef inline bint _follow(Work* work, int index, uint64_t sure, int side, int step) noexcept nogil:
    """Draws the arms from numbers that point to this side. False if a bend is overfilled."""
    cdef const Word* word = work.words + index
    cdef uint64_t ended
    cdef int number = 1, places = 0, bend, low
    while sure:
        number += 1
        places += step
        _wake_along(work, index, sure, places)
        ended = sure & word.numbers[number]
        sure &= ~ended
        low = index + (places >> 6)
        work.words[low].arms[side] |= sure << (places & 63)
        work.words[low + 1].arms[side] |= (sure >> 1) >> (63 - (places & 63))
        while ended:
            bend = 64 * index + lowest(ended) + places
            ended &= ended - 1
            work.held[bend] += 1
            if work.held[bend] > work.clues.max_numbers:
                return False
            work.words[bend >> 6].bends |= bit(bend & 63)
            work.words[bend >> 6].full |= (
                (<uint64_t>(work.held[bend] == work.clues.max_numbers)) << (bend & 63)
            )
    return True


cdef inline void _obey_numbers(Word* word) noexcept nogil:
    cdef uint64_t arms = word.arms[0] | word.arms[1] | word.arms[2] | word.arms[3]
    cdef int side
    for side in range(4):
        word.cells.role[side] &= ~(
            word.bends | word.arms[side ^ 1] | word.arms[side ^ 2] | word.arms[side ^ 3]
        )
        word.cells.role[4 + side] &= ~arms


cdef inline bint _visit(Work* work, int index) noexcept nogil:
    """Narrows one word, and wakes all that this may concern. False if there is no solution."""
    cdef Word* word = work.words + index
    cdef Planes before = word.cells
    cdef const uint64_t* role = word.cells.role
    cdef int stride = work.stride
    word.waiting = False
    # 1. Narrow by the followed numbers, the neighbours and the bends within reach.
    _obey_numbers(word)
    _hear_all(word, stride)
    if word.open_numbers:
        _reach_bends(word, EAST, 1)
        _reach_bends(word, WEST, -1)
        _reach_bends(word, SOUTH, stride)
        _reach_bends(word, NORTH, -stride)
    cdef uint64_t changed = difference(&word.cells, &before)
    cdef uint64_t level = role[EAST] | role[WEST], upright = role[SOUTH] | role[NORTH]
    if level | upright | role[4] | role[5] | role[6] | role[7] != word.board:
        return False
    if not changed:
        return True
    # 2. Wake the words that hold a neighbour of a changed cell.
    _wake_along(work, index, changed, stride)
    _wake_along(work, index, changed, -stride)
    _wake(work, index + 1, changed >> 63)
    _wake(work, index - 1, changed & 1)
    _wake(work, index, True)
    # 3. Follow the numbers that have one direction left.
    cdef uint64_t sure = word.open_numbers & ~(
        role[EAST] & role[WEST] | role[SOUTH] & role[NORTH] | level & upright
    )
    word.open_numbers &= ~sure
    return not sure or (
        _follow(work, index, sure & role[EAST], EAST, 1)
        and _follow(work, index, sure & role[WEST], WEST, -1)
        and _follow(work, index, sure & role[SOUTH], SOUTH, stride)
        and _follow(work, index, sure & role[NORTH], NORTH, -stride)
    )


cdef void _lay_out(Work* work, int count, int32_t* listed) noexcept nogil:
    cdef const Clues* clues = work.clues
    cdef const int32_t* cells = clues.cells
    cdef int width = clues.width, found = 0, row, column, place, index, number
    cdef uint64_t ones, clued
    cdef Word* words = work.words
    cdef Word* word
    memset(work.words - MARGIN, 0, (count + 2 * MARGIN) * sizeof(Word))
    memset(work.held, 0, 64 * count)
    for row in range(clues.height):
        for column in range(width):
            listed[found] = row << 8 | column
            found += cells[row * width + column] != 0
        for column in range(0, width, 64):
            place, ones = place_of(clues, row, column), low_bits(min(width - column, 64))
            words[place >> 6].board |= ones << (place & 63)
            words[(place >> 6) + 1].board |= (ones >> 1) >> (63 - (place & 63))
    for index in range(found):
        row, column = listed[index] >> 8, listed[index] & 0xFF
        place, number = place_of(clues, row, column), cells[row * width + column]
        work.held[place] = 1
        words[place >> 6].numbers[min(max(number, 0), <int>TOO_LARGE)] |= bit(place & 63)
    for index in range(MARGIN):
        work.words[-1 - index].waiting = work.words[count + index].waiting = True
    for index in range(count):
        word = work.words + index
        for number in range(2, TOO_LARGE):
            word.open_numbers |= word.numbers[number]
        ones = word.numbers[1]
        clued = word.numbers[0] | ones | word.open_numbers | word.numbers[TOO_LARGE]
        word.full = clued if clues.max_numbers == 1 else 0
        word.cells = first_planes(word.board, ones, word.open_numbers | word.numbers[TOO_LARGE])
        _wake(work, index, True)


cdef bint _settle(Work* work, int count) noexcept nogil:
    cdef int index
    cdef uint32_t woken
    for _ in range(ROUND_LIMIT):
        woken = work.tail
        while work.head != work.tail:
            work.head += 1
            if not _visit(work, work.queue[(work.head - 1) & work.mask]):
                return False
        if work.tail == woken:
            break
        for index in range(count):
            _wake(work, index, work.words[index].open_numbers != 0)
    return True


cdef void _audit_word(const Work* work, int index) noexcept nogil:
    """For when the planes have settled."""
    cdef Word* word = work.words + index
    cdef Planes before = word.cells
    cdef uint64_t once = 0, twice = 0, numbered = 0
    cdef int role, number
    for role in range(ROLE_COUNT):
        twice |= once & before.role[role]
        once |= before.role[role]
    for number in range(2, TOO_LARGE):
        numbered |= word.numbers[number]
    invariant(once == word.board, "planes: the cells of the board have a role, and no others")
    invariant(
        word.open_numbers == numbered & twice, "planes: a number is followed once it has one role"
    )
    _obey_numbers(word)
    _hear_all(word, work.stride)
    invariant(not difference(&word.cells, &before), "planes: neighbours have nothing more to tell")


cdef inline void _exchange(uint64_t* words, int apart, int shift, uint64_t mask) noexcept nogil:
    """Of two words so far apart, the second's bits in the mask swap with the first's above them."""
    cdef int index
    cdef uint64_t moved
    for index in range(ROLE_COUNT):
        if not index & apart:
            moved = (words[index] >> shift ^ words[index + apart]) & mask
            words[index] ^= moved << shift
            words[index + apart] ^= moved


cdef inline void _write_bytes(Planes cells, uint8_t* out) noexcept nogil:
    """Turns the planes, a bit for each cell, into a byte of roles for each: two transpositions."""
    _exchange(cells.role, 1, 1, 0x5555555555555555ULL)
    _exchange(cells.role, 2, 2, 0x3333333333333333ULL)
    _exchange(cells.role, 4, 4, 0x0F0F0F0F0F0F0F0FULL)
    _exchange(cells.role, 1, 8, 0x00FF00FF00FF00FFULL)
    _exchange(cells.role, 2, 16, 0x0000FFFF0000FFFFULL)
    _exchange(cells.role, 4, 32, 0x00000000FFFFFFFFULL)
    memcpy(out, cells.role, 64)


cdef Narrowed narrow_roles(
    const Clues* clues, Buffer* scratch, uint8_t* roles, const uint8_t** held
) noexcept nogil:
    cdef int count = place_count(clues) >> 6, ring = 2, index
    while ring <= count:
        ring *= 2
    cdef Work work = Work(clues, NULL, NULL, stride_of(clues), NULL, ring - 1, 0, 0)
    cdef int32_t* listed = NULL
    cdef Arena arena = arena_in(scratch)
    while carving(&arena):
        listed = <int32_t*>carve(&arena, clues.size + 1, sizeof(int32_t))
        work.words = <Word*>carve(&arena, count + 2 * MARGIN, sizeof(Word)) + MARGIN
        work.queue = <int32_t*>carve(&arena, ring, sizeof(int32_t))
        work.held = <uint8_t*>carve(&arena, 64 * count, 1)
    if not arena.fits:
        return NO_ROOM
    _lay_out(&work, count, listed)
    if not _settle(&work, count):
        return IMPOSSIBLE
    for index in range(count):
        if CHECKED:
            _audit_word(&work, index)
        _write_bytes(work.words[index].cells, roles + 64 * index)
    if held != NULL:
        held[0] = work.held
    return SETTLED

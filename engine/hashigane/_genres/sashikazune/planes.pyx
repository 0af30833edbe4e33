"""Role planes for a board of any size, narrowed 64 cells at a time."""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from ..._core.bits cimport gather, spread8
from ..._core.board cimport Clues
from ..._core.buffer cimport Buffer, reserve
from .roles cimport (
    EAST, NORTH, ROLE_COUNT, SOUTH, WEST, Offer, Planes, accept, difference, fence, first_planes,
    offer,
)


cdef enum:
    MARGIN = 6  # words before and after a plane: more than the longest row
    # A pass costs the whole board, so a long chain of steps is left to the search's queue.
    PASS_LIMIT = 8


cdef inline uint64_t _window(uint64_t low, uint64_t high, int shift) noexcept nogil:
    return low >> shift | (high << 1) << (63 - shift)


cdef inline uint64_t _word_at(const uint64_t* plane, int place) noexcept nogil:
    return _window(plane[place >> 6], plane[(place >> 6) + 1], place & 63)


cdef inline uint64_t _pass_on(
    Planes* cells, const uint64_t* board, Offer* offers, int words, int side, int step
) noexcept nogil:
    """Narrows each cell by the one `step` places before it. Not zero if that changed any."""
    cdef int word, shift = -step & 63
    cdef const Offer* source = offers + (-step >> 6)
    cdef uint64_t changed = 0
    cdef Planes before
    for word in range(words):
        offers[word] = offer(cells + word, side, board[word])
    for word in range(words):
        before = cells[word]
        accept(cells + word, side, Offer(
            _window(source[word].outward, source[word + 1].outward, shift),
            _window(source[word].inward, source[word + 1].inward, shift),
            _window(source[word].no_wall, source[word + 1].no_wall, shift),
        ))
        changed |= difference(cells + word, &before)
    return changed


cdef void _lay_out(
    const Clues* clues, uint8_t* flags, uint64_t* board, Planes* cells
) noexcept nogil:
    cdef int words = place_count(clues) >> 6, stride = stride_of(clues)
    cdef int row, column, clue, word, byte
    cdef uint8_t* line
    cdef uint64_t kinds[3]
    cdef uint64_t eight, kind
    memset(flags, 0, 64 * words)
    for row in range(clues.height):
        line = flags + place_of(clues, row, 0)
        for column in range(clues.width):
            clue = clues.cells[row * clues.width + column]
            line[column] = 1 | (clue == 1) << 1 | (clue > 1) << 2
    for word in range(words):
        kinds[0] = kinds[1] = kinds[2] = 0
        for byte in range(8):
            memcpy(&eight, flags + 64 * word + 8 * byte, 8)
            for row in range(3):
                kind = eight >> row & 0x0101010101010101ULL
                kinds[row] |= gather(<uint8_t*>&kind, 8) << 8 * byte
        board[word] = kinds[0]
        cells[word] = first_planes(kinds[0], kinds[1], kinds[2])
    for word in range(words):
        fence(cells + word, EAST, ~_word_at(board, 64 * word + 1))
        fence(cells + word, WEST, ~_word_at(board, 64 * word - 1))
        fence(cells + word, SOUTH, ~_word_at(board, 64 * word + stride))
        fence(cells + word, NORTH, ~_word_at(board, 64 * word - stride))


cdef Narrowed narrow_roles(const Clues* clues, Buffer* scratch, uint8_t* roles) noexcept nogil:
    cdef int words = place_count(clues) >> 6, stride = stride_of(clues), passes = 0
    cdef size_t padded = (words + 2 * MARGIN) * (sizeof(uint64_t) + sizeof(Offer))
    if not reserve(scratch, padded + words * sizeof(Planes)):
        return NO_ROOM
    memset(scratch.data, 0, padded)
    cdef uint64_t* board = <uint64_t*>scratch.data + MARGIN
    cdef Offer* offers = <Offer*>(board + words + MARGIN) + MARGIN
    cdef Planes* cells = <Planes*>(scratch.data + padded)
    cdef uint64_t changed = 1, eight, possible, empty = 0
    _lay_out(clues, roles, board, cells)
    while changed and passes < PASS_LIMIT:
        passes += 1
        changed = _pass_on(cells, board, offers, words, EAST, 1)
        changed |= _pass_on(cells, board, offers, words, SOUTH, stride)
        changed |= _pass_on(cells, board, offers, words, WEST, -1)
        changed |= _pass_on(cells, board, offers, words, NORTH, -stride)
    cdef int word, byte, role
    for word in range(words):
        possible = 0
        for role in range(ROLE_COUNT):
            possible |= cells[word].role[role]
        empty |= board[word] & ~possible
        for byte in range(8):
            eight = 0
            for role in range(ROLE_COUNT):
                eight |= spread8(cells[word].role[role] >> 8 * byte) << role
            memcpy(roles + 64 * word + 8 * byte, &eight, 8)
    if empty:
        return IMPOSSIBLE
    return UNFINISHED if changed else SETTLED

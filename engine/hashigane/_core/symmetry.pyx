"""Recognises a puzzle however it is turned or mirrored."""

from libc.stdint cimport uint32_t, uint64_t

from .board cimport Board, Clues


cdef enum:
    MIRROR_ROWS = 1
    MIRROR_COLUMNS = 2
    TRANSPOSE = 4
    ORIENTATIONS = 8


def fingerprint(Board puzzle not None):
    """16 bytes that two puzzles share when one is a rotation or reflection of the other."""
    cdef Fingerprint taken = take_fingerprint(&puzzle.clues, genre_salt(puzzle.genre))
    return (<char*>&taken)[:sizeof(Fingerprint)]


cdef uint64_t genre_salt(str genre) except? 0:
    cdef uint64_t salt = 0
    for letter in genre:
        salt = mix(salt + ord(letter))
    return salt


cdef Fingerprint take_fingerprint(const Clues* clues, uint64_t salt) noexcept nogil:
    """Sums a hash of each clue and its place, in all eight orientations, and keeps the least."""
    cdef Fingerprint sums[ORIENTATIONS]
    cdef int turn, row, column, down, across
    cdef uint64_t clue, rules = mix(salt + clues.max_numbers + (<uint64_t>clues.max_bridges << 32))
    for turn in range(ORIENTATIONS):
        sums[turn] = Fingerprint(0, 0)
        add(&sums[turn], rules ^ pair(clues.height, clues.width, turn))
    for row in range(clues.height):
        for column in range(clues.width):
            clue = <uint32_t>clues.cells[row * clues.width + column]
            if clue:
                for turn in range(ORIENTATIONS):
                    down = clues.height - 1 - row if turn & MIRROR_ROWS else row
                    across = clues.width - 1 - column if turn & MIRROR_COLUMNS else column
                    add(&sums[turn], clue << 32 | pair(down, across, turn))
    cdef Fingerprint least = sums[0]
    for turn in range(1, ORIENTATIONS):
        if sums[turn].high < least.high:
            least = sums[turn]
    # The least of eight is biased toward small values; mixing spreads it evenly again.
    return Fingerprint(mix(least.high), least.low)


cdef inline uint64_t pair(uint64_t down, uint64_t across, int turn) noexcept nogil:
    return across << 16 | down if turn & TRANSPOSE else down << 16 | across


cdef inline void add(Fingerprint* total, uint64_t value) noexcept nogil:
    cdef uint64_t mixed = mix(value)
    total.high += mixed
    total.low += mix(mixed)


cdef inline uint64_t mix(uint64_t value) noexcept nogil:
    """One step of SplitMix64."""
    value += 0x9E3779B97F4A7C15ULL
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL
    return value ^ (value >> 31)

# Scatters islands so that they interlock, as on a hand-made board: in short lines, corner to
# corner with the next line, along the frame, and in every row and column.
#
# Islands are dropped wherever there is room, and each in turn steps to the best of the cells
# around it, with some noise. Their stepping closer makes room for more.

from libc.stdint cimport int32_t, uint8_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ..._core.bits cimport lowest
from ..._core.board cimport MAX_SIDE, UNKNOWN, Clues
from ..._core.random cimport Random, below
from ..._deduction.orbits cimport BOTH, MAX_ORBIT, MIRROR, list_orbit
from .deducer cimport HashiDeducer


cdef enum:
    _MOST_SWEEPS = 40
    _NOISE = 8
    # The ground is the board with a margin, so that no look around a cell needs a bounds check.
    _MARGIN = 3
    _ISLAND = 1
    _OUTSIDE = 2
    # What a place scores.
    _FOR_A_NEIGHBOUR_AT_TWO = 3
    _FOR_A_NEIGHBOUR_AT_THREE = 3
    _FOR_A_DIAGONAL = 3
    _AGAINST_A_FURTHER_DIAGONAL = 3
    _FOR_THE_FRAME = 7
    _FOR_AN_EMPTY_LINE = 12


cdef struct Places:
    const Clues* clues
    int32_t* cells
    uint8_t* ground  # at the board's first cell
    Py_ssize_t stride
    int symmetry
    bint interlocks
    int count
    int in_row[MAX_SIDE]
    int in_column[MAX_SIDE]


cdef inline int ground_bytes(int size) noexcept nogil:
    """Enough for any board of so many cells."""
    return (size + 2 * _MARGIN) * (1 + 2 * _MARGIN)


cdef inline int scatter(
    const Clues* clues,
    const Clues* area,
    int32_t* cells,
    uint8_t* ground,
    int symmetry,
    int wanted,
    int sweeps,
    bint interlocks,
    Random* random,
) noexcept nogil:
    """Adds ? islands, none touching, up to so many in all. Returns the work done.

    `area` has a clue wherever an island may be, and `ground` is scratch. It takes at least so many
    sweeps of the board, and more if it is short of room.
    """
    cdef Places places
    cdef int step = 0, cell, width = clues.width
    memset(&places, 0, sizeof(Places))
    places.clues, places.cells, places.symmetry = clues, cells, symmetry
    places.stride, places.interlocks = width + 2 * _MARGIN, interlocks
    places.ground = ground + _MARGIN * (places.stride + 1)
    memset(ground, _OUTSIDE, places.stride * (clues.height + 2 * _MARGIN))
    for cell in range(clues.size):
        _ground_at(&places, cell // width, cell % width)[0] = 0 if area.cells[cell] else _OUTSIDE
        if cells[cell]:
            _count(&places, cell, 1)
    while step < (sweeps if places.count == wanted else _MOST_SWEEPS) * clues.size:
        step += 1
        cell = below(random, clues.size)
        if not cells[cell]:
            if places.count < wanted and _is_free(&places, cell // width, cell % width):
                if _images_fit(&places, cell, wanted):
                    _put(&places, cell, UNKNOWN)
        elif sweeps or step > 4 * clues.size:
            _put(&places, cell, 0)
            _put(&places, _best_around(&places, cell, wanted, random), UNKNOWN)
    return 3 * step


cdef inline bint island_at(const Clues* clues, int row, int column) noexcept nogil:
    return (
        0 <= row < clues.height
        and 0 <= column < clues.width
        and clues.cells[row * clues.width + column] != 0
    )


cdef inline int usable_cells(const Clues* area, int symmetry) noexcept nogil:
    """Roughly: an island beside a mirror's axis would touch its image."""
    cdef int cell, count = 0, width = area.width, height = area.height
    for cell in range(area.size):
        count += area.cells[cell] != 0
    width -= symmetry >= MIRROR and not width & 1
    height -= symmetry == BOTH and not height & 1
    return count * width * height // area.size


cdef inline bint fills_frame(const Clues* clues, const Clues* area) noexcept nogil:
    """Whether each side of the frame has an island, unless the area is a shape of its own."""
    cdef int index, sides = 0
    for index in range(max(clues.width, clues.height)):
        sides |= island_at(clues, 0, index) | island_at(clues, index, 0) << 1
        sides |= island_at(clues, clues.height - 1, index) << 2
        sides |= island_at(clues, index, clues.width - 1) << 3
    return sides == 0b1111 or usable_cells(area, 0) < area.size


cdef inline int crowding(HashiDeducer board, int cell) noexcept nogil:
    """Grows with the islands near a cell, by the inverse cube of their distance."""
    cdef int other, down, across, total = 0, width = board.clues.width
    for other in range(board.island_count):
        down = board.islands[other].cell // width - cell // width
        across = board.islands[other].cell % width - cell % width
        total += 4096 // (4 + (down * down + across * across) * (abs(down) + abs(across)))
    return total


cdef inline void _put(Places* places, int cell, int clue) noexcept nogil:
    cdef int orbit[MAX_ORBIT]
    cdef int index
    for index in range(list_orbit(places.clues, places.symmetry, cell, orbit)):
        places.cells[orbit[index]] = clue
        _count(places, orbit[index], 1 if clue else -1)


cdef inline uint8_t* _ground_at(const Places* places, int row, int column) noexcept nogil:
    return places.ground + row * places.stride + column


cdef inline void _count(Places* places, int cell, int change) noexcept nogil:
    cdef int row = cell // places.clues.width, column = cell % places.clues.width
    places.count += change
    places.in_row[row] += change
    places.in_column[column] += change
    _ground_at(places, row, column)[0] += change * _ISLAND


cdef inline bint _is_free(const Places* places, int row, int column) noexcept nogil:
    """Whether an island may stand here, and would touch no other."""
    cdef const uint8_t* at = _ground_at(places, row, column)
    return not (at[0] | (at[-1] | at[1] | at[-places.stride] | at[places.stride]) & _ISLAND)


cdef inline bint _images_fit(const Places* places, int cell, int wanted) noexcept nogil:
    """Whether an island would touch none of its images, and they would not be too many."""
    cdef int orbit[MAX_ORBIT]
    cdef int width = places.clues.width, index, apart
    cdef int count = list_orbit(places.clues, places.symmetry, cell, orbit)
    for index in range(1, count):
        apart = max(orbit[index] - cell, cell - orbit[index])
        if apart == 1 or apart == width:
            return False
        if _ground_at(places, orbit[index] // width, orbit[index] % width)[0] & _OUTSIDE:
            return False
    return places.count + count <= wanted


cdef inline int _best_around(
    const Places* places, int home, int wanted, Random* random
) noexcept nogil:
    cdef int width = places.clues.width, top = home // width - 1, left = home % width - 1
    cdef int row, column, score, best = home, best_score = -100, free = 0
    for row in range(3):
        for column in range(3):
            free |= _is_free(places, top + row, left + column) << (4 * row + column)
    while free:
        row, column = top + (lowest(free) >> 2), left + (lowest(free) & 3)
        free &= free - 1
        if _images_fit(places, row * width + column, wanted):
            score = _score(places, row, column) + below(random, _NOISE)
            best = row * width + column if score > best_score else best
            best_score = max(best_score, score)
    return best


cdef inline int _score(const Places* places, int row, int column) noexcept nogil:
    cdef const uint8_t* at = _ground_at(places, row, column)
    cdef Py_ssize_t down = places.stride
    cdef int diagonals = (at[-down - 1] & _ISLAND) + (at[-down + 1] & _ISLAND)
    diagonals += (at[down - 1] & _ISLAND) + (at[down + 1] & _ISLAND)
    cdef int score = (not places.in_row[row]) + (not places.in_column[column])
    score *= _FOR_AN_EMPTY_LINE * places.interlocks
    score += _score_side(at, -1) + _score_side(at, 1)
    score += _score_side(at, -down) + _score_side(at, down)
    if not places.interlocks:
        return score - _AGAINST_A_FURTHER_DIAGONAL * 2 * diagonals
    score += _FOR_A_DIAGONAL * (diagonals > 0)
    return score - _AGAINST_A_FURTHER_DIAGONAL * max(diagonals - 2, 0)


cdef inline int _score_side(const uint8_t* at, Py_ssize_t step) noexcept nogil:
    cdef int two = at[2 * step] & _ISLAND, three = at[3 * step] & _ISLAND & ~two
    cdef int frame = (at[step] >= _OUTSIDE) & ~(two | three)
    cdef int score = _FOR_A_NEIGHBOUR_AT_TWO * two + _FOR_A_NEIGHBOUR_AT_THREE * three
    return score + _FOR_THE_FRAME * frame

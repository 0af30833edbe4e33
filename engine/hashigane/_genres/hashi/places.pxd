# Scatters islands so that they interlock, as on a hand-made board: in short lines, corner to
# corner with the next line, along the frame, and in every row and column.
#
# Islands are dropped wherever there is room, and each in turn steps to the best of the cells
# around it, with some noise. Their stepping closer makes room for more.

from libc.stdint cimport int32_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ..._core.board cimport MAX_SIDE, UNKNOWN, Clues
from ..._core.random cimport Random, below
from ..._deduction.orbits cimport BOTH, MAX_ORBIT, MIRROR, list_orbit
from .deducer cimport HashiDeducer


cdef enum:
    _MOST_SWEEPS = 40
    _NOISE = 8
    # What a place scores.
    _FOR_A_NEIGHBOUR_AT_TWO = 3
    _FOR_A_NEIGHBOUR_AT_THREE = 3
    _FOR_A_DIAGONAL = 3
    _AGAINST_A_FURTHER_DIAGONAL = 3
    _FOR_THE_FRAME = 7
    _FOR_AN_EMPTY_LINE = 12


cdef struct Places:
    const Clues* clues
    const Clues* area  # it has a clue wherever an island may be
    int32_t* cells
    int symmetry
    bint interlocks
    int count
    int in_row[MAX_SIDE]
    int in_column[MAX_SIDE]


cdef inline int scatter(
    const Clues* clues,
    const Clues* area,
    int32_t* cells,
    int symmetry,
    int wanted,
    int sweeps,
    bint interlocks,
    Random* random,
) noexcept nogil:
    """Adds ? islands, none touching, up to so many in all. Returns the work done.

    It takes at least so many sweeps of the board, and more if it is short of room.
    """
    cdef Places places
    cdef int step = 0, cell
    memset(&places, 0, sizeof(Places))
    places.clues, places.cells, places.symmetry = clues, cells, symmetry
    places.area, places.interlocks = area, interlocks
    for cell in range(clues.size):
        if cells[cell]:
            _count(&places, cell, 1)
    while step < (sweeps if places.count == wanted else _MOST_SWEEPS) * clues.size:
        step += 1
        cell = below(random, clues.size)
        if not cells[cell]:
            if places.count < wanted and _has_room(&places, cell, wanted):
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


cdef inline void _count(Places* places, int cell, int change) noexcept nogil:
    places.count += change
    places.in_row[cell // places.clues.width] += change
    places.in_column[cell % places.clues.width] += change


cdef inline bint _has_room(const Places* places, int cell, int wanted) noexcept nogil:
    """Whether an island and its images would touch no other, and not be too many."""
    cdef int orbit[MAX_ORBIT]
    cdef int width = places.clues.width, row = cell // width, column = cell % width, index, apart
    if (
        places.cells[cell]
        or not places.area.cells[cell]
        or island_at(places.clues, row, column - 1)
        or island_at(places.clues, row, column + 1)
        or island_at(places.clues, row - 1, column)
        or island_at(places.clues, row + 1, column)
    ):
        return False
    cdef int count = list_orbit(places.clues, places.symmetry, cell, orbit)
    for index in range(1, count):
        apart = max(orbit[index] - cell, cell - orbit[index])
        if apart == 1 or apart == width or not places.area.cells[orbit[index]]:
            return False
    return places.count + count <= wanted


cdef inline int _best_around(
    const Places* places, int home, int wanted, Random* random
) noexcept nogil:
    cdef int width = places.clues.width, row, column, score, best = home, highest = -100
    for row in range(max(home // width - 1, 0), min(home // width + 2, places.clues.height)):
        for column in range(max(home % width - 1, 0), min(home % width + 2, width)):
            if _has_room(places, row * width + column, wanted):
                score = _score(places, row, column) + below(random, _NOISE)
                if score > highest:
                    best, highest = row * width + column, score
    return best


cdef inline int _score(const Places* places, int row, int column) noexcept nogil:
    cdef const Clues* clues = places.clues
    cdef int side, down, across, diagonals = 0
    cdef int score = (not places.in_row[row]) + (not places.in_column[column])
    score *= _FOR_AN_EMPTY_LINE * places.interlocks
    for side in range(4):
        down, across = (side == 0) - (side == 1), (side == 2) - (side == 3)
        diagonals += island_at(clues, row + down + across, column + across - down)
        if island_at(clues, row + 2 * down, column + 2 * across):
            score += _FOR_A_NEIGHBOUR_AT_TWO
        elif island_at(clues, row + 3 * down, column + 3 * across):
            score += _FOR_A_NEIGHBOUR_AT_THREE
        elif not island_at(places.area, row + down, column + across):
            score += _FOR_THE_FRAME
    if not places.interlocks:
        return score - _AGAINST_A_FURTHER_DIAGONAL * 2 * diagonals
    if diagonals:
        score += _FOR_A_DIAGONAL - _AGAINST_A_FURTHER_DIAGONAL * max(diagonals - 2, 0)
    return score

# The islands of a board, the lanes between them and their crossings, as the solver sees them.
#
# Islands count from 1 in reading order. Lane 2i leaves island i to the right and lane 2i + 1
# leaves it downward, so lane 2i - 2 reaches it from the left. A lane that does not exist has no
# bridge from the start, which spares every test for the edge of the board.

from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.string cimport memset

from ..._core.bits cimport bit, lowest
from ..._core.board cimport MAX_SIDE, ROW_WORDS, UNKNOWN, Clues


# A lane's values: bit n stands for n bridges.
cdef enum:
    NONE = 1
    UP_TO_TWO = 0b111
    BRIDGED = 0b11110
    ANY = 0b11111


# How far a stage of the solver has come.
cdef enum Progress:
    OPEN
    SETTLED  # every lane has one value left, though they need not make a solution
    IMPOSSIBLE
    NO_ROOM  # memory ran out


cdef struct Island:
    int32_t cell
    int32_t upper_lane  # 1 where it has none
    uint8_t column
    uint8_t row
    uint8_t least  # bridges
    uint8_t most


cdef struct Lane:
    int32_t far_end  # the island at its right or lower end, or 0
    int32_t crossings  # the first of a list, or 0


# Entry 2k belongs to the horizontal lane of a crossing, and 2k + 1 to the vertical one.
cdef struct Crossing:
    int32_t other
    int32_t next


cdef struct LaneGraph:
    Island* islands
    Lane* lanes
    Crossing* crossings
    int island_count
    int crossing_end  # 0 until they have been found
    int max_bridges
    int clue_sum
    bint has_unknown


cdef inline int lane_of(const LaneGraph* graph, int island, int side) noexcept nogil:
    """The lane on one of an island's sides: left, right, down, up."""
    if side == 3:
        return graph.islands[island].upper_lane
    return 2 * island - 2 if side == 0 else 2 * island + side - 1


cdef inline int across(const LaneGraph* graph, int lane, int island) noexcept nogil:
    return (lane >> 1) ^ graph.lanes[lane].far_end ^ island


cdef inline int list_places(const Clues* clues, int32_t* places) noexcept nogil:
    """Writes `row << 8 | column` for each island, from index 1. Returns how many."""
    cdef int count = 1, row, column, width = clues.width
    cdef const int32_t* cells = clues.cells
    for row in range(clues.height):
        for column in range(width):
            places[count] = row << 8 | column
            count += cells[column] != 0
        cells += width
    places[count] = -1
    return count - 1


cdef inline void lay_lanes(
    LaneGraph* graph, const Clues* clues, const int32_t* places, uint8_t* domains
) noexcept nogil:
    cdef int32_t nearest[MAX_SIDE]
    cdef Island* islands = graph.islands
    cdef Lane* lanes = graph.lanes
    cdef int count = graph.island_count, width = clues.width
    cdef int island, row, column, cell, clue, right, below, total = 0, unknown = 0
    cdef int allowed = (2 << clues.max_bridges) - 1, full = 4 * clues.max_bridges
    memset(nearest, 0, width * sizeof(int32_t))
    islands[0] = Island(0, 1, 0, 0, 0, 0)
    for island in range(count, 0, -1):
        row, column = places[island] >> 8, places[island] & 0xFF
        cell = row * width + column
        clue = clues.cells[cell]
        total += clue
        unknown |= clue == UNKNOWN
        islands[island] = Island(cell, 1, column, row, max(clue, 1), full if clue < 0 else clue)
        right = island + 1 if places[island + 1] >> 8 == row else 0
        below = nearest[column]
        nearest[column] = island
        islands[below].upper_lane = 2 * island + 1
        lanes[2 * island] = Lane(right, 0)
        lanes[2 * island + 1] = Lane(below, 0)
        domains[2 * island] = allowed & _first_values(islands + island, islands + right, count)
        domains[2 * island + 1] = allowed & _first_values(islands + island, islands + below, count)
    lanes[0] = lanes[1] = Lane(0, 0)
    domains[0] = domains[1] = NONE
    graph.max_bridges, graph.clue_sum, graph.has_unknown = clues.max_bridges, total, unknown


cdef inline int _first_values(const Island* near, const Island* far, int count) noexcept nogil:
    """No more bridges than either end takes, nor so many that the pair is closed off."""
    cdef int most = min(near.most, far.most) - ((near.most == far.most) & (count > 2))
    return (2 << most) - 1


cdef inline void find_crossings(LaneGraph* graph, const uint8_t* domains) noexcept nogil:
    """Sweeps down the rows with a bitboard of the columns in which a lane is passing."""
    cdef uint64_t passing[ROW_WORDS]
    cdef int32_t vertical[MAX_SIDE]
    cdef Lane* lanes = graph.lanes
    cdef Crossing* crossings = graph.crossings
    cdef int island, column, far_column, word, other, end = 2
    cdef uint64_t crossed, span
    memset(passing, 0, sizeof(passing))
    for island in range(1, graph.island_count + 1):
        column = graph.islands[island].column
        word = column >> 6
        vertical[column] = 2 * island + 1
        passing[word] &= ~bit(column & 63)
        passing[word] |= (<uint64_t>(domains[2 * island + 1] != NONE)) << (column & 63)
        far_column = graph.islands[lanes[2 * island].far_end].column
        far_column = far_column if domains[2 * island] != NONE else column
        span = (~(<uint64_t>1)) << (column & 63)
        while True:
            if word == far_column >> 6:
                span &= bit(far_column & 63) - 1
            crossed = passing[word] & span
            while crossed:
                other = vertical[64 * word + lowest(crossed)]
                crossed &= crossed - 1
                crossings[end] = Crossing(other, lanes[2 * island].crossings)
                crossings[end + 1] = Crossing(2 * island, lanes[other].crossings)
                lanes[2 * island].crossings = end
                lanes[other].crossings = end + 1
                end += 2
            if word == far_column >> 6:
                break
            word += 1
            span = ~(<uint64_t>0)
    graph.crossing_end = end

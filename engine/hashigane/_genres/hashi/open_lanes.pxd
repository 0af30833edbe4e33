# What sums and crossings leave open, laid out for the what-ifs.
#
# A variable is the number of bridges that an open lane has beyond its certain ones. An island with
# two open lanes makes one the mirror of the other, so a chain of such islands shares a variable.
# What is known of a variable is four planes, with a bit for each what-if.

from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memcpy

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.bits cimport bit, lowest
from ..._core.buffer cimport Buffer
from ..._core.invariants cimport invariant
from .bounds cimport EACH, lanes_at, lowest_counts, total
from .lanes cimport NONE, UP_TO_TWO, Island, LaneGraph


# A variable's planes. `plane ^ 3` is the negation of a plane, and `plane & 2` follows from it.
cdef enum:
    AT_LEAST_1
    AT_LEAST_2
    AT_MOST_1
    AT_MOST_0


cdef enum:
    PLANE_WORDS = 4
    WIDEST_BOARD = 64
    MOST_ISLANDS = 512  # beyond that, what-ifs cost more than they save


# Where a lane's four planes lie, in words.
cdef struct Planes:
    uint16_t at[4]


# An island with three or four open lanes. One that needs over half of what they could hold is
# stored mirrored, as a sum of the bridges that it lacks.
cdef struct Sum:
    Planes lanes[4]
    int32_t kind  # its need, and 4 more if it has four lanes


cdef struct CrossingPair:
    Planes first
    Planes second


# A lane that may or may not join two groups.
cdef struct Link:
    uint16_t first
    uint16_t second
    uint16_t empty  # its plane AT_MOST_0


cdef struct OpenLanes:
    uint64_t* planes
    uint64_t* reached  # a plane for each group
    Planes* planes_of  # for each lane of the board
    Sum* sums
    CrossingPair* crossings
    Link* links
    int32_t* lanes
    int32_t* scratch
    uint8_t* has_three_values  # for each variable
    int lane_count
    int variable_count
    int sum_count
    int crossing_count
    int link_count
    int group_count


cdef inline bint lay_out(
    OpenLanes* out, const LaneGraph* graph, const uint8_t* domains, const int32_t* unsettled,
    int count, Buffer* memory,
) noexcept nogil:
    """The sums and crossings must have nothing left to add. False when memory runs out."""
    cdef size_t lanes = 2 * count + 1, slots = 2 * graph.island_count + 2
    cdef size_t crossings = min(count * count, WIDEST_BOARD * count) + 1
    cdef Arena arena = arena_in(memory)
    while carving(&arena):
        out.planes = <uint64_t*>carve(&arena, 4 * lanes + slots + 2, 8 * PLANE_WORDS)
        out.planes_of = <Planes*>carve(&arena, slots, sizeof(Planes))
        out.sums = <Sum*>carve(&arena, count + 1, sizeof(Sum))
        out.crossings = <CrossingPair*>carve(&arena, crossings, sizeof(CrossingPair))
        out.links = <Link*>carve(&arena, lanes, sizeof(Link))
        out.lanes = <int32_t*>carve(&arena, lanes, sizeof(int32_t))
        out.scratch = <int32_t*>carve(&arena, 2 * slots, sizeof(int32_t))
        out.has_three_values = <uint8_t*>carve(&arena, lanes, 1)
    if not arena.fits:
        return False
    out.planes = <uint64_t*>((<size_t>out.planes + 63) & ~<size_t>63)  # a cache line
    _find_variables(out, graph, domains, unsettled, count)
    out.reached = out.planes + 4 * PLANE_WORDS * out.variable_count
    _find_crossings(out, graph, domains, unsettled, count)
    _find_links(out, graph, domains)
    return True


cdef inline bint _may_go_either_way(int values) noexcept nogil:
    return values & (values > NONE)


cdef inline int _resolve(const int32_t* mirrors, int lane) noexcept nogil:
    """Twice the first lane of its chain, and 1 more if it mirrors that lane."""
    cdef int found = mirrors[lane]
    found = mirrors[found >> 1] ^ (found & 1)
    while mirrors[found >> 1] >> 1 != found >> 1:
        found = mirrors[found >> 1] ^ (found & 1)
    return found


cdef inline void _find_variables(
    OpenLanes* out, const LaneGraph* graph, const uint8_t* domains, const int32_t* unsettled,
    int count,
) noexcept nogil:
    cdef int32_t* mirrors = out.scratch  # union-find with parity
    cdef int32_t* pairs = mirrors + 2 * graph.island_count + 2
    cdef int32_t* lanes = out.lanes
    cdef Sum* sums = out.sums
    cdef int index, island, lane, side, degree, first, second, found, exact
    cdef int lane_count = 0, pair_count = 0, sum_count = 0, variable_count = 0
    cdef uint32_t four, is_open
    cdef uint64_t listed
    cdef const Island* at

    # An island's open lanes are packed into a word, 16 bits for each.
    for index in range(count):
        island = unsettled[index]
        at = graph.islands + island
        four = lanes_at(domains, island, at.upper_lane)
        is_open = ((four & (four - EACH)) + 7 * EACH) >> 3 & EACH
        listed = (2 * island + 1) & -<int>(is_open >> 16 & 1)
        listed = listed << 16 | 2 * island if is_open & 0x100 else listed
        listed = listed << 16 | (2 * island - 2) if is_open & 1 else listed
        listed = listed << 16 | at.upper_lane if is_open >> 24 else listed
        lanes[lane_count] = 2 * island
        lane_count += is_open >> 8 & 1
        lanes[lane_count] = 2 * island + 1
        lane_count += is_open >> 16 & 1
        mirrors[2 * island], mirrors[2 * island + 1] = 4 * island, 4 * island + 2
        degree, exact = total(is_open), at.least == at.most
        invariant(degree >= 1 + exact, "what-ifs: the root settles an island's last open lane")
        pairs[pair_count] = <int32_t>listed
        pair_count += exact & (degree == 2)
        memcpy(sums[sum_count].lanes, &listed, 8)
        sums[sum_count].kind = at.most - total(lowest_counts(four))
        sum_count += exact & (degree > 2)

    # A ring of odd length loses a sum here, which makes the what-ifs weaker but never wrong.
    for index in range(pair_count):
        first = _resolve(mirrors, pairs[index] & 0xFFFF)
        second = _resolve(mirrors, pairs[index] >> 16)
        lane = max(first, second) >> 1
        found = min(first, second) ^ (max(first, second) & 1) ^ 1
        mirrors[lane] = 2 * lane if found >> 1 == lane else found

    cdef int32_t* variables = pairs  # twice a lane's variable, and 1 more for a mirror
    # The places of a lane's planes within its variable's, 16 bits each: for a lane of two values,
    # its mirror, a lane of three values, and its mirror.
    cdef uint64_t[4] orders = [
        0x000C000800040000, 0x000000080004000C, 0x000C000800040000, 0x00040000000C0008
    ]
    cdef int wide
    cdef uint64_t places
    for index in range(lane_count):
        lane = lanes[index]
        wide = domains[lane] == UP_TO_TWO
        variables[lane] = 2 * variable_count
        found = variables[lane] = variables[mirrors[lane] >> 1] ^ (mirrors[lane] & 1)
        out.has_three_values[variable_count] = wide
        invariant(out.has_three_values[found >> 1] == wide, "what-ifs: mirrors have equal ranges")
        variable_count += mirrors[lane] == 2 * lane
        places = orders[2 * wide + (found & 1)] + (found >> 1) * 0x0010001000100010ULL
        memcpy(out.planes_of + lane, &places, 8)

    # Swapping the halves of its places mirrors a lane. Lane 0 fills up a sum of three.
    cdef int need, turn
    out.planes_of[0] = out.planes_of[lanes[0]]
    for index in range(sum_count):
        memcpy(&listed, sums[index].lanes, 8)
        degree, need = 3 + (listed >> 48 != 0), sums[index].kind
        invariant(0 < need < 2 * degree, "what-ifs: the root settles a sum without slack")
        turn = 32 * (need > degree)
        sums[index].kind = min(need, 2 * degree - need) + 4 * (degree - 3)
        for side in range(4):
            memcpy(&places, out.planes_of + (listed >> 16 * side & 0xFFFF), 8)
            places = places << turn | places >> (-turn & 63)
            memcpy(sums[index].lanes + side, &places, 8)
    out.lane_count, out.sum_count, out.variable_count = lane_count, sum_count, variable_count


cdef inline void _find_crossings(
    OpenLanes* out, const LaneGraph* graph, const uint8_t* domains, const int32_t* unsettled,
    int count,
) noexcept nogil:
    """Sweeps down the rows with a bitboard of the columns in which an open lane is passing."""
    cdef int32_t vertical[WIDEST_BOARD]
    cdef uint64_t passing = 0, crossed
    cdef int index, island, column, found = 0
    for index in range(count):
        island = unsettled[index]
        column = graph.islands[island].column
        vertical[column] = 2 * island + 1
        passing &= ~bit(column)
        crossed = passing & -<uint64_t>_may_go_either_way(domains[2 * island])
        crossed &= bit(graph.islands[graph.lanes[2 * island].far_end].column) - bit(column)
        passing |= <uint64_t>_may_go_either_way(domains[2 * island + 1]) << column
        while crossed:
            out.crossings[found].first = out.planes_of[2 * island]
            out.crossings[found].second = out.planes_of[vertical[lowest(crossed)]]
            found += 1
            crossed &= crossed - 1
    out.crossing_count = found


cdef inline void _find_links(
    OpenLanes* out, const LaneGraph* graph, const uint8_t* domains
) noexcept nogil:
    """Contracts the certain bridges into groups, and lists the lanes between groups."""
    cdef int count = graph.island_count, island, index, lane, run = 0, root, upper, joins = 0
    cdef int32_t* run_of = out.scratch  # a run is islands joined along a row
    cdef int32_t* parent = run_of + count + 1
    cdef int32_t* lower_ends = parent + count + 1
    for island in range(1, count + 1):
        run_of[island] = parent[run] = run
        run += domains[2 * island] & NONE
        lower_ends[joins] = island
        joins += ~domains[graph.islands[island].upper_lane] & NONE
    # A group's root is its latest run, so that a bridge takes one find.
    for index in range(joins):
        island = lower_ends[index]
        upper = run_of[graph.islands[island].upper_lane >> 1]
        root = parent[parent[upper]]
        while parent[root] != root:
            parent[root] = parent[parent[root]]
            root = parent[root]
        parent[root] = parent[upper] = run_of[island]
    cdef int32_t* group_of = lower_ends
    cdef int groups = 0, links = 0, first, second
    for index in range(run - 1, -1, -1):
        group_of[index] = groups
        group_of[index] = group_of[parent[index]]
        groups += parent[index] == index
    for index in range(out.lane_count):
        lane = out.lanes[index]
        first, second = group_of[run_of[lane >> 1]], group_of[run_of[graph.lanes[lane].far_end]]
        out.links[links] = Link(first, second, out.planes_of[lane].at[AT_MOST_0])
        links += first != second
    out.group_count, out.link_count = groups, links

# Joins a board's islands by a random spanning tree of single bridges that do not cross.

from libc.stdint cimport int32_t
from libc.string cimport memcpy, memset

from ..._core.random cimport Random, below, wins
from ..._core.union_find cimport find, unite
from .deducer cimport HashiDeducer


cdef enum:
    _SHORT_LANE = 3
    # So many islands take all their short lanes first, which varies the numbers.
    _HUB_PERCENT = 40


cdef struct Network:
    int32_t* bridges  # on each lane
    int32_t* groups  # a union-find over the islands
    # Scratch, a place for each lane.
    int32_t* order
    int32_t* before_repair


cdef inline bint connect(
    HashiDeducer board, Network* network, Random* random, int repairs
) noexcept nogil:
    """By Kruskal's method, short lanes first. If it fails, `groups` holds the parts.

    Where crossings fence a group in, a repair forces a bridge through and joins the rest again.
    """
    cdef int _hub, index, each, lane, groups, count = board.variable_count
    for index in range(count):
        each = below(random, index + 1)
        network.order[index] = network.order[each] if each < index else index
        network.order[each] = index
    memset(network.bridges, 0, count * sizeof(int32_t))
    count_groups(board, network)
    for _hub in range(board.island_count * _HUB_PERCENT // 100):
        index = below(random, board.island_count)
        for each in range(board.islands[index].degree):
            _join_by(board, network, board.islands[index].lanes[each], _SHORT_LANE)
    _join_groups(board, network, _SHORT_LANE)
    cdef int fewest = _join_groups(board, network, board.clues.size)
    while fewest > 1:
        lane = _least_crossed_way_out(board, network, random) if repairs else -1
        if lane < 0:
            return False
        repairs -= 1
        memcpy(network.before_repair, network.bridges, count * sizeof(int32_t))
        for index in range(board.lanes[lane].crossings_start, board.lanes[lane].crossings_end):
            network.bridges[board.crossings[index]] = 0
        network.bridges[lane] = 1
        count_groups(board, network)
        groups = _join_groups(board, network, board.clues.size)
        if groups > fewest:
            memcpy(network.bridges, network.before_repair, count * sizeof(int32_t))
            count_groups(board, network)
        fewest = min(fewest, groups)
    return True


cdef inline int count_groups(HashiDeducer board, Network* network) noexcept nogil:
    """Brings `groups` up to date with the bridges."""
    cdef int island, lane, count = board.island_count
    for island in range(count):
        network.groups[island] = island
    for lane in range(board.variable_count):
        if network.bridges[lane]:
            count -= unite(network.groups, board.lanes[lane].first, board.lanes[lane].second)
    board.work += board.variable_count // 2
    return count


cdef inline bint ends_are_joined(HashiDeducer board, Network* network, int lane) noexcept nogil:
    """Whether bridges lead from one end of a lane to the other. It spoils `groups`."""
    cdef int each, island, far, head = 0, tail = 1, goal = board.lanes[lane].second
    cdef int32_t* is_seen = network.groups
    cdef int32_t* queue = network.order
    cdef bint is_new
    board.work += board.variable_count // 2
    memset(is_seen, 0, board.island_count * sizeof(int32_t))
    queue[0] = board.lanes[lane].first
    is_seen[queue[0]] = True
    while head < tail and not is_seen[goal]:
        island = queue[head]
        head += 1
        for each in range(4):
            far = queue[tail] = board.islands[island].neighbours[each]
            is_new = (network.bridges[board.islands[island].lanes[each]] != 0) > is_seen[far]
            is_seen[far] |= is_new
            tail += is_new
    return is_seen[goal]


cdef inline int crossers(HashiDeducer board, const Network* network, int lane) noexcept nogil:
    """How many lanes with bridges cross this one."""
    cdef int index, count = 0
    for index in range(board.lanes[lane].crossings_start, board.lanes[lane].crossings_end):
        count += network.bridges[board.crossings[index]] != 0
    return count


cdef inline int lane_length(HashiDeducer board, int lane) noexcept nogil:
    cdef int first = board.lanes[lane].first, second = board.lanes[lane].second
    return (board.islands[second].cell - board.islands[first].cell) // board.stride(lane)


cdef inline bint _joins_groups(HashiDeducer board, Network* network, int lane) noexcept nogil:
    cdef int first = find(network.groups, board.lanes[lane].first)
    return first != find(network.groups, board.lanes[lane].second)


cdef inline void _join_by(
    HashiDeducer board, Network* network, int lane, int longest
) noexcept nogil:
    if _joins_groups(board, network, lane) and lane_length(board, lane) <= longest:
        if not crossers(board, network, lane):
            network.bridges[lane] = 1
            unite(network.groups, board.lanes[lane].first, board.lanes[lane].second)


cdef inline int _join_groups(HashiDeducer board, Network* network, int longest) noexcept nogil:
    """Bridges the free lanes between groups, and returns how many groups are left."""
    cdef int index, count = 0
    for index in range(board.variable_count):
        _join_by(board, network, network.order[index], longest)
    for index in range(board.island_count):
        count += network.groups[index] == index
    board.work += board.variable_count
    return count


cdef inline int _least_crossed_way_out(
    HashiDeducer board, Network* network, Random* random
) noexcept nogil:
    """A random lane between two groups, most likely one that few bridges cross; or -1."""
    cdef int lane, weight, chosen = -1, total = 0
    for lane in range(board.variable_count):
        if _joins_groups(board, network, lane):
            weight = 1 + (4096 >> 4 * min(crossers(board, network, lane), 4))
            if wins(random, weight, &total):
                chosen = lane
    return chosen

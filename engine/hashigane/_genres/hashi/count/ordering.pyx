"""Finds an order of the open lanes that keeps the frontier small.

A link is a set of lanes about which the frontier has to remember something while some of them are
decided and some are not. The states after the first k lanes are estimated as the product of the
links' factors, and an order's cost is the sum of those estimates.
"""

from libc.math cimport log, pow
from libc.stdlib cimport calloc, free
from libc.string cimport memmove

from ...._core.budget cimport Budget
from ...._core.invariants cimport invariant


cdef enum:
    ISLAND  # the bridges that it has so far
    CROSSED  # whether a bridge has closed the link's first lane
    GROUP  # which others it has joined

cdef enum:
    DECIDED = -1
    UNDECIDED = 0x7FFFFFFF
    # A larger group is on the frontier nearly all the time, whatever the order.
    MOST_EXITS = 24
    MOST_CHOICES = 400  # that the greedy order weighs for a place
    LONGEST_SLIDE = 120
    MOST_SPAN = 16

# Fitted to the states that published instances have. They are low because neighbours correlate.
cdef double ISLAND_POWER = 0.5
cdef double CROSSED_FACTOR = 1.12
cdef double GROUP_FACTOR = 1.25
cdef double WORTHWHILE = 0.97  # sliding goes on while a pass cuts the cost to this share


cdef struct Link:
    int kind
    int start  # of its lanes in `members`
    int end
    int total  # an island's lanes have room for so many bridges
    int most_choice  # and their sum so far has at most so many values, less one


cdef struct Lane:
    int span
    int start  # of its links in `links_of`
    int end
    int place
    int related_to  # 1 + the last lane that was seen to share a link with it
    double score


cdef class Ordering:
    cdef int count
    cdef Lane* lanes
    cdef Link* links
    cdef int* members
    cdef int* links_of
    cdef int* order
    cdef double* states  # for each k, the estimate after k lanes
    cdef double island_factors[MOST_SPAN + 1]

    def __cinit__(self, board):
        links = _links(board)
        cdef int size = sum([len(link[1]) for link in links]), index, at = 0
        self.count = len(board.lanes)
        self.lanes = <Lane*>calloc(self.count + 1, sizeof(Lane))
        self.links = <Link*>calloc(len(links) + 1, sizeof(Link))
        self.members = <int*>calloc(2 * size + self.count + 1, sizeof(int))
        self.states = <double*>calloc(self.count + 1, sizeof(double))
        if not (self.lanes and self.links and self.members and self.states):
            raise MemoryError
        self.links_of = self.members + size
        self.order = self.links_of + size
        of_lane = [[] for _ in board.lanes]
        for index, (kind, lanes, total, most_choice) in enumerate(links):
            self.links[index] = Link(kind, at, at + len(lanes), total, most_choice)
            for lane in lanes:
                of_lane[lane].append(index)
                self.members[at] = lane
                at += 1
        at = 0
        for index, own in enumerate(of_lane):
            self.lanes[index] = Lane(board.lanes[index].span, at, at + len(own), 0, 0, 0)
            for link in own:
                self.links_of[at] = link
                at += 1
        for index in range(MOST_SPAN + 1):
            self.island_factors[index] = pow(index + 1, ISLAND_POWER)

    def __dealloc__(self):
        free(self.lanes)
        free(self.links)
        free(self.members)
        free(self.states)

    def arrange(self, list handicaps not None, Budget budget not None):
        """A cost and its order, or None if time ran out.

        A lane with a lower handicap tends to come earlier.
        """
        cdef int index, lane
        cdef double before, cost = 0
        cdef bint in_time
        for index, lane in enumerate(sorted(range(self.count), key=handicaps.__getitem__)):
            self.order[index] = lane
            self.lanes[lane].place = UNDECIDED
            self.states[lane] = handicaps[lane]
        with nogil:
            in_time = self.choose_greedily(budget)
            if in_time:
                cost = self.estimate()
            while in_time:
                for lane in range(self.count):
                    self.slide(lane)
                    if lane % 64 == 63 and budget.spent():
                        in_time = False
                        break
                before, cost = cost, self.estimate()
                if not cost < WORTHWHILE * before:
                    break
        budget.raise_interruption()
        return (cost, [self.order[index] for index in range(self.count)]) if in_time else None

    cdef inline double factor(self, const Link* link, int cut) noexcept nogil:
        cdef int at, decided = 0, room = 0
        cdef const Lane* lane
        for at in range(link.start, link.end):
            lane = self.lanes + self.members[at]
            decided += lane.place < cut
            room += lane.span * (lane.place < cut)
        if link.kind == ISLAND:
            return self.island_factors[min(room, link.total - room, link.most_choice)]
        if link.kind == GROUP:
            return GROUP_FACTOR if 0 < decided < link.end - link.start else 1
        lane = self.lanes + self.members[link.start]
        return CROSSED_FACTOR if decided and lane.place >= cut else 1

    cdef double growth(self, int number, int cut) noexcept nogil:
        """What deciding a lane multiplies the states by, when those before a place are decided."""
        cdef Lane* lane = self.lanes + number
        cdef int at, place = lane.place
        cdef double before = 1, after = 1
        for at in range(lane.start, lane.end):
            lane.place = UNDECIDED
            before *= self.factor(self.links + self.links_of[at], cut)
            lane.place = DECIDED
            after *= self.factor(self.links + self.links_of[at], cut)
        lane.place = place
        return after / before

    cdef double estimate(self) noexcept nogil:
        cdef int place
        cdef double cost = 0
        self.states[0] = 1
        for place in range(self.count):
            invariant(self.lanes[self.order[place]].place == place, "order: lanes know their place")
            self.states[place + 1] = self.states[place] * self.growth(self.order[place], place)
            cost += self.states[place + 1]
        return cost

    cdef bint choose_greedily(self, Budget budget) noexcept nogil:
        """Takes the lane of the least growth and handicap next. `states` holds the handicaps."""
        cdef int* order = self.order
        cdef Lane* lanes = self.lanes
        cdef int place, index, best, lane, at, member, other
        cdef const Link* link
        for lane in range(self.count):
            lanes[lane].score = log(self.growth(lane, 0)) + self.states[lane]
        for place in range(self.count):
            if place % 16 == 15 and budget.spent():
                return False
            best = place
            for index in range(place + 1, min(self.count, place + MOST_CHOICES)):
                if lanes[order[index]].score < lanes[order[best]].score:
                    best = index
            lane = order[best]
            memmove(order + place + 1, order + place, (best - place) * sizeof(int))
            order[place], lanes[lane].place = lane, place
            for at in range(lanes[lane].start, lanes[lane].end):
                link = self.links + self.links_of[at]
                for member in range(link.start, link.end):
                    other = self.members[member]
                    if lanes[other].place == UNDECIDED and lanes[other].related_to != lane + 1:
                        lanes[other].related_to = lane + 1
                        lanes[other].score = log(self.growth(other, place + 1)) + self.states[other]
        return True

    cdef void slide(self, int lane) noexcept nogil:
        """Moves a lane to the place nearby at which the order costs least."""
        cdef int start = self.lanes[lane].place, best = start, at, member, way, place
        cdef double growth, change, least = 0
        cdef const Link* link
        for at in range(self.lanes[lane].start, self.lanes[lane].end):
            link = self.links + self.links_of[at]
            for member in range(link.start, link.end):
                self.lanes[self.members[member]].related_to = lane + 1
        cdef double at_start = self.growth(lane, start)
        for way in range(-1, 2, 2):
            growth, change, place = at_start, 0, start + way
            while 0 <= place < self.count and way * (place - start) <= LONGEST_SLIDE:
                if self.lanes[self.order[place]].related_to == lane + 1:
                    growth = self.growth(lane, place + (way > 0))
                if way < 0:
                    change += self.states[place] * growth - self.states[place + 1]
                else:
                    change += self.states[place + 1] / growth - self.states[place]
                if change < least:
                    least, best = change, place
                place += way
        way = 1 if best > start else -1
        place = start
        growth = at_start
        while place != best:
            at = self.order[place] = self.order[place + way]
            self.lanes[at].place = place
            place += way
            if self.lanes[at].related_to == lane + 1:
                growth = self.growth(lane, place)
            if way < 0:
                self.states[place + 1] = self.states[place] * growth
            else:
                self.states[place] = self.states[place + 1] / growth
        self.order[best], self.lanes[lane].place = lane, best


cdef list _links(board):
    """For each: its kind, its lanes, and an island's `total` and `most_choice`."""
    links = []
    for island in board.islands.values():
        total = sum([board.lanes[lane].span for lane in island.lanes])
        most_choice = island.need if island.takes_more else min(island.need, total - island.need)
        if most_choice:
            links.append((ISLAND, island.lanes, total, most_choice))
    for number, lane in enumerate(board.lanes):
        if lane.crossing:
            links.append((CROSSED, [number, *lane.crossing], 0, 0))
    links += [(GROUP, lanes, 0, 0) for lanes in board.exits.values() if len(lanes) <= MOST_EXITS]
    return links

"""Makes Hashi puzzles: scatters islands, joins them, then changes the bridges on single lanes."""

cimport cython
from libc.stdint cimport int32_t, uint8_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ..._core.arena cimport Arena, carve
from ..._core.bits cimport lowest, popcount, several
from ..._core.random cimport below, chance, take
from ..._core.union_find cimport find
from ..._deduction.deducer cimport ANY_ROUNDS, MEDIUM
from ..._deduction.flow cimport Pace
from ..._deduction.generator cimport NOT_ASKED, Generator
from .deducer cimport HashiDeducer, Lane
from .places cimport crowding, fills_frame, ground_bytes, scatter, usable_cells
from .spanning cimport Network, connect, crossers, ends_are_joined, lane_length

from ..._genre import Generation

# The share of the cells that are islands, in thousandths. Below the first, islands are taken away.
cdef int SPARSEST_SCATTER = 280
cdef int USUAL_DENSITY = 300
cdef int DENSITY_SPREAD = 40
cdef int SWEEPS = 8
# From this side up, islands are scattered until so many pairs of lanes cross for 100 of them.
cdef int ROOMY_SIDE = 12
cdef int CROSSINGS_PERCENT = 88
# At this leniency the looks begin to give way.
cdef int PLAIN_LENIENCY = 15
cdef int POLISH_PER_CELL = 2500
# Up to so many cells, there are too few puzzles to be choosy.
cdef int TINY_BOARD = 36
# By the grade: how many of the free lanes get a bridge, and how often a double is moved on from a
# lane where it would give much away.
cdef int[4] LOOP_PERCENT = [45, 45, 60, 90]
cdef int[4] RETICENCE_PERCENT = [0, 50, 70, 95]
cdef int USUAL_DOUBLES = 25
cdef int DOUBLES_SPREAD = 9
# So many changes are tried for one that opens the way to an insight, before any opening will do.
cdef int TRIES_FOR_AN_INSIGHT = 30


@cython.final
cdef class HashiGenerator(Generator):
    """`solution` holds the bridges on each lane."""

    cdef HashiDeducer board
    cdef Network network
    cdef uint8_t* ground
    cdef int most_bridges
    cdef bint interlocks
    # Grows as candidates come to nothing; slowly on a large board, which has no lack of puzzles.
    cdef int leniency
    # The share of the used lanes that are to have several bridges, and how far it may be off.
    cdef int doubles
    cdef int tolerance
    # As of the last `count_lanes` and the changes since.
    cdef int used_count
    cdef int double_count

    def __cinit__(self):
        self.deducer = self.board = HashiDeducer()
        self.pace = Pace(insights=40, opening=300)

    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil:
        self.ground = <uint8_t*>carve(arena, ground_bytes(size), 1)
        self.network.groups = <int32_t*>carve(arena, size, sizeof(int32_t))
        self.network.order = <int32_t*>carve(arena, 2 * size, sizeof(int32_t))
        self.network.before_repair = <int32_t*>carve(arena, 2 * size, sizeof(int32_t))

    cdef void choose_style(self) noexcept nogil:
        cdef int bridges
        cdef bint is_tiny = self.clues.size <= TINY_BOARD
        self.leniency = self.attempts // (1 + self.clues.size // 150)
        self.polish_per_cell = 0 if is_tiny else POLISH_PER_CELL
        self.interlocks = True
        # A tiny board, or a demanding order, may need the loops of a plain lattice.
        if is_tiny or self.leniency >= 2 * PLAIN_LENIENCY:
            self.interlocks = chance(&self.random, 50)
        self.network.bridges = self.solution
        self.most_bridges = self.clues.max_bridges
        self.doubles, self.tolerance = self.demands.doubles, 3
        if self.most_bridges == 1:
            self.doubles = 0
        elif self.doubles == NOT_ASKED:
            self.doubles = USUAL_DOUBLES + below(&self.random, DOUBLES_SPREAD)
            self.doubles += 8 * (self.most_bridges - 2)
            self.tolerance = 4 + min(self.leniency // 4, 30)
            self.doubles += below(&self.random, 30 * is_tiny)
        self.weights[0] = 150
        self.weights[1] = 3 * (100 - self.doubles)
        for bridges in range(2, self.most_bridges + 1):
            self.weights[bridges] = 3 * self.doubles // (self.most_bridges - 1)

    cdef bint make_candidate(self) noexcept nogil:
        cdef int wanted = self.choose_island_count()
        cdef int cells = usable_cells(self.area, self.demands.symmetry)
        cdef int scattered = max(wanted, cells * SPARSEST_SCATTER // 1000)
        if self.leniency >= PLAIN_LENIENCY and chance(&self.random, 50):
            scattered = wanted
        if not (self.place_islands(scattered) and self.remove_islands(wanted)):
            return False
        self.add_loops()
        self.add_doubles()
        return True

    cdef bint place_islands(self, int wanted) noexcept nogil:
        """Scatters and joins them. Those that cannot be joined are scattered again."""
        cdef int _round, redraws = 16 * (min(self.clues.width, self.clues.height) >= ROOMY_SIDE)
        while True:
            memset(self.cells, 0, self.clues.size * sizeof(int32_t))
            if not self.scatter_islands(wanted, SWEEPS):
                return False
            if not (redraws and self.leniency < 3) or self.has_enough_crossings():
                break
            redraws -= 1
        for _round in range(8):
            if connect(self.board, &self.network, &self.random, 4 + self.board.island_count // 4):
                return True
            self.keep_largest_group()
            if not self.scatter_islands(wanted, 0):
                break
        return False

    cdef bint scatter_islands(self, int wanted, int sweeps) noexcept nogil:
        self.deducer.work += scatter(
            &self.clues,
            self.area,
            self.cells,
            self.ground,
            self.demands.symmetry,
            wanted,
            sweeps,
            self.interlocks,
            &self.random,
        )
        if self.clue_count() < max(self.demands.fewest_clues, 2):
            return False
        return fills_frame(&self.clues, self.area) and self.load()

    cdef bint has_enough_crossings(self) noexcept nogil:
        cdef int lane, ends = 0
        for lane in range(self.board.variable_count):
            ends += self.board.lanes[lane].crossings_end - self.board.lanes[lane].crossings_start
        return 50 * ends >= CROSSINGS_PERCENT * self.board.island_count

    cdef void keep_largest_group(self) noexcept nogil:
        cdef int island, group, largest = 0
        cdef int32_t* sizes = self.items
        memset(sizes, 0, self.board.island_count * sizeof(int32_t))
        for island in range(self.board.island_count):
            group = find(self.network.groups, island)
            sizes[group] += 1
            largest = group if sizes[group] > sizes[largest] else largest
        for island in range(self.board.island_count):
            if find(self.network.groups, island) != largest:
                self.erase(self.board.islands[island].cell)

    cdef int choose_island_count(self) noexcept nogil:
        """The usual share of the cells if that is allowed, or else a count not far from it."""
        cdef int density = USUAL_DENSITY + below(&self.random, DENSITY_SPREAD)
        if self.leniency >= PLAIN_LENIENCY:
            density -= below(&self.random, 120)
        cdef int usual = (usable_cells(self.area, self.demands.symmetry) * density + 900) // 1000
        cdef int fewest = max(self.demands.fewest_clues, 2), most = self.demands.most_clues
        cdef int inward = below(&self.random, max(min(most - fewest, usual // 5), 0) + 1)
        return fewest + inward // 2 if usual < fewest else most - inward if usual > most else usual

    cdef bint remove_islands(self, int wanted) noexcept nogil:
        """Takes islands from crowded parts, as long as the others can still be joined."""
        cdef int count = self.board.island_count, failures = 0, cell
        while count > wanted and failures < 60 and self.goes_on():
            cell = self.crowded_cell(max(10 - failures, 1))
            self.save()
            self.erase(cell)
            if (
                self.clue_count() >= max(self.demands.fewest_clues, 2)
                and (failures > 40 or fills_frame(&self.clues, self.area))
                and self.load()
                and connect(self.board, &self.network, &self.random, 4 + count // 8)
            ):
                count, failures = self.board.island_count, 0
            else:
                failures += 1
                self.restore()
                if not self.load():
                    return False
        return count <= self.demands.most_clues

    cdef int crowded_cell(self, int draws) noexcept nogil:
        """Of so many random islands, the one that has the others nearest."""
        cdef int _draw, cell, near, most = -1, chosen = 0, count = self.board.island_count
        for _draw in range(draws):
            cell = self.board.islands[below(&self.random, count)].cell
            near = crowding(self.board, cell)
            if near > most:
                most, chosen = near, cell
        self.deducer.work += draws * count // 2
        return chosen

    cdef void add_loops(self) noexcept nogil:
        cdef int lane
        for lane in range(self.board.variable_count):
            if chance(&self.random, LOOP_PERCENT[self.first_goal]):
                self.solution[lane] |= not crossers(self.board, &self.network, lane)

    cdef void add_doubles(self) noexcept nogil:
        """Numbers the islands. Unless it is to be easy, few get a number that gives much away."""
        cdef int lane, count = 0
        self.number_islands()
        for lane in range(self.board.variable_count):
            self.items[count] = lane
            count += self.solution[lane] != 0
        while count and 100 * self.double_count + 50 < self.doubles * self.used_count:
            lane = take(&self.random, self.items, &count)
            self.put(lane, 2 + below(&self.random, self.most_bridges - 1))
            if self.is_telling(lane) and chance(&self.random, RETICENCE_PERCENT[self.first_goal]):
                self.put(lane, 1)
                self.items[count] = lane
                count += 1

    cdef bint is_telling(self, int lane) noexcept nogil:
        """Whether the number at an end of a lane puts a bridge on each of that island's lanes."""
        cdef int end, island
        for end in range(2):
            island = self.board.lanes[lane].second if end else self.board.lanes[lane].first
            if self.cells[self.board.islands[island].cell] > self.most_bridges * (
                self.board.islands[island].degree - 1
            ):
                return True
        return False

    cdef void number_islands(self) noexcept nogil:
        cdef int lane
        cdef Lane* lanes = self.board.lanes
        memset(self.cells, 0, self.clues.size * sizeof(int32_t))
        for lane in range(self.board.variable_count):
            self.cells[self.board.islands[lanes[lane].first].cell] += self.solution[lane]
            self.cells[self.board.islands[lanes[lane].second].cell] += self.solution[lane]
        self.count_lanes()

    cdef void count_lanes(self) noexcept nogil:
        cdef int lane, used = 0, doubles = 0
        for lane in range(self.board.variable_count):
            used += self.solution[lane] > 0
            doubles += self.solution[lane] > 1
        self.used_count, self.double_count = used, doubles

    cdef void put(self, int lane, int bridges) noexcept nogil:
        cdef int before = self.solution[lane]
        self.solution[lane] = bridges
        self.used_count += (bridges > 0) - (before > 0)
        self.double_count += (bridges > 1) - (before > 1)
        self.cells[self.board.islands[self.board.lanes[lane].first].cell] += bridges - before
        self.cells[self.board.islands[self.board.lanes[lane].second].cell] += bridges - before

    cdef int doubles_astray(self) noexcept nogil:
        """By how many lanes the doubles are outside their tolerance. None and all are exact."""
        cdef int off = abs(100 * self.double_count - self.doubles * self.used_count)
        if 0 < self.doubles < 100:
            off -= max(self.tolerance * self.used_count, 100 if self.tolerance > 3 else 60)
        return (max(off, 0) + 99) // 100

    cdef bint change(self, int lane, int allowed) noexcept nogil:
        """Gives a lane another of the allowed numbers of bridges, if the rules and looks let it."""
        cdef int before = self.solution[lane], astray = self.doubles_astray()
        cdef int bridges = (before + 1 + below(&self.random, self.most_bridges)) % (
            self.most_bridges + 1
        )
        self.deducer.work += 1
        if not allowed >> bridges & 1 or (not before and crossers(self.board, &self.network, lane)):
            return False
        self.put(lane, bridges)
        cdef bint is_fit = self.doubles_astray() <= astray
        if self.demands.doubles == NOT_ASKED and not is_fit:
            is_fit = chance(&self.random, 10)
        if is_fit and (bridges or ends_are_joined(self.board, &self.network, lane)):
            return True
        self.put(lane, before)
        return False

    cdef bint tighten(self, int grade) noexcept nogil:
        """Solves on from where deduction is stuck, changing an open lane wherever that helps.

        Steps made before a change may have rested on the old numbers, so it can take a few passes.
        """
        cdef int _unlock
        cdef bint changed = False, stuck = False
        self.count_lanes()
        while not stuck and self.advance(grade) and self.goes_on():
            self.list_open_variables()
            stuck = True
            for _unlock in range(1 + self.open_count // 16):
                if not self.unlock(grade):
                    break
                changed, stuck = True, False
        if changed:
            return True
        return self.change(self.open_variables[below(&self.random, self.open_count)], -1)

    cdef bint unlock(self, int grade) noexcept nogil:
        """Changes an open lane so that deduction goes on; if it can, by way of an insight."""
        cdef int attempt, lane, before, values, checkpoint = self.deducer.trail_length
        cdef int rules = self.deducer.watched_rules, routine = rules & self.deducer.easy_rules
        cdef int choosy = min(TRIES_FOR_AN_INSIGHT, 2 * self.open_count) if grade >= MEDIUM else 0
        for attempt in range(choosy + 40):
            lane = self.open_variables[below(&self.random, self.open_count)]
            before = self.solution[lane]
            values = self.deducer.state[lane]
            if not (several(values) and self.change(lane, values)):
                continue
            self.board.renumber_ends(lane, self.solution[lane] - before)
            self.deducer.propagate(routine, 1)
            if self.deducer.trail_length == checkpoint:
                if grade >= MEDIUM:
                    self.board.renumber_ends(lane, 0)
                    self.deducer.propagate(rules, ANY_ROUNDS)
                    if self.deducer.trail_length > checkpoint + 2:
                        return True
            elif attempt >= choosy:
                self.deducer.propagate(rules if grade >= MEDIUM else routine, ANY_ROUNDS)
                return True
            self.deducer.undo(checkpoint)
            self.board.renumber_ends(lane, before - self.solution[lane])
            self.deducer.forget_woken()
            self.put(lane, before)
        return False

    cdef bint vary(self) noexcept nogil:
        cdef int _try
        self.count_lanes()
        for _try in range(20):
            if self.change(below(&self.random, self.board.variable_count), -1):
                return True
        return False

    cdef int misfit(self) noexcept nogil:
        """Wants the doubles asked for, or else varied numbers and a high limit in use."""
        cdef int island, lane, numbers = 0, most = 0, count = self.board.island_count
        self.count_lanes()
        if self.demands.doubles != NOT_ASKED or self.most_bridges == 1:
            return self.doubles_astray()
        if self.layout != NULL or count < 6:
            return 0
        for island in range(count):
            numbers |= 1 << self.cells[self.board.islands[island].cell]
        for lane in range(self.board.variable_count):
            most = max(most, self.solution[lane])
        return max(min(3 + count // 12, 6) - popcount(numbers), 0) + self.most_bridges - most

    cdef int monotony(self) noexcept nogil:
        return 20 * self.doubles_astray()

    cdef void guide_sampling(self) noexcept nogil:
        """Guesses see late that they fence a group in, so a spanning tree goes first.

        A bridge of the tree that the given numbers forbid is left out.
        """
        cdef int lane, checkpoint
        connect(self.board, &self.network, &self.random, 10 + self.board.island_count)
        for lane in range(self.board.variable_count):
            checkpoint = self.deducer.trail_length
            self.deducer.suppose(lane, ~self.solution[lane])
            self.deducer.propagate(self.deducer.watched_rules, ANY_ROUNDS)
            if self.deducer.broken:
                self.deducer.undo(checkpoint)

    cdef void adopt_solution(self) noexcept nogil:
        cdef int lane
        for lane in range(self.board.variable_count):
            self.solution[lane] = lowest(self.deducer.state[lane])
        self.number_islands()

    cdef int cell_at(self, int lane) noexcept nogil:
        cdef int start = self.board.islands[self.board.lanes[lane].first].cell
        return start + lane_length(self.board, lane) // 2 * self.board.stride(lane)


GENERATION = Generation(
    min_side=5, max_side=60, generator=HashiGenerator, sparse=(22, 26), dense=(37, 34, 30)
)

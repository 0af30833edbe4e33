"""Hashi's rules as checks: one sweep down the islands, with a row bitboard and union-find."""

from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.string cimport memset

from ..._core.arena cimport Arena, carve
from ..._core.bits cimport bit, lowest
from ..._core.board cimport MAX_SIDE, ROW_WORDS, UNKNOWN, Board, Clues
from ..._core.checker cimport Checker, Shape
from ..._core.union_find cimport find, unite
from ..._core.arrays import packed_rows


cdef enum:
    NOT_A_LANE
    CROSSING
    TOO_MANY
    TOO_FEW
    DISCONNECTED


cdef inline int _list_islands(const Clues* clues, Island* islands) noexcept nogil:
    cdef int32_t nearest[MAX_SIDE]
    cdef int32_t* places = <int32_t*>islands
    cdef int count = 0, row, column, index, place, width = clues.width
    cdef const int32_t* cells = clues.cells
    for row in range(clues.height):
        for column in range(width):
            places[count] = row << 8 | column
            count += cells[column] != 0
        cells += width
    memset(nearest, 0xFF, width * sizeof(int32_t))
    # Backwards, so that an island overwrites only places that have been read.
    for index in range(count - 1, -1, -1):
        place = places[index]
        row, column = place >> 8, place & 0xFF
        islands[index] = Island(row * width + column, 0, nearest[column], row, column)
        nearest[column] = index
    islands[count] = Island(-1, 0, -1, 0, 0)
    return count


cdef inline bint _has_right(const Island* island) noexcept nogil:
    return (island[1].row == island.row) & (island[1].cell >= 0)


cdef inline uint64_t _between(int word, int left, int right) noexcept nogil:
    """The columns strictly between two, within one word of a row."""
    cdef uint64_t columns = ~(<uint64_t>0)
    if left >> 6 == word:
        columns = (~(<uint64_t>1)) << (left & 63)
    if right >> 6 == word:
        columns &= bit(right & 63) - 1
    return columns


cdef class HashiChecker(Checker):
    cdef void carve_scratch(self, Arena* arena, const Clues* clues) noexcept nogil:
        self.islands = <Island*>carve(arena, clues.size + 1, sizeof(Island))
        self.parent = <int32_t*>carve(arena, clues.size, sizeof(int32_t))
        self.tally = <int32_t*>carve(arena, clues.size, sizeof(int32_t))

    def describe(self, int rule, int actual, int wanted, tuple cells):
        if rule == NOT_A_LANE:
            return "not-a-lane", cells, f"a bridge from {cells[0]} reaches no island"
        if rule == CROSSING:
            message = "the bridge from {} to {} crosses the one from {} to {}".format(*cells)
            return "crossing", cells, message
        if rule == DISCONNECTED:
            group = f"the group of {len(cells)} islands" if len(cells) > 1 else "the island"
            return "disconnected", cells, f"{group} at {cells[0]} is cut off from the rest"
        has = f"the island at {cells[0]} has {actual} bridge{'' if actual == 1 else 's'}"
        if rule == TOO_MANY:
            return "too-many-bridges", cells, f"{has} but takes only {wanted}"
        needs = "at least 1" if wanted == UNKNOWN else wanted
        return "too-few-bridges", cells, f"{has} but needs {needs}"

    def pack_position(self, Board board not None, bytes rows not None):
        cdef bytearray packed = bytearray(2 * board.clues.size)
        cdef uint8_t* marks = packed
        cdef int row, column, other_row, other_column, bridges, slot, at
        cdef int limit = board.clues.max_bridges
        cdef const int32_t* values = <const int32_t*><const char*>rows
        cdef list faults = []
        for at in range(0, len(rows) // sizeof(int32_t), 5):
            row, column = values[at], values[at + 1]
            other_row, other_column, bridges = values[at + 2], values[at + 3], values[at + 4]
            if (other_row < row) or (other_row == row and other_column < column):
                row, column, other_row, other_column = other_row, other_column, row, column
            slot = _lane_slot(&board.clues, row, column, other_row, other_column)
            if slot >= 0 and 0 <= bridges <= limit - marks[slot]:
                marks[slot] += bridges
            elif bridges:
                ends = ((row, column), (other_row, other_column))
                faults.append(_misplaced(ends, slot >= 0, bridges, limit))
                if slot >= 0 and bridges > 0:
                    marks[slot] = limit
        return packed, faults

    def pack_solution(self, Board board not None, tuple rows):
        return self.pack_position(board, packed_rows(rows, "solution", 5))

    cdef bint pack_faultless(
        self, const Clues* clues, const int32_t* rows, Shape shape, bint is_position, uint8_t* marks
    ) noexcept nogil:
        cdef int index, slot
        cdef const int32_t* row
        if shape.columns != 5:
            return False
        memset(marks, 0, 2 * clues.size)
        for index in range(shape.rows):
            row = rows + 5 * index
            if row[2] < row[0] or row[3] < row[1]:
                slot = _lane_slot(clues, row[2], row[3], row[0], row[1])
            else:
                slot = _lane_slot(clues, row[0], row[1], row[2], row[3])
            if slot < 0 or not 0 <= row[4] <= clues.max_bridges - marks[slot]:
                return False
            marks[slot] += row[4]
        return True

    cdef int _connect(self, const Clues* clues, const uint8_t* marks) noexcept nogil:
        """Adds up each island's bridges and joins the groups. Returns how many are left."""
        cdef Island* islands = self.islands
        cdef int count = _list_islands(clues, islands), index, right, down, below
        cdef int groups = count, size = clues.size
        cdef int32_t* parent = self.parent
        self.island_count = count
        cdef int leader = 0
        # A run of bridged islands along a row is one group before any union is needed.
        for index in range(count):
            parent[index] = leader
            right = marks[islands[index].cell] if _has_right(islands + index) else 0
            islands[index].bridges += right
            islands[index + 1].bridges += right
            groups -= right != 0
            leader = leader if right else index + 1
        for index in range(count):
            below = islands[index].below
            down = marks[size + islands[index].cell] if below >= 0 else 0
            if down:
                islands[index].bridges += down
                islands[below].bridges += down
                groups -= unite(parent, index, below)
        return groups

    cdef void inspect(self, const Clues* clues, const uint8_t* marks) noexcept nogil:
        cdef int groups = self._connect(clues, marks)
        cdef uint64_t spanned[ROW_WORDS]  # the columns in which a bridge is on its way down
        cdef int32_t above[MAX_SIDE]
        cdef const Island* island
        cdef int index, right, down, clue, word, column, limit = clues.max_bridges
        cdef uint64_t crossed
        memset(spanned, 0, sizeof(spanned))
        for index in range(self.island_count):
            island = self.islands + index
            right, down = marks[island.cell], marks[clues.size + island.cell]
            column = island.column
            if (right > limit * _has_right(island)) | (down > limit * (island.below >= 0)):
                self.report(NOT_A_LANE, 0, 0, 1)[0] = island.cell
                right, down = right * _has_right(island), down * (island.below >= 0)
            above[column] = index
            spanned[column >> 6] &= ~bit(column & 63)
            spanned[column >> 6] |= (<uint64_t>(down != 0)) << (column & 63)
            word = column >> 6
            while True:
                crossed = spanned[word] & _between(word, column, island[1].column)
                crossed &= -(<uint64_t>(right != 0))
                while crossed:
                    self._report_crossing(index, above[64 * word + lowest(crossed)])
                    crossed &= crossed - 1
                word += 1
                if word > island[1].column >> 6:
                    break
            clue = clues.cells[island.cell]
            if island.bridges != clue and (clue != UNKNOWN or not island.bridges):
                self.report(
                    TOO_MANY if 0 < clue < island.bridges else TOO_FEW, island.bridges, clue, 1
                )[0] = island.cell
        if groups > 1:
            self._report_groups()

    cdef void _report_crossing(self, int left, int upper) noexcept nogil:
        cdef int32_t* cells = self.report(CROSSING, 0, 0, 4)
        cells[0], cells[1] = self.islands[left].cell, self.islands[left + 1].cell
        cells[2] = self.islands[upper].cell
        cells[3] = self.islands[self.islands[upper].below].cell

    cdef void _report_groups(self) noexcept nogil:
        """Every group but the largest is a fault."""
        cdef int count = self.island_count, index, root, largest = 0
        cdef int32_t* tally = self.tally
        memset(tally, 0, count * sizeof(int32_t))
        for index in range(count):
            root = self.parent[index] = find(self.parent, index)
            tally[root] += 1
            if tally[root] > tally[largest]:
                largest = root
        for index in range(count):
            root = self.parent[index]
            if root == largest:
                continue
            if root == index:  # from here on its tally is where the next cell goes
                tally[root] = self.report(DISCONNECTED, 0, 0, tally[root]) - self.faults
            self.faults[tally[root]] = self.islands[index].cell
            tally[root] += 1

    cdef int label(self, const Clues* clues, const uint8_t* marks, int32_t* out) noexcept nogil:
        cdef int count = 0, index, root
        self._connect(clues, marks)
        memset(out, 0xFF, clues.size * sizeof(int32_t))
        for index in range(self.island_count):
            root = find(self.parent, index)
            out[self.islands[index].cell] = count if root == index else out[self.islands[root].cell]
            count += root == index
        return count

    cdef Shape write_solution(
        self, const Clues* clues, const uint8_t* marks, int32_t* out
    ) noexcept nogil:
        cdef Island* islands = self.islands
        cdef int count = _list_islands(clues, islands), index, rows = 0, down, other, bridges
        for index in range(count):
            for down in range(2):
                bridges = marks[down * clues.size + islands[index].cell]
                other = index + 1 if _has_right(islands + index) else -1
                other = islands[index].below if down else other
                if bridges and other >= 0:
                    out[0], out[1] = islands[index].row, islands[index].column
                    out[2], out[3], out[4] = islands[other].row, islands[other].column, bridges
                    out += 5
                    rows += 1
        return Shape(rows, 5)


cdef int _lane_slot(
    const Clues* clues, int row, int column, int other_row, int other_column
) noexcept nogil:
    """The slot of the lane from a cell to a later one, or -1 if they are not its two ends."""
    if (row == other_row) == (column == other_column):
        return -1
    if row < 0 or column < 0 or other_row >= clues.height or other_column >= clues.width:
        return -1
    cdef int first = row * clues.width + column, last = other_row * clues.width + other_column
    cdef int step = 1 if row == other_row else clues.width, cell = first + step
    while cell < last and not clues.cells[cell]:
        cell += step
    if cell != last or not clues.cells[first] or not clues.cells[last]:
        return -1
    return first if row == other_row else clues.size + first


cdef tuple _misplaced(tuple ends, bint is_lane, int bridges, int limit):
    span = "from {} to {}".format(*ends)
    if not is_lane:
        return "not-a-lane", ends, f"the bridge {span} does not join two neighbouring islands"
    if bridges < 0:
        return "not-a-lane", ends, f"the lane {span} cannot carry {bridges} bridges"
    most = ("one bridge", "two bridges", "three bridges", "four bridges")[limit - 1]
    return "too-many-bridges", ends, f"the lane {span} carries more than {most}"


def lanes(Board board not None):
    """Every lane, sorted."""
    full = b"\1" * (2 * board.clues.size)
    return [row[:4] for row in HashiChecker().solution(board, full)]


def crossings(Board board not None):
    """Every pair of lanes that cross, the horizontal one first."""
    cdef HashiChecker checker = HashiChecker()
    faults = checker.read_faults(board, checker.find_faults(board, b"\1" * (2 * board.clues.size)))
    return [
        (cells[0] + cells[1], cells[2] + cells[3])
        for rule, cells, _ in faults
        if rule == "crossing"
    ]

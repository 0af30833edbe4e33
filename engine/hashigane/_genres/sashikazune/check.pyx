"""Sashikazune's rules as checks on walls: rows of runs, joined into regions by union-find."""

from libc.stdint cimport int32_t, uint8_t, uint64_t
from libc.stdlib cimport abs
from libc.string cimport memset

from ..._core.arena cimport Arena, carve
from ..._core.bits cimport gather, low_bits, lowest
from ..._core.board cimport UNKNOWN, Board, Clues
from ..._core.checker cimport Checker, Shape
from ..._core.union_find cimport unite

from ..._errors import InvalidPuzzleError


cdef enum:
    NOT_AN_L
    WRONG_DISTANCE
    TOO_MANY_NUMBERS
    DANGLING_WALL


cdef struct Region:
    int32_t size
    int32_t numbers
    int32_t top
    int32_t bottom
    int32_t left
    int32_t right
    int32_t bend  # a cell that has neighbours of its region both beside it and above or below
    int32_t bends  # how many such cells
    int32_t listing  # where the next cell of its fault goes, or 0


cdef inline bint _is_l(const Region* region, int width) noexcept nogil:
    """One bend, in a corner of the region's box, and just the cells of two of the box's sides."""
    cdef int row = region.bend // width, column = region.bend % width
    return (
        region.bends == 1
        and row in (region.top, region.bottom)
        and column in (region.left, region.right)
        and region.size == region.bottom - region.top + region.right - region.left + 1
    )


cdef inline int _walk_arm(
    const Clues* clues, const uint8_t* links, int bend, int step, int onward, int back
) noexcept nogil:
    """Cells on a straight arm plus 1024 for each number; -1 if it turns or a number is off."""
    cdef int cell = bend, distance = 1, numbers = 0, clue, wrong = 0
    while True:
        cell += step
        distance += 1
        clue = clues.cells[cell]
        numbers += clue != 0
        wrong |= (clue > 0) & (clue != distance)
        if links[cell] != onward | back:
            break
    return -1 if wrong or links[cell] != back else distance - 1 + 1024 * numbers


cdef inline int _wall_slot(const Clues* clues, const int32_t* wall) noexcept nogil:
    """The slot of the wall between two cells, or -1 if they are not neighbours in the grid."""
    cdef int row = wall[0], column = wall[1], other_row = wall[2], other_column = wall[3]
    cdef int down = row != other_row
    if (
        abs(row - other_row) + abs(column - other_column) != 1
        or min(row, other_row, column, other_column) < 0
        or max(row, other_row) >= clues.height
        or max(column, other_column) >= clues.width
    ):
        return -1
    return (down * clues.height + min(row, other_row)) * clues.width + min(column, other_column)


cdef class SashikazuneChecker(Checker):
    cdef int32_t* cells  # a list of the bends, or each cell's region
    cdef Region* measured
    cdef uint8_t* links
    cdef uint8_t* east
    cdef uint8_t* south

    cdef void carve_scratch(self, Arena* arena, const Clues* clues) noexcept nogil:
        self.cells = <int32_t*>carve(arena, clues.size + 1, sizeof(int32_t))
        self.links = <uint8_t*>carve(arena, clues.size, 1)
        # These two are also read one cell and one row before the board.
        self.east = <uint8_t*>carve(arena, clues.size + 1, 1) + 1
        self.south = <uint8_t*>carve(arena, clues.size + clues.width, 1) + clues.width
        self.measured = <Region*>carve(arena, clues.size, sizeof(Region))

    def describe(self, int rule, int actual, int wanted, tuple cells):
        if rule == NOT_AN_L:
            return _not_an_l(cells)
        if rule == WRONG_DISTANCE:
            if actual == 1:
                where = "on its block's bend, where only a 1 can stand"
            else:
                where = f"{actual} cells from its bend at {cells[1]}, counting both"
            return "wrong-distance", cells, f"the {wanted} at {cells[0]} is {where}"
        if rule == TOO_MANY_NUMBERS:
            message = f"the block with {cells[0]} holds {actual} numbers; the limit is {wanted}"
            return "too-many-numbers", cells, message
        message = f"the wall between {cells[0]} and {cells[1]} has the same region on both sides"
        return "dangling-wall", cells, message

    def pack_position(self, Board board not None, bytes rows not None):
        cdef bytearray packed = bytearray(2 * board.clues.size)
        cdef uint8_t* marks = packed
        cdef int slot, at
        cdef const int32_t* values = <const int32_t*><const char*>rows
        for at in range(0, len(rows) // sizeof(int32_t), 4):
            slot = _wall_slot(&board.clues, values + at)
            if slot < 0:
                raise InvalidPuzzleError(
                    f"the wall {[value for value in values[at:at + 4]]} is not between two "
                    "neighbouring cells of the grid"
                )
            marks[slot] = 1
        return packed, []

    def pack_solution(self, Board board not None, tuple rows):
        cdef int width = board.clues.width, size = board.clues.size, cell
        if len(rows) != board.clues.height or any([len(row) != width for row in rows]):
            raise InvalidPuzzleError("the solution is not a grid of the puzzle's size")
        cdef list names = [name for row in rows for name in row]
        cdef bytearray marks = bytearray(2 * size)
        for cell in range(size):
            marks[cell] = (cell + 1) % width != 0 and names[cell] != names[cell + 1]
            marks[size + cell] = cell + width < size and names[cell] != names[cell + width]
        # Walls cannot show that two separate regions were given as one block.
        first_regions = {}
        split = {
            name: []
            for name, region in zip(names, self.regions(board, marks))
            if first_regions.setdefault(name, region) != region
        }
        for cell in range(size if split else 0):
            split.get(names[cell], []).append((cell // width, cell % width))
        return marks, [_not_an_l(tuple(cells)) for cells in split.values()]

    cdef bint pack_faultless(
        self, const Clues* clues, const int32_t* rows, Shape shape, bint is_position, uint8_t* marks
    ) noexcept nogil:
        cdef int width = clues.width, size = clues.size, cell, index, slot, names = 0
        memset(marks, 0, 2 * size)
        if is_position:
            for index in range(shape.rows):
                slot = _wall_slot(clues, rows + 4 * index) if shape.columns == 4 else -1
                if slot < 0:
                    return False
                marks[slot] = 1
            return True
        if shape.rows != clues.height or shape.columns != width:
            return False
        # Two separate regions may bear one name, so there must be as many names as regions.
        cdef int32_t* is_used = self.faults
        memset(is_used, 0, (size + 1) * sizeof(int32_t))
        for cell in range(size):
            if not 0 <= rows[cell] <= size:
                return False
            names += not is_used[rows[cell]]
            is_used[rows[cell]] = True
            marks[cell] = (cell + 1) % width != 0 and rows[cell] != rows[cell + 1]
            marks[size + cell] = cell + width < size and rows[cell] != rows[cell + width]
        return self.label(clues, marks, self.faults) == names

    cdef bint accepts(self, const Clues* clues, const uint8_t* marks) noexcept nogil:
        """Walks the arms of every bend: in a solution they are straight and cover the grid."""
        cdef int width = clues.width, size = clues.size, cell, index, bend_count = 0, covered = 0
        cdef int32_t* bends = self.cells
        # The sides that a cell is open to: east 1, west 2, south 4, north 8.
        cdef uint8_t* links = self.links
        cdef uint8_t* east = self.east
        cdef uint8_t* south = self.south
        (east - 1)[0] = 0
        memset(south - width, 0, width)
        for cell in range(size):
            east[cell] = not marks[cell]
            south[cell] = not marks[size + cell]
        for index in range(clues.height):
            east[index * width + width - 1] = 0
        memset(south + size - width, 0, width)
        for cell in range(size):
            links[cell] = (
                east[cell] | east[cell - 1] << 1 | south[cell] << 2 | south[cell - width] << 3
            )
        for cell in range(size):
            bends[bend_count] = cell
            # 0x660 has bits 5, 6, 9 and 10: open to one of east and west, one of south and north.
            bend_count += 0x660 >> links[cell] & 1
        cdef int across, upright, held
        for index in range(bend_count):
            cell = bends[index]
            across = _walk_arm(
                clues, links, cell, 1 if links[cell] & 1 else -1, links[cell] & 3, ~links[cell] & 3
            )
            upright = _walk_arm(
                clues, links, cell, width if links[cell] & 4 else -width, links[cell] & 12,
                ~links[cell] & 12,
            )
            held = (across + upright) // 1024 + (clues.cells[cell] != 0)
            if across < 0 or upright < 0 or clues.cells[cell] > 1 or held > clues.max_numbers:
                return False
            covered += 1 + (across + upright) % 1024
        return covered == size

    cdef int label(self, const Clues* clues, const uint8_t* marks, int32_t* out) noexcept nogil:
        cdef int width = clues.width, row, column, first, cell, leader, count = 0, start
        cdef uint64_t open_below
        for row in range(clues.height):
            leader = first = row * width
            for cell in range(first, first + width):
                out[cell] = leader
                leader = cell + 1 if marks[cell] else leader
            start = 0 if row else width
            while start < width:
                column = min(64, width - start)
                open_below = ~gather(marks + clues.size + first - width + start, column)
                open_below &= low_bits(column)
                while open_below:
                    cell = first + start + lowest(open_below)
                    unite(out, cell - width, cell)
                    open_below &= open_below - 1
                start += 64
        # A parent comes before its child, and so has its number by then.
        for cell in range(clues.size):
            leader = out[cell]
            out[cell] = count if leader == cell else out[leader]
            count += leader == cell
        return count

    cdef Shape write_solution(
        self, const Clues* clues, const uint8_t* marks, int32_t* out
    ) noexcept nogil:
        self.label(clues, marks, out)
        return Shape(clues.height, clues.width)

    cdef void inspect(self, const Clues* clues, const uint8_t* marks) noexcept nogil:
        cdef int32_t* labels = self.cells
        cdef Region* regions = self.measured
        cdef int count = self.label(clues, marks, labels), index, cell
        cdef Region* region
        self._measure(clues, marks, labels, regions, count)
        for index in range(count):
            region = regions + index
            if not _is_l(region, clues.width):
                region.bend = -1
                region.listing = self.report(NOT_AN_L, 0, 0, region.size) - self.faults
        for cell in range(clues.size):
            region = regions + labels[cell]
            if region.bend < 0:
                self.faults[region.listing] = cell
                region.listing += 1
            elif clues.cells[cell]:
                self._inspect_number(clues, region, cell)

    cdef void _measure(
        self, const Clues* clues, const uint8_t* marks, const int32_t* labels, Region* regions,
        int count,
    ) noexcept nogil:
        """Fills in the regions, and reports the walls that dangle in them."""
        cdef int width = clues.width, height = clues.height, row, column, cell, own
        cdef bint east, south, bends
        cdef Region* region
        for own in range(count):
            regions[own] = Region(0, 0, height, 0, width, 0, 0, 0, 0)
        for row in range(height):
            for column in range(width):
                cell = row * width + column
                own = labels[cell]
                region = regions + own
                east = column + 1 < width and labels[cell + 1] == own
                south = row + 1 < height and labels[cell + width] == own
                bends = (east | (column > 0 and labels[cell - 1] == own)) & (
                    south | (row > 0 and labels[cell - width] == own)
                )
                region.size += 1
                region.numbers += clues.cells[cell] != 0
                region.top, region.bottom = min(region.top, row), row
                region.left, region.right = min(region.left, column), max(region.right, column)
                region.bend = cell if bends else region.bend
                region.bends += bends
                if east & marks[cell]:
                    self._report_pair(DANGLING_WALL, 0, 0, cell, cell + 1)
                if south & marks[clues.size + cell]:
                    self._report_pair(DANGLING_WALL, 0, 0, cell, cell + width)

    cdef void _inspect_number(self, const Clues* clues, Region* region, int cell) noexcept nogil:
        cdef int width = clues.width, clue = clues.cells[cell]
        cdef int distance = 1 + abs(cell // width - region.bend // width) + abs(
            cell % width - region.bend % width
        )
        if region.numbers > clues.max_numbers:
            if not region.listing:
                region.listing = self.report(
                    TOO_MANY_NUMBERS, region.numbers, clues.max_numbers, region.numbers
                ) - self.faults
            self.faults[region.listing] = cell
            region.listing += 1
        if clue != UNKNOWN and clue != distance:
            self._report_pair(WRONG_DISTANCE, distance, clue, cell, region.bend)

    cdef void _report_pair(
        self, int rule, int actual, int wanted, int first, int second
    ) noexcept nogil:
        cdef int32_t* cells = self.report(rule, actual, wanted, 1 + (first != second))
        cells[first != second] = second
        cells[0] = first


cdef tuple _not_an_l(tuple cells):
    size = f"of {len(cells)} cells" if len(cells) > 1 else "of one cell"
    return "not-an-l", cells, f"the region {size} at {cells[0]} is not a thin L"


def wall_sites(Board board not None):
    """Every pair of neighbouring cells, sorted."""
    cdef int width = board.clues.width, height = board.clues.height, row, column, down
    return [
        (row, column, row + down, column + 1 - down)
        for row in range(height)
        for column in range(width)
        for down in range(2)
        if row + down < height and column + 1 - down < width
    ]

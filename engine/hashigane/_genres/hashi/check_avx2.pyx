"""Accepts a solution a row at a time, with byte vectors and bitboards.

It only ever says yes. Whatever it cannot vouch for, such as a ? clue, goes to the plain checker.
"""

from libc.stdint cimport int32_t, uint8_t, uint64_t

from ..._core.bits cimport bit, lowest
from ..._core.board cimport Clues
from ..._core.vector cimport (
    Vector, add, both, bytes_of, count_bits, either, equal, greater, is_zero, larger, load,
    narrow_ints, signs, store, subtract, without,
)
from .check cimport HashiChecker


cdef enum:
    LONGEST_SIDE = 63  # a bridge that leaves a row must still land in its word
    PADDED_SIZE = 64 * 64


# The board as bytes, with room to read a vector past its end.
cdef struct Grid:
    uint8_t clues[PADDED_SIZE]
    uint8_t right[PADDED_SIZE]
    uint8_t down[PADDED_SIZE]


# A bit for each column.
cdef struct Row:
    uint64_t water
    uint64_t single_starts  # of bridges to the right
    uint64_t double_starts
    uint64_t single_ends  # the islands whose number leaves one bridge to come from the left
    uint64_t double_ends
    uint64_t from_above  # a bridge comes down into the cell


# Runs are islands joined along a row. They are numbered from 0 in reading order.
cdef struct Runs:
    uint64_t starts[LONGEST_SIDE]
    int32_t last_before[LONGEST_SIDE]  # the last run of the rows above
    uint8_t row_above[LONGEST_SIDE][64]  # for each cell, the row of the nearest island above
    # The rows in which vertical bridges end, and the columns in which they do.
    uint8_t end_rows[LONGEST_SIDE + 1]
    uint64_t ends[LONGEST_SIDE + 1]
    int end_count
    int count


cdef const char* COLUMNS = (
    b"\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f"
    b"\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"
)


cdef inline void _copy(Grid* grid, const Clues* clues, const uint8_t* marks) noexcept nogil:
    cdef int size = clues.size, start, cell
    cdef const int32_t* cells = clues.cells
    if size < 32:
        for cell in range(size):
            grid.clues[cell] = min(cells[cell], 127)
            grid.right[cell], grid.down[cell] = marks[cell], marks[size + cell]
        return
    for start in range(0, size, 32):
        cell = min(start, size - 32)
        store(grid.clues + cell, narrow_ints(cells + cell))
        store(grid.right + cell, load(marks + cell))
        store(grid.down + cell, load(marks + size + cell))


cdef inline bint _read_columns(
    const Grid* grid, int width, int height, int first, Row* rows, Runs* runs
) noexcept nogil:
    """Adds 32 columns to the rows. False if a count is out of range or a bridge leaves below."""
    cdef Vector zero = bytes_of(0), one = bytes_of(1), two = bytes_of(2)
    cdef Vector inside = greater(bytes_of(width - first), load(COLUMNS))
    cdef Vector falling = zero, highest = two, above = zero, here = zero
    cdef Vector clue, right, down, water, left
    cdef int row, cell = first
    cdef Row* out
    for row in range(height):
        clue = both(load(grid.clues + cell), inside)
        right = both(load(grid.right + cell), inside)
        down = both(load(grid.down + cell), inside)
        water = equal(clue, zero)
        left = subtract(subtract(clue, without(falling, water)), add(right, down))
        highest = larger(larger(highest, left), larger(right, down))
        out = rows + row
        if not first:
            out[0] = Row(0, 0, 0, 0, 0, 0)
        out.water |= <uint64_t>signs(water) << first
        out.single_starts |= <uint64_t>signs(equal(right, one)) << first
        out.double_starts |= <uint64_t>signs(equal(right, two)) << first
        out.single_ends |= <uint64_t>signs(equal(left, one)) << first
        out.double_ends |= <uint64_t>signs(equal(left, two)) << first
        out.from_above |= <uint64_t>signs(greater(falling, zero)) << first
        store(runs.row_above[row] + first, above)
        above = larger(above, without(here, water))
        falling = either(both(falling, water), down)
        here = add(here, one)
        cell += width
    return is_zero(either(subtract(highest, two), falling))


cdef inline bint _follow_rows(const Row* rows, int width, int height, Runs* runs) noexcept nogil:
    """Whether each horizontal bridge ends where a number wants it, and crosses nothing."""
    cdef uint64_t inside = bit(width) - 1, wrong = 0, water, singles, doubles, ends
    cdef int row, listed = 0, count = 0, end_count = 0
    for row in range(height):
        # The carry of an addition runs over the water, and stops on the next island.
        water = rows[row].water & inside
        singles = water + (rows[row].single_starts << 1)
        doubles = water + (rows[row].double_starts << 1)
        wrong |= (singles & ~water) ^ rows[row].single_ends
        wrong |= (doubles & ~water) ^ rows[row].double_ends
        wrong |= water & ~(singles & doubles) & rows[row].from_above
        runs.starts[row] = inside & ~(water | singles | doubles)
        runs.last_before[row] = count - 1
        count += count_bits(runs.starts[row])
        ends = rows[row].from_above & ~water
        runs.ends[listed], runs.end_rows[listed] = ends, row
        listed += ends != 0
        end_count += count_bits(ends)
    runs.ends[listed] = 0
    runs.count, runs.end_count = count, end_count
    return not wrong


cdef inline int _run_at(const Runs* runs, int row, int column) noexcept nogil:
    return runs.last_before[row] + count_bits(runs.starts[row] << (63 - column))


cdef inline bint _is_connected(const Runs* runs, int32_t* parent) noexcept nogil:
    """Union-find in which a group's root is its latest run, so that a bridge takes one find."""
    cdef int groups = runs.count, listed = 0, run, row, column, upper, root
    cdef uint64_t ends = runs.ends[0], following
    for run in range(groups):
        parent[run] = run
    for _ in range(runs.end_count):
        row, column, following = runs.end_rows[listed], lowest(ends), runs.ends[listed + 1]
        ends &= ends - 1
        listed += not ends
        ends |= following & -<uint64_t>(not ends)
        run = _run_at(runs, row, column)
        upper = _run_at(runs, runs.row_above[row][column], column)
        root = parent[parent[parent[upper]]]
        while parent[root] != root:
            parent[root] = parent[parent[root]]
            root = parent[root]
        groups -= root != run
        parent[root] = parent[upper] = run
    return groups == 1


cdef bint _is_solved(const Clues* clues, const uint8_t* marks, int32_t* parent) noexcept nogil:
    cdef Grid grid
    cdef Row rows[LONGEST_SIDE]
    cdef Runs runs
    cdef int width = clues.width, height = clues.height
    _copy(&grid, clues, marks)
    return (
        _read_columns(&grid, width, height, 0, rows, &runs)
        and (width <= 32 or _read_columns(&grid, width, height, 32, rows, &runs))
        and _follow_rows(rows, width, height, &runs)
        and _is_connected(&runs, parent)
    )


cdef class Avx2HashiChecker(HashiChecker):
    cdef bint accepts(self, const Clues* clues, const uint8_t* marks) noexcept nogil:
        if clues.max_bridges >= 2 and max(clues.width, clues.height) <= LONGEST_SIDE:
            if _is_solved(clues, marks, self.parent):
                return True
        return HashiChecker.accepts(self, clues, marks)

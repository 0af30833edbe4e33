"""A rectangle of clues, and the packing of positions on it."""

from operator import index as as_integer

cimport cython
from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.long cimport PyLong_AsLongAndOverflow
from libc.stdint cimport int32_t

from .._errors import InvalidPuzzleError


cdef class Board:
    def __init__(self, grid, max_numbers=None, max_clue=None, max_bridges=None):
        if self.cells is not None:
            raise TypeError("a puzzle cannot be changed")
        rows = _rows_of(grid)
        cdef int width = len(rows[0]), height = len(rows), row, column
        cdef bytes cells = PyBytes_FromStringAndSize(NULL, width * height * sizeof(int32_t))
        cdef int32_t* out = <int32_t*>PyBytes_AS_STRING(cells)
        cdef bint clamped = False
        cdef list values
        cdef long small, highest = MAX_CLUE if max_clue is None else min(max_clue, MAX_CLUE)
        cdef int overflow = 0
        for row in range(height):
            values = rows[row]
            for column in range(width):
                value = values[column]
                if type(value) is not int:
                    value = _whole(value, row, column)
                small = PyLong_AsLongAndOverflow(value, &overflow)
                if not overflow and UNKNOWN <= small <= highest:
                    out[row * width + column] = small
                    continue
                if value < UNKNOWN or (max_clue is not None and value > max_clue):
                    advice = limit_advice(value, max_clue, max_bridges)
                    raise InvalidPuzzleError(_out_of_range(value, row, column, max_clue) + advice)
                # No solution is the verdict either way, and `grid` keeps the number as given.
                if value > MAX_CLUE:
                    value, clamped = MAX_CLUE, True
                out[row * width + column] = value
        if clamped:
            self.rows = tuple([tuple(map(int, values)) for values in rows])
        self.cells = cells
        self.clues = Clues(width, height, width * height, max_numbers or 0, max_bridges or 0, out)

    @property
    def width(self):
        return self.clues.width

    @property
    def height(self):
        return self.clues.height

    @property
    def max_numbers(self):
        """The most numbers that a block may hold; None in a genre without that rule."""
        return self.clues.max_numbers or None

    @property
    def max_bridges(self):
        """The most bridges that a lane may carry; None in a genre without that rule."""
        return self.clues.max_bridges or None

    @property
    def grid(self):
        """The clues, row by row: 0 is an empty cell and -1 is ?."""
        cdef int width = self.clues.width, row, column
        with cython.critical_section(self):
            if self.rows is None:
                self.rows = tuple([
                    tuple([self.clues.cells[row * width + column] for column in range(width)])
                    for row in range(self.clues.height)
                ])
            return self.rows


cdef list _rows_of(grid):
    if not _is_sequence(grid):
        raise InvalidPuzzleError("a grid must be a list of rows")
    if len(grid) > MAX_SIDE:
        raise InvalidPuzzleError(f"the grid has {len(grid)} rows; the limit is {MAX_SIDE}")
    if getattr(grid, "ndim", 0) == 2 and hasattr(grid, "getA"):
        grid = grid.getA()  # the rows of a numpy.matrix are matrices again
    cdef list rows = []
    for number, row in enumerate(grid):
        if not _is_sequence(row):
            raise InvalidPuzzleError(f"row {number} of the grid is not a list of numbers")
        if len(row) > MAX_SIDE:
            raise InvalidPuzzleError(f"the grid has {len(row)} columns; the limit is {MAX_SIDE}")
        if type(row) is not list and getattr(row, "ndim", 1) != 1:
            raise InvalidPuzzleError("a grid must have two dimensions, not more")
        rows.append(list(row.tolist() if type(row) is not list and hasattr(row, "tolist") else row))
        if len(rows[number]) != len(rows[0]):
            raise InvalidPuzzleError(
                f"the grid is ragged: row {number} has {len(row)} cells, row 0 has {len(rows[0])}"
            )
    if not rows or not rows[0]:
        raise InvalidPuzzleError("the grid has no cells")
    return rows


cdef bint _is_sequence(value) except -1:
    return isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) > 0


cdef object _whole(value, int row, int column):
    number = whole_number(value)
    if number is None:
        shown = repr(value)[:40] if isinstance(value, (str, float, bool)) else type(value).__name__
        shown = "null" if value is None else shown
        raise InvalidPuzzleError(f"the cell at ({row}, {column}) is {shown}, not a whole number")
    return number


cdef str _out_of_range(value, int row, int column, max_clue):
    shown = value if abs(value) <= MAX_CLUE else "out of range"
    allowed = "1 or more" if max_clue is None else f"from 1 to {max_clue}"
    return f"the clue at ({row}, {column}) is {shown}; a clue is {allowed}, or -1 for ?"


def limit_advice(clue, max_clue, max_bridges):
    """For a clue above `max_clue`: the end of a message, if a higher limit would allow it."""
    if not (max_bridges and max_clue < clue <= max_clue // max_bridges * MOST_BRIDGES):
        return ""
    enough = -(-clue * max_bridges // max_clue)
    return (
        f"; {clue} needs a higher limit (max_bridges {enough}, or --max-bridges {enough} if the "
        "puzzle states no limit)"
    )


def whole_number(value):
    """An integer of any type, or a float such as 3.0, as an int; None for anything else."""
    if isinstance(value, bool):
        return None
    try:
        return as_integer(value)
    except TypeError:
        pass
    # NumPy's time spans claim to be whole too, but most of them make no int.
    if getattr(getattr(value, "dtype", None), "kind", None) == "m":
        return None
    return int(value) if hasattr(value, "is_integer") and value.is_integer() else None


def clue_bytes(Board board not None):
    """The clues in reading order, as native 32-bit integers."""
    return board.cells


def clue_count(Board board not None):
    cdef int cell, count = 0
    for cell in range(board.clues.size):
        count += board.clues.cells[cell] != 0
    return count


def blank_marks(Board board not None):
    return bytearray(2 * board.clues.size)


def slot(Board board not None, edge):
    """Where the marks keep an edge."""
    row, column, other_row, _ = edge
    return row * board.clues.width + column + (board.clues.size if other_row != row else 0)

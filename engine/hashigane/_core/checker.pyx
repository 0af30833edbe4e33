"""The frame of a genre's checker: it judges positions by the rules, and knows no solver."""

from cpython.ref cimport Py_INCREF
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from libc.stdint cimport int32_t, uint8_t
from libc.stdlib cimport free

from .arena cimport Arena, arena_in, carve, carving
from .board cimport Board, Clues

# A cell starts at most two dangling walls (6 integers each) or one crossing (8), and as a region
# of its own it takes three faults at most (6 each).
cdef int FAULT_INTS_PER_CELL = 32


cdef extern from "Python.h":
    void PyObject_GC_UnTrack(void*)


cdef class Checker:
    def __dealloc__(self):
        free(self.memory.data)

    def describe(self, int rule, int actual, int wanted, tuple cells):
        """A reported fault as its rule's name, its cells and a message."""
        raise NotImplementedError

    def pack_position(self, Board board not None, bytes rows not None):
        """A position's packed rows as marks, and the faults of those that marks cannot hold."""
        raise NotImplementedError

    def pack_solution(self, Board board not None, tuple rows):
        """The same for the rows of a solution."""
        raise NotImplementedError

    def is_solution(self, Board board not None, marks):
        return self.accepts(&board.clues, _ready(self, board, marks))

    def find_faults(self, Board board not None, marks):
        """Every broken rule, packed for `read_faults`; empty for a solution."""
        cdef const uint8_t* data = _ready(self, board, marks)
        self.fault_ints = 0
        self.inspect(&board.clues, data)
        return _copy(self.faults, self.fault_ints)

    def read_faults(self, Board board not None, bytes found, str only=None):
        """Puts them into words: all, or only those of one rule."""
        cdef const int32_t* fault = <const int32_t*><const char*>found
        cdef const int32_t* end = fault + len(found) // sizeof(int32_t)
        cdef int width = board.clues.width, cell
        cdef list faults = []
        cdef unsigned unwanted = 0  # a bit for each rule's number
        while fault < end:
            if not unwanted >> fault[0] & 1:
                cells = tuple([
                    (cell // width, cell % width)
                    for cell in fault[FAULT_HEADER:FAULT_HEADER + fault[3]]
                ])
                described = self.describe(fault[0], fault[1], fault[2], cells)
                if only is None or described[0] == only:
                    faults.append(described)
                else:
                    unwanted |= 1 << fault[0]
            fault += FAULT_HEADER + fault[3]
        return faults

    def regions(self, Board board not None, marks):
        cdef const uint8_t* data = _ready(self, board, marks)
        self.label(&board.clues, data, self.faults)
        cdef bytes copy = _copy(self.faults, board.clues.size)
        return [label for label in (<const int32_t*><const char*>copy)[:board.clues.size]]

    def solution(self, Board board not None, marks):
        cdef const uint8_t* data = _ready(self, board, marks)
        cdef Shape shape = self.write_solution(&board.clues, data, self.faults)
        cdef bytes copy = _copy(self.faults, shape.rows * shape.columns)
        cdef const int32_t* out = <const int32_t*><const char*>copy
        cdef int row
        return tuple([_row(out + row * shape.columns, shape.columns) for row in range(shape.rows)])

    cdef bint prepare(self, const Clues* clues) noexcept nogil:
        cdef size_t fault_ints = (clues.size + 4) * FAULT_INTS_PER_CELL
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.faults = <int32_t*>carve(&arena, fault_ints, sizeof(int32_t))
            self.carve_scratch(&arena, clues)
        return arena.fits

    cdef void carve_scratch(self, Arena* arena, const Clues* clues) noexcept nogil:
        pass

    cdef int32_t* report(self, int rule, int actual, int wanted, int cell_count) noexcept nogil:
        cdef int32_t* fault = self.faults + self.fault_ints
        fault[0], fault[1], fault[2], fault[3] = rule, actual, wanted, cell_count
        self.fault_ints += FAULT_HEADER + cell_count
        return fault + FAULT_HEADER

    cdef bint accepts(self, const Clues* clues, const uint8_t* marks) noexcept nogil:
        self.fault_ints = 0
        self.inspect(clues, marks)
        return self.fault_ints == 0

    cdef void inspect(self, const Clues* clues, const uint8_t* marks) noexcept nogil:
        pass

    cdef int label(self, const Clues* clues, const uint8_t* marks, int32_t* out) noexcept nogil:
        return 0

    cdef Shape write_solution(
        self, const Clues* clues, const uint8_t* marks, int32_t* out
    ) noexcept nogil:
        return Shape(0, 0)

    cdef bint pack_faultless(
        self, const Clues* clues, const int32_t* rows, Shape shape, bint is_position, uint8_t* marks
    ) noexcept nogil:
        return False


cdef tuple _row(const int32_t* values, int count):
    cdef tuple row = PyTuple_New(count)
    cdef int index
    for index in range(count):
        number = <object>values[index]
        Py_INCREF(number)
        PyTuple_SET_ITEM(row, index, number)
    # Numbers make no cycles, and the collector would take longer over them than the solver did.
    PyObject_GC_UnTrack(<void*>row)
    return row


cdef bytes _copy(const int32_t* values, int count):
    # Building lists can start the garbage collector, and so let another thread use the checker.
    return (<const char*>values)[:count * sizeof(int32_t)]


cdef const uint8_t* _ready(Checker checker, Board board, marks) except NULL:
    if not isinstance(marks, (bytes, bytearray)) or len(marks) != 2 * board.clues.size:
        raise ValueError("the marks do not belong to this board")
    if not checker.prepare(&board.clues):
        raise MemoryError
    return <const uint8_t*>marks

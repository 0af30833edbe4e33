"""Reads solutions and positions, given as nested lists or arrays, into tuples of integers."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.object cimport PyObject
from cpython.sequence cimport PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS
from libc.stdint cimport int32_t

from .._errors import InvalidPuzzleError
from .board import whole_number

# Far past any grid, and small enough for sums of a few to fit a C int.
cdef long LARGEST = 1 << 28
cdef long MOST_VALUES = 1 << 20


def integer_rows(rows, str name, int columns=0):
    """`name` is for messages. `columns` is the length of every row, or 0 for any."""
    rows = _listed(rows, name)
    if not isinstance(rows, (list, tuple)):
        raise InvalidPuzzleError(f"the {name} must be a list of rows of numbers")
    cdef list result = []
    cdef tuple values
    for row in rows:
        if not isinstance(row, (list, tuple)):
            row = _listed(row, name)
            if not isinstance(row, list):
                raise InvalidPuzzleError(f"row {len(result)} of the {name} is not a list")
        values = tuple(row)
        if columns and len(values) != columns:
            raise InvalidPuzzleError(
                f"row {len(result)} of the {name} has {len(values)} numbers, not {columns}"
            )
        if not _small_integers(values):
            values = tuple([whole_number(value) for value in values])
            if not _small_integers(values):
                raise InvalidPuzzleError(
                    f"row {len(result)} of the {name} holds a value that is not a whole number "
                    "or is far too large"
                )
        result.append(values)
    return tuple(result)


def packed_rows(rows, str name, int columns):
    """The same rows, one after the other, as native 32-bit integers."""
    rows = _listed(rows, name)
    try:
        packed = _packed(rows, columns)
    except OverflowError:
        packed = None
    return packed or _packed(integer_rows(rows, name, columns), columns)


cdef bytes _packed(rows, int columns):
    """None unless these are plain lists or tuples of plain integers, which need no copy."""
    if type(rows) is not tuple and type(rows) is not list:
        return None
    cdef Py_ssize_t count = PySequence_Fast_GET_SIZE(rows), index
    cdef bytes packed = PyBytes_FromStringAndSize(NULL, count * columns * sizeof(int32_t))
    cdef int32_t* out = <int32_t*>PyBytes_AS_STRING(packed)
    cdef PyObject** values
    cdef int column
    for index in range(count):
        row = <object>PySequence_Fast_ITEMS(rows)[index]
        if type(row) is not tuple and type(row) is not list:
            return None
        if PySequence_Fast_GET_SIZE(row) != columns:
            return None
        values = PySequence_Fast_ITEMS(row)
        for column in range(columns):
            if not _read_small(values[column], out + index * columns + column):
                return None
    return packed


cdef object _listed(array, str name):
    if not hasattr(array, "tolist"):
        return array
    if max(getattr(array, "size", 0), 0, *getattr(array, "shape", ())) > MOST_VALUES:
        raise InvalidPuzzleError(f"the {name} is too large for any grid")
    return array.tolist()


cdef extern from "Python.h":
    bint PyLong_CheckExact(PyObject*)


cdef inline int _read_small(PyObject* value, int32_t* out) except -1:
    """Cython's own conversion is inlined, and raises OverflowError past 32 bits."""
    if not PyLong_CheckExact(value):
        return False
    out[0] = <object>value
    return -LARGEST <= out[0] <= LARGEST


cdef bint _small_integers(tuple values) except -1:
    cdef int32_t number
    try:
        for value in values:
            if not _read_small(<PyObject*>value, &number):
                return False
    except OverflowError:
        return False
    return True

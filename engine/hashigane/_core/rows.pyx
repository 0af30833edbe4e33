"""Reads solutions and positions, given as nested lists or arrays, into tuples of integers."""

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


cdef object _listed(array, str name):
    if not hasattr(array, "tolist"):
        return array
    if max(getattr(array, "size", 0), 0, *getattr(array, "shape", ())) > MOST_VALUES:
        raise InvalidPuzzleError(f"the {name} is too large for any grid")
    return array.tolist()


cdef extern from "Python.h":
    long PyLong_AsLongAndOverflow(object, int* overflow)


cdef bint _small_integers(tuple values) except -1:
    cdef int overflow
    cdef long number
    for value in values:
        if type(value) is not int:
            return False
        number = PyLong_AsLongAndOverflow(value, &overflow)
        if overflow or not -LARGEST <= number <= LARGEST:
            return False
    return True

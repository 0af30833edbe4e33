cimport cython
from libc.stdint cimport int64_t

from .._core.board cimport Board


@cython.final
@cython.no_gc
cdef class Result:
    cdef Board puzzle
    cdef int decision
    cdef bytes marks  # of no, one or two solutions
    cdef double timeout
    cdef object cause
    cdef readonly int64_t nodes
    cdef readonly int64_t conflicts

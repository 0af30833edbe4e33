from cpython.ref cimport PyObject
from libc.stdint cimport uint64_t

from ..._formats.fast.plain_puzzle cimport PlainPuzzle, Span


cdef enum:
    NO_GENRE = -1


cdef struct GenreEntry:
    const char* name
    # Lists of words, each ending in a line end.
    const char* names
    const char* own_formats
    const char* position_key
    int edges_at_a_clue
    bint needs_a_clue
    int default_max_numbers
    int default_max_bridges
    uint64_t salt
    PyObject* solver


cdef class GenreTable:
    cdef GenreEntry* genres
    cdef int count
    cdef list kept_alive
    # What serves a puzzle that does not say: the flags, and the genre that its file's name gives.
    cdef int given_genre, file_genre, max_numbers, max_bridges

    # Settles the puzzle's limits. Returns its genre, or NO_GENRE if anything is amiss.
    cdef int admit(self, PlainPuzzle* puzzle, bint is_grid) noexcept nogil
    cdef int _genre_of_grid(self, const PlainPuzzle* grid) noexcept nogil
    cdef int _find(self, Span word, bint is_format) noexcept nogil

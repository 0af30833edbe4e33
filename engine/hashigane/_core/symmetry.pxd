from libc.stdint cimport uint64_t

from .board cimport Clues


cdef struct Fingerprint:
    uint64_t high
    uint64_t low


# `salt` keeps the genres apart; `genre_salt` gives it.
cdef Fingerprint take_fingerprint(const Clues* clues, uint64_t salt) noexcept nogil
cdef uint64_t genre_salt(str genre) except? 0

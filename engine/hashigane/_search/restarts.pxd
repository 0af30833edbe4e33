# When to restart: after a number of conflicts in which the trail has reached no further.
#
# A search that is still working its way across the board is left alone, as a restart would throw
# that away. The numbers follow the Luby sequence, and grow with the board.

from libc.stdint cimport int32_t, int64_t


cdef enum:
    LEAST_UNIT = 50  # conflicts
    VARIABLES_PER_CONFLICT = 16
    LARGE_BOARD = 1024  # variables


cdef struct Restarts:
    int64_t count
    int64_t due  # the number of conflicts at which the next one comes
    int64_t patience  # conflicts
    int32_t unit
    int32_t longest  # trail since the last one


cdef inline Restarts plan_restarts(int variables, int64_t conflicts) noexcept nogil:
    cdef int32_t unit = max(<int>LEAST_UNIT, variables // VARIABLES_PER_CONFLICT)
    return Restarts(0, conflicts + unit, unit, unit, 0)


cdef inline void note_progress(
    Restarts* restarts, int32_t length, int64_t conflicts
) noexcept nogil:
    if length > restarts.longest:
        restarts.longest, restarts.due = length, conflicts + restarts.patience


cdef inline void note_restart(Restarts* restarts, int64_t conflicts) noexcept nogil:
    restarts.count += 1
    restarts.patience = restarts.unit * _luby(restarts.count + 1)
    restarts.longest, restarts.due = 0, conflicts + restarts.patience


cdef inline bint reverses_order(const Restarts* restarts) noexcept nogil:
    """On a large board, starting from the other end loses much, so every second restart does."""
    return restarts.unit * VARIABLES_PER_CONFLICT <= LARGE_BOARD or restarts.count % 2 == 0


cdef inline int64_t _luby(int64_t index) noexcept nogil:
    """The Luby sequence: 1, 1, 2, 1, 1, 2, 4, … from index 1."""
    cdef int64_t span
    while True:
        span = 1
        while span < index:
            span = 2 * span + 1
        if span == index:
            return (span + 1) // 2
        index -= span // 2

cdef class Cancel:
    cdef volatile int flag


cdef class Budget:
    cdef readonly double timeout
    cdef Cancel cancel
    cdef double deadline
    cdef double next_signal_check
    cdef object interruption

    # Starts the time afresh, for the next puzzle.
    cdef void renew(self) noexcept nogil
    # Whether to stop. It reads the clock, so ask every few dozen microseconds, not every step.
    cdef bint spent(self) noexcept nogil
    # Whether the stop is for good: cancelled, or interrupted by a signal.
    cdef bint aborted(self) noexcept nogil
    # Raises what a signal handler raised while the GIL was released, such as KeyboardInterrupt.
    cdef int raise_interruption(self) except -1

"""Time limits and cancellation for work that runs without the GIL."""

from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport INFINITY

from .._errors import UsageError


cdef extern from *:
    """
    #ifdef _WIN32
    #include <windows.h>
    static double hg_now(void) { return GetTickCount64() * 1e-3; }
    #else
    #include <time.h>
    static double hg_now(void) {
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC, &now);
        return now.tv_sec + now.tv_nsec * 1e-9;
    }
    #endif
    """
    double now "hg_now"() noexcept nogil

cdef double SIGNAL_INTERVAL = 0.05


cdef class Cancel:
    """A flag that one thread sets to stop the work of others."""

    def set(self):
        self.flag = 1

    def is_set(self):
        return self.flag != 0


cdef class Budget:
    """Seconds for one puzzle (None: no limit), counted from now. It serves one thread."""

    def __init__(self, timeout=None, Cancel cancel=None):
        try:
            self.timeout = INFINITY if timeout is None else timeout
        except (TypeError, OverflowError):
            self.timeout = -1
        if not self.timeout >= 0:
            raise UsageError(f"timeout must be a number of seconds or None, not {timeout!r}")
        self.cancel = cancel
        self.next_signal_check = now() + SIGNAL_INTERVAL
        self.renew()

    def is_spent(self):
        cdef bint spent = self.spent()
        self.raise_interruption()
        return spent

    def seconds_left(self):
        return max(0.0, self.deadline - now())

    def share(self, double seconds):
        """A budget that ends after so many seconds, or with this one if that comes first."""
        return Budget(min(seconds, self.seconds_left()), self.cancel)

    def afresh(self, double seconds):
        """So many seconds from now, however much is left of this budget. It is cancelled alike."""
        return Budget(seconds, self.cancel)

    cdef void renew(self) noexcept nogil:
        self.deadline = now() + self.timeout

    cdef bint spent(self) noexcept nogil:
        cdef double time = now()
        if time >= self.next_signal_check:
            self.next_signal_check = time + SIGNAL_INTERVAL
            _check_signals(self)
        return time >= self.deadline or self.aborted()

    cdef bint aborted(self) noexcept nogil:
        return self.interruption is not None or (self.cancel is not None and self.cancel.flag)

    cdef int raise_interruption(self) except -1:
        raised, self.interruption = self.interruption, None
        if raised is not None:
            raise raised
        return 0


cdef class WorkBudget(Budget):
    """Ends after so many rounds of a search's effort, and so alike on every machine and load."""

    cdef int rounds

    def __init__(self, int rounds):
        super().__init__()
        self.rounds = rounds

    cdef bint spent(self) noexcept nogil:
        self.rounds -= self.rounds >= 0
        return Budget.spent(self) or self.rounds < 0


# Apart from `spent`, since Cython takes the GIL on every return from a function with Python locals.
cdef void _check_signals(Budget budget) noexcept with gil:
    try:
        PyErr_CheckSignals()
    except BaseException as raised:
        budget.interruption = raised

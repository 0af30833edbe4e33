# Which variable to decide next: the one that last took part in a conflict.
# This is variable move-to-front (VMTF), as a doubly linked list with time stamps.

from libc.stdint cimport int32_t, int64_t, uint8_t

from .._core.bits cimport several
from .trail cimport Variable


cdef struct Order:
    Variable* variables
    int64_t clock
    int32_t newest
    int32_t cursor  # every variable newer than this one is settled


cdef inline void enqueue(Order* order, int variable) noexcept nogil:
    cdef Variable* entry = order.variables + variable
    order.clock += 1
    entry.stamp = order.clock
    entry.older = order.newest
    entry.newer = 0
    order.variables[order.newest].newer = variable
    order.newest = order.cursor = variable


cdef inline void bump(Order* order, int variable, const uint8_t* domains) noexcept nogil:
    cdef Variable* entry = order.variables + variable
    if variable == order.newest or not entry.stamp:
        return
    order.variables[entry.older].newer = entry.newer
    order.variables[entry.newer].older = entry.older
    cdef int32_t cursor = entry.older if order.cursor == variable else order.cursor
    enqueue(order, variable)
    # A variable can take part in a conflict and still have a choice left.
    order.cursor = variable if several(domains[variable]) else cursor


cdef inline int next_open(Order* order, const uint8_t* domains) noexcept nogil:
    """The newest variable with a choice left, or 0."""
    cdef int variable = order.cursor
    while variable and not several(domains[variable]):
        variable = order.variables[variable].older
    order.cursor = variable
    return variable


cdef inline void reverse(Order* order) noexcept nogil:
    """Puts first the variables that have gone longest without a conflict."""
    cdef int variable = order.newest, older
    order.newest = 0
    while variable:
        older = order.variables[variable].older
        enqueue(order, variable)
        variable = older

# The state of a search: variables with up to eight values, and the events that removed some.
#
# It is a SAT solver's trail, but an entry removes values where that assigns one. A variable can
# so have several events, which are chained from its latest back.

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t

from .._core.invariants cimport invariant

# "This variable takes one of these values": the variable, shifted over a byte of value bits.
ctypedef uint32_t Literal


# A reason is one of these two, an odd number for a clause, or an even one made by `rule`.
cdef enum:
    CHOSEN = 0  # a decision; nothing explains it
    FACT = 2  # true whatever was decided


cdef struct Event:
    Literal removed
    uint32_t reason
    int32_t level
    int32_t previous  # the event before this one on the same variable, or 0


cdef struct Variable:
    int64_t stamp  # when it last took part in a conflict
    int32_t older  # its neighbours in the order of stamps, or 0
    int32_t newer
    int32_t watches  # the first of a list, or 0
    uint8_t saved  # its value when it was last settled, tried first next time (phase saving)
    # During conflict analysis only:
    uint8_t conflict_values  # the values whose removal led to the conflict
    uint8_t kept  # those of them that the learned clause needs
    uint8_t seen  # whether it is listed as involved


# Variable 0 and event 0 are never used, so that 0 can mean "none".
cdef struct Trail:
    uint8_t* domains
    int32_t* latest  # for each variable, its last event
    Event* events
    int32_t length
    int32_t level


cdef inline Literal literal(int variable, int values) noexcept nogil:
    return (<Literal>variable) << 8 | (values & 0xFF)


cdef inline int variable_of(Literal term) noexcept nogil:
    return term >> 8


cdef inline int values_of(Literal term) noexcept nogil:
    return term & 0xFF


cdef inline bint is_false(const uint8_t* domains, Literal term) noexcept nogil:
    return (domains[term >> 8] & term) == 0


cdef inline bint is_true(const uint8_t* domains, Literal term) noexcept nogil:
    return (domains[term >> 8] & ~term) == 0


cdef inline uint32_t rule(uint32_t code) noexcept nogil:
    """A reason that the genre will explain, if it is ever asked."""
    return (code + 2) << 1


cdef inline uint32_t rule_code(uint32_t reason) noexcept nogil:
    return (reason >> 1) - 2


cdef inline bint narrow(Trail* trail, int variable, int keep, uint32_t reason) noexcept nogil:
    """Keeps only these values. False if none is left: the last event is then the conflict."""
    cdef int before = trail.domains[variable]
    if not before & ~keep:
        return True
    cdef int32_t index = trail.length
    trail.events[index] = Event(
        literal(variable, before & ~keep), reason, trail.level, trail.latest[variable]
    )
    trail.length = index + 1
    trail.latest[variable] = index
    trail.domains[variable] = before & keep
    return (before & keep) != 0


cdef inline int domain_before(const Trail* trail, int variable, int32_t index) noexcept nogil:
    """The values that a variable had just before an event."""
    cdef int values = trail.domains[variable]
    cdef int32_t later = trail.latest[variable]
    while later >= index:
        values |= values_of(trail.events[later].removed)
        later = trail.events[later].previous
    return values


cdef inline int32_t falsified_at(const Trail* trail, Literal term) noexcept nogil:
    """The event that removed the last of a false literal's values; 0 if it never had any."""
    cdef int32_t index = trail.latest[variable_of(term)]
    while index and not values_of(trail.events[index].removed & term):
        index = trail.events[index].previous
    return index


cdef inline void audit_trail(const Trail* trail, const int32_t* level_starts) noexcept nogil:
    cdef int32_t index, variable
    cdef const Event* event
    for index in range(1, trail.length):
        event = trail.events + index
        variable = variable_of(event.removed)
        invariant(values_of(event.removed), "trail: an event removes something")
        invariant(is_false(trail.domains, event.removed), "trail: a removed value stays out")
        invariant(trail.domains[variable], "trail: only a conflict empties a domain")
        invariant((event - 1).level <= event.level <= trail.level, "trail: levels only rise")
        invariant(
            event.level == (event - 1).level or level_starts[event.level] == index,
            "trail: a level starts at its first event",
        )
        invariant(
            event.previous < index <= trail.latest[variable] < trail.length
            and variable_of(trail.events[event.previous].removed) in (0, variable),
            "trail: a variable's events are chained in order",
        )

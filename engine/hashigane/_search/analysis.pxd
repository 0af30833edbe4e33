# The steps of conflict analysis that need no explanation from a genre.
#
# Between conflicts, every variable's `conflict_values`, `kept` and `seen` are 0.

from libc.stdint cimport int32_t, uint8_t

from .order cimport Order, bump
from .trail cimport Literal, Trail, Variable, falsified_at, literal, values_of, variable_of


# The events that together cause a conflict: those that removed a variable's `conflict_values`.
cdef struct Conflict:
    int32_t root_end  # events before this one follow from the puzzle alone, and are left out
    int32_t start  # the first event of the conflict's level
    int32_t* earlier  # its events of earlier levels
    int32_t* involved  # every variable that it has held
    int pending  # how many of its events are of its own level
    int earlier_count
    int involved_count


cdef inline void add_antecedent(
    Conflict* conflict, const Trail* trail, Variable* variables, Literal term
) noexcept nogil:
    """Adds the events that made a literal false."""
    cdef int variable = variable_of(term), values = variables[variable].conflict_values
    cdef int fresh = values_of(term) & ~values, removed
    cdef int32_t event = trail.latest[variable] if fresh else 0
    while event >= conflict.root_end:
        removed = values_of(trail.events[event].removed)
        if removed & fresh:
            if not removed & values:
                conflict.pending += event >= conflict.start
                conflict.earlier[conflict.earlier_count] = event
                conflict.earlier_count += event < conflict.start
            values |= removed & fresh
        event = trail.events[event].previous
    if values and not variables[variable].seen:
        variables[variable].seen = 1
        conflict.involved[conflict.involved_count] = variable
        conflict.involved_count += 1
    variables[variable].conflict_values = values


cdef inline void drop_subsumed(
    Conflict* conflict, const Trail* trail, Variable* variable, int32_t resolved, int excluded
) noexcept nogil:
    """Drops a variable's older events whose values the resolved one's reason excludes too.

    Once a lane is known to hold no bridge, it does not matter why it could not hold two.
    """
    cdef int32_t event = trail.events[resolved].previous
    cdef int values
    # An event that is dropped can be listed in `earlier` again, so that has to have room.
    while event >= conflict.root_end and conflict.earlier_count < conflict.start:
        values = variable.conflict_values & trail.events[event].removed
        if values and not values & ~excluded and (event < conflict.start or conflict.pending > 1):
            conflict.pending -= event >= conflict.start
            variable.conflict_values &= ~values
        event = trail.events[event].previous


cdef inline bint covers(
    const Conflict* conflict, const Trail* trail, const Variable* variables, Literal term
) noexcept nogil:
    """Whether a false literal would add nothing to the conflict."""
    return falsified_at(
        trail, term & ~<Literal>variables[variable_of(term)].conflict_values
    ) < conflict.root_end


cdef inline int write_clause(
    const Conflict* conflict, int asserted, Order* order, const uint8_t* domains, Literal* out
) noexcept nogil:
    """Writes the asserted variable's literal and then the `kept` ones, and returns how many.

    Clears each involved variable, and bumps it: those nearest the implication point last, so that
    they are decided first.
    """
    cdef Variable* variables = order.variables
    cdef int size = 1, index, variable
    out[0] = literal(asserted, variables[asserted].conflict_values)
    variables[asserted].kept = 0
    for index in range(conflict.involved_count):
        variable = conflict.involved[index]
        if variables[variable].kept:
            out[size] = literal(variable, variables[variable].kept)
            size += 1
        variables[variable].conflict_values = 0
        variables[variable].seen = variables[variable].kept = 0
        bump(order, variable, domains)
    return size


cdef inline int glue_of(
    const Trail* trail, const Literal* terms, int size, int32_t* levels, uint8_t* level_seen
) noexcept nogil:
    """A learned clause's literal block distance (LBD). `level_seen` is all 0 before and after."""
    cdef int glue = 1, index
    for index in range(1, size):
        levels[index] = trail.events[falsified_at(trail, terms[index])].level
        glue += not level_seen[levels[index]]
        level_seen[levels[index]] = 1
    for index in range(1, size):
        level_seen[levels[index]] = 0
    return glue

# Learned clauses, with two watched literals each.
#
# A clause can force something only once all but one of its literals are false. So it is looked at
# only when one of two chosen literals becomes false, and backtracking need not touch it.

from libc.stdint cimport int32_t, uint8_t, uint32_t
from libc.string cimport memcpy, memmove, memset

from .._core.buffer cimport Buffer, reserve
from .._core.invariants cimport invariant
from .trail cimport (
    Literal, Trail, Variable, is_false, is_true, narrow, values_of, variable_of,
)


cdef enum:
    HEADER_WORDS = 2
    PERMANENT = 0  # the glue of a clause that must never be forgotten
    MAX_GLUE = 63


# Its literals follow it. The first two are watched.
cdef struct Clause:
    int32_t size
    uint8_t glue  # the number of decision levels in it when it was learned: its LBD
    uint8_t used  # whether it has explained a conflict since the last clear-out


cdef struct Watch:
    int32_t next
    uint32_t clause
    Literal watched
    Literal blocker  # another literal of the clause; while it is true there is nothing to do


cdef struct Clauses:
    Buffer words
    Buffer watches
    uint32_t word_count
    int32_t count


cdef inline Clause* clause_at(const Clauses* store, uint32_t offset) noexcept nogil:
    return <Clause*>(<uint32_t*>store.words.data + offset)


cdef inline Literal* literals_of(Clause* clause) noexcept nogil:
    return <Literal*>clause + HEADER_WORDS


cdef inline uint32_t clause_reason(uint32_t offset) noexcept nogil:
    return offset << 1 | 1


cdef inline void watch_clause(Clauses* store, Variable* variables, uint32_t offset) noexcept nogil:
    cdef Literal* terms = literals_of(clause_at(store, offset))
    cdef Watch* watches = <Watch*>store.watches.data
    cdef Variable* owner
    cdef int side
    for side in range(2):
        owner = variables + variable_of(terms[side])
        watches[2 * store.count + 1 + side] = Watch(
            owner.watches, offset, terms[side], terms[1 - side]
        )
        owner.watches = 2 * store.count + 1 + side
    store.count += 1


cdef inline bint add_clause(
    Clauses* store, Variable* variables, const Literal* terms, int size, int glue
) noexcept nogil:
    """Appends two or more literals, each of a different variable. False when memory runs out."""
    cdef uint32_t offset = store.word_count
    if not (
        reserve(&store.words, (<size_t>offset + HEADER_WORDS + size) * sizeof(uint32_t))
        and reserve(&store.watches, (2 * <size_t>store.count + 3) * sizeof(Watch))
    ):
        return False
    cdef Clause* clause = clause_at(store, offset)
    clause[0] = Clause(size, min(glue, <int>MAX_GLUE), 1)
    memcpy(literals_of(clause), terms, size * sizeof(Literal))
    store.word_count += HEADER_WORDS + size
    watch_clause(store, variables, offset)
    return True


cdef inline bint visit_watches(
    Clauses* store, Trail* trail, Variable* variables, Literal removed
) noexcept nogil:
    """Propagates the clauses in which this event made a watched literal false.

    After it, each of them watches another literal, has a true one, or has forced its last one.
    False if that one was false too: the last event is then the conflict.
    """
    cdef const uint8_t* domains = trail.domains
    cdef Watch* watches = <Watch*>store.watches.data
    cdef int32_t* link = &variables[variable_of(removed)].watches
    cdef int left = domains[variable_of(removed)], position, size
    cdef int32_t index = link[0]
    cdef Watch* watch
    cdef Variable* owner
    cdef Literal* terms
    cdef Literal other
    while index:
        watch = watches + index
        if (watch.watched & left) or is_true(domains, watch.blocker):
            link = &watch.next
            index = watch.next
            continue
        size = clause_at(store, watch.clause).size
        terms = literals_of(clause_at(store, watch.clause))
        invariant(watch.watched in (terms[0], terms[1]), "clauses: the first two are watched")
        other = terms[0] ^ terms[1] ^ watch.watched
        watch.blocker = other
        if not is_true(domains, other):
            position = 2
            while position < size and is_false(domains, terms[position]):
                position += 1
            if position < size:
                terms[0] = other
                terms[1] = terms[position]
                terms[position] = watch.watched
                watch.watched = terms[1]
                link[0] = watch.next
                owner = variables + variable_of(watch.watched)
                watch.next = owner.watches
                owner.watches = index
                index = link[0]
                continue
            if not narrow(trail, variable_of(other), values_of(other), clause_reason(watch.clause)):
                return False
        link = &watch.next
        index = watch.next
    return True


cdef inline int _rank(const Clause* clause) noexcept nogil:
    return clause.glue if clause.used or clause.glue <= 2 else min(2 * clause.glue, <int>MAX_GLUE)


cdef inline void forget_half(Clauses* store, Variable* variables) noexcept nogil:
    """Clause database reduction: keeps the words of the half with less glue, of equals the newer.

    Clauses move, so before it no event may have one as its reason.
    """
    cdef uint32_t words_of_rank[MAX_GLUE + 1]
    cdef uint32_t offset = 0, kept = 0, words, to_drop = store.word_count // 2
    cdef int worst_kept = MAX_GLUE, rank
    cdef Clause* clause
    memset(words_of_rank, 0, sizeof(words_of_rank))
    # 1. Measure each rank, and take the watches off.
    while offset < store.word_count:
        clause = clause_at(store, offset)
        words_of_rank[_rank(clause)] += HEADER_WORDS + clause.size
        variables[variable_of(literals_of(clause)[0])].watches = 0
        variables[variable_of(literals_of(clause)[1])].watches = 0
        offset += HEADER_WORDS + clause.size
    # 2. Find the rank at which the half ends.
    while worst_kept > PERMANENT + 1 and words_of_rank[worst_kept] <= to_drop:
        to_drop -= words_of_rank[worst_kept]
        worst_kept -= 1
    # 3. Close up the clauses that stay, and watch them again.
    offset = store.count = 0
    while offset < store.word_count:
        clause = clause_at(store, offset)
        words, rank = HEADER_WORDS + clause.size, _rank(clause)
        if rank == worst_kept and to_drop:
            to_drop -= min(to_drop, words)
        elif rank <= worst_kept:
            clause.used = 0
            memmove(clause_at(store, kept), clause, words * sizeof(uint32_t))
            watch_clause(store, variables, kept)
            kept += words
        offset += words
    store.word_count = kept


cdef inline void audit_clauses(
    const Clauses* store, const Variable* variables, const uint8_t* domains
) noexcept nogil:
    """For when propagation has ended without a conflict."""
    cdef const Watch* watches = <Watch*>store.watches.data
    cdef const Literal* terms
    cdef uint32_t offset = 0
    cdef int index, link, size, position, variable, listed = 0
    for index in range(1, 2 * store.count, 2):
        terms, size = literals_of(clause_at(store, offset)), clause_at(store, offset).size
        invariant(
            watches[index].clause == offset == watches[index + 1].clause
            and watches[index].watched in (terms[0], terms[1])
            and watches[index].watched ^ watches[index + 1].watched == terms[0] ^ terms[1],
            "clauses: each has a watch on each of its first two literals",
        )
        position = 0
        while position < size and is_false(domains, terms[position]):
            position += 1
        invariant(position < size, "clauses: none is false unnoticed")
        offset += HEADER_WORDS + size
    invariant(offset == store.word_count, "clauses: they fill the store")
    for index in range(1, 2 * store.count + 1):
        variable = variable_of(watches[index].watched)
        link = index if variables[variable].watches == index else 0
        while link and listed <= 2 * store.count:
            invariant(variable_of(watches[link].watched) == variable, "clauses: a list's variable")
            link = watches[link].next
            listed += 1
    invariant(listed == 2 * store.count, "clauses: each watch is in one list")

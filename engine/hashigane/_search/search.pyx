"""A clause-learning search over variables with up to eight values.

A literal says that a variable takes one of a set of values, so a cell's role or a lane's bridges
is one variable, and "exactly one value" costs nothing. A genre keeps its rules as code, not as
clauses, and explains a step only when a conflict asks for it.

To look up: conflict-driven clause learning (CDCL) with lazy clause generation, first-UIP learning,
backjumping, two watched literals (clauses.pxd), VMTF (order.pxd), phase saving, target phases
(targets.pxd) and Luby restarts (restarts.pxd).
"""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from .analysis cimport Conflict, add_antecedent, covers, drop_subsumed, glue_of, write_clause
from .._core.arena cimport Arena, arena_in, carve, carving
from .._core.bits cimport lowest, several
from .._core.budget cimport Budget
from .._core.buffer cimport reserve
from .clauses cimport (
    PERMANENT, Clause, add_clause, audit_clauses, clause_at, clause_reason, forget_half,
    literals_of, visit_watches,
)
from .._core.invariants cimport CHECKED, invariant
from .order cimport Order, next_open, reverse
from .restarts cimport note_progress, note_restart, plan_restarts, reverses_order
from .targets cimport note_trail, target_of
from .trail cimport (
    CHOSEN, FACT, Event, Literal, Trail, Variable, audit_trail, domain_before, falsified_at,
    is_false, literal, narrow, values_of, variable_of,
)


cdef enum:
    # From this restart on, at each power of two, the genre may take a costly look at the whole.
    FIRST_OVERVIEW = 2
    # A jump over more events than this goes back one level only: on a large board most of them
    # lie elsewhere, and would all be redone (chronological backtracking).
    LONGEST_JUMP = 400
    # Noting a trail as the target costs more than a few conflicts do, so it waits until there has
    # been one for so many events.
    EVENTS_PER_CONFLICT = 64
    FIRST_CLAUSE_LIMIT = 1000
    LAST_CLAUSE_LIMIT = 20000
    CLAUSE_WORD_LIMIT = 4 << 20
    # The first solutions are ruled out by blocking clauses, which leaves the search free to
    # restart. The rest are walked in order, which takes no memory.
    BLOCKED_SOLUTION_LIMIT = 8
    EFFORT_PER_CLOCK_READING = 4096
    SPARE = 16  # room for assumptions and for the event that empties a domain


cdef class Search:
    def __dealloc__(self):
        free(self.memory.data)
        free(self.facts.data)
        free(self.clauses.words.data)
        free(self.clauses.watches.data)

    cdef bint allocate(self, int count, int values) noexcept nogil:
        cdef size_t slots = count + SPARE, events = <size_t>count * (values - 1) + SPARE
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.variables = <Variable*>carve(&arena, slots, sizeof(Variable))
            self.trail.events = <Event*>carve(&arena, events, sizeof(Event))
            self.level_starts = <int32_t*>carve(&arena, events, sizeof(int32_t))
            self.earlier_events = <int32_t*>carve(&arena, 2 * events, sizeof(int32_t))
            self.trail.latest = <int32_t*>carve(&arena, slots, sizeof(int32_t))
            self.involved = <int32_t*>carve(&arena, slots, sizeof(int32_t))
            self.learned = <Literal*>carve(&arena, slots, sizeof(Literal))
            self.antecedents = <Literal*>carve(&arena, 2 * slots, sizeof(Literal))
            self.trail.domains = <uint8_t*>carve(&arena, slots, 1)
            self.targets.values = <uint8_t*>carve(&arena, slots, 1)
            self.level_seen = <uint8_t*>carve(&arena, events, 1)
        return arena.fits

    cdef void begin(self, int count) noexcept nogil:
        memset(self.variables, 0, count * sizeof(Variable))
        memset(self.trail.latest, 0, count * sizeof(int32_t))
        memset(self.targets.values, 0, count)
        self.targets.longest = self.targets.noted = 1
        self.targets.are_followed = True
        self.trail.events[0] = Event(0, FACT, 0, 0)
        self.trail.length = self.rules_head = self.clauses_head = 1
        self.trail.level = self.floor = self.blocked_solutions = self.fact_count = 0
        self.level_seen[0] = 0
        self.order = Order(self.variables, 0, 0, 0)
        self.clauses.count = self.clauses.word_count = 0
        self.clause_limit = FIRST_CLAUSE_LIMIT
        self.restarts = plan_restarts(count, self.conflicts)
        self.effort = 0
        self.exhausted = False

    cdef Outcome run(self, Budget budget, const Literal* assumptions, int count) noexcept nogil:
        cdef int variable, values
        while not self.exhausted:
            if self.effort >= EFFORT_PER_CLOCK_READING:
                self.effort = 0
                if budget.spent():
                    return STOPPED
            if not Search._propagate(self):
                self.conflicts += 1
                if not Search._learn(self):
                    return NO_MEMORY
                # On a huge board, long clauses can pile up before the next restart comes.
                if self.clauses.word_count > CLAUSE_WORD_LIMIT * 3 // 2:
                    Search._restart(self)
            elif self.conflicts >= self.restarts.due:
                Search._restart(self)
            elif self.trail.level < count:
                if is_false(self.trail.domains, assumptions[self.trail.level]):
                    return EXHAUSTED
                Search._decide(self, assumptions[self.trail.level])
            else:
                variable = next_open(&self.order, self.trail.domains)
                if not variable:
                    self.targets.are_followed = False
                    return FOUND
                values = target_of(&self.targets, &self.trail, variable)
                self.variables[variable].saved = values or self.variables[variable].saved
                Search._decide(self, literal(variable, self.choose(variable)))
        return EXHAUSTED

    cdef bint exclude_solution(self) noexcept nogil:
        cdef int level = self.trail.level, size = 0, variable
        cdef Literal removed
        if level == 0 or self.blocked_solutions == BLOCKED_SOLUTION_LIMIT:
            Search._flip(self, level)
            return True
        self.blocked_solutions += 1
        for level in range(self.trail.level, 0, -1):
            removed = self.trail.events[self.level_starts[level]].removed
            variable = variable_of(removed)
            if not self.variables[variable].conflict_values:
                self.learned[size] = literal(variable, 0)
                size += 1
            self.variables[variable].conflict_values |= values_of(removed)
        for level in range(size):
            variable = variable_of(self.learned[level])
            self.learned[level] |= self.variables[variable].conflict_values
            self.variables[variable].conflict_values = 0
        return Search._assert(self, size, self.trail.level, PERMANENT)

    cdef void backtrack(self, int level) noexcept nogil:
        if level >= self.trail.level:
            return
        cdef int32_t length = self.level_starts[level + 1], index
        cdef Trail trail = self.trail
        cdef Variable* variables = self.variables
        cdef int variable, cursor = self.order.cursor, left
        cdef int64_t newest_stamp = variables[cursor].stamp
        self.undo_rules(length)
        for index in range(trail.length - 1, length - 1, -1):
            variable = variable_of(trail.events[index].removed)
            invariant(trail.latest[variable] == index, "trail: events are undone latest first")
            left = trail.domains[variable]
            trail.domains[variable] = left | values_of(trail.events[index].removed)
            trail.latest[variable] = trail.events[index].previous
            variables[variable].saved = variables[variable].saved if left & (left - 1) else left
            cursor = variable if variables[variable].stamp > newest_stamp else cursor
            newest_stamp = max(newest_stamp, variables[variable].stamp)
        self.order.cursor = cursor
        self.targets.noted = min(self.targets.noted, length)
        self.effort += trail.length - length + 8
        self.trail.level = level
        self.trail.length = self.rules_head = self.clauses_head = length

    cdef bint propagate_rules(self) noexcept nogil:
        self.rules_head = self.trail.length
        return True

    cdef int explain(self, int32_t event, int values, Literal* out) noexcept nogil:
        return 0

    cdef int choose(self, int variable) noexcept nogil:
        return 1 << lowest(self.trail.domains[variable])

    cdef void undo_rules(self, int32_t length) noexcept nogil:
        pass

    cdef bint may_have_solution(self) noexcept nogil:
        return True

    cdef void audit_rules(self) noexcept nogil:
        pass

    cdef bint _propagate(self) noexcept nogil:
        cdef Literal removed
        while self.rules_head < self.trail.length:
            if not self.propagate_rules():
                return False
            if not self.clauses.count:
                self.clauses_head = self.trail.length
            while self.clauses_head < self.trail.length:
                removed = self.trail.events[self.clauses_head].removed
                self.clauses_head += 1
                if not visit_watches(&self.clauses, &self.trail, self.variables, removed):
                    return False
        return True

    cdef void _decide(self, Literal choice) noexcept nogil:
        self.nodes += 1
        # At decisions 1, 2, 4, … and just after a restart, which keeps the checked build quick.
        if CHECKED and (not several(self.nodes) or self.restarts.count and self.trail.level == 0):
            audit_trail(&self.trail, self.level_starts)
            audit_clauses(&self.clauses, self.variables, self.trail.domains)
            self.audit_rules()
        self.effort += 4
        self.trail.level += 1
        self.level_starts[self.trail.level] = self.trail.length
        self.level_seen[self.trail.level] = 0
        narrow(&self.trail, variable_of(choice), values_of(choice), CHOSEN)

    cdef int _reasons(self, int32_t event, int values) noexcept nogil:
        """Fills `antecedents` with what made an event remove these values; returns its length."""
        cdef uint32_t reason = self.trail.events[event].reason
        self.excluded = 0
        if reason == FACT:
            return 0
        if not reason & 1:
            return self.explain(event, values, self.antecedents)
        cdef Clause* clause = clause_at(&self.clauses, reason >> 1)
        cdef const Literal* terms = literals_of(clause)
        cdef Literal* out = self.antecedents
        cdef int variable = variable_of(self.trail.events[event].removed), index
        clause.used = 1
        self.excluded = values_of(~terms[variable_of(terms[0]) != variable])
        out[0] = terms[variable_of(terms[0]) == variable]
        for index in range(2, clause.size):
            out[index - 1] = terms[index]
        return clause.size - 1

    cdef bint _learn(self) noexcept nogil:
        """Answers the conflict that the last event is. False when memory runs out."""
        if self.trail.level <= self.floor:
            Search._flip(self, self.trail.level)
            return True
        cdef int32_t last = self.trail.length - 1, latest = 0
        cdef Literal removed = self.trail.events[last].removed
        cdef int count = Search._reasons(self, last, values_of(removed)), index
        self.antecedents[count] = (removed | self.excluded) ^ 0xFF
        count += 1
        for index in range(count):
            latest = max(latest, falsified_at(&self.trail, self.antecedents[index]))
        # A rule that looks late can find a conflict that an earlier level already had.
        cdef int level = self.trail.events[latest].level
        if level <= self.floor:
            Search._flip(self, level)
            return True
        note_progress(&self.restarts, self.level_starts[level], self.conflicts)
        if self.conflicts * EVENTS_PER_CONFLICT >= self.level_starts[level]:
            note_trail(&self.targets, &self.trail, self.level_starts[level])
        cdef Conflict conflict = Conflict(
            self.level_starts[1], self.level_starts[level], self.earlier_events, self.involved,
            0, 0, 0,
        )
        cdef int asserted = _resolve_to_first_uip(self, &conflict, count)
        _minimise(self, &conflict)
        count = write_clause(&conflict, asserted, &self.order, self.trail.domains, self.learned)
        cdef int glue = glue_of(&self.trail, self.learned, count, self.involved, self.level_seen)
        return Search._assert(self, count, level, glue)

    cdef bint _assert(self, int size, int level, int glue) noexcept nogil:
        """Stores `learned`, whose first literal alone is false at `level`, and makes it true."""
        cdef Literal* terms = self.learned
        cdef int32_t latest = 0, event
        cdef int index
        for index in range(1, size):
            event = falsified_at(&self.trail, terms[index])
            if event > latest:
                latest = event
                terms[1], terms[index] = terms[index], terms[1]
        cdef int target = max(self.trail.events[latest].level, self.floor)
        if self.level_starts[level] - self.level_starts[target + 1] > LONGEST_JUMP:
            target = level - 1
        Search.backtrack(self, target)
        for index in range(size if CHECKED else 0):
            invariant(
                is_false(self.trail.domains, terms[index]) == (index > 0),
                "clauses: after the backjump, a learned clause has only its first literal left",
            )
        cdef uint32_t reason = FACT
        if size > 1:
            reason = clause_reason(self.clauses.word_count)
            if not add_clause(&self.clauses, self.variables, terms, size, glue):
                return False
        elif target:
            if not reserve(&self.facts, (self.fact_count + 1) * sizeof(Literal)):
                return False
            (<Literal*>self.facts.data)[self.fact_count] = terms[0]
            self.fact_count += 1
        narrow(&self.trail, variable_of(terms[0]), values_of(terms[0]), reason)
        return True

    cdef void _flip(self, int level) noexcept nogil:
        """Nothing is left to find under the decision of this level: take its other branch."""
        if level == 0:
            self.exhausted = True
            return
        cdef Literal other_branch = self.trail.events[self.level_starts[level]].removed
        Search.backtrack(self, level - 1)
        self.floor = level - 1
        narrow(&self.trail, variable_of(other_branch), values_of(other_branch), CHOSEN)

    cdef void _restart(self) noexcept nogil:
        cdef int32_t index
        cdef const Literal* facts = <Literal*>self.facts.data
        note_restart(&self.restarts, self.conflicts)
        Search.backtrack(self, self.floor)
        # Conflicts draw the search to one region. If that is hard, it would stay there for good,
        # and never come to a plain contradiction elsewhere.
        if reverses_order(&self.restarts):
            reverse(&self.order)
        if self.clauses.count > self.clause_limit or self.clauses.word_count > CLAUSE_WORD_LIMIT:
            # Clauses are about to move, and nothing at the floor is explained again.
            for index in range(1, self.trail.length):
                if self.trail.events[index].reason & 1:
                    self.trail.events[index].reason = CHOSEN
            forget_half(&self.clauses, self.variables)
            self.clause_limit = min(self.clause_limit + 200, <int>LAST_CLAUSE_LIMIT)
        if self.floor == 0:
            for index in range(self.fact_count):
                if not narrow(&self.trail, variable_of(facts[index]), facts[index], FACT):
                    self.exhausted = True
                    break
            if self.restarts.count >= FIRST_OVERVIEW and not several(self.restarts.count):
                self.exhausted = self.exhausted or not self.may_have_solution()
        self.fact_count = 0


cdef inline int _resolve_to_first_uip(Search search, Conflict* conflict, int count) noexcept nogil:
    """Replaces the conflict's latest event by its antecedents, until one of its level is left.

    Starts from `count` false literals in `antecedents`, at least one of them of that level. The
    event left is the first unique implication point (UIP); its variable is returned.
    """
    cdef Trail trail = search.trail
    cdef Variable* variables = search.variables
    cdef int32_t event = trail.length
    cdef int index, variable, values
    cdef Literal term
    while True:
        for index in range(count):
            term = search.antecedents[index]
            invariant(
                not domain_before(&trail, variable_of(term), event) & values_of(term),
                "trail: an antecedent is false before the event that it explains",
            )
            add_antecedent(conflict, &trail, variables, term)
        values = 0
        while not values:
            event -= 1
            variable = variable_of(trail.events[event].removed)
            values = variables[variable].conflict_values & trail.events[event].removed
        invariant(event >= conflict.start, "trail: resolution stays in the conflict's level")
        if conflict.pending == 1:
            return variable
        conflict.pending -= 1
        variables[variable].conflict_values &= ~values
        count = Search._reasons(search, event, values)
        if variables[variable].conflict_values & search.excluded:
            drop_subsumed(conflict, &trail, variables + variable, event, search.excluded)


cdef inline void _minimise(Search search, const Conflict* conflict) noexcept nogil:
    """Local clause minimisation: notes as `kept` the earlier events that the others don't imply."""
    cdef Variable* variables = search.variables
    cdef int index, variable, values, count
    cdef Event event
    for index in range(conflict.earlier_count):
        event = search.trail.events[conflict.earlier[index]]
        variable = variable_of(event.removed)
        values = variables[variable].conflict_values & event.removed
        count = -1
        if values and event.reason != CHOSEN:
            count = Search._reasons(search, conflict.earlier[index], values)
        while count > 0 and covers(
            conflict, &search.trail, variables, search.antecedents[count - 1]
        ):
            count -= 1
        if count:
            variables[variable].kept |= values

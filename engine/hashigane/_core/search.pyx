"""A clause-learning search over variables with up to eight values.

A literal says that a variable takes one of a set of values, so a cell's role or a lane's bridges
is one variable, and "exactly one value" costs nothing. A genre keeps its rules as code, not as
clauses, and explains a step only when a conflict asks for it.
"""

from libc.stdint cimport int32_t, int64_t, uint8_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from .bits cimport lowest
from .budget cimport Budget
from .buffer cimport reserve
from .clauses cimport (
    PERMANENT, Clause, add_clause, clause_at, clause_reason, forget_half, literals_of,
    visit_watches,
)
from .order cimport Order, bump, next_open
from .trail cimport (
    CHOSEN, FACT, Event, Literal, Trail, Variable, falsified_at, is_false, literal, narrow,
    values_of, variable_of,
)


cdef enum:
    RESTART_UNIT = 100  # conflicts
    # From this restart on, at each power of two, the genre may take a costly look at the whole.
    FIRST_OVERVIEW = 8
    # A jump over more events than this goes back one level only: on a large board most of them
    # lie elsewhere, and would all be redone.
    LONGEST_JUMP = 400
    FIRST_CLAUSE_LIMIT = 1000
    LAST_CLAUSE_LIMIT = 20000
    CLAUSE_WORD_LIMIT = 4 << 20
    # The first solutions are ruled out by clauses, which leaves the search free to restart. The
    # rest are walked in order, which takes no memory.
    BLOCKED_SOLUTION_LIMIT = 8
    EFFORT_PER_CLOCK_READING = 4096
    SPARE = 16  # room for assumptions and for the event that empties a domain


cdef inline int64_t _luby(int64_t index) noexcept nogil:
    """1, 1, 2, 1, 1, 2, 4, … from index 1."""
    cdef int64_t span
    while True:
        span = 1
        while span < index:
            span = 2 * span + 1
        if span == index:
            return (span + 1) // 2
        index -= span // 2


cdef class Search:
    def __dealloc__(self):
        free(self.memory.data)
        free(self.facts.data)
        free(self.clauses.words.data)
        free(self.clauses.watches.data)

    cdef bint allocate(self, int count, int values) noexcept nogil:
        cdef size_t slots = count + SPARE, events = <size_t>count * (values - 1) + SPARE
        if not reserve(
            &self.memory,
            slots * (sizeof(Variable) + 5 * sizeof(int32_t) + 1)
            + events * (sizeof(Event) + 2 * sizeof(int32_t) + 1),
        ):
            return False
        self.variables = <Variable*>self.memory.data
        self.trail.events = <Event*>(self.variables + slots)
        self.level_starts = <int32_t*>(self.trail.events + events)
        self.blamed_events = self.level_starts + events
        self.trail.latest = self.blamed_events + events
        self.involved = self.trail.latest + slots
        self.learned = <Literal*>(self.involved + slots)
        self.because = self.learned + slots
        self.trail.domains = <uint8_t*>(self.because + 2 * slots)
        self.level_marks = self.trail.domains + slots
        return True

    cdef void begin(self, int count) noexcept nogil:
        memset(self.variables, 0, count * sizeof(Variable))
        memset(self.trail.latest, 0, count * sizeof(int32_t))
        self.trail.events[0] = Event(0, FACT, 0, 0)
        self.trail.length = self.rules_head = self.clauses_head = 1
        self.trail.level = self.floor = self.blocked_solutions = self.fact_count = 0
        self.level_marks[0] = 0
        self.order = Order(self.variables, 0, 0, 0)
        self.clauses.count = self.clauses.word_count = 0
        self.clause_limit = FIRST_CLAUSE_LIMIT
        self.restarts = self.effort = 0
        self.next_restart = self.conflicts + RESTART_UNIT
        self.exhausted = False

    cdef Outcome run(self, Budget budget, const Literal* assumptions, int count) noexcept nogil:
        cdef int variable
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
            elif self.conflicts >= self.next_restart:
                Search._restart(self)
            elif self.trail.level < count:
                if is_false(self.trail.domains, assumptions[self.trail.level]):
                    return EXHAUSTED
                Search._decide(self, assumptions[self.trail.level])
            else:
                variable = next_open(&self.order, self.trail.domains)
                if not variable:
                    return FOUND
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
            if not self.variables[variable].blamed:
                self.learned[size] = literal(variable, 0)
                size += 1
            self.variables[variable].blamed |= values_of(removed)
        for level in range(size):
            variable = variable_of(self.learned[level])
            self.learned[level] |= self.variables[variable].blamed
            self.variables[variable].blamed = 0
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
            left = trail.domains[variable]
            trail.domains[variable] = left | values_of(trail.events[index].removed)
            trail.latest[variable] = trail.events[index].previous
            variables[variable].saved = variables[variable].saved if left & (left - 1) else left
            cursor = variable if variables[variable].stamp > newest_stamp else cursor
            newest_stamp = max(newest_stamp, variables[variable].stamp)
        self.order.cursor = cursor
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
        self.effort += 4
        self.trail.level += 1
        self.level_starts[self.trail.level] = self.trail.length
        self.level_marks[self.trail.level] = 0
        narrow(&self.trail, variable_of(choice), values_of(choice), CHOSEN)

    cdef int _reasons(self, int32_t event, int values) noexcept nogil:
        """Fills `because` with what made an event remove these values; returns its length."""
        cdef uint32_t reason = self.trail.events[event].reason
        if reason == FACT:
            return 0
        if not reason & 1:
            return self.explain(event, values, self.because)
        cdef Clause* clause = clause_at(&self.clauses, reason >> 1)
        cdef const Literal* terms = literals_of(clause)
        cdef Literal* out = self.because
        cdef int variable = variable_of(self.trail.events[event].removed), index
        clause.used = 1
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
        self.because[count] = removed ^ 0xFF
        count += 1
        for index in range(count):
            latest = max(latest, falsified_at(&self.trail, self.because[index]))
        # A rule that looks late can find a conflict that an earlier level already had.
        cdef int level = self.trail.events[latest].level
        if level <= self.floor:
            Search._flip(self, level)
            return True
        cdef int size = Search._analyse(self, count, level), glue = 1, marked
        for index in range(1, size):
            marked = self.involved[index]
            glue += not self.level_marks[marked]
            self.level_marks[marked] = 1
        for index in range(1, size):
            self.level_marks[self.involved[index]] = 0
        return Search._assert(self, size, level, glue)

    cdef int _analyse(self, int count, int level) noexcept nogil:
        """Resolves the conflict in `because` back to its first unique implication point.

        Leaves the clause in `learned`, with its literal of this level first, and the level of
        each literal in `involved`. Returns its size.
        """
        cdef const Event* events = self.trail.events
        cdef const int32_t* latest = self.trail.latest
        cdef Variable* variables = self.variables
        cdef int32_t* earlier = self.blamed_events
        cdef int32_t start = self.level_starts[level], root_end = self.level_starts[1]
        cdef int32_t position = self.trail.length, event
        cdef int pending = 0, earlier_count = 0, involved_count = 0
        cdef int index, variable, fresh, blamed, removed, values
        while True:
            for index in range(count):
                variable = variable_of(self.because[index])
                blamed = variables[variable].blamed
                fresh = values_of(self.because[index]) & ~blamed
                event = latest[variable] if fresh else 0
                while event >= root_end:
                    removed = values_of(events[event].removed)
                    if removed & fresh:
                        if not removed & blamed:
                            pending += event >= start
                            earlier[earlier_count] = event
                            earlier_count += event < start
                        blamed |= removed & fresh
                    event = events[event].previous
                if blamed and not variables[variable].noted:
                    variables[variable].noted = 1
                    self.involved[involved_count] = variable
                    involved_count += 1
                variables[variable].blamed = blamed
            values = 0
            while not values:
                position -= 1
                variable = variable_of(events[position].removed)
                values = variables[variable].blamed & events[position].removed
            if pending == 1:
                break
            pending -= 1
            variables[variable].blamed &= ~values
            count = Search._reasons(self, position, values)
        cdef int asserted = variable

        # Drop each earlier removal that the others imply.
        cdef int other
        for index in range(earlier_count):
            event = earlier[index]
            variable = variable_of(events[event].removed)
            values = variables[variable].blamed & events[event].removed
            count = -1
            if events[event].reason != CHOSEN:
                count = Search._reasons(self, event, values)
                while count:
                    other = variable_of(self.because[count - 1])
                    fresh = self.because[count - 1] & ~variables[other].blamed
                    if falsified_at(&self.trail, literal(other, fresh)) >= root_end:
                        break
                    count -= 1
            if count:
                variables[variable].kept |= values

        cdef int size = 1
        self.learned[0] = literal(asserted, variables[asserted].blamed)
        variables[asserted].kept = 0
        # Those nearest the implication point are bumped last, and so decided first.
        for index in range(involved_count):
            variable = self.involved[index]
            if variables[variable].kept:
                self.learned[size] = literal(variable, variables[variable].kept)
                size += 1
            variables[variable].blamed = variables[variable].noted = variables[variable].kept = 0
            bump(&self.order, variable, self.trail.domains)
        for index in range(1, size):
            self.involved[index] = events[falsified_at(&self.trail, self.learned[index])].level
        return size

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
        self.restarts += 1
        self.next_restart = self.conflicts + RESTART_UNIT * _luby(self.restarts + 1)
        Search.backtrack(self, self.floor)
        if self.clauses.count > self.clause_limit or self.clauses.word_count > CLAUSE_WORD_LIMIT:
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
            if self.restarts >= FIRST_OVERVIEW and not self.restarts & (self.restarts - 1):
                self.exhausted = self.exhausted or not self.may_have_solution()
        self.fact_count = 0

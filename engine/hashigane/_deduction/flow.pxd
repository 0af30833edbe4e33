# The flow of a solve: where in it the insights come, which are the steps beyond the easy rules.
#
# Like a person, and unlike the rating, this solve takes one insight at a time. It is quick enough
# to judge each change that the generator tries. Progress is counted in narrowings of variables.

from libc.stdint cimport int32_t

from .._core.bits cimport several
from .deducer cimport (
    ANY_ROUNDS,
    EASY,
    EXPERT,
    HARD,
    MAX_ASSUMPTIONS,
    MEDIUM,
    NOT_REFUTED,
    Deducer,
)


cdef struct Flow:
    int grade  # of the hardest step
    int open_count  # at the end
    int resisting  # the variables that were open when the first step of that grade was needed
    int length
    int insights  # those that led to routine steps
    int what_ifs
    int opening  # the progress before the first insight
    int longest_run  # the most progress after an insight and before the next, or the end


# What a genre's puzzles aim at, in thousandths of the solve's progress.
cdef struct Pace:
    int insights  # their number, at least
    int opening  # at most


cdef enum:
    _LONGEST_RUN = 300


cdef inline int dullness(const Flow* flow, Pace pace, bint any_what_ifs) noexcept nogil:
    """How far a flow is from the pace; from 0 to 3000."""
    cdef int length = flow.length + 1, most = pace.insights // (1 if flow.grade == EXPERT else 2)
    cdef int total = max(1000 * flow.opening // length - pace.opening, 0)
    total += max(1000 * flow.longest_run // length - _LONGEST_RUN, 0) // 2
    total += 25 * max(pace.insights - 1000 * flow.insights // length, 0)
    # One what-if after another is a chore.
    if flow.what_ifs > 2 and not any_what_ifs:
        total += 10 * min(max(1000 * flow.what_ifs // length - most, 0), 50)
    return total


cdef inline int short_of_next_grade(const Flow* flow, int variable_count) noexcept nogil:
    """From 2000 to 4000. The longer the lower grades are held up, the nearer the next one is."""
    return 3000 - 1000 * flow.resisting // (variable_count + 1) + 20 * max(20 - flow.what_ifs, 0)


cdef inline Flow follow(Deducer deducer, int hardest, int longest_what_if) noexcept nogil:
    """Solves from the start, as far as the techniques up to a grade lead."""
    cdef Flow flow = Flow(EASY, 0, 0, 0, 0, 0, 0, 0)
    cdef int routine = deducer.watched_rules & deducer.easy_rules
    cdef int site = 0, variable = 0, grade, checkpoint, after_insight, progress, run = 0
    deducer.restart()
    deducer.propagate(routine, ANY_ROUNDS)
    flow.opening = flow.length = _narrowings_since(deducer, 0)
    while hardest > EASY and not (deducer.broken or deducer.must_stop()):
        checkpoint = deducer.trail_length
        if _apply_a_rule(deducer, &site):
            grade = MEDIUM
        elif hardest >= HARD and _refute_one(deducer, &variable, deducer.short_rounds):
            grade = HARD
        elif hardest >= EXPERT and _refute_one(deducer, &variable, longest_what_if):
            grade = EXPERT
        else:
            break
        if grade > flow.grade:
            flow.grade, flow.resisting = grade, deducer.open_count() + 1
        after_insight = deducer.trail_length
        deducer.propagate(routine, ANY_ROUNDS)
        progress = _narrowings_since(deducer, checkpoint)
        flow.length += progress
        flow.what_ifs += grade >= HARD
        if deducer.trail_length > after_insight:
            flow.insights += 1
            run = 0
        run += progress
        flow.longest_run = max(flow.longest_run, run)
    flow.open_count = deducer.open_count()
    return flow


cdef inline int deduce_within(Deducer deducer, int grade, int longest_what_if) noexcept nogil:
    """`deduce`, with a limit on the rounds of a long what-if."""
    cdef int open_count = deducer.deduce(min(grade, <int>HARD))
    while open_count and grade == EXPERT and deducer.sweep_what_ifs(longest_what_if):
        open_count = deducer.deduce(HARD)
    return open_count


cdef inline int cost_of_help(Deducer deducer, const int32_t* solution, int grade) noexcept nogil:
    """Solves on by being told a variable whenever the rules are stuck: 5 to 10 for each time.

    One doubt can hold up the whole board, so this measures better than what stays open. The
    deducer is left where it first got stuck.
    """
    cdef int open_count = deducer.deduce(grade), checkpoint = deducer.trail_length
    cdef int variable = 0, cost = 0
    while open_count and not (deducer.broken or deducer.stopped):
        cost += 5 + 5 * open_count // deducer.variable_count
        while not several(deducer.state[variable]):
            variable += 1
        deducer.suppose(variable, solution[variable])
        deducer.propagate(
            deducer.watched_rules & (deducer.easy_rules if grade == EASY else -1), ANY_ROUNDS
        )
        open_count = deducer.open_count()
    deducer.undo(checkpoint)
    return cost


cdef inline int _narrowings_since(Deducer deducer, int checkpoint) noexcept nogil:
    cdef int index, count = 0
    for index in range(checkpoint, deducer.trail_length):
        count += deducer.trail[index].word < deducer.variable_count
    return count


cdef inline bint _apply_a_rule(Deducer deducer, int* cursor) noexcept nogil:
    """At the first site from the cursor on, round the board, where one applies.

    Any site but an open variable could only show a clash, and a candidate has a solution.
    """
    cdef int rules = (deducer.watched_rules | deducer.swept_rules) & ~deducer.easy_rules
    cdef int lap, site, start = cursor[0]
    cdef const int32_t* state = deducer.state
    for lap in range(2):
        for site in range(0 if lap else start, start if lap else deducer.variable_count):
            if several(state[site]):
                deducer.examine(site, rules)
                if deducer.proposal_count:
                    deducer.work += lap * deducer.site_count + site - start + 1
                    deducer.commit()
                    cursor[0] = site
                    return True
    deducer.work += deducer.site_count
    return False


cdef inline bint _refute_one(Deducer deducer, int* cursor, int max_rounds) noexcept nogil:
    cdef int options[MAX_ASSUMPTIONS]
    cdef int _step, index, rounds, checkpoint = deducer.trail_length
    deducer.forget_harmless()
    for _step in range(deducer.variable_count):
        if several(deducer.state[cursor[0]]):
            for index in range(deducer.assumptions(cursor[0], options)):
                if not deducer.harmless[cursor[0]] & ~options[index]:
                    continue
                rounds = deducer.probe(cursor[0], options[index], max_rounds)
                deducer.undo(checkpoint)
                if rounds != NOT_REFUTED:
                    deducer.suppose(cursor[0], ~options[index])
                    return True
        cursor[0] = cursor[0] + 1 if cursor[0] + 1 < deducer.variable_count else 0
    return False

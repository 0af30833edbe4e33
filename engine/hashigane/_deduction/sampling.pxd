# Draws a random solution by depth-first search over the deducer's variables.
#
# The solver would find one sooner, but which one it finds is its own affair, and a seed's puzzle
# must not depend on that.

from libc.stdint cimport int32_t

from .._core.bits cimport several
from .._core.random cimport Random, below, wins
from .deducer cimport ANY_ROUNDS, Deducer


cdef enum:
    MAX_VALUES = 8
    # After so many dead ends in a row, the fault is taken to lie further back than the last guess.
    _DEAD_ENDS_BEFORE_A_JUMP = 12


cdef struct Guess:
    int32_t variable
    int32_t value
    int32_t checkpoint


cdef inline bint sample(
    Deducer deducer, Random* random, const int* weights, Guess* guesses, int most_dead_ends
) noexcept nogil:
    """Settles every variable, or gives up. `weights` says how likely each bit is as a guess.

    `guesses` has room for one for each variable.
    """
    cdef int variable = 0, depth = 0, deepest = 0, dead_ends = 0, in_a_row = 0
    while not deducer.must_stop():
        deducer.propagate(deducer.watched_rules, ANY_ROUNDS)
        if not deducer.broken:
            while variable < deducer.variable_count and not several(deducer.state[variable]):
                variable += 1
            if variable == deducer.variable_count:
                return not deducer.stopped
            if variable > deepest:
                deepest, in_a_row = variable, 0
            guesses[depth] = Guess(
                variable, _draw(deducer.state[variable], random, weights), deducer.trail_length
            )
            deducer.suppose(variable, guesses[depth].value)
            depth += 1
            continue
        dead_ends += 1
        in_a_row += 1
        if not depth or dead_ends > most_dead_ends:
            break
        depth -= 1
        if in_a_row % _DEAD_ENDS_BEFORE_A_JUMP == 0:
            depth -= below(random, min(depth, in_a_row // 3) + 1)
        variable = guesses[depth].variable
        deducer.undo(guesses[depth].checkpoint)
        if in_a_row % _DEAD_ENDS_BEFORE_A_JUMP:
            deducer.suppose(variable, ~guesses[depth].value)
    return False


cdef inline int _draw(int values, Random* random, const int* weights) noexcept nogil:
    cdef int index, total = 0, chosen = values & -values
    for index in range(MAX_VALUES):
        if values >> index & 1 and wins(random, weights[index], &total):
            chosen = 1 << index
    return chosen

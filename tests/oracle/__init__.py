"""Answers that owe nothing to the engine, on plain puzzle records.

`brute_force` tries everything and suits small boards; `solutions` asks a SAT solver.
"""

from itertools import islice

from . import hashi, sashikazune

# By the number of solutions found, up to two.
VERDICTS = ("unsolvable", "unique", "multiple")
_GENRES = {"hashi": hashi, "sashikazune": sashikazune}


def brute_force(record, limit=None):
    return list(islice(_GENRES[record["genre"]].brute_force(record), limit))


def solutions(record, limit=2):
    return list(islice(_GENRES[record["genre"]].by_sat(record), limit))


def verdict(record):
    return VERDICTS[len(solutions(record))]


def is_solution(record, solution):
    return _GENRES[record["genre"]].is_solution(record, [list(row) for row in solution])

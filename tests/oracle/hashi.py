from collections import Counter, defaultdict
from itertools import combinations, pairwise, product

from pysat.solvers import Solver


def islands_of(record):
    return {(r, c): n for r, row in enumerate(record["grid"]) for c, n in enumerate(row) if n}


def counts_of(record):
    """How many bridges a lane may have."""
    return range((record.get("max_bridges") or 2) + 1)


def lanes_of(islands):
    by_rows = sorted(islands)
    by_columns = sorted(islands, key=lambda cell: cell[::-1])
    return sorted(
        [(a, b) for a, b in pairwise(by_rows) if a[0] == b[0]]
        + [(a, b) for a, b in pairwise(by_columns) if a[1] == b[1]]
    )


def water_of(lane):
    (top, left), (bottom, right) = lane
    return set(product(range(top, bottom + 1), range(left, right + 1))) - set(lane)


def reach(start, lanes):
    neighbours = defaultdict(list)
    for a, b in lanes:
        neighbours[a].append(b)
        neighbours[b].append(a)
    seen, pending = {start}, [start]
    while pending:
        fresh = set(neighbours[pending.pop()]) - seen
        seen |= fresh
        pending += fresh
    return seen


def satisfied(clue, bridges):
    return bridges >= 1 if clue == -1 else bridges == clue


def written(bridges):
    return [[*a, *b, n] for (a, b), n in sorted(bridges.items()) if n]


def is_solution(record, solution):
    islands = islands_of(record)
    bridges = {((r, c), (y, x)): n for r, c, y, x, n in solution}
    totals = Counter()
    for (a, b), n in bridges.items():
        totals.update({a: n, b: n})
    water = [cell for lane in bridges for cell in water_of(lane)]
    return (
        written(bridges) == solution
        and set(bridges) <= set(lanes_of(islands))
        and set(bridges.values()) <= set(counts_of(record)[1:])
        and len(water) == len(set(water))
        and all(satisfied(clue, totals[cell]) for cell, clue in islands.items())
        and reach(min(islands), bridges) == set(islands)
    )


def brute_force(record):
    islands = islands_of(record)
    lanes = lanes_of(islands)
    last_lane = {cell: index for index, lane in enumerate(lanes) for cell in lane}

    def extend(counts, totals):
        if len(counts) == len(lanes):
            solution = written(dict(zip(lanes, counts, strict=True)))
            if is_solution(record, solution):
                yield solution
            return
        lane = lanes[len(counts)]
        for n in counts_of(record):
            after = totals | {cell: totals[cell] + n for cell in lane}
            closed = (cell for cell in lane if last_lane[cell] == len(counts))
            if all(satisfied(islands[cell], after[cell]) for cell in closed):
                yield from extend([*counts, n], after)

    return extend([], dict.fromkeys(islands, 0))


def by_sat(record):
    """A variable for each lane and count; every wrong total of an island is forbidden."""
    islands = islands_of(record)
    lanes = lanes_of(islands)
    carries = {key: index + 1 for index, key in enumerate(product(lanes, counts_of(record)))}
    at, over = defaultdict(list), defaultdict(list)
    for lane in lanes:
        for cell in lane:
            at[cell].append(lane)
        for cell in water_of(lane):
            over[cell].append(lane)
    if set(at) != set(islands) or (-1 not in islands.values() and sum(islands.values()) % 2):
        return
    with Solver(name="cadical153") as sat:
        for lane in lanes:
            options = [carries[lane, n] for n in counts_of(record)]
            sat.append_formula([options, *([-a, -b] for a, b in combinations(options, 2))])
        sat.append_formula(
            [carries[lane, 0] for lane in pair] for pair in over.values() if len(pair) == 2
        )
        for cell, clue in islands.items():
            for counts in product(counts_of(record), repeat=len(at[cell])):
                if not satisfied(clue, sum(counts)):
                    sat.add_clause([-carries[key] for key in zip(at[cell], counts, strict=True)])
        while sat.solve():
            true = set(sat.get_model())
            bridges = {lane: n for (lane, n), variable in carries.items() if variable in true}
            built = [lane for lane, n in bridges.items() if n]
            left = set(islands)
            while left:
                group = reach(min(left), built)
                left -= group
                if len(group) == len(islands):
                    yield written(bridges)
                    sat.add_clause([-carries[key] for key in bridges.items()])
                    continue
                exits = [(a, b) for a, b in lanes if (a in group) != (b in group)]
                if not exits:
                    return
                sat.add_clause([-carries[lane, 0] for lane in exits])

from collections import defaultdict
from functools import cache
from itertools import combinations, product

from pysat.formula import IDPool
from pysat.solvers import Solver


def cells_of(record):
    return list(product(range(len(record["grid"])), range(len(record["grid"][0]))))


def between(a, b):
    return range(min(a, b), max(a, b) + 1)


def l_shape(bend, end_row, end_column):
    row, column = bend
    return frozenset(
        [(r, column) for r in between(row, end_row)]
        + [(row, c) for c in between(column, end_column)]
    )


@cache
def all_ls(height, width):
    cells = list(product(range(height), range(width)))
    return [
        (bend, l_shape(bend, *ends))
        for bend, ends in product(cells, cells)
        if bend[0] != ends[0] and bend[1] != ends[1]
    ]


def numbers_fit(record, bend, block):
    numbers = {(r, c): record["grid"][r][c] for r, c in block if record["grid"][r][c]}
    return len(numbers) <= (record.get("max_numbers") or 2) and all(
        n in (-1, abs(r - bend[0]) + abs(c - bend[1]) + 1) for (r, c), n in numbers.items()
    )


def written(record, blocks):
    names = {cell: name for name, block in enumerate(sorted(blocks, key=min)) for cell in block}
    return [[names[r, c] for c in range(len(row))] for r, row in enumerate(record["grid"])]


def is_solution(record, solution):
    blocks = defaultdict(set)
    for r, c in cells_of(record):
        blocks[solution[r][c]].add((r, c))

    def is_good(block):
        rows, columns = (sorted(axis) for axis in zip(*block, strict=True))
        ends = product([(rows[0], rows[-1]), (rows[-1], rows[0])], [(0, -1), (-1, 0)])
        return any(
            row != end_row
            and columns[0] != columns[-1]
            and block == l_shape((row, columns[near]), end_row, columns[far])
            and numbers_fit(record, (row, columns[near]), block)
            for (row, end_row), (near, far) in ends
        )

    return written(record, blocks.values()) == solution and all(map(is_good, blocks.values()))


def brute_force(record):
    """Covers the first free cell with every L that fits."""
    starting_at = defaultdict(list)
    for bend, block in all_ls(len(record["grid"]), len(record["grid"][0])):
        if numbers_fit(record, bend, block):
            starting_at[min(block)].append(block)

    def extend(free, blocks):
        if not free:
            yield written(record, blocks)
            return
        for block in starting_at[min(free)]:
            if block <= free:
                yield from extend(free - block, [*blocks, block])

    return extend(frozenset(cells_of(record)), [])


def by_sat(record):
    """A variable for each cell and each cell in line with it that may be its bend."""
    cells, grid, pool = cells_of(record), record["grid"], IDPool()
    options, members = defaultdict(list), defaultdict(list)
    clauses = []

    def belongs(cell, bend):
        return pool.id((cell, bend))

    for bend in cells:
        options[bend].append(bend)
        members[bend].append(bend)
        for steps in ([(0, 1), (0, -1)], [(1, 0), (-1, 0)]):
            firsts = []
            for down, right in steps:
                inner, cell = bend, (bend[0] + down, bend[1] + right)
                while 0 <= cell[0] < len(grid) and 0 <= cell[1] < len(grid[0]):
                    if not numbers_fit(record, bend, [cell]):
                        break
                    options[cell].append(bend)
                    members[bend].append(cell)
                    clauses.append([-belongs(cell, bend), belongs(inner, bend)])
                    firsts += [belongs(cell, bend)] * (inner == bend)
                    inner, cell = cell, (cell[0] + down, cell[1] + right)
            clauses.append([-belongs(bend, bend), *firsts])
            clauses += [[-a, -b] for a, b in combinations(firsts, 2)]
        if not numbers_fit(record, bend, [bend]):
            clauses.append([-belongs(bend, bend)])
        numbers = [belongs((r, c), bend) for r, c in members[bend] if grid[r][c]]
        too_many = (record.get("max_numbers") or 2) + 1
        clauses += [[-variable for variable in some] for some in combinations(numbers, too_many)]
    for cell in cells:
        choices = [belongs(cell, bend) for bend in options[cell]]
        clauses += [choices, *([-a, -b] for a, b in combinations(choices, 2))]
    with Solver(name="cadical153", bootstrap_with=clauses) as sat:
        while sat.solve():
            true = [variable for variable in sat.get_model() if variable > 0]
            blocks = defaultdict(list)
            for cell, bend in map(pool.obj, true):
                blocks[bend].append(cell)
            yield written(record, blocks.values())
            sat.add_clause([-variable for variable in true])

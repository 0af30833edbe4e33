"""Boards of up to 64 cells: a depth-first search with one word for each role's plane.

It maintains arc consistency (MAC), learns nothing, and copies its state in place of a trail.
Cell (row, column) is bit `row * width + column`, so a shift moves every cell at once:

    0 1 2     On this board, 3 wide, a step EAST is `<< 1` and a step SOUTH is `<< 3`. For a 3 in
    3 4 5     cell 0 to point EAST, take the bends with a west arm, say 0b100. Twice, shift them one
    6 7 8     step back and keep the cells that may point EAST: 0b010, then 0b001, which is cell 0.
"""

from libc.stdint cimport int64_t, uint8_t, uint64_t
from libc.string cimport memcpy, memset

from ..._core.bits cimport bit, low_bits, lowest, spread8
from ..._core.board cimport Clues
from ..._core.invariants cimport invariant
from .roles cimport (
    EAST, NORTH, ROLE_COUNT, SOUTH, WEST, Offer, Planes, accept, bend_with_arm, difference, fence,
    first_planes, offer,
)


cdef enum:
    LONGEST_ARM = 32
    MOST_NUMBERS = 3
    # Past this the search is thrashing, and the one that learns takes over.
    NODE_LIMIT = 200


cdef struct State:
    Planes cells
    uint64_t open_numbers  # numbers above 1 whose direction has not been followed yet
    uint64_t claimed[MOST_NUMBERS]  # the bends that have at least 1, 2, 3 numbers


cdef struct Run:
    const Clues* clues
    uint64_t board
    uint64_t first_column
    uint64_t numbers[LONGEST_ARM + 2]  # the cells that hold each number
    int highest_number
    int found
    int nodes
    int conflicts
    uint8_t* marks[2]


cdef inline uint64_t _moved(uint64_t cells, int side, int width) noexcept nogil:
    if side == EAST:
        return cells << 1
    if side == WEST:
        return cells >> 1
    return cells << width if side == SOUTH else cells >> width


cdef inline void _pass_on(Planes* cells, int side, int width, uint64_t board) noexcept nogil:
    # An offer that wraps round to another row does no harm: the frame has no arm crossing it.
    cdef Offer made = offer(cells, side, board)
    accept(cells, side, Offer(
        _moved(made.outward, side, width),
        _moved(made.inward, side, width),
        _moved(made.no_wall, side, width),
    ))


cdef inline void _reach_bends(
    Planes* cells, const Run* run, uint64_t open_numbers, uint64_t full, int width
) noexcept nogil:
    """A number points only where a bend with room for it lies at its distance."""
    cdef uint64_t reach[4]
    cdef uint64_t fitting[4]
    cdef int side, number
    for side in range(4):
        reach[side] = ~full & (
            cells.role[bend_with_arm(side ^ 1, 0)] | cells.role[bend_with_arm(side ^ 1, 1)]
        )
        fitting[side] = ~open_numbers
    for number in range(2, run.highest_number + 1):
        for side in range(4):
            reach[side] = cells.role[side] & _moved(reach[side], side ^ 1, width)
            fitting[side] |= reach[side] & run.numbers[number]
    for side in range(4):
        cells.role[side] &= fitting[side]


cdef inline bint _follow(State* state, const Run* run, int cell) noexcept nogil:
    """Draws the arm from a number with one direction left. False if its bend is full."""
    cdef Planes* cells = &state.cells
    cdef int width = run.clues.width, steps = run.clues.cells[cell] - 1, role
    cdef bint upright = (cells.role[SOUTH] | cells.role[NORTH]) >> cell & 1
    cdef bint backward = (cells.role[WEST] | cells.role[NORTH]) >> cell & 1
    cdef int span = steps * width if upright else steps
    # From cell 0 down 2 steps, 3 wide: span is 6, line has bits 0 and 3, and the bend is bit 6.
    cdef uint64_t line = (run.first_column if upright else ~(<uint64_t>0)) & (bit(span) - 1)
    cdef uint64_t bend = bit(cell - span if backward else cell + span)
    cdef uint64_t arm = ((line | bit(span)) << (cell - span if backward else cell)) & ~bend
    cdef uint64_t pointing = cells.role[2 * upright + backward]
    for role in range(4):
        cells.role[role] &= ~(arm | bend)
        cells.role[4 + role] &= ~arm
    cells.role[2 * upright + backward] = pointing & ~bend
    if state.claimed[run.clues.max_numbers - 1] & bend:
        return False
    # Count in unary: a bend that had one number has two.
    for role in range(MOST_NUMBERS - 1, 0, -1):
        state.claimed[role] |= state.claimed[role - 1] & bend
    state.claimed[0] |= bend
    return True


cdef inline bint _narrow(State* state, const Run* run) noexcept nogil:
    """To a fixed point, at which each open number has a choice. False if there is no solution."""
    cdef int width = run.clues.width, role
    cdef uint64_t board = run.board, sure, possible
    cdef Planes cells = state.cells, before
    while True:
        before = cells
        _pass_on(&cells, EAST, width, board)
        _pass_on(&cells, SOUTH, width, board)
        _pass_on(&cells, WEST, width, board)
        _pass_on(&cells, NORTH, width, board)
        if state.open_numbers:
            _reach_bends(
                &cells, run, state.open_numbers, state.claimed[run.clues.max_numbers - 1], width
            )
        possible = 0
        for role in range(ROLE_COUNT):
            possible |= cells.role[role]
        if possible != board:
            return False
        sure = state.open_numbers & ~(
            (cells.role[EAST] & cells.role[WEST]) | (cells.role[SOUTH] & cells.role[NORTH])
            | ((cells.role[EAST] | cells.role[WEST]) & (cells.role[SOUTH] | cells.role[NORTH]))
        )
        if sure:
            state.cells = cells
            state.open_numbers &= ~sure
            while sure:
                if not _follow(state, run, lowest(sure)):
                    return False
                sure &= sure - 1
            cells = state.cells
        elif not difference(&cells, &before):
            state.cells = cells
            return True


cdef void _search(State* state, Run* run) noexcept nogil:
    cdef uint64_t once, twice, thrice, choices, cell
    cdef int role, chosen
    cdef State branch
    while run.found < 2 and run.nodes <= NODE_LIMIT:
        if not _narrow(state, run):
            run.conflicts += 1
            return
        # 1. Find the cells with at least one, two and three roles. None with two is a solution.
        once = twice = thrice = 0
        for role in range(ROLE_COUNT):
            thrice |= twice & state.cells.role[role]
            twice |= once & state.cells.role[role]
            once |= state.cells.role[role]
        invariant(once == run.board, "planes: the cells of the board have a role, and no others")
        invariant(not state.open_numbers & ~twice, "planes: an open number has a choice")
        invariant(
            not state.claimed[0] & (
                state.cells.role[EAST] | state.cells.role[WEST]
                | state.cells.role[SOUTH] | state.cells.role[NORTH]
            ),
            "planes: a claimed cell is a bend",
        )
        if not twice:
            _write_walls(&state.cells, run, run.marks[run.found])
            run.found += 1
            return
        # 2. Choose a cell: a number if there is one, and with two roles if possible (fail first).
        choices = state.open_numbers if state.open_numbers else twice
        choices = choices & ~thrice if choices & ~thrice else choices
        cell = choices & -choices
        chosen = 0
        for role in range(ROLE_COUNT):
            chosen = role if state.cells.role[role] & cell else chosen
        # 3. Try its highest role in a copy, and go on here without that role.
        branch = state[0]
        for role in range(ROLE_COUNT):
            branch.cells.role[role] &= ~cell
        branch.cells.role[chosen] |= cell
        state.cells.role[chosen] &= ~cell
        run.nodes += 1
        _search(&branch, run)


cdef void _write_walls(const Planes* cells, const Run* run, uint8_t* marks) noexcept nogil:
    cdef int width = run.clues.width, size = run.clues.size, byte
    cdef uint64_t walls[2]
    cdef uint64_t spread[8]
    cdef int down
    walls[0] = ~(cells.role[EAST] | cells.role[WEST] >> 1 | run.first_column << (width - 1))
    walls[1] = ~(cells.role[SOUTH] | cells.role[NORTH] >> width) & (run.board >> width)
    for down in range(2):
        for byte in range(8):
            spread[byte] = spread8(walls[down] >> 8 * byte)
        memcpy(marks + down * size, spread, size)


cdef int decide_small(
    const Clues* clues, uint8_t* first, uint8_t* other, int64_t* nodes, int64_t* conflicts
) noexcept nogil:
    cdef int width = clues.width, size = clues.size, cell, number
    if size > 64 or width < 2 or clues.height < 2 or clues.max_numbers > MOST_NUMBERS:
        return -1
    # 1. Sort the numbers into planes.
    cdef Run run
    cdef uint64_t numbered = 0, rest
    for cell in range(size):
        numbered |= (<uint64_t>(clues.cells[cell] != 0)) << cell
    memset(run.numbers, 0, sizeof(run.numbers))
    run.highest_number, rest = 0, numbered
    while rest:
        number = clues.cells[lowest(rest)]
        if not 0 < number <= LONGEST_ARM:
            return -1
        run.numbers[number] |= rest & -rest
        run.highest_number = max(run.highest_number, number)
        rest &= rest - 1
    run.clues, run.board, run.first_column = clues, low_bits(size), 0
    run.found = run.nodes = run.conflicts = 0
    run.marks[0], run.marks[1] = first, other
    for cell in range(clues.height):
        run.first_column |= bit(cell * width)

    # 2. Give each cell the roles that its number and the frame allow, and search.
    cdef State state
    state.open_numbers = numbered & ~run.numbers[1]
    state.cells = first_planes(run.board, run.numbers[1], state.open_numbers)
    memset(state.claimed, 0, sizeof(state.claimed))
    state.claimed[0] = run.numbers[1]
    fence(&state.cells, EAST, run.first_column << (width - 1))
    fence(&state.cells, WEST, run.first_column)
    fence(&state.cells, SOUTH, ~(run.board >> width))
    fence(&state.cells, NORTH, low_bits(width))
    _search(&state, &run)
    nodes[0] += run.nodes
    conflicts[0] += run.conflicts
    return run.found if run.found == 2 or run.nodes <= NODE_LIMIT else -1

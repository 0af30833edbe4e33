# A partition into Ls, told cell by cell.
#
# Roles 0 to 3 are cells of an arm, which point along a side toward their bend. Roles 4 to 7 are
# bends, by the sides on which their arms lie. With the bend split four ways, every rule of the
# partition is a rule between two neighbours, and role assignments match partitions one to one.
#
#     > > B     Two cells point EAST, at a bend with arms to the west and the south (role 6).
#         ^     This one points NORTH.

from libc.stdint cimport uint8_t, uint64_t


# Sides. The opposite of a side is `side ^ 1`.
cdef enum:
    EAST
    WEST
    SOUTH
    NORTH


cdef enum:
    ROLE_COUNT = 8
    POINTERS = 0x0F
    BENDS = 0xF0


cdef inline int bend_role(bint east, bint south) noexcept nogil:
    return 4 + east + 2 * south


cdef inline int bend_with_arm(int side, int which) noexcept nogil:
    """One of the two bend roles that have an arm on a side."""
    if side <= WEST:
        return bend_role(side == EAST, which)
    return bend_role(which, side == SOUTH)


cdef inline int bends_with_arm(int side) noexcept nogil:
    return 1 << bend_with_arm(side, 0) | 1 << bend_with_arm(side, 1)


# For each role a plane: the cells, out of 64, that may still have it (bit slicing). If
# cell 0 may point EAST or SOUTH and cell 1 only EAST, role[EAST] is 0b11 and role[SOUTH] is 0b01.
cdef struct Planes:
    uint64_t role[8]


# What cells allow on their edge to one side. Shifted by a cell, it narrows their neighbours.
cdef struct Offer:
    uint64_t outward  # an arm crosses the edge on its way to a bend beyond
    uint64_t inward  # an arm crosses it the other way
    uint64_t no_wall  # it cannot be a wall


cdef inline Offer offer(const Planes* cells, int side, uint64_t board) noexcept nogil:
    cdef int back = side ^ 1
    return Offer(
        cells.role[side],
        cells.role[back] | cells.role[bend_with_arm(side, 0)] | cells.role[bend_with_arm(side, 1)],
        board & ~(
            cells.role[back] | cells.role[side ^ 2] | cells.role[side ^ 3]
            | cells.role[bend_with_arm(back, 0)] | cells.role[bend_with_arm(back, 1)]
        ),
    )


cdef inline void accept(Planes* cells, int side, Offer offered) noexcept nogil:
    """Narrows the cells that lie on `side` of those that made the offer."""
    cdef int back = side ^ 1
    cdef uint64_t wall = ~offered.no_wall
    cells.role[side] &= offered.outward | wall
    cells.role[back] &= offered.inward
    cells.role[side ^ 2] &= wall
    cells.role[side ^ 3] &= wall
    cells.role[bend_with_arm(back, 0)] &= offered.outward
    cells.role[bend_with_arm(back, 1)] &= offered.outward
    cells.role[bend_with_arm(side, 0)] &= wall
    cells.role[bend_with_arm(side, 1)] &= wall


cdef inline void fence(Planes* cells, int side, uint64_t rim) noexcept nogil:
    """The cells of `rim` have the frame on this side."""
    cells.role[side] &= ~rim
    cells.role[bend_with_arm(side, 0)] &= ~rim
    cells.role[bend_with_arm(side, 1)] &= ~rim


cdef inline Planes first_planes(uint64_t board, uint64_t ones, uint64_t higher) noexcept nogil:
    """A 1 is a bend and a higher number is none."""
    cdef Planes cells
    cdef int role
    for role in range(4):
        cells.role[role] = board & ~ones
        cells.role[4 + role] = board & ~higher
    return cells


cdef inline uint64_t difference(const Planes* first, const Planes* second) noexcept nogil:
    cdef uint64_t changed = 0
    cdef int role
    for role in range(ROLE_COUNT):
        changed |= first.role[role] ^ second.role[role]
    return changed


cdef inline void tabulate_support(uint8_t support[256][4]) noexcept nogil:
    """Fills a table of zeros with what each of the 256 sets of roles offers to each side."""
    cdef Planes cell, neighbour
    cdef int roles, side, role
    for roles in range(256):
        for side in range(4):
            for role in range(ROLE_COUNT):
                cell.role[role], neighbour.role[role] = roles >> role & 1, 1
            accept(&neighbour, side, offer(&cell, side, 1))
            for role in range(ROLE_COUNT):
                support[roles][side] |= neighbour.role[role] << role

# An island's sum in all what-ifs at once, as threshold formulas on bit planes.
#
# Every threshold is a constant where it is used, so the compiler keeps only the terms it needs.

from libc.stdint cimport uint64_t
from libc.string cimport memset

from ..._core.vector cimport (
    Slice, both_slices as both, either_slice as either, inlined_void, load_slice as load,
    store_slice as store,
)
from .open_lanes cimport AT_LEAST_1, AT_MOST_1, Planes, Sum


# The bits in which a lane is known to hold 1 or more, and 2; or to lack so many.
cdef struct Amount:
    Slice one
    Slice two


cdef inline inlined_void learn(uint64_t* plane, Slice bits) noexcept nogil:
    store(plane, either(load(plane), bits))


cdef inline inlined_void _read(
    Amount* out, const uint64_t* planes, const Planes* lane, int side
) noexcept nogil:
    out.one = load(planes + lane.at[side])
    out.two = load(planes + lane.at[side + 1])


cdef inline inlined_void _reach(
    Slice* out, const Amount* a, const Amount* b, int threshold
) noexcept nogil:
    """The bits in which two amounts add up to the threshold or more."""
    if threshold == 1:
        out[0] = either(a.one, b.one)
    elif threshold == 2:
        out[0] = either(either(a.two, b.two), both(a.one, b.one))
    elif threshold == 3:
        out[0] = either(both(a.two, b.one), both(a.one, b.two))
    elif threshold == 4:
        out[0] = both(a.two, b.two)
    else:
        memset(out, 0xFF if threshold <= 0 else 0, sizeof(Slice))


cdef inline inlined_void _learn_if(
    uint64_t* plane, const Amount* a, const Amount* b, const Amount* c, bint with_c, int threshold
) noexcept nogil:
    """Sets the bits in which two amounts, or three, reach a threshold."""
    cdef Slice bits, short_by_one, short_by_two
    # The root has seen to the first case, and the second cannot happen.
    if threshold <= 0 or threshold > 4 + 2 * with_c:
        return
    _reach(&bits, a, b, threshold)
    if with_c:
        _reach(&short_by_one, a, b, threshold - 1)
        _reach(&short_by_two, a, b, threshold - 2)
        bits = either(bits, either(both(short_by_one, c.one), both(short_by_two, c.two)))
    learn(plane, bits)


cdef inline inlined_void _cap(
    uint64_t* planes, const Planes* lane, int side, const Amount* a, const Amount* b,
    const Amount* c, bint with_c, int limit,
) noexcept nogil:
    """Leaves a lane only what the others have not taken of the limit."""
    _learn_if(planes + lane.at[side ^ 2], a, b, c, with_c, limit - 1)
    _learn_if(planes + lane.at[side ^ 3], a, b, c, with_c, limit)


cdef inline inlined_void _cap_three(
    uint64_t* planes, const Planes* lanes, int side, int limit
) noexcept nogil:
    """Three lanes hold no more than the limit between them; or, by `side`, lack no more."""
    cdef Amount a, b, c
    _read(&a, planes, lanes, side)
    _read(&b, planes, lanes + 1, side)
    _read(&c, planes, lanes + 2, side)
    _cap(planes, lanes, side, &b, &c, NULL, False, limit)
    _cap(planes, lanes + 1, side, &a, &c, NULL, False, limit)
    _cap(planes, lanes + 2, side, &a, &b, NULL, False, limit)


cdef inline inlined_void _cap_four(
    uint64_t* planes, const Planes* lanes, int side, int limit
) noexcept nogil:
    cdef Amount a, b, c, d
    _read(&a, planes, lanes, side)
    _read(&b, planes, lanes + 1, side)
    _read(&c, planes, lanes + 2, side)
    _read(&d, planes, lanes + 3, side)
    _cap(planes, lanes, side, &c, &d, &b, True, limit)
    _cap(planes, lanes + 1, side, &c, &d, &a, True, limit)
    _cap(planes, lanes + 2, side, &a, &b, &d, True, limit)
    _cap(planes, lanes + 3, side, &a, &b, &c, True, limit)


cdef inline inlined_void _three(uint64_t* planes, const Planes* lanes, int need) noexcept nogil:
    _cap_three(planes, lanes, AT_LEAST_1, need)
    _cap_three(planes, lanes, AT_MOST_1, 6 - need)


cdef inline inlined_void _four(uint64_t* planes, const Planes* lanes, int need) noexcept nogil:
    _cap_four(planes, lanes, AT_LEAST_1, need)
    _cap_four(planes, lanes, AT_MOST_1, 8 - need)


cdef inline inlined_void apply_sum(uint64_t* planes, const Sum* island) noexcept nogil:
    cdef int kind = island.kind
    if kind == 1:
        _three(planes, island.lanes, 1)
    elif kind == 2:
        _three(planes, island.lanes, 2)
    elif kind == 3:
        _three(planes, island.lanes, 3)
    elif kind == 5:
        _four(planes, island.lanes, 1)
    elif kind == 6:
        _four(planes, island.lanes, 2)
    elif kind == 7:
        _four(planes, island.lanes, 3)
    else:
        _four(planes, island.lanes, 4)

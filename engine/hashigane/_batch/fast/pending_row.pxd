from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t
from libc.string cimport memcpy

from ..._search.solver cimport MULTIPLE


# A pending row is a decided puzzle that waits for its turn, and so does not know its index yet.
# They are small, so that many can wait behind a slow puzzle. Each is this head, then the puzzle's
# fingerprint if it has one, then `length` bytes of strings that end in a zero: the fillings of
# the template's holes, or else a template of its own.
cdef struct PendingRow:
    int64_t line
    uint32_t length
    uint16_t template
    uint8_t outcome  # its place in `request.OUTCOMES`, or NOT_LAST
    uint8_t has_fingerprint


cdef enum:
    OWN_TEMPLATE = 0xFFFF
    NOT_LAST = 0xFF  # the puzzle has more rows
    FILLINGS = 4  # those of the last four holes, in their order


cdef inline int number_template(int genre, int verdict, bint has_id, bint told) noexcept nogil:
    return ((genre * (MULTIPLE + 1) + verdict) * 2 + has_id) * 2 + told


cdef inline char* write_text(char* out, const char* text, size_t length) noexcept nogil:
    memcpy(out, text, length)
    return out + length


cdef inline char* write_integer(char* out, int64_t number) noexcept nogil:
    """Writes a number that is not negative, and returns the place after it."""
    cdef int digits = 1, place
    cdef int64_t rest = number // 10
    while rest:
        rest //= 10
        digits += 1
    for place in range(digits - 1, -1, -1):
        out[place] = c"0" + number % 10
        number //= 10
    return out + digits

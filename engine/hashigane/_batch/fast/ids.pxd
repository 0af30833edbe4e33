# A puzzle's id, as every style shows it.

from libc.stdint cimport uint32_t

from ..._formats.fast.plain_puzzle cimport Span, is_digit


cdef extern from "Python.h":
    # A look-up in a constant table.
    bint is_printable "Py_UNICODE_ISPRINTABLE"(Py_UCS4 character) noexcept nogil


cdef enum:
    # Two bytes of UTF-8 become an escape of six, and four become two.
    ID_BYTES_PER_BYTE = 3
    WIDE_SPACE = 0x3000


cdef inline char* write_id(char* out, Span id, bint has_escapes, bint as_escapes) noexcept nogil:
    """Takes valid UTF-8, perhaps with JSON's escapes, and writes UTF-8 or else escapes.

    Returns NULL for an id that some style would alter: only such a style's own code may do that.
    """
    cdef const char* at = id.start
    cdef uint32_t code = 0
    cdef bint is_first = True
    if id.length == 0:
        return out if at == NULL else NULL
    while at < id.start + id.length:
        at = _read_escape(at, &code) if has_escapes and at[0] == c"\\" else _read_utf8(at, &code)
        if at == NULL or code == c'"' or code == c"\\" or (is_first and _may_start_a_formula(code)):
            return NULL
        is_first = False
        if c" " <= code <= c"~":
            out[0] = code
            out += 1
        elif not (is_printable(code) or code == WIDE_SPACE):
            return NULL
        elif not as_escapes:
            out = _write_utf8(out, code)
        elif code > 0xFFFF:
            out = _write_escape(out, 0xD800 | (code - 0x10000) >> 10)
            out = _write_escape(out, 0xDC00 | code & 0x3FF)
        else:
            out = _write_escape(out, code)
    return out


cdef inline bint _may_start_a_formula(uint32_t code) noexcept nogil:
    """The signs = + - @ in both widths, and the spaces that may hide them."""
    return code in (0x3D, 0x2B, 0x2D, 0x40, 0xFF1D, 0xFF0B, 0xFF0D, 0xFF20, 0x20, WIDE_SPACE)


cdef inline const char* _read_utf8(const char* at, uint32_t* code) noexcept nogil:
    cdef unsigned char first = at[0]
    cdef int more = (first >= 0xC0) + (first >= 0xE0) + (first >= 0xF0), index
    code[0] = first & 0x3F >> more if more else first
    for index in range(1, more + 1):
        if at[index] & 0xC0 != 0x80:
            return NULL
        code[0] = code[0] << 6 | at[index] & 0x3F
    return at + more + 1


cdef inline const char* _read_escape(const char* at, uint32_t* code) noexcept nogil:
    """The record's reader has seen to it that four digits follow each u."""
    if at[1] != c"u":
        code[0] = c"/"
        return at + 2 if at[1] == c"/" else NULL
    code[0] = _hexadecimal(at + 2)
    at += 6
    if code[0] >> 10 == 0xD800 >> 10 and at[0] == c"\\" and at[1] == c"u":
        if _hexadecimal(at + 2) >> 10 == 0xDC00 >> 10:
            code[0] = 0x10000 + ((code[0] & 0x3FF) << 10 | _hexadecimal(at + 2) & 0x3FF)
            at += 6
    return at


cdef inline uint32_t _hexadecimal(const char* at) noexcept nogil:
    cdef uint32_t value = 0
    cdef int place
    for place in range(4):
        value = value << 4 | (at[place] & 15) + (0 if is_digit(at[place]) else 9)
    return value


cdef inline char* _write_utf8(char* out, uint32_t code) noexcept nogil:
    cdef int more = 1 + (code > 0x7FF) + (code > 0xFFFF), index
    out[0] = <char>(0xFF80 >> more | code >> 6 * more)
    for index in range(1, more + 1):
        out[index] = <char>(0x80 | code >> 6 * (more - index) & 0x3F)
    return out + more + 1


cdef inline char* _write_escape(char* out, uint32_t code) noexcept nogil:
    cdef const char* digits = "0123456789abcdef"
    cdef int place
    out[0], out[1] = c"\\", c"u"
    for place in range(4):
        out[2 + place] = digits[code >> 12 - 4 * place & 15]
    return out + 6

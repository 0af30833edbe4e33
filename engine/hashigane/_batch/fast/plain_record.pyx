"""Reads the puzzle records that programs write, without the GIL.

A plain record is one line, with lower-case keys, a grid of integers, and no escapes or exponents.
This parser reports no faults: whatever it is not sure of, it leaves to the full reader.
Each function takes the place to read from and returns the place after what it read, or NULL.
"""

from libc.stdint cimport int32_t
from libc.string cimport memset, strlen, strncmp

from ..._core.board cimport MAX_SIDE, MOST_BRIDGES, UNKNOWN


cdef enum:
    MOST_DIGITS = 8
    # These are far below the formats' limits, which are thus for the full reader to enforce.
    MOST_IGNORED_DIGITS = 40
    DEEPEST = 8
    LONGEST_LINE = 1 << 20


cdef enum Field:
    ID = 1
    GENRE = 2
    GRID = 4
    MAX_NUMBERS = 8
    MAX_BRIDGES = 16
    IGNORED = 0


cdef bint read_plain_record(
    const char* line, Py_ssize_t length, int32_t* cells, PlainRecord* record
) noexcept nogil:
    cdef const char* at = skip_spaces(line)
    cdef Span key
    cdef Field field
    cdef int seen = 0
    if length > LONGEST_LINE or at[0] != c"{":
        return False
    memset(record, 0, sizeof(PlainRecord))
    while True:
        at = read_key(skip_spaces(at + 1), &key)
        if at == NULL:
            return False
        field = field_named(key)
        if seen & field:
            return False
        seen |= field
        at = read_value(at, field, cells, record)
        if at == NULL:
            return False
        at = skip_spaces(at)
        if at[0] != c",":
            break
    if at[0] != c"}":
        return False
    at = skip_spaces(at + 1)
    return at == line + length and record.genre.start != NULL and record.clues.size > 0


cdef inline const char* read_key(const char* at, Span* key) noexcept nogil:
    if at[0] != c'"':
        return NULL
    at += 1
    key.start = at
    while c"a" <= at[0] <= c"z" or at[0] == c"_" or is_digit(at[0]):
        at += 1
    key.length = at - key.start
    if at[0] != c'"':
        return NULL
    at = skip_spaces(at + 1)
    return skip_spaces(at + 1) if at[0] == c":" else NULL


cdef inline Field field_named(Span key) noexcept nogil:
    if spells(key, "id"):
        return ID
    if spells(key, "genre"):
        return GENRE
    if spells(key, "grid"):
        return GRID
    if spells(key, "max_bridges"):
        return MAX_BRIDGES
    return MAX_NUMBERS if spells(key, "max_numbers") else IGNORED


cdef inline const char* read_value(
    const char* at, Field field, int32_t* cells, PlainRecord* record
) noexcept nogil:
    cdef int32_t number = 0
    if at[0] == c"n":
        return skip_word(at, "null")
    if field == ID:
        return read_string(at, &record.id)
    if field == GENRE:
        return read_string(at, &record.genre)
    if field == GRID:
        return read_grid(at, cells, record)
    if field == MAX_NUMBERS:
        at = read_integer(at, &number)
        record.clues.max_numbers = number
        return at if number > 0 else NULL
    if field == MAX_BRIDGES:
        at = read_integer(at, &number)
        record.clues.max_bridges = number
        return at if 0 < number <= MOST_BRIDGES else NULL
    return skip_value(at, DEEPEST)


cdef inline const char* read_grid(
    const char* at, int32_t* cells, PlainRecord* record
) noexcept nogil:
    cdef int size = 0, height = 0, width
    cdef int32_t clue = 0
    if at[0] != c"[":
        return NULL
    while True:
        at = skip_spaces(at + 1)
        if at[0] != c"[" or height == MAX_SIDE:
            return NULL
        width = 0
        while True:
            at = read_integer(skip_spaces(at + 1), &clue)
            if at == NULL or clue < UNKNOWN or width == MAX_SIDE:
                return NULL
            cells[size + width] = clue
            width += 1
            record.clue_count += clue != 0
            record.highest_clue = max(record.highest_clue, clue)
            at = skip_spaces(at)
            if at[0] != c",":
                break
        if at[0] != c"]" or size != width * height:
            return NULL
        size += width
        height += 1
        at = skip_spaces(at + 1)
        if at[0] != c",":
            break
    record.clues.width, record.clues.height, record.clues.size = width, height, size
    record.clues.cells = cells
    return at + 1 if at[0] == c"]" else NULL


cdef inline const char* read_integer(const char* at, int32_t* number) noexcept nogil:
    """Stops before a fraction or an exponent, which no caller then accepts."""
    cdef bint negative = at[0] == c"-"
    at += negative
    if not is_digit(at[0]):
        return NULL
    cdef const char* first = at
    cdef int32_t value = at[0] - c"0"
    at += 1
    while is_digit(at[0]):
        if first[0] == c"0" or at - first == MOST_DIGITS:
            return NULL
        value = 10 * value + (at[0] - c"0")
        at += 1
    number[0] = -value if negative else value
    return at


cdef inline const char* read_string(const char* at, Span* text) noexcept nogil:
    if at[0] != c'"':
        return NULL
    at += 1
    text.start = at
    while <unsigned char>at[0] >= c" " and at[0] != c'"' and at[0] != c"\\":
        at += 1
    text.length = at - text.start
    return at + 1 if at[0] == c'"' else NULL


cdef const char* skip_value(const char* at, int depth) noexcept nogil:
    cdef Span text
    if at[0] == c"[" or at[0] == c"{":
        return skip_members(at, depth - 1) if depth else NULL
    if at[0] == c'"':
        return read_string(at, &text)
    if at[0] == c"t":
        return skip_word(at, "true")
    if at[0] == c"f":
        return skip_word(at, "false")
    if at[0] == c"n":
        return skip_word(at, "null")
    at += at[0] == c"-"
    at = at + 1 if at[0] == c"0" else skip_digits(at)
    return skip_digits(at + 1) if at != NULL and at[0] == c"." else at


cdef const char* skip_members(const char* at, int depth) noexcept nogil:
    """A list or an object."""
    cdef Span key
    cdef bint is_object = at[0] == c"{"
    cdef char closing = c"}" if is_object else c"]"
    at = skip_spaces(at + 1)
    if at[0] == closing:
        return at + 1
    while True:
        at = read_key(at, &key) if is_object else at
        at = skip_value(at, depth) if at != NULL else NULL
        if at == NULL:
            return NULL
        at = skip_spaces(at)
        if at[0] != c",":
            return at + 1 if at[0] == closing else NULL
        at = skip_spaces(at + 1)


cdef inline const char* skip_digits(const char* at) noexcept nogil:
    cdef const char* first = at
    while is_digit(at[0]):
        at += 1
    return at if 0 < at - first <= MOST_IGNORED_DIGITS else NULL


cdef inline const char* skip_word(const char* at, const char* word) noexcept nogil:
    return at + strlen(word) if strncmp(at, word, strlen(word)) == 0 else NULL


cdef inline const char* skip_spaces(const char* at) noexcept nogil:
    while at[0] == c" ":
        at += 1
    return at


cdef inline bint is_digit(char character) noexcept nogil:
    return c"0" <= character <= c"9"

"""Reads the puzzle records that programs write.

A plain record is one line, with lower-case keys, a grid of integers, and no exponents.
Each function takes the place to read from and returns the place after what it read, or NULL.
"""

from libc.stdint cimport int32_t
from libc.string cimport memset

from ..._core.board cimport MAX_SIDE, MOST_BRIDGES, UNKNOWN
from ..._core.checker cimport Shape
from .plain_puzzle cimport (
    PlainPuzzle, Span, is_digit, is_lower, mentions, note_clue, set_grid, skip_word, spells,
)

# Parts of every key that may state a rule, and so earn a warning.
cdef const char* RULE_KEYS = (
    "max\nlimit\nperlane\nperblock\nrule\nvaria\n"
    "loop\ncycle\nconnect\ndiagonal\ncross\nwrap\ntoroidal\n"
)


cdef enum:
    MOST_DIGITS = 8
    # These are far below the formats' limits, which are thus for the full reader to enforce.
    MOST_IGNORED_DIGITS = 40
    DEEPEST = 8
    LONGEST_KEY = 100
    LONGEST_LINE = 1 << 20


cdef enum Field:
    ID = 1
    GENRE = 2
    GRID = 4
    MAX_NUMBERS = 8
    MAX_BRIDGES = 16
    POSITION = 32
    SOLUTION = 64
    WIDTH = 128
    HEIGHT = 256
    IGNORED = 0


cdef bint read_plain_record(
    const char* line, Py_ssize_t length, int32_t* cells, PlainPuzzle* record
) noexcept nogil:
    cdef const char* at = skip_spaces(line)
    cdef Span key
    cdef Field field
    cdef int seen = 0
    cdef int32_t width = 0, height = 0
    if length > LONGEST_LINE or at[0] != c"{":
        return False
    memset(record, 0, sizeof(PlainPuzzle))
    record.is_record = True
    while True:
        at = read_key(skip_spaces(at + 1), &key)
        if at == NULL:
            return False
        field = field_named(key)
        if seen & field or (field == IGNORED and may_matter(key)):
            return False
        seen |= field
        if field & (WIDTH | HEIGHT):
            at = read_integer(at, &width if field == WIDTH else &height)
        else:
            at = read_value(at, field, cells, record)
        if at == NULL:
            return False
        at = skip_spaces(at)
        if at[0] != c",":
            break
    if at[0] != c"}":
        return False
    if seen & WIDTH and width != record.clues.width:
        return False
    if seen & HEIGHT and height != record.clues.height:
        return False
    at = skip_spaces(at + 1)
    return at == line + length and record.genre.start != NULL and record.clues.size > 0


cdef inline const char* read_key(const char* at, Span* key) noexcept nogil:
    if at[0] != c'"':
        return NULL
    at += 1
    key.start = at
    while is_lower(at[0]) or at[0] == c"_" or is_digit(at[0]):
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
    if spells(key, "position"):
        return POSITION
    if spells(key, "solution"):
        return SOLUTION
    if spells(key, "max_bridges"):
        return MAX_BRIDGES
    if spells(key, "width") or spells(key, "cols") or spells(key, "columns"):
        return WIDTH
    if spells(key, "height") or spells(key, "rows"):
        return HEIGHT
    return MAX_NUMBERS if spells(key, "max_numbers") else IGNORED


cdef inline bint may_matter(Span key) noexcept nogil:
    """Whether the full reader, to which underscores mean nothing, may have a use for a field."""
    cdef char letters[LONGEST_KEY]
    cdef Span bare = Span(&letters[0], 0)
    cdef Py_ssize_t at
    if key.length > LONGEST_KEY:
        return True
    for at in range(key.length):
        letters[bare.length] = key.start[at]
        bare.length += key.start[at] != c"_"
    if bare.length < key.length and field_named(bare) != IGNORED:
        return True
    return mentions(bare, RULE_KEYS)


cdef inline const char* read_value(
    const char* at, Field field, int32_t* cells, PlainPuzzle* record
) noexcept nogil:
    cdef int32_t number = 0
    cdef const char* after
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
    after = skip_value(at, DEEPEST)
    if field == POSITION and after != NULL:
        record.position = Span(at, after - at)
    if field == SOLUTION and after != NULL:
        record.solution = Span(at, after - at)
    return after


cdef bint read_plain_answer(
    Span answer, const char* key, int32_t* numbers, Shape* shape
) noexcept nogil:
    cdef const char* at = answer.start
    cdef Span stated
    cdef int count = 0
    if key != NULL:
        at = read_key(skip_spaces(at + 1), &stated) if at[0] == c"{" else NULL
        if at == NULL or not spells(stated, key):
            return False
    if at[0] != c"[":
        return False
    shape.rows = 0
    while not shape.rows or at[0] == c",":
        at = skip_spaces(at + 1)
        if at[0] != c"[":
            return False
        shape.columns = 0
        while not shape.columns or at[0] == c",":
            at = read_integer(skip_spaces(at + 1), numbers + count + shape.columns)
            if at == NULL:
                return False
            at = skip_spaces(at)
            shape.columns += 1
        if at[0] != c"]" or count != shape.rows * shape.columns:
            return False
        count += shape.columns
        shape.rows += 1
        at = skip_spaces(at + 1)
    return key == NULL or skip_spaces(at + 1)[0] == c"}"


cdef inline const char* read_grid(
    const char* at, int32_t* cells, PlainPuzzle* record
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
            note_clue(record, clue)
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
    set_grid(record, cells, width, height)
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
    while <unsigned char>at[0] >= c" " and at[0] != c'"':
        at = skip_escape(at) if at[0] == c"\\" else at + 1
        if at == NULL:
            return NULL
    text.length = at - text.start
    return at + 1 if at[0] == c'"' else NULL


cdef inline const char* skip_escape(const char* at) noexcept nogil:
    cdef int place
    if at[1] != c"u":
        return at + 2 if at[1] in b'"\\/bfnrt' else NULL
    for place in range(2, 6):
        if not (is_digit(at[place]) or c"a" <= at[place] | 0x20 <= c"f"):
            return NULL
    return at + 6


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
        if at == NULL or (is_object and may_matter(key)):
            return NULL
        at = skip_value(at, depth)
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


cdef inline const char* skip_spaces(const char* at) noexcept nogil:
    while at[0] == c" ":
        at += 1
    return at

"""Reads text grids that can be nothing else.

A plain grid has one title or none, a size header or none, rows of cells with one separator and
one sign for an empty cell, and then an empty line. It is too large for a header or a list of
coordinates to pass for its rows. A sheet's blank cells count as a sign, but it takes solving to
tell whether they are all the grid's, so a batch leaves such a grid to Python once it is cut out.
"""

from libc.stdint cimport int32_t
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from ..._core.board cimport MAX_SIDE, UNKNOWN
from .plain_puzzle cimport (
    MAX_CELLS, PlainPuzzle, Span, is_digit, is_lower, mentions, read_count, set_grid, skip_word,
    span_of,
)

# Parts of every title that may state a rule, and so earn a warning.
cdef const char* RULE_WORDS = (
    "bridge\nplank\nnumber\nclue\nrule\nvariant\nloop\ncycle\ndiagonal\ncross\nwrap\ntoroidal\n"
)


cdef enum:
    FEWEST_COLUMNS = 4
    FEWEST_ROWS = 3
    TALLEST = 3  # rows for each column, in a grid that a blank line may have parted
    LOOK_AHEAD = 2 * TALLEST  # so many grids, each over half a square, are too tall to be one
    # Up to so many columns of nothing but numbers may be a list of islands or bridges.
    WIDEST_LIST = 5
    LONGEST_TITLE = 200
    LONGEST_ROW = 8 * MAX_SIDE
    MOST_EMPTY_LINES = 1000
    HIGHEST_CLUE = 999


# What a byte is as a cell by itself: a clue, a sign for an empty cell, or neither.
cdef enum:
    ZERO = 1
    DOT = 2
    DASH = 4
    UNDERSCORE = 8
    NO_CELL = 16
    BLANK = 32  # nothing between two separators

cdef int32_t CLUE_OF[256]
cdef unsigned char SIGN_OF[256]
memset(CLUE_OF, 0, sizeof(CLUE_OF))
memset(SIGN_OF, NO_CELL, sizeof(SIGN_OF))
for _sign, _clue in zip(b"123456789?", [*range(1, 10), UNKNOWN]):
    SIGN_OF[_sign], CLUE_OF[_sign] = 0, _clue
for _sign, _kind in zip(b"0.-_", [ZERO, DOT, DASH, UNDERSCORE]):
    SIGN_OF[_sign] = _kind


cdef struct Rows:
    char separator  # 0 where each character is a cell
    int signs  # those met so far
    bint is_padded


# A grid that has been read ahead.
cdef struct Extent:
    const char* end  # NULL where there is no plain grid
    int lines
    int width
    int height
    bint has_header
    bint may_go_on  # whether a row seems to follow, after one empty line


def plain_grids(bytes data not None, Py_ssize_t start):
    """The length of the plain grids from `start` on, their lines, and how many they are."""
    cdef const char* text = data
    cdef Py_ssize_t at = start, count = 0, lines = 0
    cdef Extent ahead[LOOK_AHEAD]
    cdef int index
    if not 0 <= start < len(data):
        return 0, 0, 0
    cdef int32_t* cells = <int32_t*>malloc(MAX_CELLS * sizeof(int32_t))
    if cells == NULL:
        raise MemoryError
    with nogil:
        for index in range(LOOK_AHEAD):
            ahead[index] = extent_at(ahead[index - 1].end if index else text + at, cells)
        while ahead[0].end != NULL and (not ahead[0].may_go_on or is_apart(ahead)):
            at, count, lines = ahead[0].end - text, count + 1, lines + ahead[0].lines
            for index in range(1, LOOK_AHEAD):
                ahead[index - 1] = ahead[index]
            ahead[LOOK_AHEAD - 1] = extent_at(ahead[LOOK_AHEAD - 1].end, cells)
    free(cells)
    return at - start, lines, count


def rows_of_plain_grid(bytes data not None):
    """Of a grid without its title, but with its empty line.

    Also whether its header is a .has's, and whether its empty cells are blank.
    """
    cdef int counts[3]
    cdef int stated = 0, row, column, width
    cdef Rows rows = Rows(0, 0, False)
    cdef PlainPuzzle grid
    cdef int32_t* cells = <int32_t*>malloc(MAX_CELLS * sizeof(int32_t))
    if cells == NULL:
        raise MemoryError
    try:
        if read_rows(read_header(data, counts, &stated), cells, &grid, &rows) == NULL:
            return [], False, False
        width = grid.clues.width
        return [
            [cells[row * width + column] for column in range(width)]
            for row in range(grid.clues.height)
        ], stated == 3, rows.signs == BLANK
    finally:
        free(cells)


cdef inline Extent extent_at(const char* at, int32_t* cells) noexcept nogil:
    cdef Extent extent = Extent(NULL, 0, 0, 0, False, False)
    cdef PlainPuzzle grid
    cdef Rows rows = Rows(0, 0, False)
    cdef int empty_lines = 0
    if at != NULL and at[0]:
        extent.end = read_grid(at, cells, &grid, &extent.lines, &rows)
    if extent.end == NULL:
        return extent
    while (extent.end - empty_lines - 2)[0] == c"\n":
        empty_lines += 1
    extent.width, extent.height = grid.clues.width, grid.clues.height
    extent.has_header = extent.lines > grid.has_title + extent.height + empty_lines
    extent.may_go_on = empty_lines == 1 and (
        SIGN_OF[<unsigned char>extent.end[0]] != NO_CELL or extent.end[0] in b' ,;\t"'
    )
    return extent


cdef inline bint is_apart(const Extent* ahead) noexcept nogil:
    """Whether the second cannot be the rest of the first, or the first begins a batch."""
    cdef int width = ahead[0].width, height = ahead[0].height, index
    cdef int rows = height + ahead[1].height
    if ahead[1].end == NULL:
        return False
    if ahead[1].has_header or ahead[1].width != width or rows > TALLEST * width:
        return True
    if rows <= width:
        return False
    for index in range(1, TALLEST * width // height + 1):
        if not ahead[index - 1].may_go_on or ahead[index].has_header:
            return False
        if ahead[index].width != width or ahead[index].height != height:
            return False
    return True


cdef const char* read_plain_grid(
    const char* at, int32_t* cells, PlainPuzzle* grid, int* lines
) noexcept nogil:
    cdef Rows rows = Rows(0, 0, False)
    at = read_grid(at, cells, grid, lines, &rows)
    return NULL if rows.signs == BLANK else at


cdef const char* read_grid(
    const char* at, int32_t* cells, PlainPuzzle* grid, int* lines, Rows* rows
) noexcept nogil:
    cdef int counts[3]
    cdef int stated = 0, empty_lines = 0
    memset(grid, 0, sizeof(PlainPuzzle))
    if SIGN_OF[<unsigned char>at[0]] == NO_CELL and at[0] not in b" ,;\t":
        at = read_title(at, grid)
        if at == NULL:
            return NULL
    at = read_rows(read_header(at, counts, &stated), cells, grid, rows)
    if at == NULL or not is_unmistakable(grid, rows, stated):
        return NULL
    if stated and (counts[0] != grid.clues.height or counts[1] != grid.clues.width):
        return NULL
    if stated == 3:
        if counts[2] != grid.clue_count:
            return NULL
        grid.own_format = span_of("has")
    while at[empty_lines] == c"\n" and empty_lines < MOST_EMPTY_LINES:
        empty_lines += 1
    lines[0] = grid.has_title + (stated > 0) + grid.clues.height + empty_lines
    return at + empty_lines if at[empty_lines] != c"\n" else NULL


cdef inline const char* read_title(const char* at, PlainPuzzle* grid) noexcept nogil:
    """A comment, or a few plain words."""
    cdef const char* start = skip_word(at, "# ")
    cdef bint is_comment = start != NULL
    cdef int spaces = 0, letters = 0, digits = 0
    at = start = start if is_comment else at
    while at[0] != c"\n":
        if <unsigned char>at[0] < c" " or at[0] in b'/"#=' or at - start > LONGEST_TITLE:
            return NULL
        letters += is_lower(at[0] | 0x20) or <unsigned char>at[0] > 0x7F
        digits += is_digit(at[0])
        spaces += at[0] == c" "
        if not (is_comment or is_lower(at[0] | 0x20) or is_digit(at[0]) or at[0] in b" _-"):
            return NULL
        if not is_comment and at - start < 4 and not (letters > at - start):
            return NULL
        at += 1
    cdef Span title = Span(start, at - start)
    if not (letters or 0 < digits == title.length) or start[0] == c" " or (at - 1)[0] in b" ,;":
        return NULL
    if not is_comment and (spaces > 2 or letters < 4 or mentions(title, "pzprv\n")):
        return NULL
    if mentions(title, RULE_WORDS) or not is_as_it_reads(title):
        return NULL
    grid.id, grid.has_title = title, True
    start = skip_word(start, "genre: ")
    if start == NULL:
        return at + 1
    grid.genre, grid.is_labelled = Span(start, 0), True
    while is_lower(start[0]):
        start += 1
    grid.genre.length = start - grid.genre.start
    grid.id.start = skip_word(start, ", id: ")
    grid.id.length = at - grid.id.start if grid.id.start != NULL else 0
    return at + 1 if start == at or grid.id.length else NULL


cdef inline bint is_as_it_reads(Span title) noexcept nogil:
    """False for the UTF-8 of all that the full reader strips, or takes for ASCII."""
    cdef const unsigned char* text = <const unsigned char*>title.start
    cdef Py_ssize_t at
    for at in range(title.length):
        if text[at] in (0xE1, 0xE2, 0xEF) or (text[at] == 0xC4 and text[at + 1] == 0xB0):
            return False
        if text[at] == 0xC2 and text[at + 1] <= 0xA0:
            return False
        if skip_word(title.start + at, b"\xe3\x80\x80"):
            return False
    return True


cdef inline const char* read_header(const char* line, int* counts, int* stated) noexcept nogil:
    """Two counts, or three. Where the line is none, it stays to be read."""
    cdef const char* at = line
    cdef int index
    for index in range(3):
        at = read_count(at, counts + index, MAX_CELLS)
        if at != NULL and at[0] == c"\n" and index:
            stated[0] = index + 1
            return at + 1
        if at == NULL or at[0] != c" ":
            break
        at += 1
    return line


cdef inline const char* read_rows(
    const char* at, int32_t* cells, PlainPuzzle* grid, Rows* rows
) noexcept nogil:
    """Up to the empty line."""
    cdef const char* start = at
    cdef int width = 0, height = 0, count = 0, cell, clues = 0, highest = 0
    cdef Py_ssize_t length = 0
    cdef bint is_even = True
    while SIGN_OF[<unsigned char>start[0]] != NO_CELL:
        start += 1
    if start[0] in b" ,;\t":
        rows.separator = start[0]
    while at[0] != c"\n":
        start = at
        if height == MAX_SIDE:
            return NULL
        if rows.separator:
            at = read_separated(at, cells + width * height, &count, rows)
        else:
            at = read_packed(at, cells + width * height, &count, rows)
        if at == NULL or (height and count != width) or at - start > LONGEST_ROW:
            return NULL
        is_even &= not height or at - start == length
        width, length = count, at - start
        height += 1
    for cell in range(width * height):
        clues += cells[cell] != 0
        highest = max(highest, cells[cell])
    grid.clue_count, grid.highest_clue = clues, highest
    set_grid(grid, cells, width, height)
    # Where spaces do more than keep columns straight, they may be empty cells or part two grids.
    if rows.is_padded and height and (not is_even or has_uneven_gaps(start)):
        return NULL
    return at


cdef inline bint has_uneven_gaps(const char* at) noexcept nogil:
    """Whether a row has one space between some cells and three between others."""
    cdef bint has_narrow = False, has_wide = False
    cdef int gap = -LONGEST_ROW  # the margin is none
    while at[0] != c"\n":
        if at[0] != c" ":
            has_narrow |= gap == 1
            has_wide |= gap > 2
        gap = gap + 1 if at[0] == c" " else 0
        at += 1
    return has_narrow and has_wide


cdef inline const char* read_packed(
    const char* at, int32_t* cells, int* count, Rows* rows
) noexcept nogil:
    cdef int width = 0, dots = 0, signs = 0
    while width < MAX_SIDE and SIGN_OF[<unsigned char>at[width]] != NO_CELL:
        signs |= SIGN_OF[<unsigned char>at[width]]
        cells[width] = CLUE_OF[<unsigned char>at[width]]
        dots += at[width] == c"."
        width += 1
    rows.signs |= signs
    count[0] = width
    cdef bint may_be_a_date = dots == 2 and 8 <= width <= 10
    return at + width + 1 if at[width] == c"\n" and not may_be_a_date else NULL


cdef inline const char* read_separated(
    const char* at, int32_t* cells, int* count, Rows* rows
) noexcept nogil:
    cdef char separator = rows.separator
    cdef int width = 0, signs = 0, sign, number = 0
    while width < MAX_SIDE:
        sign = SIGN_OF[<unsigned char>at[0]]
        if sign == NO_CELL:
            if at[0] != separator and at[0] != c"\n":
                return NULL
            if separator != c" ":
                cells[width] = 0
                signs |= BLANK
                width += 1
                if at[0] != separator:
                    break
                at += 1
                continue
            rows.is_padded = True
            if at[0] == c"\n":
                break
            at += 1
            continue
        cells[width] = CLUE_OF[<unsigned char>at[0]]
        signs |= sign
        if at[1] == separator:
            at += 2
            width += 1
            continue
        if is_digit(at[1]):
            at = read_count(at, &number, HIGHEST_CLUE)
            if at == NULL:
                return NULL
            cells[width] = number
        else:
            at += 1
        width += 1
        if at[0] != separator:
            break
        at += 1
    rows.signs |= signs
    count[0] = width
    cdef bint may_be_too_wide = width == MAX_SIDE and separator != c" " and (at - 1)[0] == separator
    return at + 1 if at[0] == c"\n" and not may_be_too_wide else NULL


cdef inline bint is_unmistakable(
    const PlainPuzzle* grid, const Rows* rows, bint has_header
) noexcept nogil:
    cdef int width = grid.clues.width, height = grid.clues.height
    if width < FEWEST_COLUMNS or height < FEWEST_ROWS:
        return False
    # With two signs, or with dashes run together, one of them may be drawn lines.
    if not rows.signs or rows.signs & (rows.signs - 1):
        return False
    if not rows.separator and (rows.signs > DOT or grid.id.length == width):
        return False
    if has_header or grid.is_labelled:
        return rows.signs != BLANK
    if rows.signs == BLANK and grid.clue_count < 2:
        return False
    if rows.separator and rows.signs == ZERO and width <= WIDEST_LIST:
        return False
    cdef const int32_t* cells = grid.clues.cells
    cdef bint may_state_its_size = cells[0] == height - 1 and cells[1] == width
    return not (may_state_its_size or counts_up(cells, width, 1) or counts_up(cells, height, width))


cdef inline bint counts_up(const int32_t* cells, int count, int step) noexcept nogil:
    """Whether a line, after its first cell, may be a sheet's numbers of columns or rows."""
    cdef int index
    for index in range(2, count):
        if cells[index * step] != cells[step] + index - 1:
            return False
    return True

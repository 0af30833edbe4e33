"""Reads game IDs and puzz.link URLs as those programs write them: alone on a line, and whole."""

from libc.stdint cimport int32_t
from libc.stdlib cimport free, malloc
from libc.string cimport memchr, memset

from ..._core.board cimport MAX_SIDE, MOST_BRIDGES, UNKNOWN
from .plain_puzzle cimport (
    MAX_CELLS, PlainPuzzle, Span, is_digit, is_lower, note_clue, read_count, set_grid, skip_word,
    span_of,
)


cdef enum:
    LONGEST_HOST = 100
    MOST_PARAMETERS = 4


def plain_links(bytes data not None, Py_ssize_t start):
    """The length and the number of the whole lines from `start` that are plain links."""
    cdef const char* text = data
    cdef const char* line_end
    cdef Py_ssize_t size = len(data), at = start, count = 0
    cdef PlainPuzzle link
    cdef int32_t* cells = <int32_t*>malloc(MAX_CELLS * sizeof(int32_t))
    with nogil:
        while cells != NULL and 0 <= at < size:
            line_end = <const char*>memchr(text + at, c"\n", size - at)
            if not (line_end and read_plain_link(text + at, line_end - text - at, cells, &link)):
                break
            at = line_end + 1 - text
            count += 1
    free(cells)
    return at - start, count


cdef bint read_plain_link(
    const char* line, Py_ssize_t length, int32_t* cells, PlainPuzzle* link
) noexcept nogil:
    memset(link, 0, sizeof(PlainPuzzle))
    cdef const char* at = skip_word(
        line, "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html#"
    )
    if at != NULL or is_digit(line[0]):
        return read_game_id(at if at != NULL else line, cells, link) == line + length
    return read_url(line, cells, link) == line + length


cdef inline const char* read_game_id(
    const char* at, int32_t* cells, PlainPuzzle* link
) noexcept nogil:
    cdef int cell = 0, parameters = 0, number = 0, clue, clues = 0, highest = 0
    cdef bint is_run
    at = read_size(at, c"x", cells, link)
    if at == NULL:
        return NULL
    while at[0] != c":":
        parameters += 1
        if at[0] == c"m" and not link.clues.max_bridges:
            at = read_count(at + 1, &link.clues.max_bridges, MOST_BRIDGES)
        elif at[0] in b"ied":  # how it was generated
            at = at + 2 if at[1] == c"0" else read_count(at + 1, &number, 100)
        else:
            return NULL
        if at == NULL or parameters > MOST_PARAMETERS:
            return NULL
    at += 1
    cdef int size = link.clues.size
    while cell < size:
        # Runs and islands follow each other at random, so no branch tells them apart.
        is_run = is_lower(at[0])
        clue = (at[0] - c"0" - 7 * (at[0] > c"9")) * (not is_run)
        if not (is_run | (<unsigned>(at[0] - c"1") < 9) | (<unsigned>(at[0] - c"A") < 7)):
            return NULL
        cells[cell] = clue
        clues += not is_run
        highest = max(highest, clue)
        cell += 1 + (at[0] - c"a") * is_run
        at += 1
    link.own_format, link.clue_count, link.highest_clue = span_of("tatham"), clues, highest
    return at if cell == size else NULL


cdef inline const char* read_url(const char* at, int32_t* cells, PlainPuzzle* link) noexcept nogil:
    cdef int cell = 0, clue, digits
    at = skip_host(at)
    if at == NULL:
        return NULL
    link.genre = Span(at, 0)
    while is_lower(at[0]):
        at += 1
    link.genre.length = at - link.genre.start
    if at[0] != c"/" or not link.genre.length:
        return NULL
    at = read_size(at + 1, c"/", cells, link)
    if at == NULL or at[0] != c"/":
        return NULL
    at += 1
    while cell < link.clues.size:
        if c"g" <= at[0] <= c"z":
            cell += at[0] - c"f"
            at += 1
            continue
        digits = 2 if at[0] == c"-" else 3 if at[0] == c"+" else 1
        at += digits > 1
        clue = UNKNOWN if at[0] == c"." and digits == 1 else hexadecimal(at, digits)
        if not clue:
            return NULL
        cells[cell] = clue
        note_clue(link, clue)
        cell += 1
        at += digits
    if cell != link.clues.size:
        return NULL
    # A last full stop may be the end of a sentence.
    if at[0] != c"/" and (at - 1)[0] == c".":
        return NULL
    return at + (at[0] == c"/")


cdef inline const char* skip_host(const char* at) noexcept nogil:
    """Up to and with the question mark."""
    cdef const char* start = skip_word(at, "https://")
    at = start = start if start != NULL else skip_word(at, "http://")
    if at == NULL:
        return NULL
    while is_lower(at[0]) or at[0] in b"./":
        at += 1
    return at + 1 if at[0] == c"?" and at - start <= LONGEST_HOST else NULL


cdef inline const char* read_size(
    const char* at, char between, int32_t* cells, PlainPuzzle* link
) noexcept nogil:
    """Columns, then rows. It lays out an empty grid."""
    cdef int width = 0, height = 0
    at = read_count(at, &width, MAX_SIDE)
    if at == NULL or at[0] != between:
        return NULL
    at = read_count(at + 1, &height, MAX_SIDE)
    if at != NULL:
        set_grid(link, cells, width, height)
        memset(cells, 0, width * height * sizeof(int32_t))
    return at


cdef inline int hexadecimal(const char* at, int digits) noexcept nogil:
    """0 if these are not all digits."""
    cdef int value = 0, place
    for place in range(digits):
        if not (is_digit(at[place]) or c"a" <= at[place] <= c"f"):
            return 0
        value = 16 * value + (at[place] - c"0" if is_digit(at[place]) else at[place] - c"a" + 10)
    return value

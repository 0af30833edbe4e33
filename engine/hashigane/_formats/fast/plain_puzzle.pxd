from libc.stdint cimport int32_t
from libc.string cimport memcmp, strlen, strncmp

from ..._core.board cimport MAX_SIDE, Clues


cdef enum:
    MAX_CELLS = MAX_SIDE * MAX_SIDE


cdef struct Span:
    const char* start  # NULL for a field that is absent or null
    Py_ssize_t length


# A puzzle as its text states it. The spans point into that text.
cdef struct PlainPuzzle:
    Span id
    Span genre
    Span own_format  # the name of a format that is made for one genre
    Clues clues  # a limit is 0 where none is stated
    int32_t highest_clue
    int clue_count
    # A record's: its id may hold JSON's escapes, and its answers are still JSON.
    bint is_record
    Span position
    Span solution
    # A grid's: whether a line stands above it, and whether that is a label with its genre.
    bint has_title
    bint is_labelled


cdef inline Span span_of(const char* word) noexcept nogil:
    return Span(word, strlen(word))


cdef inline bint spells(Span text, const char* word) noexcept nogil:
    return <size_t>text.length == strlen(word) and memcmp(text.start, word, text.length) == 0


cdef inline bint mentions(Span text, const char* words) noexcept nogil:
    """Whether one of some lower-case words, each ending in a line end, is in a text in any case."""
    cdef Py_ssize_t at, length
    while words[0]:
        length = 1
        while words[length] != c"\n":
            length += 1
        for at in range(text.length - length + 1):
            if text.start[at] | 0x20 == words[0] | 0x20 and _is_like(text.start + at, words):
                return True
        words += length + 1
    return False


cdef inline bint _is_like(const char* text, const char* word) noexcept nogil:
    while word[0] != c"\n" and text[0] | 0x20 == word[0] | 0x20:
        text += 1
        word += 1
    return word[0] == c"\n"


cdef inline void note_clue(PlainPuzzle* puzzle, int32_t clue) noexcept nogil:
    puzzle.clue_count += clue != 0
    puzzle.highest_clue = max(puzzle.highest_clue, clue)


cdef inline void set_grid(
    PlainPuzzle* puzzle, const int32_t* cells, int width, int height
) noexcept nogil:
    puzzle.clues.width, puzzle.clues.height, puzzle.clues.size = width, height, width * height
    puzzle.clues.cells = cells


# These take the place to read from, and return the place after what they read, or NULL.

cdef inline const char* skip_word(const char* at, const char* word) noexcept nogil:
    return at + strlen(word) if strncmp(at, word, strlen(word)) == 0 else NULL


cdef inline const char* read_count(const char* at, int* count, int most) noexcept nogil:
    """A number from 1 without leading zeros."""
    if not c"1" <= at[0] <= c"9":
        return NULL
    count[0] = 0
    while is_digit(at[0]):
        count[0] = 10 * count[0] + (at[0] - c"0")
        if count[0] > most:
            return NULL
        at += 1
    return at


cdef inline bint is_digit(char character) noexcept nogil:
    return c"0" <= character <= c"9"


cdef inline bint is_lower(char character) noexcept nogil:
    return c"a" <= character <= c"z"

"""Finds where JSON values end and how deep they nest, without building them."""

from libc.string cimport memchr, memcmp


def record_lines(bytes data not None, Py_ssize_t start):
    """The length and number of the whole lines from `start` that are each one record."""
    cdef const char* text = data
    cdef const char* line_end
    cdef Py_ssize_t size = len(data), at = start, lines = 0
    while 0 <= at < size:
        line_end = <const char*>memchr(text + at, c'\n', size - at)
        if line_end == NULL or not _is_braced(text + at, line_end):
            break
        if not _has_grid_key(text + at, line_end):
            break  # it may wrap any number of puzzles
        at = line_end + 1 - text
        lines += 1
    return at - start, lines


def has_grid_key(bytes data not None):
    """Whether a JSON object has a "grid" of its own, as against in one of its values."""
    cdef const char* text = data
    return _has_grid_key(text, text + len(data))


cdef bint _has_grid_key(const char* at, const char* end) noexcept:
    cdef const char* string
    cdef Py_ssize_t depth = 0
    while at < end:
        if at[0] == c'"':
            string = at
            at += 1
            while at < end and at[0] != c'"':
                at += 2 if at[0] == c'\\' and at + 1 < end else 1
            if depth == 1 and at - string == 5 and end - at > 1 and not memcmp(string, b'"grid', 5):
                if at[1] in b": ":
                    return True
            if at == end:
                return False
        else:
            depth += (at[0] in b"[{") - (at[0] in b"]}")
        at += 1
    return False


cdef inline bint _is_braced(const char* first, const char* last) noexcept:
    while first < last and first[0] in b" \t":
        first += 1
    while first < last and last[0] in b" \t\n":
        last -= 1
    return first[0] == c'{' and last[0] == c'}'


cdef class Extent:
    """Follows one object or array through the blocks of a text, whether or not it is valid.

    A value that was cut short ends before the next line that cannot be part of it, so that it
    does not swallow the puzzles after it.
    """

    cdef readonly Py_ssize_t length, deepest
    cdef Py_ssize_t margin, depth, unclosed, line_start, last_line_end
    cdef unsigned char opener
    cdef bint in_string, escaped, on_probation, line_begun, after_blank_line

    def __init__(self, Py_ssize_t margin=0):
        """`margin` is the indentation of the line on which the value starts."""
        self.margin = margin
        self.line_begun = True

    def feed(self, bytes data not None, Py_ssize_t start):
        """Scans on from `start`. Returns True when the value is over; `length` is then final."""
        cdef const unsigned char* text = data
        cdef Py_ssize_t at
        for at in range(max(start, 0), len(data)):
            if self.ends_before(text[at]):
                self.length = self.last_line_end
                return True
            self.length += 1
            if self.closes(text[at]):
                return True
        return False

    cdef inline bint ends_before(self, unsigned char byte) noexcept:
        """Whether this byte shows that its line starts something new."""
        if not self.line_begun:
            if byte <= c' ' or byte > c'~':
                return False
            self.line_begun = True
            self.on_probation = self.length - self.line_start <= self.margin
            if self.on_probation and byte == c'{':
                return True
            if self.after_blank_line and byte not in b'"[]{}':
                return True
        if not self.on_probation:
            return False
        # Until a quote or a comma shows it to be JSON, it may be a URL, an ID or a comment.
        self.on_probation = byte not in b'",[]{}'
        return byte in b"#/:?"

    cdef inline bint closes(self, unsigned char byte) noexcept:
        if byte == c'\n':
            self.after_blank_line = not self.line_begun
            if self.line_begun:
                self.last_line_end = self.length - 1
            self.in_string = self.escaped = self.on_probation = self.line_begun = False
            self.line_start = self.length
        elif self.escaped:
            self.escaped = False
        elif self.in_string:
            self.escaped = byte == c'\\'
            self.in_string = byte != c'"'
        elif byte == c'"':
            self.in_string = True
        elif byte in b"[{":
            self.opener = self.opener or byte
            self.depth += 1
            self.deepest = max(self.deepest, self.depth)
            self.unclosed += byte == self.opener
        elif byte in b"]}":
            self.depth -= 1
            # Only its own kind closes a value, so a bracket too many or too few stays inside it.
            if byte == (c'}' if self.opener == c'{' else c']'):
                self.unclosed -= 1
                return self.unclosed == 0
        return False

"""Finds where a JSON value ends and how deep it nests, without building it."""


cdef class Extent:
    """Follows one object or array through the blocks of a text, whether or not it is valid.

    A value that was cut short ends before the next line that cannot be part of it, so that it
    does not swallow the puzzles after it.
    """

    cdef readonly Py_ssize_t length, deepest
    cdef Py_ssize_t margin, depth, unclosed, line_start
    cdef unsigned char opener
    cdef bint in_string, escaped, on_probation, line_begun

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
                self.length = self.line_start - 1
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
            if self.on_probation and byte == c'{' and self.opener == c'{':
                return True
        if not self.on_probation:
            return False
        # Until a quote or a comma shows it to be JSON, it may be a URL, an ID or a comment.
        self.on_probation = byte not in b'",[]{}'
        return byte in b"#/:?"

    cdef inline bint closes(self, unsigned char byte) noexcept:
        if byte == c'\n':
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

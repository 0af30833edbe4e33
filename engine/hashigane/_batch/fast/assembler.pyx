"""Finishes pending rows in input order: it numbers them, finds duplicates and fills the holes."""

from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memcpy, strcspn, strlen

from ..._core.buffer cimport Buffer, reserve
from ..._core.symmetry cimport Fingerprint
from .pending_row cimport FILLINGS, OWN_TEMPLATE, PendingRow, write_integer
from .seen cimport Seen

from ..holes import DUPLICATE, HOLES, ID, INDEX, LINE, SOURCE

cdef bytes HOLE_BYTES = HOLES.encode()
cdef char INDEX_HOLE = ord(INDEX), SOURCE_HOLE = ord(SOURCE), LINE_HOLE = ord(LINE)
cdef char DUPLICATE_HOLE = ord(DUPLICATE), FIRST_FILLING_HOLE = ord(ID)


cdef class Assembler:
    cdef readonly int64_t row_count
    cdef readonly int64_t duplicate_count
    cdef int64_t verdict_counts[256]
    cdef object style
    cdef bint quotes_lists
    cdef dict templates
    cdef bytes no_duplicate
    cdef Seen seen
    cdef Buffer rows
    cdef size_t length

    def __cinit__(self, style, templates):
        self.style = style
        self.quotes_lists = style.quotes_lists
        self.templates = dict(templates)
        self.no_duplicate = style.value(None).encode()
        self.seen = Seen()

    def __dealloc__(self):
        free(self.rows.data)

    def verdict_count(self, uint8_t verdict):
        return self.verdict_counts[verdict]

    def assemble(self, str source not None, bytes pending not None):
        """The rows of the next pending rows, in UTF-8."""
        cdef bytes shown_source = self.style.value(source).encode()
        cdef bytes duplicate
        cdef const char* at = pending
        cdef const char* end = at + len(pending)
        cdef PendingRow head
        self.length = 0
        while at < end:
            memcpy(&head, at, sizeof(head))
            at += sizeof(head)
            duplicate = self.no_duplicate
            if head.has_fingerprint:
                duplicate = self.find_duplicate(at, source, head.line)
                at += sizeof(Fingerprint)
            self.fill(&head, at, shown_source, duplicate)
            at += head.length
            self.row_count += 1
            self.verdict_counts[head.verdict] += 1
        return self.rows.data[:self.length] if self.length else b""

    cdef bytes find_duplicate(self, const char* packed, str source, int64_t line):
        cdef Fingerprint fingerprint
        memcpy(&fingerprint, packed, sizeof(fingerprint))
        first = self.seen.meet(fingerprint, self.row_count, source, line)
        if first is None:
            return self.no_duplicate
        self.duplicate_count += 1
        return self.style.value(first).encode()

    cdef int fill(
        self, const PendingRow* head, const char* strings, bytes source, bytes duplicate
    ) except -1:
        cdef const char* template = strings
        cdef const char* holes = HOLE_BYTES
        cdef const char* fillings[FILLINGS]
        fillings[:] = [b"", b"", b"", b""]
        cdef char digits[20]
        cdef size_t length
        cdef int filling
        cdef char hole
        if head.template != OWN_TEMPLATE:
            template = <bytes>self.templates[head.template]
            for filling in range(FILLINGS):
                fillings[filling] = strings
                strings += strlen(strings) + 1
        while True:
            length = strcspn(template, holes)
            self.put(template, length)
            hole = template[length]
            template += length + 1
            if hole == 0:
                return 0
            if hole == INDEX_HOLE:
                self.put(digits, write_integer(digits, self.row_count) - digits)
            elif hole == LINE_HOLE:
                self.put(digits, write_integer(digits, head.line) - digits)
            elif hole == SOURCE_HOLE:
                self.put(source, len(source))
            elif hole == DUPLICATE_HOLE:
                self.put(duplicate, len(duplicate))
            else:
                self.put_filling(fillings[hole - FIRST_FILLING_HOLE])

    cdef int put_filling(self, const char* text) except -1:
        cdef size_t length = strlen(text)
        cdef bint quoted = self.quotes_lists and strcspn(text, ",;") < length
        self.put('"', quoted)
        self.put(text, length)
        return self.put('"', quoted)

    cdef inline int put(self, const char* text, size_t length) except -1:
        if not reserve(&self.rows, self.length + length + 1):
            raise MemoryError
        memcpy(self.rows.data + self.length, text, length)
        self.length += length
        return 0

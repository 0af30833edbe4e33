"""Finishes pending rows in input order: it numbers them, finds duplicates and fills the holes."""

from libc.stdint cimport int64_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memcpy, strcspn, strlen

from ..._core.buffer cimport Buffer, reserve
from ..._core.invariants cimport invariant
from ..._core.symmetry cimport Fingerprint
from .pending_row cimport (
    FILLINGS, NOT_LAST, OWN_TEMPLATE, PendingRow, number_template, write_integer, write_text,
)
from .seen cimport Seen

from ..holes import DUPLICATE, HOLES, ID, INDEX, LINE, SOURCE

cdef bytes HOLE_BYTES = HOLES.encode()
cdef const char* holes = HOLE_BYTES
cdef char INDEX_HOLE = ord(INDEX), SOURCE_HOLE = ord(SOURCE), LINE_HOLE = ord(LINE)
cdef char DUPLICATE_HOLE = ord(DUPLICATE), FIRST_FILLING_HOLE = ord(ID)


cdef enum:
    MOST_TEMPLATES = 256
    LONGEST_INTEGER = 20
    # Getting the GIL back may take longer than so many bytes of pending rows do.
    BYTES_WORTH_THE_GIL = 4096


cdef struct Text:
    const char* start
    size_t length


def template_number(int genre, int verdict, bint has_id, bint has_message):
    return number_template(genre, verdict, has_id, has_message)


def pending_row(int64_t line, bytes template not None, outcome, bytes fingerprint):
    """A row that was rendered in Python. Only a puzzle's last row has an outcome."""
    cdef PendingRow head = PendingRow(
        line, len(template) + 1, OWN_TEMPLATE, NOT_LAST, fingerprint is not None
    )
    if outcome is not None:
        head.outcome = outcome
    return (<char*>&head)[:sizeof(head)] + (fingerprint or b"") + template + b"\0"


cdef class Assembler:
    cdef readonly int64_t puzzle_count
    cdef readonly int64_t duplicate_count
    cdef int64_t outcome_counts[NOT_LAST]
    cdef int64_t first_puzzles[NOT_LAST]
    cdef object style
    cdef bint quotes_lists
    cdef dict kept_alive
    cdef const char* templates[MOST_TEMPLATES]
    cdef bytes no_duplicate
    cdef Seen seen
    cdef Buffer rows
    cdef size_t length

    def __cinit__(self, style, templates):
        self.style = style
        self.quotes_lists = style.quotes_lists
        self.kept_alive = dict(templates)
        cdef bytes template
        for number, template in self.kept_alive.items():
            self.templates[<uint8_t>number] = template
        self.no_duplicate = style.value(None).encode()
        self.seen = Seen()

    def __dealloc__(self):
        free(self.rows.data)

    def tally(self):
        """Each outcome that has been met, in that order, and how often."""
        met = [(self.first_puzzles[at], at) for at in range(NOT_LAST) if self.outcome_counts[at]]
        return [(outcome, self.outcome_counts[outcome]) for _, outcome in sorted(met)]

    def count(self, uint8_t outcome):
        """Counts a puzzle whose rows were finished elsewhere."""
        self.note(outcome)

    def first_like(self, bytes fingerprint not None, str source not None, int64_t line):
        """The place of the first puzzle that the next one repeats, or None."""
        cdef Fingerprint taken
        memcpy(&taken, <const char*>fingerprint, sizeof(taken))
        first = self.seen.meet(taken, self.puzzle_count, source, line)
        self.duplicate_count += first is not None
        return first

    def assemble(self, str source not None, bytes pending not None):
        """The rows of the next pending rows, in UTF-8."""
        cdef bytes shown_source = self.style.value(source).encode()
        cdef bytes duplicate
        cdef Text place = Text(shown_source, len(shown_source))
        cdef Text none = Text(self.no_duplicate, len(self.no_duplicate))
        cdef const char* at = pending
        cdef const char* end = at + len(pending)
        cdef PendingRow head
        self.length = 0
        if end - at > BYTES_WORTH_THE_GIL:
            with nogil:
                at = self.fill_until_a_fingerprint(at, end, place, none)
        while at != NULL and at < end:
            memcpy(&head, at, sizeof(head))
            at += sizeof(head)
            duplicate = self.no_duplicate
            if head.has_fingerprint:
                first = self.first_like(at[:sizeof(Fingerprint)], source, head.line)
                duplicate = duplicate if first is None else self.style.value(first).encode()
                at += sizeof(Fingerprint)
            at = self.fill(&head, at, place, Text(duplicate, len(duplicate)))
        if at == NULL:
            raise MemoryError
        return self.rows.data[:self.length] if self.length else b""

    cdef const char* fill_until_a_fingerprint(
        self, const char* at, const char* end, Text source, Text no_duplicate
    ) noexcept nogil:
        cdef PendingRow head
        while at != NULL and at < end:
            memcpy(&head, at, sizeof(head))
            if head.has_fingerprint:
                break
            at = self.fill(&head, at + sizeof(head), source, no_duplicate)
        return at

    cdef const char* fill(
        self, const PendingRow* head, const char* strings, Text source, Text duplicate
    ) noexcept nogil:
        """Returns the place of the next pending row, or NULL when memory runs out."""
        cdef const char* template = strings
        cdef const char* after = strings + head.length
        cdef Text fillings[FILLINGS]
        cdef size_t length
        cdef size_t longest = LONGEST_INTEGER + source.length + duplicate.length + head.length
        cdef int filling
        cdef char hole
        cdef char* out
        if head.template != OWN_TEMPLATE:
            template = self.templates[head.template]
            invariant(template != NULL, "batch: every row of the compiled path has a template")
        for filling in range(FILLINGS):
            fillings[filling] = Text(strings, 0)
            if head.template != OWN_TEMPLATE:
                fillings[filling].length = strlen(strings)
                strings += fillings[filling].length + 1
        while True:
            length = strcspn(template, holes)
            if not reserve(&self.rows, self.length + length + longest):
                return NULL
            out = write_text(self.rows.data + self.length, template, length)
            hole = template[length]
            template += length + 1
            if hole == INDEX_HOLE:
                out = write_integer(out, self.puzzle_count)
            elif hole == LINE_HOLE:
                out = write_integer(out, head.line)
            elif hole == SOURCE_HOLE:
                out = write_text(out, source.start, source.length)
            elif hole == DUPLICATE_HOLE:
                out = write_text(out, duplicate.start, duplicate.length)
            elif hole:
                out = self.write_filling(out, fillings[hole - FIRST_FILLING_HOLE])
            self.length = out - self.rows.data
            if not hole:
                self.note(head.outcome)
                return after

    cdef inline char* write_filling(self, char* out, Text text) noexcept nogil:
        cdef bint quoted = self.quotes_lists and strcspn(text.start, ",;") < text.length
        out = write_text(write_text(out, '"', quoted), text.start, text.length)
        return write_text(out, '"', quoted)

    cdef inline void note(self, uint8_t outcome) noexcept nogil:
        if outcome != NOT_LAST:
            if not self.outcome_counts[outcome]:
                self.first_puzzles[outcome] = self.puzzle_count
            self.outcome_counts[outcome] += 1
            self.puzzle_count += 1

"""The hot path of `validate`: lines of records in, pending rows out, without the GIL."""

from cpython.ref cimport PyObject
from libc.stdint cimport int32_t, int64_t, uint8_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memchr, memcpy, strchr, strlen

from ..._core.board cimport MAX_SIDE, Clues
from ..._core.budget cimport Budget
from ..._core.buffer cimport Buffer, reserve
from ..._core.checker cimport SOLUTION_INTS_PER_CELL, Shape
from ..._search.solver cimport CAUSE_SIZE, MULTIPLE, UNIQUE, UNSOLVABLE, Decision, Solver
from ..._core.symmetry cimport Fingerprint, genre_salt, take_fingerprint
from .pending_row cimport FILLINGS, OWN_TEMPLATE, PendingRow, write_integer
from .plain_record cimport PlainRecord, Span, read_plain_record, spells


cdef enum:
    MAX_CELLS = MAX_SIDE * MAX_SIDE
    # Five digits, a comma and a space, and a pair of brackets if it is a row by itself.
    BYTES_PER_SOLUTION_INT = 9


cdef struct Kind:
    const char* name
    int edges_at_a_clue
    bint needs_a_clue
    int default_max_numbers
    int default_max_bridges
    uint64_t salt
    PyObject* solver


def template_number(int genre, int verdict, bint has_id, bint has_message):
    return number_template(genre, verdict, has_id, has_message)


cdef inline int number_template(int genre, int verdict, bint has_id, bint told) noexcept nogil:
    return ((genre * (MULTIPLE + 1) + verdict) * 2 + has_id) * 2 + told


cdef class Decider:
    """Collects pending rows. It owns a solver of each genre, so it serves one thread."""

    cdef Kind* kinds
    cdef int kind_count
    cdef list kept_alive
    cdef int max_numbers
    cdef int max_bridges
    cdef bint solutions
    cdef bint fingerprints
    cdef bint only_unique
    cdef Buffer pending
    cdef size_t length
    cdef Buffer solution
    cdef int32_t cells[MAX_CELLS]
    cdef uint8_t first[2 * MAX_CELLS]
    cdef uint8_t other[2 * MAX_CELLS]

    def __cinit__(self, genres):
        self.kinds = <Kind*>calloc(len(genres), sizeof(Kind))
        if self.kinds == NULL:
            raise MemoryError
        self.kept_alive = []
        cdef Solver solver
        for genre in genres:
            name, solver = genre.name.encode(), genre.solver()
            self.kept_alive += [name, solver]
            self.kinds[self.kind_count] = Kind(
                <bytes>name,
                genre.edges_at_a_clue or 0,
                genre.needs_a_clue,
                genre.default_max_numbers or 0,
                genre.default_max_bridges or 0,
                genre_salt(genre.name),
                <PyObject*>solver,
            )
            self.kind_count += 1

    def __dealloc__(self):
        free(self.kinds)
        free(self.pending.data)
        free(self.solution.data)

    def begin(self, request):
        self.max_numbers = request.max_numbers or 0
        self.max_bridges = request.max_bridges or 0
        self.solutions = request.solutions
        self.fingerprints = request.duplicates
        self.only_unique = request.explain
        self.length = 0

    def decide_lines(self, bytes data not None, Py_ssize_t offset, int64_t line, Budget budget):
        """Decides the lines from `offset` on, up to a line that is not plain or until time is up.

        Returns the offset and the number of the first line that it left.
        """
        cdef const char* text = data
        cdef const char* line_end
        cdef Py_ssize_t size = len(data), length
        with nogil:
            while 0 <= offset < size:
                line_end = <const char*>memchr(text + offset, c"\n", size - offset)
                length = line_end - text - offset if line_end else size - offset
                if not self.decide_line(text + offset, length, line, budget):
                    break
                offset = min(offset + length + 1, size)
                line += 1
        budget.raise_interruption()
        return offset, line

    def add(self, int64_t line, int verdict, bytes template not None, bytes fingerprint):
        """Adds a row that was rendered elsewhere."""
        cdef PendingRow head = PendingRow(
            line, len(template) + 1, OWN_TEMPLATE, verdict, fingerprint is not None
        )
        cdef bytes row = (<char*>&head)[:sizeof(head)] + (fingerprint or b"") + template + b"\0"
        if not reserve(&self.pending, self.length + len(row)):
            raise MemoryError
        memcpy(self.pending.data + self.length, <char*>row, len(row))
        self.length += len(row)

    def take(self):
        return self.pending.data[:self.length] if self.length else b""

    cdef bint decide_line(
        self, const char* text, Py_ssize_t length, int64_t line, Budget budget
    ) noexcept nogil:
        cdef PlainRecord record
        cdef char cause[CAUSE_SIZE]
        if not read_plain_record(text, length, self.cells, &record):
            return False
        cdef int genre = self.admit(&record)
        if genre < 0:
            return False
        cdef PyObject* solver = self.kinds[genre].solver
        cdef Decision decision = (<Solver>solver).decide(
            &record.clues, budget, self.first, self.other
        )
        if self.only_unique and decision != UNIQUE:
            return False
        if decision != UNSOLVABLE or not (<Solver>solver).write_cause(&record.clues, budget, cause):
            cause[0] = 0
        # A search for the cause may have been cut short even though the verdict stands.
        if decision > MULTIPLE or budget.spent():
            return False
        return self.append(line, genre, &record, decision, cause)

    cdef int admit(self, PlainRecord* record) noexcept nogil:
        """Settles the record's limits. Returns its genre, or -1 if anything is amiss."""
        cdef int genre = 0
        while not spells(record.genre, self.kinds[genre].name):
            genre += 1
            if genre == self.kind_count:
                return -1
        cdef const Kind* kind = &self.kinds[genre]
        cdef Clues* clues = &record.clues
        if not needs_no_escape(record.id) or (kind.needs_a_clue and not record.clue_count):
            return -1
        clues.max_numbers = limit_of(clues.max_numbers, self.max_numbers, kind.default_max_numbers)
        clues.max_bridges = limit_of(clues.max_bridges, self.max_bridges, kind.default_max_bridges)
        if kind.edges_at_a_clue and record.highest_clue > kind.edges_at_a_clue * clues.max_bridges:
            return -1
        return genre

    cdef bint append(
        self, int64_t line, int genre, PlainRecord* record, Decision decision, const char* cause
    ) noexcept nogil:
        cdef const Kind* kind = &self.kinds[genre]
        cdef size_t integers = self.solutions * record.clues.size * SOLUTION_INTS_PER_CELL
        cdef size_t room = (
            sizeof(PendingRow) + sizeof(Fingerprint) + record.id.length + CAUSE_SIZE + FILLINGS
            + 2 * (integers + 1) * BYTES_PER_SOLUTION_INT
        )
        if not reserve(&self.pending, self.length + room):
            return False
        if not reserve(&self.solution, integers * sizeof(int32_t)):
            return False
        cdef char* start = self.pending.data + self.length
        cdef char* out = start + sizeof(PendingRow)
        cdef Fingerprint fingerprint
        if self.fingerprints:
            fingerprint = take_fingerprint(&record.clues, kind.salt)
            memcpy(out, &fingerprint, sizeof(fingerprint))
            out += sizeof(fingerprint)
        cdef const char* fillings = out
        out = write_string(out, record.id.start, record.id.length)
        out = write_string(out, cause, strlen(cause))
        if self.solutions and decision != UNSOLVABLE:
            out = self.write_solution(out, kind, &record.clues, self.first)
        out = write_string(out, NULL, 0)
        if self.solutions and decision > UNIQUE:
            out = self.write_solution(out, kind, &record.clues, self.other)
        out = write_string(out, NULL, 0)
        cdef int template = number_template(genre, decision, record.id.start != NULL, cause[0] != 0)
        cdef PendingRow head = PendingRow(
            line, out - fillings, template, decision, self.fingerprints
        )
        memcpy(start, &head, sizeof(head))
        self.length += out - start
        return True

    cdef char* write_solution(
        self, char* out, const Kind* kind, const Clues* clues, const uint8_t* marks
    ) noexcept nogil:
        cdef int32_t* numbers = <int32_t*>self.solution.data
        cdef Shape shape = (<Solver>kind.solver).checker.write_solution(clues, marks, numbers)
        cdef int row, column
        out = write_mark(out, c"[")
        for row in range(shape.rows):
            out = write_mark(write_comma(out, row), c"[")
            for column in range(shape.columns):
                out = write_integer(write_comma(out, column), numbers[row * shape.columns + column])
            out = write_mark(out, c"]")
        return write_mark(out, c"]")


cdef inline int limit_of(int stated, int given, int default) noexcept nogil:
    """Without a default the genre has no such limit, whatever is said."""
    return (stated or given or default) if default else 0


cdef inline bint needs_no_escape(Span id) noexcept nogil:
    """Whether every style shows the id as it is. CSV guards what may begin a formula."""
    cdef Py_ssize_t at
    for at in range(id.length):
        if <unsigned char>id.start[at] > c"~":
            return False
    return id.start == NULL or (id.length > 0 and strchr("=+-@ ", id.start[0]) == NULL)


cdef inline char* write_string(char* out, const char* text, size_t length) noexcept nogil:
    if length:
        memcpy(out, text, length)
    return write_mark(out + length, 0)


cdef inline char* write_comma(char* out, int items_before) noexcept nogil:
    return write_mark(write_mark(out, c","), c" ") if items_before else out


cdef inline char* write_mark(char* out, char mark) noexcept nogil:
    out[0] = mark
    return out + 1

"""The hot path of a batch: plain records, links and grids in, pending rows out, without the GIL."""

from cpython.ref cimport PyObject
from libc.stdint cimport int32_t, int64_t, uint8_t
from libc.stdlib cimport free
from libc.string cimport memchr, memcpy, strlen

from ..._core.arena cimport Arena, arena_in, carve, carving
from ..._core.board cimport Clues
from ..._core.budget cimport Budget
from ..._core.buffer cimport Buffer, reserve
from ..._core.checker cimport SOLUTION_INTS_PER_CELL, Shape
from ..._core.invariants cimport invariant
from ..._core.symmetry cimport Fingerprint, take_fingerprint
from ..._formats.fast.plain_grid cimport read_plain_grid
from ..._formats.fast.plain_link cimport read_plain_link
from ..._formats.fast.plain_puzzle cimport MAX_CELLS, PlainPuzzle, Span
from ..._formats.fast.plain_record cimport read_plain_answer, read_plain_record
from ..._search.search cimport FOUND
from ..._search.solver cimport (
    CAUSE_SIZE, MULTIPLE, TIMEOUT, UNIQUE, UNSOLVABLE, Decision, Solver,
)
from .genre_table cimport NO_GENRE, GenreEntry, GenreTable
from .ids cimport ID_BYTES_PER_BYTE, write_id
from .pending_row cimport FILLINGS, PendingRow, number_template, write_integer, write_text

from ..._formats.pieces import Kind


cdef enum:
    # Five digits, a comma and a space, and a pair of brackets if it is a row by itself.
    BYTES_PER_SOLUTION_INT = 9
    LEFT_TO_PYTHON = -1


cdef enum Command:
    VALIDATE
    SOLVE
    COUNT
    CHECK


cdef dict COMMANDS = {"validate": VALIDATE, "solve": SOLVE, "count": COUNT, "check": CHECK}


cdef class Decider:
    """It owns a solver of each genre, so it serves one thread."""

    cdef GenreTable table
    cdef Command command
    cdef int outcomes[MULTIPLE + 1]  # for each decision
    cdef int solutions  # how many a row shows at most
    cdef bint fingerprints
    cdef bint escapes_unicode
    cdef object file_names
    cdef Buffer pending
    cdef size_t length
    cdef int32_t cells[MAX_CELLS]
    cdef Buffer memory
    cdef uint8_t* first
    cdef uint8_t* other
    cdef int32_t* numbers  # of a solution or an answer

    def __cinit__(self):
        self.table = GenreTable()

    def __dealloc__(self):
        free(self.pending.data)
        free(self.memory.data)

    def begin(self, request, outcomes, bint escapes_unicode):
        """`outcomes` has one for each decision that it may finish."""
        self.table.take_flags(request)
        self.command = COMMANDS[request.command]
        for decision in range(MULTIPLE + 1):
            self.outcomes[decision] = outcomes.get(decision, LEFT_TO_PYTHON)
        self.solutions = 1 if self.command == SOLVE else 2 * request.solutions
        self.fingerprints = request.duplicates
        self.escapes_unicode = escapes_unicode

    def decide(self, run, Py_ssize_t offset, int64_t line, Budget budget not None):
        """Decides a run's puzzles from `offset` on, up to one that is not plain or time's end.

        Returns their pending rows, the offset and the line of the first that it left, and how
        many it decided.
        """
        cdef bytes data = run.data
        cdef const char* text = data
        cdef const char* after
        cdef Py_ssize_t size = len(data), done = 0
        cdef bint is_grid = run.kind is Kind.GRIDS
        cdef int lines = 1
        cdef PlainPuzzle puzzle
        if is_grid and run.names != self.file_names:
            self.table.take_file(run.names)
            self.file_names = run.names
        self.length = 0
        with nogil:
            while 0 <= offset < size:
                if is_grid:
                    after = read_plain_grid(text + offset, self.cells, &puzzle, &lines)
                else:
                    after = self.read_line(text + offset, size - offset, &puzzle)
                if after == NULL or not self.decide_one(&puzzle, is_grid, line, budget):
                    break
                offset, line, done = after - text, line + lines, done + 1
        budget.raise_interruption()
        return self.pending.data[:self.length] if self.length else b"", offset, line, done

    cdef const char* read_line(
        self, const char* text, Py_ssize_t size, PlainPuzzle* puzzle
    ) noexcept nogil:
        cdef const char* line_end = <const char*>memchr(text, c"\n", size)
        cdef Py_ssize_t length = line_end - text if line_end else size
        if read_plain_record(text, length, self.cells, puzzle) or read_plain_link(
            text, length, self.cells, puzzle
        ):
            return text + min(length + 1, size)
        return NULL

    cdef bint decide_one(
        self, PlainPuzzle* puzzle, bint is_grid, int64_t line, Budget budget
    ) noexcept nogil:
        cdef char cause[CAUSE_SIZE]
        cdef int number = self.table.admit(puzzle, is_grid)
        if number == NO_GENRE or not self.make_room(puzzle):
            return False
        cdef const GenreEntry* genre = self.table.genres + number
        cdef Decision decision = (
            self.check(puzzle, genre) if self.command == CHECK
            else self.solve(&puzzle.clues, genre.solver, budget)
        )
        if decision > MULTIPLE or self.outcomes[<int>decision] == LEFT_TO_PYTHON:
            return False
        if decision != UNSOLVABLE or self.command == COUNT or not (
            (<Solver>genre.solver).write_cause(&puzzle.clues, budget, cause)
        ):
            cause[0] = 0
        # A search for the cause may have been cut short even though the verdict stands.
        if budget.spent():
            return False
        return self.append(line + puzzle.has_title, number, puzzle, decision, cause)

    cdef bint make_room(self, const PlainPuzzle* puzzle) noexcept nogil:
        cdef size_t cells = puzzle.clues.size
        cdef size_t integers = cells * SOLUTION_INTS_PER_CELL
        if self.command == CHECK:
            integers = max(puzzle.position.length, puzzle.solution.length) // 2
        cdef Arena arena = arena_in(&self.memory)
        while carving(&arena):
            self.first = <uint8_t*>carve(&arena, 2 * cells, 1)
            self.other = <uint8_t*>carve(&arena, 2 * cells, 1)
            self.numbers = <int32_t*>carve(&arena, integers, sizeof(int32_t))
        return arena.fits

    cdef Decision solve(self, const Clues* clues, PyObject* solver, Budget budget) noexcept nogil:
        cdef Decision decision = (<Solver>solver).decide(clues, budget, self.first, self.other)
        if decision != MULTIPLE or self.command != SOLVE:
            return decision
        # Of several solutions, `solve` gives the one with which their list begins.
        if not (<Solver>solver).start(clues) or (<Solver>solver).advance(budget) != FOUND:
            return TIMEOUT
        (<Solver>solver).write_marks(self.first)
        return MULTIPLE if (<Solver>solver).checker.accepts(clues, self.first) else TIMEOUT

    cdef Decision check(self, const PlainPuzzle* record, const GenreEntry* genre) noexcept nogil:
        """UNIQUE if the record's answer is a solution."""
        cdef bint is_position = record.position.start != NULL
        cdef Span answer = record.position if is_position else record.solution
        cdef const char* key = genre.position_key if is_position else NULL
        cdef const Clues* clues = &record.clues
        cdef Shape shape
        cdef bint is_solved = (
            answer.start != NULL
            and read_plain_answer(answer, key, self.numbers, &shape)
            and (<Solver>genre.solver).checker.prepare(clues)
            and (<Solver>genre.solver).checker.pack_faultless(
                clues, self.numbers, shape, is_position, self.first
            )
            and (<Solver>genre.solver).checker.accepts(clues, self.first)
        )
        return UNIQUE if is_solved else UNSOLVABLE

    cdef bint append(
        self, int64_t line, int number, PlainPuzzle* puzzle, Decision decision, const char* cause
    ) noexcept nogil:
        cdef const GenreEntry* genre = self.table.genres + number
        cdef int solutions = min(self.solutions, <int>decision)
        cdef size_t room = (
            sizeof(PendingRow) + sizeof(Fingerprint) + CAUSE_SIZE + FILLINGS
            + puzzle.id.length * ID_BYTES_PER_BYTE
            + solutions * (puzzle.clues.size * SOLUTION_INTS_PER_CELL + 1) * BYTES_PER_SOLUTION_INT
        )
        if not reserve(&self.pending, self.length + room):
            return False
        cdef char* start = self.pending.data + self.length
        cdef char* out = start + sizeof(PendingRow)
        cdef Fingerprint fingerprint
        if self.fingerprints:
            fingerprint = take_fingerprint(&puzzle.clues, genre.salt)
            out = write_text(out, <const char*>&fingerprint, sizeof(fingerprint))
        cdef const char* fillings = out
        out = write_id(out, puzzle.id, puzzle.is_record, self.escapes_unicode)
        if out == NULL:
            return False
        out = write_text(write_mark(out, 0), cause, strlen(cause) + 1)
        if solutions > 0:
            out = self.write_solution(out, genre.solver, &puzzle.clues, self.first)
        out = write_mark(out, 0)
        if solutions > 1:
            out = self.write_solution(out, genre.solver, &puzzle.clues, self.other)
        out = write_mark(out, 0)
        invariant(<size_t>(out - start) <= room, "batch: a pending row fits the room made for it")
        cdef int template = number_template(number, decision, puzzle.id.length > 0, cause[0] != 0)
        cdef PendingRow head = PendingRow(
            line, out - fillings, template, self.outcomes[<int>decision], self.fingerprints
        )
        memcpy(start, &head, sizeof(head))
        self.length += out - start
        return True

    cdef char* write_solution(
        self, char* out, PyObject* solver, const Clues* clues, const uint8_t* marks
    ) noexcept nogil:
        cdef int32_t* numbers = self.numbers
        cdef Shape shape = (<Solver>solver).checker.write_solution(clues, marks, numbers)
        cdef int row, column
        out = write_mark(out, c"[")
        for row in range(shape.rows):
            out = write_mark(write_comma(out, row), c"[")
            for column in range(shape.columns):
                out = write_integer(write_comma(out, column), numbers[row * shape.columns + column])
            out = write_mark(out, c"]")
        return write_mark(out, c"]")


cdef inline char* write_comma(char* out, int items_before) noexcept nogil:
    return write_mark(write_mark(out, c","), c" ") if items_before else out


cdef inline char* write_mark(char* out, char mark) noexcept nogil:
    out[0] = mark
    return out + 1

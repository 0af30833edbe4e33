"""The genres as code without the GIL sees them, and which of them a plain puzzle belongs to."""

from cpython.ref cimport PyObject
from libc.stdlib cimport calloc, free
from libc.string cimport strchr, strncmp

from ..._core.board cimport Clues
from ..._core.symmetry cimport genre_salt
from ..._formats.fast.plain_puzzle cimport PlainPuzzle, Span, mentions, spells
from ..._search.solver cimport Solver

from ..._formats.naming import genres_mentioned
from ..._genres import GENRES, genre_named


cdef class GenreTable:
    """It owns a solver of each genre, so it serves one thread."""

    def __cinit__(self):
        self.genres = <GenreEntry*>calloc(len(GENRES), sizeof(GenreEntry))
        if self.genres == NULL:
            raise MemoryError
        self.kept_alive = []
        cdef Solver solver
        cdef bytes name, names, formats, key
        for genre in GENRES.values():
            name, key, solver = genre.name.encode(), genre.position_key.encode(), genre.solver()
            names, formats = _listed(genre.codecs.names), _listed(genre.codecs.own_formats)
            self.kept_alive += [name, names, formats, key, solver]
            self.genres[self.count] = GenreEntry(
                name,
                names,
                formats,
                key,
                genre.edges_at_a_clue or 0,
                genre.needs_a_clue,
                genre.default_max_numbers or 0,
                genre.default_max_bridges or 0,
                genre_salt(genre.name),
                <PyObject*>solver,
            )
            self.count += 1

    def __dealloc__(self):
        free(self.genres)

    def take_flags(self, request):
        self.given_genre = _number([genre_named(request.genre)] if request.genre else [])
        self.max_numbers, self.max_bridges = request.max_numbers or 0, request.max_bridges or 0

    def take_file(self, names):
        self.file_genre = _number(genres_mentioned(names))

    cdef int admit(self, PlainPuzzle* puzzle, bint is_grid) noexcept nogil:
        cdef int number
        if is_grid:
            number = self._genre_of_grid(puzzle)
        elif puzzle.own_format.start != NULL:
            number = self._find(puzzle.own_format, True)
        else:
            number = self._find(puzzle.genre, False)
        if number == NO_GENRE:
            return NO_GENRE
        cdef const GenreEntry* genre = self.genres + number
        cdef Clues* clues = &puzzle.clues
        # A limit of another genre is ignored, with a warning.
        if clues.max_numbers and not genre.default_max_numbers:
            return NO_GENRE
        if clues.max_bridges and not genre.default_max_bridges:
            return NO_GENRE
        clues.max_numbers = _limit(clues.max_numbers, self.max_numbers, genre.default_max_numbers)
        clues.max_bridges = _limit(clues.max_bridges, self.max_bridges, genre.default_max_bridges)
        cdef int highest = genre.edges_at_a_clue * clues.max_bridges
        if 0 < highest < puzzle.highest_clue or (genre.needs_a_clue and not puzzle.clue_count):
            return NO_GENRE
        return number

    cdef int _genre_of_grid(self, const PlainPuzzle* grid) noexcept nogil:
        """The one genre on which all agree that name any: flag, header, title and file."""
        cdef int number = self.given_genre, other
        if grid.is_labelled:
            other = self._find(grid.genre, False)
            if other == NO_GENRE or not spells(grid.genre, self.genres[other].name):
                return NO_GENRE
            if number != NO_GENRE and number != other:
                return NO_GENRE
            number = other
        if grid.own_format.start != NULL:
            other = self._find(grid.own_format, True)
            if number != NO_GENRE and number != other:
                return NO_GENRE
            number = other
        if grid.is_labelled:
            return number
        number = self.file_genre if number == NO_GENRE else number
        for other in range(self.count):
            if other != number and mentions(grid.id, self.genres[other].names):
                return NO_GENRE
        return number

    cdef int _find(self, Span word, bint is_format) noexcept nogil:
        cdef int number
        cdef const char* at
        for number in range(self.count):
            at = self.genres[number].own_formats if is_format else self.genres[number].names
            while at[0]:
                if strncmp(at, word.start, word.length) == 0 and at[word.length] == c"\n":
                    return number
                at = strchr(at, c"\n") + 1
        return NO_GENRE


cdef bytes _listed(words):
    return "".join([f"{word}\n" for word in words]).encode()


cdef int _number(list genres) except -2:
    return list(GENRES).index(genres[0].name) if len(genres) == 1 else NO_GENRE


cdef inline int _limit(int stated, int given, int default) noexcept nogil:
    """Without a default the genre has no such limit, whatever the flags say."""
    return (stated or given or default) if default else 0

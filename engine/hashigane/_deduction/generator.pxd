from libc.stdint cimport int32_t, int64_t, uint8_t

from .._core.arena cimport Arena
from .._core.board cimport Clues
from .._core.buffer cimport Buffer
from .._core.random cimport Random
from .._search.solver cimport Decision, Solver
from .deducer cimport Deducer
from .flow cimport Flow, Pace
from .rater cimport Rater
from .sampling cimport MAX_VALUES, Guess


cdef enum:
    NOT_ASKED = -1


# What the puzzle has to be like.
cdef struct Demands:
    int grade  # or NOT_ASKED
    int symmetry
    int fewest_clues
    int most_clues
    int doubles  # in percent, or NOT_ASKED
    int64_t lowest_rating  # or NOT_ASKED
    int64_t highest_rating


cdef class Generator:
    cdef Deducer deducer
    cdef Rater rater
    # Far quicker than what-ifs at turning down a candidate with two solutions.
    cdef Solver solver
    cdef uint8_t* first
    cdef uint8_t* other
    cdef Random random
    cdef Demands demands
    cdef int64_t effort
    cdef int attempts
    cdef Decision failure  # OUT_OF_MEMORY or REJECTED, which end the run; otherwise UNIQUE
    cdef Buffer memory

    # The candidate: its clues, and a solution in the genre's own form. With a layout, also the
    # value of each variable in that solution. The three lie end to end, and `saved` is a copy.
    cdef Clues clues
    cdef int32_t* cells
    cdef int32_t* solution
    cdef int32_t* values
    cdef int32_t* saved
    cdef size_t candidate_bytes
    # The board as it was given: the size, the limits, and a clue wherever one may stand.
    cdef const Clues* area
    # The clues' fixed places, with ? for a number to be chosen; or NULL.
    cdef const int32_t* layout
    cdef Guess* guesses
    # The variables that deduction leaves open, while a candidate is being eased.
    cdef int32_t* open_variables
    cdef int open_count
    cdef int32_t* items
    # The hardest techniques that the candidate may need, and those that it is first eased for.
    cdef int goal
    cdef int first_goal
    cdef int longest_what_if
    cdef Flow flow
    cdef int64_t rating

    # A genre supplies these. It keeps a solution, and clues that are true of it.

    # Whether clues can be taken away. If so, a candidate gets too many and is thinned.
    cdef bint thins
    # The work on the flow of a candidate that meets the demands.
    cdef int64_t polish_per_cell
    cdef Pace pace
    # How likely each bit of a variable is in a solution of a layout.
    cdef int weights[MAX_VALUES]
    # Carves its working arrays for a board of so many cells.
    cdef void carve_scratch(self, Arena* arena, int size) noexcept nogil
    # Draws what varies from one candidate to the next, and sets `weights`.
    cdef void choose_style(self) noexcept nogil
    # Makes a solution and its first clues, and calls `load`. False when that came to nothing.
    cdef bint make_candidate(self) noexcept nogil
    # Changes the candidate so that a grade's techniques should get past the open variables. Unless
    # the genre thins, the deducer stands where they got stuck, and every change is kept.
    cdef bint tighten(self, int grade) noexcept nogil
    # Makes a small random change. If it answers False, the candidate is restored.
    cdef bint vary(self) noexcept nogil
    # How far the candidate is from the genre's own demands; 0 when it meets them.
    cdef int misfit(self) noexcept nogil
    # How far a layout's numbers are from the usual mixture, on the scale of `dullness`.
    cdef int monotony(self) noexcept nogil
    # Narrows the deducer toward a solution of the layout, where guessing would go astray.
    cdef void guide_sampling(self) noexcept nogil
    # Numbers the layout by the solution that the deducer holds.
    cdef void adopt_solution(self) noexcept nogil
    # A cell at or in the middle of a variable.
    cdef int cell_at(self, int variable) noexcept nogil

    # The rest is shared.

    cdef bint load(self) noexcept nogil
    cdef void save(self) noexcept nogil
    cdef void restore(self) noexcept nogil
    cdef int clue_count(self) noexcept nogil
    # Takes away a clue, and its images.
    cdef void erase(self, int cell) noexcept nogil
    cdef bint goes_on(self) noexcept nogil
    cdef bint attempt(self) noexcept nogil
    cdef void adjust_goals(self) noexcept nogil
    cdef bint fill_layout(self) noexcept nogil
    cdef bint refill_around(self, int variable) noexcept nogil
    cdef bint finish_filling(self, int most_dead_ends) noexcept nogil
    # Deduces from where the deducer stands, and returns how many variables stay open.
    cdef int advance(self, int grade) noexcept nogil
    cdef void list_open_variables(self) noexcept nogil
    cdef int gap(self, int grade) noexcept nogil
    cdef bint ease(self, int grade) noexcept nogil
    cdef int64_t thin(self, int grade, int64_t best, int64_t slack) noexcept nogil
    cdef int64_t climb(self, int64_t best) noexcept nogil
    cdef int64_t shortfall(self, int grade, int64_t limit) noexcept nogil
    cdef bint is_unique(self) noexcept nogil

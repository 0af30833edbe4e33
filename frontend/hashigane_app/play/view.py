"""Everything that the window needs to draw a board, and nothing that it may change."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Mapping, Set

    from hashigane import Fault
    from hashigane._core import Cell, Edge

    from .intents import Command, HideReason
    from .notes import Notes, Place

# An edge holds 0, a mark or a note.
NOTE: Final = -1
# Enough for any map of regions to be coloured with neighbours apart.
TINT_COUNT: Final = 6


@dataclass(frozen=True, slots=True, eq=False)
class BoardView:
    """The position and what follows from it. A new one is made only when that changes.

    The collections are live, so read them from the latest view only.
    """

    # Every edge that holds something.
    values: Mapping[Edge, int]
    # The edges that differ from the trial's mark.
    trial: Set[Edge]
    frozen: Set[Edge]
    locked: Set[Cell]
    # The cells that the rules ask nothing more of.
    satisfied: Set[Cell]
    # For each cell of a finished region, a number below TINT_COUNT.
    tints: Mapping[Cell, int]
    # The broken rules that drawing more cannot mend, those at the last move first.
    faults: tuple[Fault, ...]
    # The rule that each of their cells breaks.
    fault_cells: Mapping[Cell, str]
    notes: Notes = field(default_factory=dict)


class Preview(NamedTuple):
    """What an edge would hold if the click or drag under way took effect."""

    edge: Edge
    value: int
    refused: bool = False
    # The pointer has just changed this edge: it is only marked, so that the result can be seen.
    is_fresh: bool = False


class Reach(NamedTuple):
    """One edge of the clue under the pointer or the cursor."""

    edge: Edge
    # It can take no mark: another crosses it, or it is frozen empty.
    blocked: bool


class Focus(NamedTuple):
    """Where the player is on the board."""

    cursor: Cell
    # False while the pointer is the device in use.
    cursor_shown: bool = False
    selection: Cell | None = None
    # The cell under the pointer.
    hover: Cell | None = None
    previews: tuple[Preview, ...] = ()
    reach: tuple[Reach, ...] = ()
    # The cells of a drag, in order. It would take effect if there are previews too.
    trace: tuple[Cell, ...] = ()
    # The edge under the pointer, where a genre's edges lie apart from its cells.
    hovered_edge: Edge | None = None
    # What the latest Undo or Redo changed.
    retraced: tuple[Edge, ...] = ()


class Ring(NamedTuple):
    """The hold for an auto-complete, filling between two readings of the session's clock."""

    cell: Cell
    starts: float
    ends: float
    cost: str

    def progress(self, now: float) -> float:
        return min(1.0, max(0.0, (now - self.starts) / (self.ends - self.starts)))


class ScoreView(NamedTuple):
    points: int
    multiplier: int
    # Paying locks in a row toward the next rise of the multiplier: 0, 1 or 2.
    run: int
    # What the genre calls the thing that is locked, and all that is joined to one.
    noun: str
    group_noun: str


class HintStage(Enum):
    THINKING = auto()
    WHERE = auto()
    WHY = auto()


class Sketch(NamedTuple):
    """What a hint has made of a cell or an edge by one of its pages."""

    place: Place
    mark: int
    note: int = 0
    # Whether the mark is more than the board has.
    is_drawn: bool = False
    is_supposed: bool = False
    # Whether this very page changed it.
    is_fresh: bool = False


class HintView(NamedTuple):
    """One page of a hint."""

    stage: HintStage
    title: str
    # A sentence to a line. A cell is mentioned by its letter, as in "[A]".
    text: str
    # What one more press of Hint does, as a button's label.
    next_press: str = ""
    cells: tuple[Cell, ...] = ()
    is_mistake: bool = False
    # The technique in the title, and what this page's own step is called.
    technique: str | None = None
    heading: str = ""
    # Among the pages of WHY, from 1.
    number: int = 0
    total: int = 0
    letters: tuple[tuple[str, Cell], ...] = ()
    sketches: tuple[Sketch, ...] = ()
    # Those of the cells that are at fault, if it shows a contradiction.
    culprits: tuple[Cell, ...] = ()
    # The mistake, whether it has been shown to be one, and the others as they ought to be.
    wrong: Place | None = None
    is_struck: bool = False
    hidden: tuple[Sketch, ...] = ()

    @property
    def is_trouble(self) -> bool:
        return bool(self.culprits)


class Question(NamedTuple):
    """A dialog. The first option is the default, and the last is what Back picks."""

    title: str
    text: str
    options: tuple[str, ...]


class Finding(NamedTuple):
    """A line of the inspector: a rule that holds (True), is broken (False) or is open (None)."""

    text: str
    holds: bool | None = None


class Measure(NamedTuple):
    """A number's distance, as counted: the cells from the number to the centre."""

    cells: tuple[Cell, ...]
    holds: bool


class Inspection(NamedTuple):
    """What the Rules panel says about a region or a clue, and what it marks on the board."""

    title: str
    findings: tuple[Finding, ...]
    cells: tuple[Cell, ...]
    # The cell that the findings count from.
    centre: Cell | None = None
    measures: tuple[Measure, ...] = ()
    # The edges that the findings speak of.
    edges: tuple[Edge, ...] = ()


class Outcome(NamedTuple):
    """How an attempt ended."""

    seconds: float
    # Such as "Solved with help".
    title: str
    text: str


class View(NamedTuple):
    """A session replaces its view only when something in it has changed."""

    board: BoardView
    focus: Focus
    # The commands that would do something now: for greying out buttons and menu items.
    available: frozenset[Command]
    # While there is any, the board must not be drawn.
    hidden: frozenset[HideReason]
    practice: bool
    aided: bool
    note_mode: bool
    in_trial: bool
    rules_open: bool
    inspection: Inspection | None
    # None in a genre without a score, and until the puzzle has proved unique.
    score: ScoreView | None
    ring: Ring | None
    hint: HintView | None
    # What "show mistakes" found. Rewind is on offer while there are any.
    mistakes: frozenset[Place]
    question: Question | None
    # A passing remark, such as the reason for a refusal, and the edges that it points at.
    notice: str | None
    notice_edges: tuple[Edge, ...]
    # The verdict on a puzzle that is not unique.
    banner: str | None
    outcome: Outcome | None


class Cue(Enum):
    """The kinds of one-shot effect."""

    DRAW = auto()  # edges gained a mark, starting at `origin` if there is one
    ERASE = auto()  # edges lost one
    NOTE = auto()  # edges gained or lost a note
    SELECT = auto()  # cells
    SATISFY = auto()  # cells, newly satisfied
    REFUSAL = auto()  # cells, and the edges in the way
    LOCK = auto()  # cells, edges
    WRONG_LOCK = auto()  # cells, edges
    AUTO_COMPLETE = auto()  # cells, edges
    POINTS = auto()  # amount, won or lost at `origin` if there is one
    MULTIPLIER = auto()  # amount
    HINT = auto()  # cells
    FINISH = auto()  # the sweep starts at `origin`
    LEAVE = auto()  # Back had nothing left to close: go to the chart list or Home


class Effect(NamedTuple):
    """Something to animate, sound or rumble once."""

    cue: Cue
    cells: tuple[Cell, ...] = ()
    edges: tuple[Edge, ...] = ()
    origin: Cell | None = None
    amount: int = 0


@dataclass(slots=True)
class Changes:
    """What has happened since the window last asked."""

    # Where anything in the BoardView may differ.
    edges: set[Edge] = field(default_factory=set)
    cells: set[Cell] = field(default_factory=set)
    effects: list[Effect] = field(default_factory=list)

"""What a genre must be able to draw."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from hashigane._core import Cell, Edge, Rows
from hashigane_app.play.notes import Place
from hashigane_app.play.view import Focus, Inspection, Preview

from ..shapes import Color, Rect
from ..theme import Theme
from .animation import Element, Moving
from .pen import Pen, Point, Span
from .scene import Scene


class Inks(NamedTuple):
    """The colours that every genre has. All from `ink` on are legible on the sheet."""

    sheet: Color
    highlighter: Color
    ink: Color
    pencil: Color
    focus: Color
    trial: Color
    danger: Color
    hint: Color
    good: Color


class Sign(NamedTuple):
    """A part of a note, which can be drawn anywhere."""

    meaning: str
    point: Point
    # Its last argument says whether the note is only supposed.
    draw: Callable[[Pen, Point, Color, bool], None]


def colors(digits: str) -> tuple[Color, ...]:
    return tuple(map(Color.hex, digits.split()))


class Region(NamedTuple):
    """The cells that are in sight, or nearly."""

    rows: range
    columns: range

    def cells(self) -> list[Cell]:
        return [(row, column) for row in self.rows for column in self.columns]

    def meets(self, element: Element) -> bool:
        """Whether a cell, or any part of an edge, lies in here."""
        return (
            element[0] < self.rows.stop
            and element[-2] >= self.rows.start
            and element[1] < self.columns.stop
            and element[-1] >= self.columns.start
        )


class BoardRenderer(ABC):
    """Draws one grid in one theme at one size."""

    inks: Inks
    # How far from the middle of its cell a clue reaches, with whatever it is written on.
    clue_reach: float
    # In cells: a stroke of the highlighter, which leaves room round an edge's mark.
    highlight_breadth: float

    def __init__(self, pen: Pen, grid: Rows, theme: Theme) -> None:
        self.pen = pen
        self.canvas = pen.canvas
        self.grid = grid
        self.theme = theme
        self.size = pen.cell_size
        self.rows, self.columns = len(grid), len(grid[0])

    @property
    def proportions(self) -> object:
        """While this stays equal, an edit of a draft's clue changes the look of no other cell."""
        return self.rows, self.columns, self.clue_reach

    @property
    def scenery(self) -> object:
        """What the backdrop takes from the grid, besides its proportions."""
        return None

    def wash(self, color: Color, opacity: float) -> Color:
        """A translucent fill to go with an ink. Thinned, the hint's ink would turn to mud."""
        if color == self.inks.hint:
            return self.inks.highlighter.fade(opacity * (1 if self.theme.dark else 2.2))
        return color.fade(opacity)

    # What never changes during a game. On a whole sheet the pen's origin is (0, 0).

    @abstractmethod
    def backdrop(self, region: Region) -> None:
        """The bare board, under all that a player draws."""

    @abstractmethod
    def ornament(self, viewport: Rect, region: Region) -> None:
        """What decorates the sheet, above the backdrop. Pictures go without."""

    @abstractmethod
    def guides(self, viewport: Rect, region: Region) -> None:
        """What a draft has in place of the ornament, to show where clues can go."""

    @abstractmethod
    def frame(self, sheet: Rect, viewport: Rect, region: Region) -> None:
        """The rim between the viewport and the edge of the sheet."""

    # The position, from the bottom layer up

    @abstractmethod
    def ground(self, cell: Cell, scene: Scene, moving: Moving) -> None:
        """What fills a cell that is tinted or breaks a rule."""

    @abstractmethod
    def edge(self, edge: Edge, scene: Scene, moving: Moving) -> None: ...

    @abstractmethod
    def clue(self, cell: Cell, scene: Scene, moving: Moving) -> None: ...

    def edges_styled_by(self, cell: Cell) -> Iterable[Edge]:
        """The edges that must be drawn again when a cell is satisfied, or no longer is."""
        return ()

    @abstractmethod
    def signs(self, place: Place, note: int, marks: Mapping[Edge, int]) -> Iterable[Sign]:
        """What stands for a note, among these marks."""

    def note(
        self,
        place: Place,
        note: int,
        marks: Mapping[Edge, int],
        color: Color,
        *,
        dashed: bool = False,
    ) -> None:
        for sign in self.signs(place, note, marks):
            sign.draw(self.pen, sign.point, color, dashed)

    # What is pointed out

    def pointed_at(self, focus: Focus, scene: Scene) -> Element | None:
        """What has its row and column marked, and all that is joined to it lit."""
        return None

    def joined_to(self, element: Element, scene: Scene) -> Collection[Element]:
        return ()

    def light(self, elements: Iterable[Element], scene: Scene) -> None:  # noqa: B027
        """Marks what `joined_to` gave, from under everything else."""

    @abstractmethod
    def span(self, edge: Edge) -> Span:
        """Where an edge is to be seen."""

    @abstractmethod
    def sketch(self, edge: Edge, value: int, color: Color, *, dashed: bool = False) -> None:
        """A mark or a note, plainly and in any colour."""

    def sketch_more(self, edge: Edge, held: int, value: int, color: Color, *, dashed: bool) -> None:
        """A mark of which `held` is on the board, where a genre can show that part as it is."""
        self.sketch(edge, value, color, dashed=dashed)

    @abstractmethod
    def preview(self, preview: Preview, scene: Scene) -> None: ...

    @abstractmethod
    def spotlight(self, cells: Collection[Cell], color: Color, *, dashed: bool = False) -> None:
        """Singles cells out, from under the marks."""

    @abstractmethod
    def focus(self, focus: Focus, scene: Scene) -> None:
        """The hover, the selection and what goes with them, under the marks."""

    @abstractmethod
    def cursor(self, point: Point, *, on_selection: bool) -> None: ...

    @abstractmethod
    def inspect(self, inspection: Inspection) -> None:
        """The inspector's marks, above everything."""

    @abstractmethod
    def sweep(self, origin: Cell, scene: Scene) -> dict[Element, float]:
        """How far the finish travels from its origin to each thing that it lights."""

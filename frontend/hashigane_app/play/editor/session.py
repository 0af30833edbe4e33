"""One draft, open for editing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from hashigane import Verdict
from hashigane._core import EMPTY, UNKNOWN
from hashigane._make import can_trim, missing_images, number_unknowns
from hashigane._puzzle import replace

from ..camera import Camera
from ..intents import (
    Arrow,
    Command,
    Direction,
    EditSide,
    MouseButton,
    PointerDown,
    PointerLeave,
    PointerMove,
    PointerUp,
)
from ..layout import Layout
from ..presses import Press
from .advice import Advice
from .draft import ClueGrid
from .status import Status, proposal_status, status_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane._core import Cell
    from hashigane._make import Aims

    from ..intents import Intent
    from ..ports import JobRunner
    from .draft import Draft

# Digits typed closer together than this make one number, if the grid has room for it.
TYPING_SECONDS = 1.0


class Listener(Protocol):
    def on_edit(self, before: ClueGrid) -> None:
        """The draft has changed, and should be stored."""

    def on_notice(self, text: str) -> None: ...


class Editor:
    def __init__(
        self, draft: Draft, now: Callable[[], float], runner: JobRunner, listener: Listener
    ) -> None:
        self.draft = draft
        self.cursor: Cell = (0, 0)
        self.hover: Cell | None = None
        self.layout = Layout(draft.clue_grid.width, draft.clue_grid.height)
        self.advice = Advice(runner, listener.on_notice)
        self._now = now
        self._listener = listener
        self._camera = Camera(self.layout, lambda: self.cursor)
        self._press: tuple[Press, Cell] | None = None
        # The cell that was last typed in, when, and whether that made an undo step.
        self._typed: tuple[Cell, float, bool] | None = None
        self.advice.analyse(draft.clue_grid.puzzle)

    @property
    def clue_grid(self) -> ClueGrid:
        return self.draft.clue_grid

    @property
    def puzzle(self) -> Puzzle | None:
        """The draft as others are to get it: with its title, and its grade if that is known."""
        grade = self.advice.analysis.grade if self.advice.analysis else None
        puzzle = self.clue_grid.puzzle
        rating = self.advice.analysis.rating if self.advice.analysis else None
        return puzzle and replace(puzzle, id=self.draft.title, grade=grade, rating=rating)

    @property
    def shown(self) -> ClueGrid:
        """The grid as it would be after the proposal, or the drag under way."""
        if self.advice.proposal:
            return self.advice.proposal.clue_grid
        if self._press and self._press[0].is_drag and self.hover:
            return self._moved(self._press[1], self.hover)
        return self.clue_grid

    @property
    def status(self) -> Status:
        if proposal := self.advice.proposal:
            return proposal_status(self.clue_grid, proposal)
        if self.advice.is_searching:
            return Status("Searching…", "Trying changes of clues.")
        return status_of(self.clue_grid, self.advice.analysis)

    @property
    def verdict(self) -> Verdict | None:
        return self.advice.analysis.verdict if self.advice.analysis else None

    @property
    def is_advising(self) -> bool:
        return self.advice.is_searching or self.advice.proposal is not None

    @property
    def rework_title(self) -> str | None:
        """What a proposal would be for; None if the draft meets its aims, or is being checked."""
        puzzle, aims, analysis = self.clue_grid.puzzle, self.draft.aims, self.advice.analysis
        if puzzle is None:
            return "Make a puzzle"
        if analysis is None:
            return None
        if analysis.verdict is not Verdict.UNIQUE:
            return "Make unique"
        if not aims.keeps_places and aims.symmetry and missing_images(puzzle, aims.symmetry):
            return "Make symmetric"
        if aims.grade and analysis.grade not in (None, aims.grade):
            return f"Make it {aims.grade}"
        return None

    @property
    def can_trim(self) -> bool:
        puzzle = self.clue_grid.puzzle
        is_free = self.verdict is Verdict.UNIQUE and not self.draft.aims.keeps_places
        return puzzle is not None and can_trim(puzzle) and is_free

    @property
    def can_number_unknowns(self) -> bool:
        return self.verdict is Verdict.UNIQUE and UNKNOWN in self.clue_grid.clues.values()

    @property
    def is_typing(self) -> bool:
        typed = self._typed
        return bool(typed and typed[0] == self.cursor and self._now() - typed[1] < TYPING_SECONDS)

    def handle(self, intent: Intent) -> None:
        if self._camera.handle(intent):
            return
        match intent:
            case Arrow(direction):
                self._go_to(direction.step(self.cursor))
            case EditSide(direction):
                self.step_clue(1 if direction in (Direction.UP, Direction.RIGHT) else -1)
            case Command.SELECT_DOWN if self.advice.proposal:
                self.accept()
            case Command.SELECT_DOWN:
                self.step_clue(1)
            case Command.CLEAR_SELECTION:
                self.set_clue(EMPTY)
            case Command.BACK:
                self.advice.dismiss()
            case Command.HINT:
                self.propose()
            case Command.UNDO:
                self._change(self.draft.undo)
            case Command.REDO:
                self._change(self.draft.redo)
            case PointerDown(x, y, button):
                self.hover = self.layout.cell_at(x, y)
                self._press = (Press((x, y), button), self.hover) if self.hover else None
            case PointerMove(x, y):
                self.hover = self.layout.cell_at(x, y)
                if self._press:
                    self._press[0].move((x, y))
            case PointerUp(x, y, button) if self._press and self._press[0].button is button:
                self._release(self._press[1], self.layout.cell_at(x, y), button)
            case PointerLeave():
                self.hover = None
            case Command.LET_GO:
                self._press = self.hover = None
                self._camera.let_go()

    def edit(self, clue_grid: ClueGrid, *, amend: bool = False) -> None:
        self._change(lambda: self.draft.edit(clue_grid, amend=amend))

    def set_clue(self, clue: int) -> None:
        self.edit(self.clue_grid.with_clue(self.cursor, clue, self.draft.aims.symmetry))

    def step_clue(self, step: int) -> None:
        """Goes round nothing, 1, 2 and so on, and the question mark."""
        ring = [EMPTY, *range(1, self.clue_grid.highest_clue + 1), UNKNOWN]
        clue = min(self.clue_grid.clues.get(self.cursor, EMPTY), self.clue_grid.highest_clue)
        self.set_clue(ring[(ring.index(clue) + step) % len(ring)])

    def type_text(self, text: str) -> None:
        for letter in text:
            if letter in "?？":
                self.set_clue(UNKNOWN)
            elif letter.isdecimal():
                self._type_digit(int(letter))

    def clear(self) -> None:
        self.edit(self.clue_grid.with_clues(dict.fromkeys(self.clue_grid.clues, EMPTY)))

    def rename(self, title: str) -> None:
        self.draft.title = title
        self._listener.on_edit(self.clue_grid)

    def set_aims(self, aims: Aims) -> None:
        self.draft.aims = aims
        self.advice.dismiss()
        self._listener.on_edit(self.clue_grid)

    def propose(self) -> None:
        """Another proposal if one is on show; else one that meets the aims; else a trim."""
        if self.advice.proposal:
            self.advice.another()
        elif title := self.rework_title:
            self.advice.rework(title, self.clue_grid, self.draft.aims)
        elif self.clue_grid.puzzle and self.can_trim:
            self.advice.trim(self.clue_grid.puzzle, self.draft.aims)

    def number_unknowns(self) -> None:
        analysis, puzzle = self.advice.analysis, self.clue_grid.puzzle
        if self.can_number_unknowns and puzzle and analysis and analysis.result.solution:
            self.edit(ClueGrid.of(number_unknowns(puzzle, analysis.result.solution)))

    def accept(self) -> None:
        if self.advice.proposal:
            self.edit(self.advice.proposal.clue_grid)

    def close(self) -> None:
        self.advice.analyse(None)

    def _type_digit(self, digit: int) -> None:
        before = self.clue_grid
        longer = before.clues.get(self.cursor, EMPTY) * 10 + digit
        if self._typed and self.is_typing and longer <= before.highest_clue:
            self.edit(before.with_clues({self.cursor: longer}), amend=self._typed[2])
        elif digit > before.highest_clue:
            self._listener.on_notice(f"Numbers here go up to {before.highest_clue}.")
            return
        elif digit:
            self.set_clue(digit)
        else:
            return
        self._typed = (self.cursor, self._now(), self.clue_grid != before)

    def _release(self, start: Cell, end: Cell | None, button: MouseButton) -> None:
        self._press = None
        if end is None:
            return
        was_current, self.cursor = self.cursor == end, end
        if start != end:
            self.edit(self._moved(start, end))
        elif button is MouseButton.RIGHT:
            self.set_clue(EMPTY)
        elif was_current:
            self.step_clue(1)

    def _moved(self, start: Cell, end: Cell) -> ClueGrid:
        return self.clue_grid.with_clue_moved(start, end, self.draft.aims.symmetry)

    def _go_to(self, cell: Cell) -> None:
        row, column = cell
        self.cursor = (
            min(max(row, 0), self.clue_grid.height - 1),
            min(max(column, 0), self.clue_grid.width - 1),
        )
        self._typed = None
        self.layout.reveal(self.cursor)

    def _change(self, change: Callable[[], None]) -> None:
        before = self.clue_grid
        change()
        self._typed = None
        clue_grid = self.clue_grid
        if clue_grid == before:
            return
        if (clue_grid.width, clue_grid.height) != (before.width, before.height):
            viewport = self.layout.viewport
            self.layout = Layout(clue_grid.width, clue_grid.height)
            self.layout.resize(viewport)
            self._camera = Camera(self.layout, lambda: self.cursor)
            self._press = self.hover = None
        changed = list(before.changes_to(clue_grid))
        self._go_to(changed[0] if len(changed) == 1 else self.cursor)
        self.advice.analyse(clue_grid.puzzle)
        self._listener.on_edit(before)

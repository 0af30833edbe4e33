"""What is to be seen on a board, as plain data: from a game, the editor or a picture."""

from __future__ import annotations

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from hashigane import Puzzle
from hashigane._core import Cell, Edge, Rows
from hashigane_app.play.notes import Place
from hashigane_app.play.view import BoardView, Focus, HintView, Inspection, Ring, View

BLANK = BoardView({}, frozenset(), frozenset(), frozenset(), frozenset(), {}, (), {})


@dataclass(frozen=True, slots=True)
class DraftView:
    """What the solver found out about a draft."""

    # The marks that every solution has.
    forced: Mapping[Edge, int] = field(default_factory=dict)
    undecided: Set[Edge] = frozenset()
    conflict: Set[Cell] = frozenset()
    # The cells whose clues a repair would change, each with a sign that says how.
    proposed: Mapping[Cell, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Scene:
    genre: str
    grid: Rows
    board: BoardView = BLANK
    # The cursor may be on any cell, with a clue or without.
    focus: Focus | None = None
    draft_view: DraftView = field(default_factory=DraftView)
    hint: HintView | None = None
    inspection: Inspection | None = None
    ring: Ring | None = None
    # The cell whose letter is pointed at.
    lit: Cell | None = None
    mistakes: Set[Place] = frozenset()
    # The edges that a refusal points at.
    obstacles: tuple[Edge, ...] = ()
    show_faults: bool = True
    # Whether a clue that is partly met shows what it still needs.
    show_remaining: bool = False
    # Whether what is finished steps back. In a picture, or a solved puzzle, it is the subject.
    recedes: bool = True
    # In the editor, where clues come and go and every cell must be seen.
    is_draft: bool = False

    @classmethod
    def of(
        cls, puzzle: Puzzle, view: View, *, show_faults: bool = True, show_remaining: bool = False
    ) -> Scene:
        focus, hint = None if view.outcome else view.focus, view.hint
        if hint and hint.total:
            # On a hint's page, dots would pass for what is supposed, and red for its contradiction.
            show_faults = show_faults and not hint.is_mistake
            if focus and not focus.selection:
                focus = focus._replace(reach=())
        return cls(
            puzzle.genre,
            puzzle.grid,
            view.board,
            focus,
            hint=hint,
            inspection=view.inspection,
            ring=view.ring,
            mistakes=view.mistakes,
            obstacles=view.notice_edges,
            show_faults=show_faults,
            show_remaining=show_remaining,
            recedes=not view.outcome,
        )

    def fault_at(self, cell: Cell) -> str | None:
        """The rule that is to be shown as broken at a cell."""
        return self.board.fault_cells.get(cell) if self.show_faults else None

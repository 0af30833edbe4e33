"""One draft on its board, with the verdict beside it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from hashigane._core import EMPTY
from hashigane_app.draw.boards import BoardPainter, DraftView, Scene, viewport_in
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.editor.draft import ClueGrid
from hashigane_app.play.editor.session import Editor
from hashigane_app.play.intents import Command, Resize
from hashigane_app.play.view import Focus

from ...input.actions import Action, Phase, Signal
from ...input.pointer import Gesture
from ...parts.arrangement import arrange
from ...parts.controls import action_intent, pointer_intent
from ...shell.screen import Screen
from ...widgets import Panel
from .commands import Commands
from .draft_store import new_draft, stored_drafts
from .side import Side

if TYPE_CHECKING:
    from hashigane import Puzzle
    from hashigane_app.draw.shapes import Canvas, Rect
    from hashigane_app.play.editor.draft import Draft
    from hashigane_app.play.intents import Intent

    from ...input.actions import ActionEvent
    from ...input.pointer import Pointer
    from ...shell.stack import Shell
    from ...widgets import Edit

# After an edit, the last verdict and marks wait this long for the next, so that neither flickers.
_PATIENCE_SECONDS = 0.15
# A new clue waits this long for its verdict, so that a large board is drawn once for both.
_TOGETHER_SECONDS = 0.02
_SHADOW = 3


def open_in_editor(app: Shell, puzzle: Puzzle) -> None:
    """Goes on with the draft that is this puzzle, or begins one."""
    clue_grid = ClueGrid.of(puzzle)
    same = (item for item in stored_drafts(app.store).items() if item[1].clue_grid == clue_grid)
    app.push(EditorScreen(app, *(next(same, None) or new_draft(app.store, clue_grid, puzzle.id))))


class EditorScreen(Screen):
    title = "Editor"

    def __init__(self, app: Shell, name: str, draft: Draft) -> None:
        super().__init__(app)
        self.genre = draft.clue_grid.genre
        self.editor = Editor(draft, app.now, app.jobs, self)
        self._name = name
        self._commands = Commands(app, self.editor)
        self._side = side = Side(app, self.editor, self._commands)
        self._header = Panel(app, side.header, takes_focus=False)
        self._body = Panel(app, side.body, padding=(_SHADOW, _SHADOW), takes_focus=False)
        self._tools = Panel(app, side.tools, takes_focus=False)
        self._painter = BoardPainter(GENRE_PARTS[draft.clue_grid.genre].view.renderer)
        self._edited_at = -math.inf
        self._drawn = draft.clue_grid
        self._draft_view = DraftView()
        self._shown: object = None
        self._draft_viewed: object = None

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        editor, board = self.editor, arrange(rect).board
        if tuple(editor.layout.viewport) != viewport_in(board):
            editor.handle(Resize(*viewport_in(board)))
            editor.layout.reveal(editor.cursor)
        self._update_clues()
        self._catch_up()
        focus = Focus(editor.cursor, cursor_shown=True, hover=editor.hover)
        scene = Scene(
            editor.clue_grid.genre,
            self._drawn.grid,
            focus=focus,
            draft_view=self._draft_view,
            is_draft=True,
        )
        self._painter.draw(canvas, board, editor.layout, scene, self.theme)
        self._draw_side(canvas, rect)

    def on_action(self, event: ActionEvent) -> bool:
        action, commands = event.action, self._commands
        if action is Action.BACK and not self.editor.is_advising:
            return False
        if action is Action.ZOOM_FIT and self.editor.is_typing:
            return True  # it is the 0 of a 10
        own = {
            Action.MENU: commands.open_menu,
            Action.COPY: commands.copy,
            Action.PASTE: commands.paste,
        }
        if action in own and event.phase is Phase.PRESS:
            own[action]()
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._body.on_action(event)
        elif intent := action_intent(event):
            self._send(intent)
        return True

    def on_text(self, entry: str | Edit) -> None:
        if isinstance(entry, str):
            self.editor.type_text(entry)

    def on_pointer(self, pointer: Pointer) -> None:
        is_on_board = self.editor.layout.viewport.contains(pointer.x, pointer.y)
        if is_on_board or pointer.gesture not in (Gesture.PRESS, Gesture.WHEEL):
            self._send(pointer_intent(pointer))
        for panel in self._header, self._body, self._tools:
            panel.on_pointer(pointer)

    def on_interrupt(self) -> None:
        self.editor.handle(Command.LET_GO)

    def on_close(self) -> None:
        self.editor.close()

    # What the editor tells

    def on_edit(self, before: ClueGrid) -> None:
        draft = self.editor.draft
        self.app.store.save_draft(self._name, draft.to_data())
        self.app.signal(
            Signal.ERASE if len(draft.clue_grid.clues) < len(before.clues) else Signal.DRAW
        )
        self._edited_at = self.app.now()
        self._header.refresh()
        self._tools.refresh()

    def on_notice(self, text: str) -> None:
        self.app.toast(text)

    def _send(self, intent: Intent) -> None:
        cursor = self.editor.cursor
        self.editor.handle(intent)
        if self.editor.cursor != cursor:
            self._tools.refresh()

    def _draw_side(self, canvas: Canvas, rect: Rect) -> None:
        _, header, side, _, _ = arrange(rect)
        # The tools are at the foot, where a longer verdict never moves one from under the pointer.
        height = self._tools.measure(side.width)
        body = side._replace(height=side.height - height).inset(-_SHADOW, 0).moved(0, -_SHADOW)
        self._header.draw(canvas, header, self.theme)
        self._body.draw(canvas, body, self.theme)
        self._tools.draw(canvas, side._replace(y=side.bottom - height, height=height), self.theme)

    def _update_clues(self) -> None:
        editor, old, new = self.editor, self._drawn, self.editor.shown
        wait = self._edited_at + _TOGETHER_SECONDS - self.app.now()
        is_resized = (old.width, old.height) != (new.width, new.height)
        if wait > 0 and editor.verdict is None and new.clues and not is_resized:
            self.app.redraw(wait)
        else:
            self._drawn = new

    def _catch_up(self) -> None:
        editor = self.editor
        analysis, proposal = editor.advice.analysis, editor.advice.proposal
        patience = self._edited_at + _PATIENCE_SECONDS - self.app.now()
        is_awaited = bool(editor.clue_grid.puzzle) and patience > 0
        is_partial = not (analysis and analysis.is_complete)
        if is_awaited and is_partial:
            self.app.redraw(patience)
        if analysis or not is_awaited:
            self._show_status()
        if not (is_awaited and is_partial) and self._draft_viewed != (analysis, proposal):
            self._draft_viewed = analysis, proposal
            self._draft_view = _draft_view_of(editor)
            if self._draft_view.proposed:
                editor.layout.reveal(min(self._draft_view.proposed))

    def _show_status(self) -> None:
        editor = self.editor
        state = editor.status, editor.draft.title, editor.draft.aims, editor.clue_grid
        if state != self._shown:
            self._shown, self._side.status = state, editor.status
            self._body.refresh()
            self._tools.refresh()


def _draft_view_of(editor: Editor) -> DraftView:
    if proposal := editor.advice.proposal:
        changes = editor.clue_grid.changes_to(proposal.clue_grid)
        signs = {
            cell: "−" if clue == EMPTY else "±" if cell in editor.clue_grid.clues else "+"
            for cell, clue in changes.items()
        }
        return DraftView(proposal.analysis.forced, proposed=signs)
    if analysis := editor.advice.analysis:
        return DraftView(analysis.forced, {*analysis.undecided}, {*analysis.conflict})
    return DraftView()

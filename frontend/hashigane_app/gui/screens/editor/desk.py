"""One draft on its board, with the verdict beside it."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from hashigane import parse
from hashigane_app.play.editor.draft import Sheet
from hashigane_app.play.editor.session import Editor
from hashigane_app.play.intents import Command, Resize
from hashigane_app.play.view import Focus

from ...boards import BoardPainter, Scene, Survey, viewport_in
from ...dialogs import Menu, Option, TextEntry
from ...input.actions import Action, ActionEvent, Cue, Phase
from ...page import Page
from ...paint import Rect
from ...theme import HEADING, SMALL, STRONG
from ...widgets import Button, Column, Grid, Label, Panel, Row, Widget
from ..board import BoardScreen
from ..board.controls import COMMANDS, action_intent, pointer_intent
from . import publishing, tools
from .shelf import describe, new_draft, stored_drafts

if TYPE_CHECKING:
    from hashigane import Puzzle
    from hashigane_app.play.editor.draft import Draft
    from hashigane_app.play.intents import Intent

    from ...app import App
    from ...paint import Canvas
    from ...pointer import Pointer
    from ...widgets import Edit

# The last verdict stays up this long after an edit, so that a quick new one does not flicker.
_PATIENCE_SECONDS = 0.15
_LONGEST_TITLE = 80


def open_in_editor(app: App, puzzle: Puzzle) -> None:
    """Goes on with the draft that is this puzzle, or begins one."""
    sheet = Sheet.of(puzzle)
    same = (item for item in stored_drafts(app.store).items() if item[1].sheet == sheet)
    app.push(Desk(app, *(next(same, None) or new_draft(app.store, sheet, puzzle.id))))


class Desk(Page):
    """Keys and buttons work the board. What the panel offers the mouse, the menu offers them."""

    widest = math.inf

    def __init__(self, app: App, name: str, draft: Draft) -> None:
        super().__init__(app)
        self.genre, self.title = draft.sheet.genre, draft.title
        self.body = Panel(app, self.build, padding=(10, 2), takes_focus=False)
        self.editor = Editor(draft, app.now, app.jobs, self)
        self._name = name
        self._painter = BoardPainter()
        self._edited_at = -math.inf
        self._status = self.editor.status
        self._survey = Survey()
        self._surveyed: object = None

    def build(self) -> Widget:
        editor, roomy = self.editor, self._is_spacious
        test, save, share = self._ways_out()
        return Column(
            tools.palette(editor),
            tools.status_card(self.app, editor, self._status, roomy=roomy),
            Grid(
                Button("Size", self._resize, icon="fit"),
                *(Button(o.text, o.act if o.enabled else None, icon=o.icon) for o in (test, share)),
                Button("Save", save.act if save.enabled else None, icon=save.icon),
                least=116,
                gap=8,
            ),
            gap=14 if roomy else 8,
        )

    def build_header(self) -> Widget:
        draft = self.editor.draft
        names = Column(
            Label(draft.title, HEADING if self.roomy else STRONG, one_line=True),
            Label(describe(draft.sheet), SMALL, "muted", one_line=True),
            gap=0,
        )
        undo, redo = (partial(self.editor.handle, step) for step in (Command.UNDO, Command.REDO))
        tool_row = Row(
            names,
            Button("", undo if draft.can_undo else None, icon="undo"),
            Button("", redo if draft.can_redo else None, icon="redo"),
            Button("", self._open_menu, icon="menu"),
            gap=8,
        )
        return Row(Button("", self.app.back, icon="back"), tool_row, gap=14)

    def prompts(self) -> dict[str, Action]:
        return {
            "Next number": Action.SELECT,
            "Erase": Action.CLEAR,
            "Undo": Action.UNDO,
            "Menu": Action.MENU,
        }

    def draw_body(self, canvas: Canvas, rect: Rect) -> None:
        editor = self.editor
        self._catch_up()
        sheet, side = self._split(rect)
        if editor.layout.viewport != viewport_in(sheet):
            editor.handle(Resize(*viewport_in(sheet)))
            editor.layout.reveal(editor.cursor)
        focus = Focus(editor.cursor, cursor_shown=True, hover=editor.hover)
        scene = Scene(editor.sheet.genre, editor.shown.grid, focus=focus, survey=self._survey)
        self._painter.draw(canvas, sheet, editor.layout, scene, self.theme)
        self.body.draw(canvas, side, self.theme)

    def on_action(self, event: ActionEvent) -> bool:
        editor, action = self.editor, event.action
        if action is Action.BACK and not editor.is_advising:
            return False
        if action is Action.ZOOM_FIT and editor.is_typing:
            return True  # it is the 0 of a 10
        if intent := action_intent(event):
            self._send(intent)
        elif event.phase is Phase.PRESS and action is Action.MENU:
            self._open_menu()
        elif event.phase is Phase.PRESS and action is Action.PASTE:
            self._paste()
        elif event.phase is Phase.PRESS and action is Action.COPY and editor.puzzle:
            publishing.copy(self.app, editor.puzzle, "url")
        return True

    def on_text(self, entry: str | Edit) -> None:
        if isinstance(entry, str):
            self.editor.type_text(entry)

    def on_pointer(self, pointer: Pointer) -> None:
        super().on_pointer(pointer)
        if not pointer.wheel or self.editor.layout.viewport.contains(pointer.x, pointer.y):
            self._send(pointer_intent(pointer))

    def on_interrupt(self) -> None:
        self.editor.handle(Command.LET_GO)

    def on_close(self) -> None:
        self.editor.close()

    # What the editor tells

    def on_edit(self, before: Sheet) -> None:
        draft = self.editor.draft
        self.app.store.save_draft(self._name, draft.to_data())
        self.app.cue(Cue.ERASE if len(draft.sheet.clues) < len(before.clues) else Cue.DRAW)
        self.title, self._edited_at = draft.title, self.app.now()
        self.refresh()

    def on_advice(self) -> None:
        self.refresh()

    def on_notice(self, text: str) -> None:
        self.app.toast(text)

    def _send(self, intent: Intent) -> None:
        cursor = self.editor.cursor
        self.editor.handle(intent)
        if self.editor.cursor != cursor:
            self.body.refresh()

    @property
    def _is_spacious(self) -> bool:
        return self.roomy and self.app.rect.width >= 640

    def _split(self, rect: Rect) -> tuple[Rect, Rect]:
        """The board's sheet, and the panel to its right."""
        margin = 20 if self._is_spacious else 8
        width = 284 if self._is_spacious else 168
        bottom = 14 if self._is_spacious else 8
        side = Rect(rect.right - width - margin + 10, rect.y, width, rect.height - bottom)
        return Rect(margin, rect.y + 2, side.x - margin - 6, rect.height - bottom - 2), side

    def _catch_up(self) -> None:
        editor = self.editor
        analysis, proposal = editor.advice.analysis, editor.advice.proposal
        patience = self._edited_at + _PATIENCE_SECONDS - self.app.now()
        if analysis is None and editor.sheet.puzzle and patience > 0:
            self.app.redraw(patience)
            return
        if editor.status != self._status:
            self._status = editor.status
            self.body.refresh()
        if (analysis, proposal) != self._surveyed:
            self._surveyed = analysis, proposal
            if proposal:
                self._survey = Survey(proposed=set(editor.sheet.changes_to(proposal.sheet)))
            elif analysis:
                self._survey = Survey(analysis.forced, {*analysis.undecided}, {*analysis.conflict})
            else:
                self._survey = Survey()

    def _ways_out(self) -> tuple[Option, Option, Option]:
        ready = self.editor.sheet.puzzle is not None
        return (
            Option("Play-test", self._play_test, "play", enabled=ready),
            Option("Save to your pack", self._save, "check", enabled=ready),
            Option("Share", self._share, "up", enabled=ready),
        )

    def _open_menu(self) -> None:
        editor = self.editor

        def command(text: str, icon: str, action: Action, enabled: bool = True) -> Option:
            return Option(
                text, partial(editor.handle, COMMANDS[action]), icon, action, enabled=enabled
            )

        can_repair = editor.can_trim or editor.can_make_unique
        options = [
            *self._ways_out(),
            command("Trim" if editor.can_trim else "Make unique", "hint", Action.HINT, can_repair),
            None,
            Option("Size", self._resize, "fit"),
            Option("Rename", self._rename, "pencil"),
            Option("Paste a puzzle", self._paste, "paste", Action.PASTE),
            Option("Clear the grid", editor.clear, "close", enabled=bool(editor.sheet.clues)),
            None,
            command("Zoom in", "plus", Action.ZOOM_IN),
            command("Zoom out", "minus", Action.ZOOM_OUT),
            command("Fit the board", "fit", Action.ZOOM_FIT),
        ]
        self.app.push(Menu(self.app, self.title, options))

    def _resize(self) -> None:
        self.app.push(tools.SizeDialog(self.app, self.editor))

    def _rename(self) -> None:
        def rename(title: str) -> None:
            self.editor.rename(" ".join(title.split())[:_LONGEST_TITLE] or self.title)

        self.app.push(TextEntry(self.app, "Title", self.title, rename, verb="Rename"))

    def _paste(self) -> None:
        def take(puzzle: Puzzle) -> None:
            if puzzle.genre == self.genre:
                self.editor.edit(Sheet.of(puzzle))
            else:
                open_in_editor(self.app, puzzle)

        text = self.app.host.get_clipboard_text()
        refuse = partial(self.app.tell, "The clipboard holds no puzzle")
        self.app.jobs.start(lambda _: parse(text, genre=self.genre), take, refuse)

    def _play_test(self) -> None:
        if puzzle := self.editor.puzzle:
            self.app.push(BoardScreen(self.app, puzzle))

    def _save(self) -> None:
        if puzzle := self.editor.puzzle:
            publishing.save_to_pack(self.app, puzzle, self.editor.verdict)

    def _share(self) -> None:
        if puzzle := self.editor.puzzle:
            publishing.share(self.app, puzzle)

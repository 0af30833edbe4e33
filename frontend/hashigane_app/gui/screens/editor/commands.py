"""What can be done with a draft as a whole. The menu has it all, for any device."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane import HashiganeError, parse
from hashigane_app.play.editor.draft import ClueGrid
from hashigane_app.play.wording import sentence

from ...input.actions import Action
from ...parts import publishing
from ...parts.controls import COMMANDS
from ...parts.warning import tell_warning
from ...shell.dialogs import Menu
from ...widgets import Option
from .aims import AimsDialog
from .path import show_path
from .size import SizeDialog
from .title import TitleDialog

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane_app.play.editor.session import Editor

    from ...shell.stack import Shell

_LONGEST_TITLE = 80


class Commands:
    def __init__(self, app: Shell, editor: Editor) -> None:
        self._app, self._editor = app, editor

    def main(self) -> list[Option]:
        """The ones that have a button beside the board, where there is room."""
        app, editor = self._app, self._editor

        def on_puzzle(text: str, act: Callable[[Puzzle], object], icon: str) -> Option:
            def run() -> None:
                if puzzle := editor.puzzle:
                    act(puzzle)

            return Option(text, run, icon, enabled=editor.clue_grid.puzzle is not None)

        return [
            Option("Size", lambda: app.push(SizeDialog(app, editor)), "fit"),
            on_puzzle("Play-test", app.routes.play_test, "play"),
            on_puzzle("Share", partial(publishing.share, app), "up"),
            on_puzzle("Save", lambda p: publishing.save_to_pack(app, p, editor.verdict), "check"),
        ]

    def design(self) -> list[Option]:
        app, editor, puzzle = self._app, self._editor, self._editor.clue_grid.puzzle

        def path() -> None:
            if puzzle:
                show_path(app, puzzle)

        return [
            Option("Aims", lambda: app.push(AimsDialog(app, editor)), "flag"),
            Option("Path", path, "step", enabled=bool(puzzle)),
        ]

    def repair(self) -> Option:
        editor = self._editor
        if editor.advice.proposal:
            return self._option("Another proposal", "hint", Action.HINT)
        text = editor.rework_title or ("Trim" if editor.can_trim else "")
        return self._option(text or "Make unique", "hint", Action.HINT, bool(text))

    def history(self) -> list[Option]:
        draft = self._editor.draft
        return [
            self._option("Undo", "undo", Action.UNDO, draft.can_undo),
            self._option("Redo", "redo", Action.REDO, draft.can_redo),
        ]

    def open_menu(self) -> None:
        editor = self._editor
        numbering = Option("Give each ? its number", editor.number_unknowns, "help")
        options = [
            *self.main(),
            *self.design(),
            None,
            self.repair(),
            *[numbering] * editor.can_number_unknowns,
            *self.history(),
            Option("Rename", self.rename, "pencil"),
            Option("Paste a puzzle", self.paste, "paste", Action.PASTE),
            Option("Clear the grid", editor.clear, "close", enabled=bool(editor.clue_grid.clues)),
            None,
            self._option("Zoom in", "plus", Action.ZOOM_IN),
            self._option("Zoom out", "minus", Action.ZOOM_OUT),
            self._option("Fit the board", "fit", Action.ZOOM_FIT),
            Option(
                "Settings", partial(self._app.routes.settings, editor.clue_grid.genre), "settings"
            ),
        ]
        self._app.push(Menu(self._app, editor.draft.title, options))

    def copy(self) -> None:
        if puzzle := self._editor.puzzle:
            publishing.copy(self._app, puzzle, "url")

    def paste(self) -> None:
        """A puzzle of the other genre gets a draft of its own."""
        genre = self._editor.clue_grid.genre
        try:
            puzzle = parse(self._app.host.get_clipboard_text(), genre=genre)
        except HashiganeError as error:
            self._app.tell("The clipboard holds no puzzle", sentence(str(error)))
            return
        if puzzle.genre == genre:
            self._editor.edit(ClueGrid.of(puzzle))
        else:
            self._app.routes.edit(puzzle)
        tell_warning(self._app, puzzle)

    def rename(self) -> None:
        old = self._editor.draft.title

        def submit(title: str) -> None:
            self._editor.rename(" ".join(title.split())[:_LONGEST_TITLE] or old)

        self._app.push(TitleDialog(self._app, old, submit))

    def _option(self, text: str, icon: str, action: Action, enabled: bool = True) -> Option:
        act = partial(self._editor.handle, COMMANDS[action])
        return Option(text, act, icon, action, enabled=enabled)

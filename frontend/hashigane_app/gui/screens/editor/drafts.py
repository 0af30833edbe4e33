"""Where the editor starts: a blank grid of either genre, or a draft to go on with."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from hashigane._genres import GENRES
from hashigane_app.draw.boards import Scene
from hashigane_app.draw.theme import CAPS, HEADING, SMALL, STRONG
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.genres.pictures import draw_picture
from hashigane_app.play.editor.draft import ClueGrid

from ...shell.dialogs import Question
from ...shell.page import Page
from ...widgets import Button, Column, Grid, Icon, Label, Option, Picture, Row, Tile, Widget
from .draft_store import describe, new_draft, stored_drafts
from .screen import EditorScreen, open_in_editor

if TYPE_CHECKING:
    from collections.abc import Callable

    from hashigane import Puzzle
    from hashigane_app.draw.shapes import Canvas, Rect
    from hashigane_app.draw.theme import Theme
    from hashigane_app.play.editor.draft import Draft

_FIRST_SIDE = 7
_THUMBNAIL = 56
# Of a larger grid, a thumbnail shows the top left corner.
_THUMBNAIL_SIDE = 16


class DraftsScreen(Page):
    title = "Editor"

    def build(self) -> Widget:
        store = self.app.store
        drafts = [self._draft(name, draft) for name, draft in stored_drafts(store).items()]
        saved = [self._saved(puzzle) for puzzle in store.own_pack()]
        nothing = Label("Whatever you begin is kept here, change by change.", tone="muted")
        return Column(
            Grid(*map(self._blank, GENRE_PARTS), least=220, fill=True),
            _section("Drafts", drafts or [nothing]),
            _section("In your pack", saved) if saved else None,
            gap=22,
        )

    def _blank(self, genre: str) -> Widget:
        def begin() -> None:
            clue_grid = ClueGrid.blank(genre, _FIRST_SIDE, _FIRST_SIDE)
            self.app.push(EditorScreen(self.app, *new_draft(self.app.store, clue_grid)))

        kind = GENRES[genre]
        words = Column(
            Label(f"New {kind.title}", HEADING),
            Label(f"Place {kind.clue_noun}s on a blank grid", SMALL, "muted"),
            gap=0,
        )
        return Tile(
            Row(Icon("plus", "accent", 26), words, gap=14),
            on_press=begin,
            key=f"New {kind.title}",
            padding=18,
            theme=self.app.theme_of(genre),
        )

    def _draft(self, name: str, draft: Draft) -> Widget:
        def edit() -> None:
            self.app.push(EditorScreen(self.app, name, draft))

        delete = partial(self.app.store.delete_draft, name)
        return self._line(draft.title, draft.clue_grid, edit, "Delete this draft?", delete)

    def _saved(self, puzzle: Puzzle) -> Widget:
        edit = partial(open_in_editor, self.app, puzzle)
        remove = partial(self.app.store.remove_from_pack, puzzle)
        question = "Delete this puzzle from your pack?"
        return self._line(puzzle.id or "", ClueGrid.of(puzzle), edit, question, remove)

    def _line(
        self,
        title: str,
        clue_grid: ClueGrid,
        edit: Callable[[], object],
        question: str,
        delete: Callable[[], object],
    ) -> Widget:
        def paint(canvas: Canvas, rect: Rect, _: Theme) -> None:
            scene = Scene(clue_grid.genre, corner)
            draw_picture(canvas, rect, scene, self.app.theme_of(clue_grid.genre), radius=6)

        def confirm() -> None:
            delete()
            self.refresh()

        def ask() -> None:
            options = [Option("Delete", confirm)]
            text = f"“{title}” cannot be brought back."
            self.app.push(Question(self.app, question, text, options, cancel="Keep it"))

        corner = clue_grid.resized(
            *(min(s, _THUMBNAIL_SIDE) for s in (clue_grid.width, clue_grid.height))
        ).grid
        picture = Picture((clue_grid.genre, corner), paint, _THUMBNAIL, _THUMBNAIL)
        words = Column(
            Label(title, STRONG, one_line=True),
            Label(describe(clue_grid), SMALL, "muted"),
            gap=0,
        )
        tile = Tile(Row(picture, words), on_press=edit, key=title, padding=8)
        return Row(tile, Button("", ask, icon="close", style="quiet", key=("Delete", title)))


def _section(name: str, lines: list[Widget]) -> Widget:
    return Column(Label(name.upper(), CAPS, "muted"), *lines, gap=10)

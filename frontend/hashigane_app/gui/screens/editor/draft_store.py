"""The drafts in the store."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING
from uuid import uuid4

from hashigane._genres import GENRES
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.editor.draft import ClueGrid, Draft
from hashigane_app.play.limit import usual_limit
from hashigane_app.play.wording import counted

if TYPE_CHECKING:
    from hashigane_app.store import Store


def stored_drafts(store: Store) -> dict[str, Draft]:
    """By name, the latest first. One that cannot be read is left where it is."""
    drafts = ((name, Draft.from_data(data)) for name, data in store.drafts().items())
    return {name: draft for name, draft in drafts if draft}


def new_draft(store: Store, clue_grid: ClueGrid, title: str | None = None) -> tuple[str, Draft]:
    """A name and a draft. It has a title from the start, since a controller cannot type one."""
    taken = {draft.title for draft in stored_drafts(store).values()}
    taken.update(puzzle.id or "" for puzzle in store.own_pack())
    titles = (f"My {GENRES[clue_grid.genre].title} {number}" for number in count(1))
    return uuid4().hex, Draft(clue_grid, title or next(t for t in titles if t not in taken))


def describe(clue_grid: ClueGrid) -> str:
    genre = GENRES[clue_grid.genre]
    clues = counted(len(clue_grid.clues), genre.clue_noun)
    if clue_grid.limit != usual_limit(genre.name):
        clues += f", {GENRE_PARTS[genre.name].view.limit.note(clue_grid.limit)}"
    return f"{genre.title} · {clue_grid.width}×{clue_grid.height} · {clues}"

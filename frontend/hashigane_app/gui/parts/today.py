"""Today's puzzle: made from the date, so it is the same for everyone and needs no network."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from hashigane_app.genres.daily import todays_recipe

from .waiting import generate_and_play

if TYPE_CHECKING:
    from collections.abc import Iterable

    from hashigane_app.store import Record

    from ..shell.stack import Shell


def todays_record(genre: str, records: Iterable[Record]) -> Record | None:
    name = todays_recipe(genre, date.today()).id
    return next((record for record in records if record.puzzle.id == name), None)


def todays_facts(genre: str) -> str:
    recipe = todays_recipe(genre, date.today())
    return f"{recipe.width}×{recipe.height} · {(recipe.grade or '').title()}"


def play_today(app: Shell, genre: str) -> None:
    if record := todays_record(genre, app.store.records().values()):
        app.routes.play(record.puzzle)
    else:
        generate_and_play(app, todays_recipe(genre, date.today()))

"""Every genre is in each of the tables that docs/architecture.md lists."""

from importlib.util import find_spec

import pytest

from hashigane._charts import PACKS
from hashigane._genres import GENRES
from hashigane_app.bench import models, sets
from hashigane_app.draw.theme import THEMES
from hashigane_app.gui.boards.genres import STYLES
from hashigane_app.gui.ornaments import ORNAMENTS
from hashigane_app.play.genres import KITS
from hashigane_app.play.help import HELP
from hashigane_app.play.settings import ThemeName
from hashigane_app.print import genres as on_paper
from tests import oracle
from tests.boards import BUILDERS

TABLES = {
    "packs": {pack.genre for pack in PACKS},
    "kits": KITS,
    "help": HELP,
    "styles": STYLES,
    "ornaments": ORNAMENTS,
    **{f"{name} theme": {genre for theme, genre in THEMES if theme == name} for name in ThemeName},
    "terminal": {name for name in GENRES if find_spec(f"hashigane_app.cli.drawing.{name}")},
    "paper": on_paper._ARTS,
    "peers' models": models._MODELS,
    "bench sets": sets._RECIPES,
    "oracle": oracle._GENRES,
    "builders": BUILDERS,
}


@pytest.mark.parametrize("table", TABLES)
def test_a_table_has_every_genre(table):
    assert set(TABLES[table]) - {None} == set(GENRES)

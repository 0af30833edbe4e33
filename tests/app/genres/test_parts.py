"""Each genre of the engine has its parts in the front end, and they load one by one."""

import subprocess
import sys

import pytest

from hashigane import charts
from hashigane._genres import GENRES
from hashigane_app.draw.theme import LEAST_CONTRAST
from hashigane_app.genres import GENRE_PARTS
from hashigane_app.play.settings import ThemeName


@pytest.fixture(params=GENRES)
def chart(request):
    return next(chart for chart in charts() if chart.genre == request.param)


@pytest.mark.parametrize("name", ThemeName)
def test_text_is_legible_in_a_genres_own_colours(chart, name):
    theme = GENRE_PARTS[chart.genre].view.themes[name]
    inks = theme.ink, theme.muted, theme.accent, theme.danger, theme.success, theme.warning
    grounds = theme.paper, theme.card, theme.well
    assert min(ink.contrast(ground) for ink in inks for ground in grounds) >= LEAST_CONTRAST


def test_drawing_in_a_terminal_loads_no_other_part(chart):
    program = (
        "import sys; from hashigane_app.genres import GENRE_PARTS;"
        f"GENRE_PARTS[{chart.genre!r}].terminal; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    folder = f"hashigane_app.genres.{chart.genre}."
    assert [name for name in loaded if name.startswith(folder)] == [f"{folder}terminal"]
    assert not {"hashigane_app.play", "hashigane_app.draw.shapes"} & set(loaded)

"""Drafting paper, ink, steel and six kinds of wood."""

from typing import NamedTuple

from hashigane_app.draw.boards.renderer import Inks, colors
from hashigane_app.draw.shapes import Color
from hashigane_app.draw.theme import themes_of


class Palette(NamedTuple):
    inks: Inks
    woods: tuple[Color, ...]
    plan: Color
    rule: Color
    grain: Color
    steel: Color
    etching: Color


def _palette(inks: str, woods: str, others: str) -> Palette:
    return Palette(Inks(*colors(inks)), colors(woods), *colors(others))


PALETTES = {
    "light": _palette(
        "faf3e1 ffc828 271e16 6e5c44 1c5a96 7a3a9c b0201a 9a5200 1f6a3c",
        "f0d298 dfa877 cfc48e e9b9a0 c9a37c e8dbb2",
        "fffcf2 d6c5a0 6b3f1638 c4c9cb 2c3338",
    ),
    "dark": _palette(
        "251e18 f5c35c f6ecd9 b5a288 86c2f5 d9a8f5 ff9585 f5c35c 86d4a0",
        "6b5026 703f26 4d5230 6b4542 463526 5d5640",
        "1b1612 574838 ffe2b026 4a5157 e4e9ec",
    ),
    "high-contrast": _palette(
        "000000 ffe14d ffffff d0d0d0 5ce6ff ff9cff ff9c9c ffe14d 7dffa8",
        "5a4500 14407a 14532d 6b1f4d 454545 00505a",
        "000000 8a8a8a ffffff40 262626 ffffff",
    ),
}

# A drawing on planed cypress.
THEMES = themes_of(
    {
        "light": "f2e8d3 fffaee e9dbbd d2bf98 2e241a 665540 a3361b",
        "dark": "1c1713 29221c 362d24 4d4033 f3e8d5 bcab93 f2a468",
        "high-contrast": "000000 000000 262626 ffffff ffffff e6e6e6 ffe14d",
    }
)

"""The colours of a sea chart: buff land, blue shallows and pale deep water."""

from typing import NamedTuple

from hashigane_app.draw.boards.renderer import Inks, colors
from hashigane_app.draw.shapes import Color
from hashigane_app.draw.theme import themes_of


class Palette(NamedTuple):
    inks: Inks
    margin: Color
    shoal: Color
    shallows: Color
    contour: Color
    land: Color
    # The land of a finished island, and below that of a locked one.
    settled: Color
    troubled: Color
    # The number and the coast of a land-coloured island.
    coast: Color
    fort: Color
    brass: Color
    # The bridges between finished islands, and their coasts.
    faded: Color
    # A finished island where nothing recedes.
    green: Color


def _palette(inks: str, others: str) -> Palette:
    return Palette(Inks(*colors(inks)), *colors(others))


PALETTES = {
    "light": _palette(
        "eef6f3 cdbcff 14304a 46687b 0b62a8 a3237f b0201a 5632c2 1f6a3c",
        "fbf8ec d9ecee c0e0e8 8fbccb ffe092 e6f1e8 ffd9d0 14304a e2ebec f3c95f 728e9d 9cc9a0",
    ),
    "dark": _palette(
        "0b1d2e 9d86ff dcebf2 8fb0c2 6fd0f0 f59ad9 ff9585 c4b5ff 86d4a0",
        "0f2233 0f293f 153750 2b5874 f2dc9b 112c36 ffb4a6 0b1d2e 14283b f3c95f 587990 6fa886",
    ),
    "high-contrast": _palette(
        "000000 9d86ff ffffff d0d0d0 5ce6ff ff9cff ff9c9c c4b5ff 7dffa8",
        "000000 000000 000000 3d3d3d ffffff 000000 ffb3b3 000000 000000 ffe14d 949494 3fbf73",
    ),
}

# An admiralty chart.
THEMES = themes_of(
    {
        "light": "deecee f9fcfa cfe3e7 a5c3cb 12293d 3f5a6b 0d5c80",
        "dark": "0c1a27 142838 1c3549 2e4d65 e6f0f3 9db8c7 74cbe3",
        "high-contrast": "000000 000000 262626 ffffff ffffff e6e6e6 5ce6ff",
    }
)

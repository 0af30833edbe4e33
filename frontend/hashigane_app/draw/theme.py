"""The colours and type of the game: three themes, which each genre has in its own colours."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from .shapes import Color, Font

DISPLAY = Font(44, "light")
TITLE = Font(26, "semibold")
HEADING = Font(19, "semibold")
BODY = Font(16)
STRONG = Font(16, "semibold")
# Nothing is smaller: its capitals are 9 pixels high, the least that a 7-inch screen can be read at.
SMALL = Font(14)
CAPS = Font(14, "semibold", 0.06)

RADIUS = 8
LEAST_CONTRAST = 4.5


class Theme(NamedTuple):
    """Every colour from `ink` to `warning` is legible as text on `paper`, `card` and `well`."""

    name: str
    paper: Color
    """The ground of a screen."""
    card: Color
    """What lies on the paper: cards, buttons and dialogs."""
    well: Color
    """What is sunk into it or pointed at: fields, tracks and hovered rows."""
    line: Color
    ink: Color
    muted: Color
    accent: Color
    danger: Color
    success: Color
    warning: Color

    @property
    def dark(self) -> bool:
        return self.name != "light"

    @property
    def high_contrast(self) -> bool:
        return self.name == "high-contrast"

    @property
    def on_accent(self) -> Color:
        """Text on a fill of any of the text colours."""
        return self.paper if self.dark else self.card

    @property
    def faint(self) -> Color:
        """For what is disabled: as pale as text may be on the paper and on a card."""
        return _palest(self.muted, self.paper, self.card)

    @property
    def shadow(self) -> Color:
        if self.high_contrast:
            return Color(0, 0, 0, 0)
        return Color(0, 0, 0, 90) if self.dark else self.ink.fade(0.13)

    @property
    def scrim(self) -> Color:
        return Color(0, 0, 0, 165) if self.dark else self.ink.fade(0.45)


@cache
def _palest(color: Color, *grounds: Color) -> Color:
    shades = (color.mix(grounds[0], step / 50) for step in range(50, 0, -1))
    return next((s for s in shades if min(map(s.contrast, grounds)) >= LEAST_CONTRAST), color)


_SIGNALS = {
    "light": "b0201a 1f6a3c 80530a",
    "dark": "ff9585 86d4a0 f0c566",
    "high-contrast": "ff9c9c 7dffa8 ffe14d",
}


def themes_of(colors: dict[str, str]) -> dict[str, Theme]:
    """By each theme's name: its paper, card, well, line, ink, muted and accent."""
    return {
        name: Theme(name, *map(Color.hex, f"{digits} {_SIGNALS[name]}".split()))
        for name, digits in colors.items()
    }


# For screens that belong to no genre: ink and a vermilion seal on rice paper.
PLAIN_THEMES = themes_of(
    {
        "light": "f3efe6 fffdf8 e9e3d6 d3cab8 22272e 5a5c60 ab3520",
        "dark": "15181d 20252c 2b313a 3c444f eeeae1 a9adb3 f59470",
        "high-contrast": "000000 000000 262626 ffffff ffffff e6e6e6 ffe14d",
    }
)

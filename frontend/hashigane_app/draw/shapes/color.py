"""Colours, and the contrast between them."""

from __future__ import annotations

from typing import NamedTuple


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int = 255

    @classmethod
    def hex(cls, digits: str) -> Color:
        return cls(*bytes.fromhex(digits.removeprefix("#")))

    def fade(self, opacity: float) -> Color:
        """This colour with its opacity multiplied."""
        alpha = round(self.alpha * min(max(opacity, 0.0), 1.0))
        return Color(self.red, self.green, self.blue, alpha)

    def mix(self, other: Color, share: float) -> Color:
        """The colour `share` of the way from this one to the other."""
        share = min(max(share, 0.0), 1.0)
        return Color(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    @property
    def luminance(self) -> float:
        red, green, blue = (
            level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
            for level in (channel / 255 for channel in self[:3])
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: Color) -> float:
        """The WCAG contrast ratio of two opaque colours, from 1 to 21."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

"""Widgets hold no state: a screen builds them from its own, and a `Panel` works them."""

from .base import Look, Widget
from .buttons import Button, ListItem, Tile
from .controls import Choice, Slider, Toggle
from .field import Edit, TextBuffer, TextField
from .labels import Badge, Icon, Keys, Label, Picture, Rule
from .layout import Card, Column, Flow, Grid, Row, Space
from .panel import Panel

__all__ = [
    "Badge", "Button", "Card", "Choice", "Column", "Edit", "Flow", "Grid", "Icon", "Keys", "Label",
    "ListItem", "Look", "Panel", "Picture", "Row", "Rule", "Slider", "Space", "TextBuffer",
    "TextField", "Tile", "Toggle", "Widget",
]  # fmt: skip

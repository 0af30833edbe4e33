"""Widgets hold no state: a screen builds them from its own, and a `Panel` works them."""

from .base import DrawState, Widget
from .buttons import Button, Link, ListItem, Tile
from .controls import Choice, Slider, Toggle
from .field import Edit, TextBuffer, TextField
from .labels import Badge, Icon, Keys, Label, Medal, Meter, Picture, Rule
from .layout import Card, Column, Extras, Fixed, Flow, FlowingExtras, Grid, Row, Section, Space
from .option import Option, option_item
from .panel import Panel
from .prose import Prose
from .ui import Ui

__all__ = [
    "Badge",
    "Button",
    "Card",
    "Choice",
    "Column",
    "DrawState",
    "Edit",
    "Extras",
    "Fixed",
    "Flow",
    "FlowingExtras",
    "Grid",
    "Icon",
    "Keys",
    "Label",
    "Link",
    "ListItem",
    "Medal",
    "Meter",
    "Option",
    "Panel",
    "Picture",
    "Prose",
    "Row",
    "Rule",
    "Section",
    "Slider",
    "Space",
    "TextBuffer",
    "TextField",
    "Tile",
    "Toggle",
    "Ui",
    "Widget",
    "option_item",
]

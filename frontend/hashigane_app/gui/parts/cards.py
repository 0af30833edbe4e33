"""Cards that several lists share."""

from collections.abc import Mapping

from hashigane_app.draw.shapes import Font
from hashigane_app.draw.theme import BODY, HEADING, SMALL

from ..widgets import Card, Column, Flow, Label, Row, Widget

_FIGURE = Font(30)


def empty_card(title: str, text: str, button: Widget | None = None) -> Widget:
    """What stands in for a list with nothing in it."""
    return Card(
        Label(title, HEADING, align="center"),
        Label(text, BODY, "muted", align="center"),
        Flow(button, align="center") if button else None,
        padding=28,
    )


def figures_row(figures: Mapping[str, str]) -> Widget:
    """Large figures side by side, each over its name."""
    return Row(
        *(
            Column(Label(figure, _FIGURE, one_line=True), Label(name, SMALL, "muted"), gap=-4)
            for name, figure in figures.items()
        ),
        gap=6,
        line=0,
    )

"""Which key or button does what, as a screen's side says it."""

from collections.abc import Mapping

from hashigane_app.draw.theme import SMALL

from ..widgets import Keys, Label, Row, Widget


def prompt_line(text: str, keys: str) -> Widget | None:
    """Nothing for an action that has no key or button."""
    return Row(Label(text, SMALL, "muted"), Keys(keys), gap=4) if keys else None


def prompt_lines(prompts: Mapping[str, str]) -> list[Widget]:
    return [line for text, keys in prompts.items() if (line := prompt_line(text, keys))]

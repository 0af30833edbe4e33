"""Rows as people read them: a heading for each puzzle, and its details set in below."""

from collections.abc import Mapping
from typing import Any

from hashigane._batch import Hole

from .terminal import Screen, Tone, safe

# The longest status is "unsupported".
_STATUS_WIDTH = 11
_MARGIN = " " * (_STATUS_WIDTH + 2)
_BOARD_MARGIN = " " * 4


def heading(screen: Screen, row: Mapping[str, Any], status: str, tone: Tone, tag: str = "") -> str:
    """The status, where the puzzle is and its id; then the row's message, if it has one."""
    padding = " " * (_STATUS_WIDTH - len(status))
    where = screen.paint(f"{_text(row['source'])}:{row['line']}", Tone.FAINT)
    parts = [screen.paint(safe(status), tone) + padding, where, _text(row.get("id") or ""), tag]
    message = row.get("message")
    return "  ".join(filter(None, parts)) + "\n" + (remark(_text(message)) if message else "")


def remark(text: str) -> str:
    return f"{_MARGIN}{text}\n"


def set_off(block: str) -> str:
    """A board or a longer text, between blank lines."""
    lines = (f"{_BOARD_MARGIN}{line}" if line else "" for line in block.rstrip("\n").split("\n"))
    return "\n" + "\n".join(lines) + "\n\n"


def _text(value: str) -> str:
    return value if isinstance(value, Hole) else safe(value)

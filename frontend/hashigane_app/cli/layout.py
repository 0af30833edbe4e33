"""Rows as people read them: a heading for each puzzle, and its details set in below."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from hashigane._batch import INVALID, PASSED, UNSUPPORTED, Hole, Request, Row, Style

from .terminal import Screen, Tone, safe

# The longest status is "unsupported".
_STATUS_WIDTH = 11
_MARGIN = " " * (_STATUS_WIDTH + 2)
_BOARD_MARGIN = " " * 4


class PeopleStyle(Style):
    draws_boards = True

    def __init__(self, screen: Screen, request: Request) -> None:
        self.screen = screen
        self.request = request

    def value(self, value: str | Mapping[str, Any] | None) -> str:
        if isinstance(value, str):
            return _text(value)
        if value is None:
            return ""
        first = f"{safe(value['source'])}:{value['line']}"
        return remark(self.screen.paint(f"a duplicate of {first}", Tone.DOUBT))


class PuzzleStyle(PeopleStyle):
    """For a command whose puzzles pass or fall short."""

    # The summary's words for those two.
    outcomes: tuple[str, str]

    @abstractmethod
    def describe(self, row: Row) -> tuple[str, str]:
        """The status of a puzzle that could be read, and the text below its heading."""

    def row(self, row: Row) -> str:
        is_unread = row.get("verdict") in (INVALID, UNSUPPORTED)
        status, body = (row["verdict"], "") if is_unread else self.describe(row)
        tone = Tone.GOOD if self.request.outcome(row) == PASSED else Tone.BAD
        return heading(self.screen, row, status, tone) + (set_off(body) if body else "")


def heading(screen: Screen, row: Mapping[str, Any], status: str, tone: Tone, tag: str = "") -> str:
    """The status, where the puzzle is and its id; then the row's message and its warning."""
    padding = " " * (_STATUS_WIDTH - len(status))
    where = screen.paint(f"{_text(row['source'])}:{row['line']}", Tone.FAINT)
    parts = [screen.paint(safe(status), tone) + padding, where, _text(row.get("id") or ""), tag]
    text = "  ".join(filter(None, parts)) + "\n"
    if row.get("message"):
        text += remark(_text(row["message"]))
    if row.get("warning"):
        text += remark(screen.paint(f"warning: {safe(row['warning'])}", Tone.DOUBT))
    return text


def remark(text: str) -> str:
    return f"{_MARGIN}{text}\n"


def set_off(block: str) -> str:
    """A board or a longer text, between blank lines."""
    return "\n" + indented(block.rstrip("\n")) + "\n\n"


def indented(block: str) -> str:
    return "\n".join(f"{_BOARD_MARGIN}{line}" if line else "" for line in block.split("\n"))


def _text(value: str) -> str:
    return value if isinstance(value, Hole) else safe(value)

"""A window that moves along a text of any length."""

import re
from collections.abc import Iterator

from ..limits import MAX_SKIP, MAX_TEXT
from ..pieces import Piece, fault

_LOOK_BACK = 256
_GAVE_UP = "; no end of it is in sight, so the rest of this input was not read"


class Cursor:
    """`data[at:]` is what has been read but not yet taken; `line` is the number of its first line.

    Nothing is read until it is needed, so that a slow pipe is never waited on for more.
    """

    def __init__(self, blocks: Iterator[bytes], source: str) -> None:
        self._blocks = blocks
        self.source = source
        self.data = b""
        self.at = 0
        self.line = 1

    @property
    def waiting(self) -> int:
        return len(self.data) - self.at

    def fill(self, least: int = 0) -> bool:
        """Reads on, by more than `least` bytes if there are. False at the end of the text."""
        blocks = []
        for block in filter(None, self._blocks):
            blocks.append(block)
            least -= len(block)
            if least < 0:
                break
        if blocks:
            dropped = max(0, self.at - _LOOK_BACK)
            self.data = b"".join([self.data[dropped:], *blocks])
            self.at -= dropped
        return bool(blocks)

    def take(self, length: int, lines: int | None = None) -> bytes:
        """`lines` is the number of line ends among these bytes, if they have been counted."""
        taken = self.data[self.at : self.at + length]
        self.at += len(taken)
        self.line += taken.count(b"\n") if lines is None else lines
        return taken

    def peek(self, length: int) -> bytes:
        """The next bytes; fewer only at the end of the text."""
        while self.waiting < length and self.fill():
            pass
        return self.data[self.at : self.at + length]

    def peek_line(self) -> bytes:
        """The rest of the line with its end, or its first bytes if they pass the limit."""
        searched = 0
        while (end := self.data.find(b"\n", self.at + searched)) < 0:
            searched = self.waiting
            if searched > MAX_TEXT or not self.fill():
                return self.data[self.at :]
        return self.data[self.at : end + 1]

    def lines_ahead(self) -> Iterator[bytes]:
        """The lines from here on, none of them taken, until they are past the limit together."""
        start = searched = 0
        while start <= MAX_TEXT:
            end = self.data.find(b"\n", self.at + searched) + 1
            if not end:
                searched = self.waiting
                if searched <= MAX_TEXT and self.fill():
                    continue
                end = len(self.data)
            if end == self.at + start:
                return
            line = self.data[self.at + start : end]
            start = searched = start + len(line)
            yield line

    def before(self) -> bytes:
        """The last bytes that were taken from the current line."""
        return self.data[max(0, self.at - _LOOK_BACK) : self.at].rpartition(b"\n")[2]

    def match(self, pattern: re.Pattern[bytes]) -> int:
        """How many of the bytes that have been read the pattern matches."""
        found = pattern.match(self.data, self.at)
        return found.end() - self.at if found else 0

    def span(self, run: bytes) -> int:
        """How many bytes a pattern such as `[ ,]*` matches, reading on as far as the limit."""
        pattern = re.compile(run)
        length = 0
        while True:
            found = pattern.match(self.data, self.at + length)
            length = found.end() - self.at if found else length
            if length < self.waiting or length > MAX_TEXT or not self.fill():
                return length

    def skip_to(self, end: bytes, reach: int = MAX_SKIP) -> bool:
        """Drops all before a pattern, or before the end of the text. False if that is too far."""
        pattern = re.compile(end)
        skipped = 0
        while not (found := pattern.search(self.data, self.at)):
            # Some is kept, because a match may lie across two blocks.
            skipped += len(self.take(max(0, self.waiting - _LOOK_BACK)))
            if skipped > reach:
                return False
            if not self.fill():
                self.take(self.waiting)
                return True
        self.take(found.start() - self.at)
        return True

    def refuse(self, line: int, cause: str, end: bytes, reach: int = MAX_SKIP) -> Piece:
        """The fault of an oversized puzzle, whose rest is dropped up to the pattern `end`."""
        if self.skip_to(end, reach):
            return fault(self.source, line, cause)
        return self.give_up(line, cause)

    def give_up(self, line: int, cause: str) -> Piece:
        """The fault of a puzzle that seems endless. The text ends here."""
        self._blocks = iter(())
        self.at = len(self.data)
        return fault(self.source, line, cause + _GAVE_UP)

"""A window that moves along a text of any length."""

import re
from collections.abc import Iterator

from .limits import MAX_SKIP, MAX_TEXT

_LOOK_BACK = 256


class Cursor:
    """`data[at:]` is what has been read but not yet taken; `line` is the number of its first line.

    Nothing is read until it is needed, so that a slow pipe is never waited on for more.
    """

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self.data = b""
        self.at = 0
        self.line = 1

    @property
    def waiting(self) -> int:
        return len(self.data) - self.at

    def indentation(self) -> int:
        """How many spaces stand just before the cursor."""
        before = self.data[max(0, self.at - _LOOK_BACK) : self.at]
        return len(before) - len(before.rstrip(b" \t"))

    def fill(self) -> bool:
        """Reads on. False at the end of the text."""
        for block in self._blocks:
            if block:
                dropped = max(0, self.at - _LOOK_BACK)
                self.data = self.data[dropped:] + block
                self.at -= dropped
                return True
        return False

    def take(self, length: int) -> bytes:
        taken = self.data[self.at : self.at + length]
        self.at += len(taken)
        self.line += taken.count(b"\n")
        return taken

    def match(self, pattern: re.Pattern[bytes]) -> int:
        """How many of the waiting bytes the pattern matches."""
        found = pattern.match(self.data, self.at)
        return found.end() - self.at if found else 0

    def skip(self, pattern: re.Pattern[bytes]) -> bytes:
        """Takes a run of what the pattern matches, and returns the byte after it, if any."""
        while True:
            self.take(self.match(pattern))
            if self.waiting or not self.fill():
                return self.data[self.at : self.at + 1]

    def peek_line(self) -> bytes:
        """The rest of the line with its end, or its first bytes if they pass the limit."""
        searched = 0
        while (end := self.data.find(b"\n", self.at + searched)) < 0:
            searched = self.waiting
            if searched > MAX_TEXT or not self.fill():
                return self.data[self.at :]
        return self.data[self.at : end + 1]

    def skip_to(self, pattern: re.Pattern[bytes]) -> bool:
        """Drops all before the pattern. Where it is too far, drops the whole text: False."""
        skipped = 0
        while not (found := pattern.search(self.data, self.at)):
            # Some is kept, because a match may lie across two blocks.
            skipped += len(self.take(max(0, self.waiting - _LOOK_BACK)))
            if skipped > MAX_SKIP:
                self.abandon()
                return False
            if not self.fill():
                self.take(self.waiting)
                return True
        self.take(found.start() - self.at)
        return True

    def abandon(self) -> None:
        self._blocks = iter(())
        self.at = len(self.data)

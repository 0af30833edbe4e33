"""A file that a command is to write beside its rows."""

import os

from hashigane import UsageError


def require_writable(flag: str, path: str, suffixes: tuple[str, ...], inputs: list[str]) -> None:
    """Before the run, which may be long. `--report *.txt` must not replace a file of puzzles."""
    folder = os.path.dirname(path) or os.curdir
    if path in ("", "-") or os.path.isdir(path):
        raise UsageError(f"{flag} needs the name of a file, not {path!r}")
    if not os.path.isdir(folder):
        raise UsageError(f"cannot write {path}: there is no folder {folder}")
    if os.path.isfile(path):
        if any(os.path.isfile(each) and os.path.samefile(each, path) for each in inputs):
            raise UsageError(f"{flag} would replace {path}, which is an input")
        if os.path.getsize(path) and not path.lower().endswith(suffixes):
            raise UsageError(f"{flag} would replace {path}, which does not end in {suffixes[0]}")

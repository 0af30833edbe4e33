"""Names and writes files so that a failure destroys nothing."""

import os
import re
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from unicodedata import category
from uuid import uuid4

from hashigane import HashiganeError, Puzzle

_LONGEST_STEM = 150  # bytes
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\.|$)", re.IGNORECASE)


class PrintError(HashiganeError):
    """A booklet could not be made or saved."""


def file_stem(name: str | None) -> str:
    """A name that is one plain file on every system. It is empty if nothing of the name is left."""
    kept = "".join(c if category(c)[0] in "LMN" or c in "._" else "-" for c in (name or "")[:999])
    stem = re.sub("-+", "-", kept).strip(".-").encode()[:_LONGEST_STEM].decode(errors="ignore")
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem.rstrip(".-")


def numbered_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """The plain name, and then without end those with -2, -3 and so on."""
    return (folder / f"{stem}{f'-{copy}' * (copy > 1)}{suffix}" for copy in count(1))


def free_path(puzzle: Puzzle, suffix: str, folder: Path | None = None) -> Path:
    """A name for the puzzle that no file has yet, by default among the user's documents."""
    stem = file_stem(puzzle.id) or puzzle.genre
    paths = numbered_paths(folder or _documents(), stem, suffix)
    return next(path for path in paths if not os.path.lexists(path))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PrintError(f"cannot make the folder {folder}: {error.strerror}") from None


def save(content: bytes, path: Path) -> None:
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            target.write_bytes(content)  # A pipe or a device must not be replaced.
        else:
            _replace(content, target)
    except OSError as error:
        raise PrintError(f"cannot write {path}: {error.strerror}") from None


def _documents() -> Path:
    from platformdirs import user_documents_path

    documents = user_documents_path()
    return documents if documents.is_dir() else Path.home()


def _replace(content: bytes, target: Path) -> None:
    partial = target.with_name(f".hashigane-{uuid4().hex}")
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)

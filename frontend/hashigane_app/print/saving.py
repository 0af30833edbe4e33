"""Names and writes files so that a failure destroys nothing."""

import os
import re
import shutil
from itertools import count
from pathlib import Path
from uuid import uuid4

from hashigane import HashiganeError, Puzzle


class PrintError(HashiganeError):
    """A booklet could not be made or saved."""


def free_path(puzzle: Puzzle, suffix: str, folder: Path | None = None) -> Path:
    """A name for the puzzle that no file has yet, by default among the user's documents."""
    stem = re.sub(r"\W+", "-", puzzle.id or "")[:50].strip("-") or puzzle.genre
    folder = folder or _documents()
    paths = (folder / f"{stem}{f'-{copy}' * (copy > 1)}{suffix}" for copy in count(1))
    return next(path for path in paths if not os.path.lexists(path))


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
    draft = target.with_name(f".hashigane-{uuid4().hex}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)

"""Writes a file so that a failure destroys nothing."""

import os
import shutil
from pathlib import Path
from uuid import uuid4

from .canvas import PrintError


def save(content: bytes, path: Path) -> None:
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            target.write_bytes(content)  # A pipe or a device must not be replaced.
        else:
            _replace(content, target)
    except OSError as error:
        raise PrintError(f"cannot write {path}: {error.strerror}") from None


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

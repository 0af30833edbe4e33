"""Finds installed fonts for the characters that the booklet's own typeface lacks."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import uharfbuzz

from hashigane_app.system import font_folders

_SUFFIXES = {".ttf", ".otf", ".ttc", ".otc"}
_FANCY = re.compile("bold|black|heavy|light|thin|medium|ital|obliq|cond|narrow|mono|serif|math")


def fonts_having(characters: Iterable[str]) -> Iterator[Path]:
    """The fonts that have any of these characters: the most of them first, then the plainest."""
    wanted = set(map(ord, characters))
    found = []
    for path in _installed():
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
        covered = face.unicodes
        if count := sum(code in covered for code in wanted):
            name = path.stem.lower()
            found.append((-count, len(_FANCY.findall(name)), "sans" not in name, name, path))
    return (path for *_, path in sorted(found))


def _installed() -> Iterator[Path]:
    for folder in font_folders():
        for parent, _, names in os.walk(folder):
            for path in (Path(parent, name) for name in names):
                if path.suffix.lower() in _SUFFIXES and os.access(path, os.R_OK):
                    yield path

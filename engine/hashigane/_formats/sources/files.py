"""The pieces of a file, be it text, gzip or zip."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import IO, TYPE_CHECKING, NamedTuple

from ..._errors import InputError, InvalidPuzzleError
from ..limits import MAX_SKIP
from ..pieces import Piece, fault
from ..splitting.splitter import split
from .encoding import is_binary, normalized

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

BLOCK = 256 << 10
_GZIP = b"\x1f\x8b"
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OTHER_ARCHIVES = (b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh91AY", b"\x28\xb5\x2f\xfd")

_PUZZLE_ENDINGS = (".csv", ".gz", ".has", ".json", ".jsonl", ".tsv", ".txt", ".zip")
_OFFICE_ENDINGS = (".doc", ".docx", ".ods", ".odt", ".rtf", ".xls")
_OTHER_ENDINGS = """
    bmp gif heic ico jpeg jpg png svg tif tiff webp  mov mp3 mp4 ogg wav
    htm html md markdown pdf ppt pptx rst tex
    bat c cfg cpp css db dll exe h ini ipynb java js lock log
    pxd py pyc pyi pyx rs sh so toml yaml yml
"""
_WORKBOOK = "xl/workbook.xml"
# Most XML and Prolog or Perl files in a folder are about something else.
_CUE = rb"(?i)island|hashi|sashi|bridge|puzzle|\0"
_OTHER_NAMES = ("copying", "licence", "license", "makefile", "readme")


class Origin(NamedTuple):
    """Where a file's bytes come from."""

    source: str
    names: tuple[str, ...] = ()  # the file's name, then its folder's
    # Met in a folder or an archive, rather than asked for by name.
    found: bool = False
    packed: bool = False


def is_something_else(name: str) -> bool:
    """Whether a file is hidden, or by its name plainly holds no puzzles."""
    stem, ending = os.path.splitext(name.lower())
    if is_hidden(name) or ending in _OFFICE_ENDINGS or ending[1:] in _OTHER_ENDINGS.split():
        return True
    return stem in _OTHER_NAMES and ending in ("", ".txt")


def text_pieces(text: str | bytes, source: str) -> Iterator[Piece]:
    """The pieces of a text that is already in memory. Bytes may be in any encoding of a file."""
    if isinstance(text, str) and text.count("\n", 0, BLOCK) > 1:
        text += "\n\n"  # the compiled reader takes a grid only with an empty line after it
    starts = range(0, len(text), BLOCK)
    if isinstance(text, bytes):
        rest = (text[start : start + BLOCK] for start in starts[1:])
        return split(normalized(text[:BLOCK], rest), source)
    blocks = (text[start : start + BLOCK].encode(errors="replace") for start in starts)
    return split(normalized(b"", blocks), source)


class FileReader:
    """Reads files one after another, and keeps the score for a summary and a progress bar."""

    def __init__(self, on_document: Callable[[str], object] | None = None) -> None:
        self._on_document = on_document
        self.skipped = 0
        self.done = 0

    def skip(self, source: str) -> None:
        """An office document is reported too, since someone may have typed a puzzle into it."""
        self.skipped += 1
        is_document = source.lower().endswith((*_OFFICE_ENDINGS, ".xlsx"))
        if self._on_document and is_document and not is_hidden(os.path.basename(source)):
            self._on_document(source)

    def pieces(self, file: IO[bytes], origin: Origin) -> Iterator[Piece]:
        """`file` is unbuffered, so that a read from a pipe returns whatever has arrived."""
        start = self.done
        blocks = self._counted(file)
        head = _head(blocks)
        if head.startswith(_ZIP):
            self.done = start  # the members are counted instead
            yield from self._zip(file, chain([head], blocks), origin)
        elif head.startswith(_GZIP):
            unpacked = _gunzipped(chain([head], blocks))
            yield from self._unpacked(unpacked, origin._replace(packed=True))
        else:
            yield from self._text(head, blocks, origin)

    def _counted(self, file: IO[bytes]) -> Iterator[bytes]:
        while block := file.read(BLOCK):
            self.done += len(block)
            yield block

    def _text(self, head: bytes, rest: Iterator[bytes], origin: Origin) -> Iterator[Piece]:
        is_archive = head.startswith((_GZIP, *_ZIP, *_OTHER_ARCHIVES)) or head[257:262] == b"ustar"
        is_foreign = origin.source.lower().endswith((".xml", ".pl")) and not re.search(_CUE, head)
        if origin.found and (
            is_foreign or (origin.source.lower().endswith(".xlsx") and not is_archive)
        ):
            self.skip(origin.source)
        elif head.startswith(_ZIP) and origin.source.lower().endswith(".xlsx"):
            yield from self._packed_workbook(chain([head], rest), origin)
        elif is_archive:
            cause = "archives do not nest" if origin.packed else "only .gz and .zip are read"
            yield fault(origin.source, 1, f"{cause}: unpack this archive first")
        elif not is_binary(head):
            yield from split(normalized(head, rest), origin.source, origin.names)
        elif origin.found and not origin.source.lower().endswith(_PUZZLE_ENDINGS):
            self.skip(origin.source)
        else:
            yield fault(origin.source, 1, "this is not a text file")

    def _unpacked(self, blocks: Iterator[bytes], origin: Origin) -> Iterator[Piece]:
        """The puzzles that come before any damage, and then one fault for the damage."""
        line = 1
        try:
            for piece in self._text(_head(blocks), blocks, origin):
                line = piece.line + max(1, piece.data.count(b"\n") + (piece.data[-1:] != b"\n"))
                yield piece
        except _DamageError as error:
            yield fault(origin.source, line, f"the rest cannot be unpacked: {error}")

    def _zip(self, file: IO[bytes], blocks: Iterator[bytes], origin: Origin) -> Iterator[Piece]:
        if file.seekable():
            end = self.done + file.seek(0, os.SEEK_END)
            yield from self._members(file, origin)
            self.done = end
            return
        # A zip's directory is at its end, and a pipe cannot go there and back.
        from tempfile import TemporaryFile

        with TemporaryFile() as copy:
            copy.writelines(blocks)
            yield from self._members(copy, origin)

    def _members(self, file: IO[bytes], origin: Origin) -> Iterator[Piece]:
        from zipfile import ZipFile

        try:
            archive = ZipFile(file)
        except _archive_errors() as error:
            raise InputError(f"the zip archive is damaged ({error!s:.100})") from None
        with archive:
            if _WORKBOOK in archive.namelist():
                yield from self._workbook(archive, origin)
                return
            if {"[Content_Types].xml", "META-INF/manifest.xml"}.intersection(archive.namelist()):
                yield fault(origin.source, 1, "this is an office document: save it as CSV or text")
                return
            for member in sorted(archive.infolist(), key=_path_in_archive):
                path = _path_in_archive(member)
                if not path or not path[-1]:
                    continue
                source = f"{origin.source}/{member.filename}"
                if any(map(is_hidden, path)) or is_something_else(path[-1]):
                    self.skip(source)
                else:
                    # The archive is the folder of the members at its top.
                    names = (*reversed(path), *origin.names)[:2]
                    inner = Origin(source, names, True, True)
                    yield from self._unpacked(self._unzipped(archive, member), inner)

    def _packed_workbook(self, blocks: Iterator[bytes], origin: Origin) -> Iterator[Piece]:
        from zipfile import ZipFile

        data = io.BytesIO()
        for block in blocks:
            if data.write(block) and data.tell() > MAX_SKIP:
                yield fault(origin.source, 1, "unpack this workbook first: it is too large")
                return
        done = self.done
        try:
            archive = ZipFile(data)
        except _archive_errors() as error:
            raise _DamageError(f"the workbook is damaged ({error!s:.100})") from None
        yield from self._workbook(archive, origin)
        self.done = done

    def _workbook(self, archive: ZipFile, origin: Origin) -> Iterator[Piece]:
        from .workbooks import sheets

        try:
            texts = sheets((m.filename, self._unzipped(archive, m)) for m in archive.infolist())
        except (InvalidPuzzleError, _DamageError) as error:
            yield fault(origin.source, 1, str(error))
            return
        has_puzzles = False
        for name, text in texts:
            source = f"{origin.source}/{name}" if texts[1:] else origin.source
            names = (name, *origin.names)
            # Notes and sums are passed over, as other files in a folder are.
            if (texts[1:] or origin.found) and not _may_hold_puzzles(text):
                self.skipped += bool(texts[1:])
                continue
            has_puzzles = True
            yield from split(normalized(text, []), source, names)
        if not has_puzzles and origin.found:
            self.skip(origin.source)
        elif not has_puzzles:
            yield fault(origin.source, 1, "there is no puzzle in this workbook")

    def _unzipped(self, archive: ZipFile, member: ZipInfo) -> Iterator[bytes]:
        from zipfile import ZIP_DEFLATED, ZIP_STORED

        if member.flag_bits & 1:
            raise _DamageError("it needs a password")
        # zipfile unpacks the other methods with no bound on the memory that one read takes.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise _DamageError("it is not packed with deflate, the usual method")
        try:
            with archive.open(member) as file:
                for block in iter(partial(file.read, BLOCK), b""):
                    self.done += len(block) * member.compress_size // max(1, member.file_size)
                    yield block
        except _archive_errors() as error:
            raise _DamageError(f"the archive is damaged ({error!s:.100})") from None


def _may_hold_puzzles(sheet: bytes) -> bool:
    link = rb"://|/\d+/\d+/|\dx\d\w*:"
    grid = rb"^[-,.?\d]*\d[-,.?\d]*\n[-,.?\d]+$|/[-,._?\d ]{3,}+/[-,._?\d ]{3}"
    return bool(re.search(b"(?m)%s|%s" % (link, grid), sheet))


def is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) or name in ("__MACOSX", "__pycache__")


class _DamageError(Exception):
    """Packed data cannot be unpacked any further."""


def _archive_errors() -> tuple[type[Exception], ...]:
    """All that zipfile raises on bytes that are not what they should be."""
    import struct
    import zlib
    from zipfile import BadZipFile

    builtin = (EOFError, NotImplementedError, OSError, OverflowError, ValueError)
    return (BadZipFile, struct.error, zlib.error, *builtin)


def _path_in_archive(member: ZipInfo) -> list[str]:
    parts = member.filename.replace("\\", "/").split("/")
    return [part for part in parts if part not in (".", "..")]


def _head(blocks: Iterator[bytes]) -> bytes:
    """Enough of a file's start to tell its kind, without waiting past a pipe's first line."""
    head = b""
    for block in blocks:
        head += block
        if len(head) >= 8 or head.endswith(b"\n"):
            break
    return head


def _gunzipped(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Unlike gzip.GzipFile, this gives what a slow pipe has sent without waiting for more."""
    import zlib

    start: Callable[[], zlib._Decompress] = partial(zlib.decompressobj, zlib.MAX_WBITS | 16)
    stream = start()
    try:
        for block in blocks:
            while True:
                if stream.eof:
                    # Another member may follow, or the padding of a tape.
                    if not (block := block.lstrip(b"\0")):
                        break
                    stream = start()
                unpacked = stream.decompress(block, BLOCK)
                yield unpacked
                block = stream.unused_data if stream.eof else stream.unconsumed_tail
                if not block and len(unpacked) < BLOCK:
                    break
    except zlib.error as error:
        raise _DamageError(f"the archive is damaged ({error!s:.100})") from None
    if not stream.eof:
        raise _DamageError("the archive is cut short")

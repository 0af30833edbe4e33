"""The sheets of an .xlsx file, as the text that saving each as CSV would give."""

import csv
import io
import posixpath
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring, iterparse
from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from ..._core.types import MAX_SIDE
from ..._errors import InvalidPuzzleError
from ..limits import MAX_SKIP, MAX_TEXT
from ..programs.links import is_link
from ..splitting.titles import is_grid_cell
from ..structured.xml_trees import NO_ENTITIES

Cells = dict[tuple[int, int], str]

TOO_LARGE = f"the workbook unpacks to more than the limit of {MAX_SKIP >> 20} MiB: save it as CSV"
_MOST_TAGS = 3 << 20
_MOST_ROWS = 1 << 20
# Counting the empty ones before the last of each row.
_MOST_CELLS = 1 << 23


def sheets(parts: Iterable[tuple[str, Iterator[bytes]]]) -> list[tuple[str, bytes]]:
    """Each sheet's name and text, from the name and the unpacked blocks of each member."""
    package = _checked(parts)
    try:
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl leaves out
            book = load_workbook(package, read_only=True, data_only=True, keep_links=False)
            return _texts(book.worksheets, ZipFile(package))
    except InvalidPuzzleError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged part
        raise InvalidPuzzleError(f"the workbook is damaged ({error!s:.100})") from None


def _checked(parts: Iterable[tuple[str, Iterator[bytes]]]) -> io.BytesIO:
    """The XML alone, packed anew, so that openpyxl meets no size that has not been measured."""
    package = io.BytesIO()
    size = tags = 0
    with ZipFile(package, "w") as archive:
        for name, blocks in dict(parts).items():
            if not name.endswith((".xml", ".rels")):
                continue
            data = bytearray()
            # Only sheets and their strings are parsed as a stream.
            is_streamed = re.search(r"(?i)worksheets/[^/]*$|sharedstrings", name)
            for block in blocks:
                data += block
                size, tags = size + len(block), tags + block.count(b"<")
                if size > MAX_SKIP or tags > _MOST_TAGS:
                    raise InvalidPuzzleError(TOO_LARGE)
                if len(data) > 2 * MAX_TEXT and not is_streamed:
                    raise InvalidPuzzleError(TOO_LARGE)
            if b"<!DOCTYPE" in data.replace(b"\0", b""):
                raise InvalidPuzzleError(NO_ENTITIES)
            archive.writestr(name, data)
    return package


def _texts(worksheets: list[Any], archive: ZipFile) -> list[tuple[str, bytes]]:
    texts = []
    room, size = _MOST_CELLS, 0
    for sheet in {sheet._worksheet_path: sheet for sheet in worksheets}.values():
        stated = sheet.calculate_dimension() if sheet.max_row and sheet.max_column else "A1"
        sheet.reset_dimensions()  # some programs state them wrongly
        cells: Cells = {}
        for row, values in enumerate(sheet.iter_rows(values_only=True), 1):
            room -= len(values) + 1
            for column, value in enumerate(values, 1):
                if value is not None:
                    cells[row, column] = text = _on_one_line(str(value))
                    size += len(text)
            if room < 0 or row > _MOST_ROWS or size > MAX_SKIP:
                raise InvalidPuzzleError(TOO_LARGE)
        _add_hidden(cells, archive, sheet._worksheet_path)
        if any(cells.values()):
            texts.append((sheet.title, _as_csv(cells, stated)))
    return texts


def _on_one_line(text: str) -> str:
    rows = text.strip().splitlines()
    is_grid = len(rows) > 1 and is_grid_cell("\n".join(rows))
    return "/".join(filter(None, rows)) if is_grid else " ".join(text.split())


def _add_hidden(cells: Cells, archive: ZipFile, path: str) -> None:
    """The links behind cells, which openpyxl does not stream, and formulas without a value."""
    data = archive.read(path)
    if not re.search(rb"hyperlink |[<:]f[ >]", data):
        return
    folder, name = posixpath.split(path)
    targets = {}
    if (relations := f"{folder}/_rels/{name}.rels") in archive.namelist():
        targets = {
            each.get("Id"): each.get("Target") for each in fromstring(archive.read(relations))
        }
    for _, element in iterparse(io.BytesIO(data)):
        tag, link = element.tag.rpartition("}")[2], ""
        if tag == "hyperlink":
            ids = [value for key, value in element.items() if key.endswith("}id")]
            link = "#".join(filter(None, [*map(targets.get, ids), element.get("location")]))
            place = element.get("ref", "").partition(":")[0]
        elif tag == "c" and (formula := element.find("{*}f")) is not None:
            found = re.match(r'(?i)HYPERLINK\("([^"]*)"[,;)]', formula.text or "")
            link, place = found[1] if found else "", element.get("r")
            if place and not found and not element.findtext("{*}v") and element.get("t") != "str":
                cells[coordinate_to_tuple(place)] = "#VALUE!"
        elif tag == "row":
            element.clear()
        if is_link(link) and place:
            at = coordinate_to_tuple(place)
            shown = cells.get(at, "")
            # The link that is shown is the one that the editor has seen.
            cells[at] = shown if is_link(shown) else f"[{shown}]({link})" if shown else link


def _as_csv(cells: Cells, stated: str) -> bytes:
    """A line for each row, so that a puzzle's line is its row. Empty cells count as far as used."""
    rows, columns = zip(*cells, strict=True)
    left, top, right, bottom = min(columns), min(rows), max(columns), max(rows)
    used = [side or 1 for side in range_boundaries(stated)]
    if stated != "A1" and max(used) <= MAX_SIDE:
        left, top = min(left, used[0]), min(top, used[1])
        right, bottom = max(right, used[2]), max(bottom, used[3])
    # The empty cells before a grid are its own, if it is a square from A1 and not without them.
    is_grid = all(len(cell) <= 3 for cell in cells.values())
    if is_grid and right == bottom and left != top and max(left, top) <= 3:
        left = top = 1
    if (right - left + 1) * (bottom - top + 1) > _MOST_CELLS:
        raise InvalidPuzzleError(TOO_LARGE)
    text = io.StringIO()
    text.write("\n" * (top - 1))
    for row in range(top, bottom + 1):
        values = [cells.get((row, column), "") for column in range(left, right + 1)]
        if values == [""]:
            text.write("\n")
        else:
            csv.writer(text, lineterminator="\n").writerow(values)
    return text.getvalue().encode(errors="replace")

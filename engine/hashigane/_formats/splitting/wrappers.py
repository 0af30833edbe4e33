"""Cuts the puzzles out of a value that wraps them: in a list or by id, at any depth."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from ..doubtful.stated_rules import key_of
from ..limits import MAX_NESTING, MAX_TEXT, TOO_LONG
from ..pieces import Fields, Kind, Piece, fault
from ..sources.encoding import plain_outside_strings
from ..structured.shapes import Located, Shape, contents, shape_of
from .json_scan import Extent, has_grid_key

# Each takes a hundred bytes or so once it is parsed.
_MOST_CONTAINERS = 1 << 21
_STRING_OR_BRACE = r'"[^"\\]*(?:\\.[^"\\]*)*"|[{}]'
# What a wrapper says of itself is not said of each of several puzzles.
_OWN_KEY = r"id|name|title|count\w*|total\w*|num\w*puzzles"
_NO_ID = r"data|puzzles?|levels?|boards?|games?|items|grids?|problems?|hashi\w*"


def unwrapped(piece: Piece) -> Iterator[Piece]:
    """A piece of JSON itself, unless it holds its puzzles further down."""
    found: list[Piece] = []
    if not has_grid_key(piece.data) and (value := _located(piece)) is not None:
        # Where the value is the puzzle, its own text gives the better messages.
        found = [] if _is_puzzle(value) else list(pieces_of(value, piece))
    if not found and len(piece.data) > MAX_TEXT:
        found = [fault(piece.source, piece.line, TOO_LONG)]
    yield from found or [piece]


def _is_puzzle(value: object) -> bool:
    if isinstance(value, Mapping):
        return any(content.is_named for content in contents(value))
    return shape_of(value) is not None


def _located(piece: Piece) -> Any:
    """None where it is not JSON, or past a limit: the reader will say which."""
    data, extent = piece.data, Extent()
    extent.feed(data, 0)
    if extent.deepest > MAX_NESTING or sum(map(data.count, (b"[", b"{", b'"'))) > _MOST_CONTAINERS:
        return None
    text = plain_outside_strings(data.decode()).strip()
    lines = _lines_of_objects(text, piece.line)
    try:
        return json.JSONDecoder(
            object_pairs_hook=lambda pairs: Located(next(lines, piece.line), pairs)
        ).raw_decode(text)[0]
    except ValueError:
        return None


def _lines_of_objects(text: str, line: int) -> Iterator[int]:
    """The line on which each object starts, in the order in which they end."""
    opened, at = [], 0
    for found in re.finditer(_STRING_OR_BRACE, text if "\n" in text else ""):
        if found[0] == "{":
            line, at = line + text.count("\n", at, found.start()), found.start()
            opened.append(line)
        elif found[0] == "}" and opened:
            yield opened.pop()


def pieces_of(value: Any, whole: Piece, fields: Fields = ()) -> Iterator[Piece]:
    """A piece for each puzzle in a value. `whole` gives the source, the line and the names."""
    if isinstance(value, Located):
        whole = whole._replace(line=value.line)
    if isinstance(value, Mapping):
        yield from _of_object(value, whole, fields)
    elif shape_of(value) not in (None, Shape.FLAT):
        yield _piece(value, whole, fields)
    elif isinstance(value, list):
        found = [list(pieces_of(item, whole, fields)) for item in value]
        if any(found):
            for item, pieces in zip(value, found, strict=True):
                # A damaged puzzle among good ones keeps its place.
                yield from pieces or [_piece(item, whole, fields)]


def _of_object(record: Mapping[str, Any], whole: Piece, fields: Fields) -> Iterator[Piece]:
    own = contents(record)
    if own and own[0].is_named:
        yield _piece(record, whole, fields)
        return
    direct = {content.key for content in own}
    inner = {
        key: list(pieces_of(value, whole))
        for key, value in record.items()
        if key not in direct and isinstance(value, (list, Mapping)) and not _is_answer(key)
    }
    if len(own) == 1 and not any(inner.values()):
        yield _piece(record, whole, fields)
        return
    if not any(inner.values()):
        inner |= {key: [_piece(record[key], whole, ())] for key in direct}
    usual = {name for key in inner if inner[key] for name in _keys(record[key])}
    for key in inner:
        if not inner[key] and usual and usual >= _keys(record[key]) != set():
            inner[key] = [_piece(record[key], whole, ())]
    several = sum(map(len, inner.values())) > 1
    shared = tuple(
        (key, value)
        for key, value in record.items()
        if not inner.get(key) and not (several and re.fullmatch(_OWN_KEY, key_of(key)))
        if not (several and isinstance(value, list))
    )
    names = tuple(v for k, v in record.items() if key_of(k) in ("name", "title") and type(v) is str)
    for key in filter(inner.get, record):
        is_id = len(inner[key]) == 1 and not re.fullmatch(_NO_ID, key_of(key))
        for piece in inner[key]:
            said = (*fields, *shared, *[("id", key)] * is_id, *piece.fields)
            yield piece._replace(fields=said, names=(*names, *piece.names))


def _is_answer(key: str) -> bool:
    return key_of(key).startswith(("solution", "answer"))


def _keys(value: object) -> set[str]:
    return set(value) if isinstance(value, Mapping) else set()


def _piece(value: Any, whole: Piece, fields: Fields) -> Piece:
    line = value.line if isinstance(value, Located) else whole.line
    record = {"puzzle": value} if isinstance(value, str) else value
    data = json.dumps(record, separators=(",", ":")).encode()
    if len(data) > MAX_TEXT:
        return fault(whole.source, line, TOO_LONG)
    return whole._replace(kind=Kind.JSON, line=line, data=data, fields=fields)

"""How rows look: what a batch asks of a style, JSON Lines and CSV."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from json.encoder import encode_basestring_ascii
from typing import TYPE_CHECKING, Any

from .._core.text import safe
from .holes import Hole

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from .request import Row

# A spreadsheet runs a cell that begins with one of these; some take the full-width forms too.
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
# A count may be longer than Python is willing to write as an int: 640 digits, at the least.
_MOST_BITS = 2000
_STRICT = json.JSONEncoder(allow_nan=False, default=str)


class Style(ABC):
    """It travels to the workers of a cluster, so it must pickle."""

    header = ""
    # Whether a filling that holds a comma or a semicolon goes in double quotes.
    quotes_lists = False
    # Whether it writes what is not ASCII as JSON's escapes.
    escapes_unicode = False
    # Whether it shows a solution on the row's "puzzle", which no template can do.
    draws_boards = False

    @abstractmethod
    def row(self, row: Row) -> str:
        """Any value may be a hole. Fields that are missing are null."""

    @abstractmethod
    def value(self, value: Any) -> str:
        """What fills the hole for a source, or for `duplicate_of`."""

    def sequel(self, row: Row) -> Iterable[str]:
        """What follows a row part by part, where the request needs whole rows."""
        return ()


class JsonStyle(Style):
    """One object a line, all in ASCII."""

    escapes_unicode = True

    def __init__(self, fields: Sequence[str]) -> None:
        self._keys = {field: f"{json.dumps(field)}: " for field in fields}

    def row(self, row: Mapping[str, object]) -> str:
        members = [key + self.value(row.get(field)) for field, key in self._keys.items()]
        return "{" + ", ".join(members) + "}\n"

    def value(self, value: object) -> str:
        if value is None:
            return "null"
        if isinstance(value, Hole):
            return f'"{value}"' if value.is_bare_text else value
        return encode_basestring_ascii(value) if isinstance(value, str) else _json(value)


class CsvStyle(Style):
    """Null is an empty cell, and lists and objects are JSON. No cell is a formula."""

    quotes_lists = True

    def __init__(self, fields: Sequence[str]) -> None:
        self._fields = fields
        self.header = ",".join(fields) + "\n"

    def row(self, row: Mapping[str, object]) -> str:
        cells = [self.value(row.get(field)) for field in self._fields]
        if self._fields[-1] == "extra" and row.get("extra"):
            # People read these in a spreadsheet, so names keep their own letters.
            legible = json.dumps(json.loads(_json(row["extra"])), ensure_ascii=False)
            cells[-1] = self.value(legible) if safe(legible) == legible else cells[-1]
        return ",".join(cells) + "\n"

    def value(self, value: object) -> str:
        if value is None:
            return ""
        if isinstance(value, Hole):
            return value
        text = _never_a_formula(safe(value)) if isinstance(value, str) else _json(value)
        # Many spreadsheets split at semicolons too, which could start a cell in mid-text.
        if "," in text or ";" in text or '"' in text:
            return '"' + text.replace('"', '""') + '"'
        return text


def _json(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        from decimal import Decimal

        return f"{Decimal(value):f}"
    try:
        return _STRICT.encode(value)
    except ValueError:
        # Python reads NaN and Infinity in a record's other fields, but they are not JSON.
        return json.dumps(json.loads(json.dumps(value, default=str), parse_constant=str))


def _never_a_formula(text: str) -> str:
    is_standard_input = text == "-"
    return (
        f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) and not is_standard_input else text
    )

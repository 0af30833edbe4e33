"""Rows as JSON Lines and as CSV."""

from __future__ import annotations

import json
from json.encoder import encode_basestring_ascii
from typing import TYPE_CHECKING

from hashigane._batch import Hole

from .terminal import safe

if TYPE_CHECKING:
    from argparse import Namespace
    from collections.abc import Mapping, Sequence

# A spreadsheet runs a cell that begins with one of these; some take the full-width forms too.
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


class JsonStyle:
    """One object a line, all in ASCII."""

    header = ""
    quotes_lists = False
    draws_boards = False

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
        return encode_basestring_ascii(value) if isinstance(value, str) else json.dumps(value)


class CsvStyle:
    """Null is an empty cell, and lists and objects are JSON. No cell is a formula."""

    quotes_lists = True
    draws_boards = False

    def __init__(self, fields: Sequence[str]) -> None:
        self._fields = fields
        self.header = ",".join(fields) + "\n"

    def row(self, row: Mapping[str, object]) -> str:
        return ",".join([self.value(row.get(field)) for field in self._fields]) + "\n"

    def value(self, value: object) -> str:
        if value is None:
            return ""
        if isinstance(value, Hole):
            return value
        text = _never_a_formula(safe(value)) if isinstance(value, str) else json.dumps(value)
        # Many spreadsheets split at semicolons too, which could start a cell in mid-text.
        if "," in text or ";" in text or '"' in text:
            return '"' + text.replace('"', '""') + '"'
        return text


def _never_a_formula(text: str) -> str:
    is_standard_input = text == "-"
    return (
        f"'{text}" if text.lstrip().startswith(_FORMULA_SIGNS) and not is_standard_input else text
    )


def machine_style(args: Namespace, fields: Sequence[str]) -> JsonStyle | CsvStyle | None:
    """The style that the flags ask for; None when the rows are for people."""
    if args.json:
        return JsonStyle(fields)
    return CsvStyle(fields) if args.csv else None

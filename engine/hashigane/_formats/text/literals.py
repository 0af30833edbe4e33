"""Nested lists as Python, NumPy, C and Prolog write them, and Prolog's facts."""

import re
from collections.abc import Iterator
from typing import Any

from ..._errors import InvalidPuzzleError
from ..limits import MAX_NESTING, TOO_DEEP, quoted
from ..structured.shapes import Located
from .islands import NUMBER_KEYS, column_order

# A quote between quotes is two bridges down, which some programs do not escape.
STRING = r'"{3}|"(?:[^"\\\n]|\\.)*"|' + r"'[^'\n]*'"
_TOKEN = rf"#.*|%.*|//.*|{STRING}|[][(){{}},]|[^][(){{}},\s]+"
# A 256×256 grid with its answer has a quarter as many.
_MOST_TOKENS = 1 << 20
_EMPTY_WORDS = ("None", "null", "nil", "_")
_ISLAND_NAMES = r"is(?:land|le|la)|il[eh]a?|insel|node|clue|hint|number|cell"
_FACT = r"(?m)(?:^|(?<=\.))[ \t]*([a-z]\w*)\s*(\([^.:]*\))\s*\."


def literal(text: str) -> list[Any]:
    """The values of a text, each a list, a number, a string or None. Commas may be left out."""
    stack: list[list[Any]] = [[]]
    after_value = True
    for count, found in enumerate(re.finditer(_TOKEN, text)):
        token = found[0]
        if count > _MOST_TOKENS:
            raise InvalidPuzzleError("the list has far more cells than a grid of 256×256")
        if token in "[({":
            stack.append([])
            if len(stack) > MAX_NESTING + 1:
                raise InvalidPuzzleError(TOO_DEEP)
        elif token in "])}":
            if len(stack) == 1:
                raise InvalidPuzzleError(f"a {quoted(token)} closes no bracket")
            closed = stack.pop()
            stack[-1].append(closed)
        elif token == ",":
            if not after_value:
                stack[-1].append(None)
        elif token.startswith(("#", "%", "//")):
            continue
        else:
            stack[-1].append(_atom(token))
        after_value = token not in "[({,"
    if len(stack) > 1:
        raise InvalidPuzzleError("the list is cut short: a bracket is not closed")
    return stack[0]


def _atom(token: str) -> int | str | None:
    if len(token) > 1 and token[0] == token[-1] and token[0] in "'\"":
        return token[1:-1].replace('\\"', '"')
    if token in _EMPTY_WORDS:
        return None
    return int(token.partition(".")[0]) if re.fullmatch(r"-?[0-9]{1,9}(?:\.0*)?", token) else token


def nested_rows(text: str) -> list[Any]:
    """The rows, without the name, the call and the brackets around them all."""
    rows = [value for value in literal(text) if isinstance(value, list) and value]
    while len(rows) == 1 and any(isinstance(value, list) for value in rows[0]):
        inner = [value for value in rows[0] if isinstance(value, list) and value]
        if len(inner) < len(rows[0]) and not any(isinstance(v[0], (list, str)) for v in inner):
            return list(rows[0])  # a stray value among the rows is for the reader to report
        rows = inner
    if len(rows) == 1 and all(isinstance(row, str) and len(row) > 1 for row in rows[0]):
        return list(rows[0])
    return rows


def records_of_facts(text: str, line: int) -> Iterator[Located]:
    """One for all facts such as `island(0,0,2).`, and one for each that holds a whole puzzle."""
    order = _commented_order(text)
    code = re.sub(r"%.*", "", text)
    constants = re.findall(r"#const +(\w{1,30}) *= *(\d{1,9}) *\.", code)
    whole = Located(line, {name: int(value) for name, value in constants})
    facts: dict[str, list[list[Any]]] = {}
    # What facts such as `number(Id, N).` are about.
    numbered = set()
    at = 0
    for found in re.finditer(_FACT, code):
        line, at = line + code.count("\n", at, found.start(1)), found.start(1)
        name, arguments = found[1].lower(), literal(found[2])[0]
        if any(isinstance(argument, list) for argument in arguments):
            yield _whole_puzzle(arguments, line, order)
        elif len(arguments) > 2:
            facts.setdefault(name, []).append(arguments)
        elif arguments:
            whole[name] = arguments if arguments[1:] else arguments[0]
            if name == "unknown" or (name in NUMBER_KEYS and arguments[1:]):
                numbered.add(arguments[0])
    named = [name for name in facts if re.fullmatch(_ISLAND_NAMES, name)] or list(facts)
    if named:
        listed = facts[named[0]]
        _refuse_unread(named[0], code, len(listed))
        if numbered.issuperset(fact[0] for fact in listed):
            raise InvalidPuzzleError(
                f"the numbers have facts of their own; put them into {named[0][:40]}(X, Y, N)."
            )
        if {len(fact) for fact in listed} == {4} and len({f[0] for f in listed}) == len(listed):
            listed = [fact[1:] for fact in listed]  # each island has a name
        whole["islands"] = [_island(fact, order or (1, 0, 2)) for fact in listed]
        yield whole


def _refuse_unread(name: str, code: str, read: int) -> None:
    """A mistyped fact must not leave a good puzzle that nobody wrote."""
    if len(re.findall(rf"(?im)(?:^|\.)[ \t]*{name}\s*\(?\s*\d", code)) > read:
        raise InvalidPuzzleError(f"one of the facts lacks the form {name[:40]}(X, Y, N).")


def _commented_order(text: str) -> tuple[int, int, int] | None:
    """From a comment such as `% island(Row, Col, N)`."""
    for found in re.finditer(r"(?m)^\s*%[^(\n]*\(([^()\n]{5,60})\)", text[:4000]):
        if order := column_order(found[1].split(",")[-3:]):
            return order
    return None


def _island(fact: list[Any], order: tuple[int, int, int]) -> Any:
    if len(fact) != 3:
        return fact
    return dict(zip(("row", "col", "value"), (fact[at] for at in order), strict=True))


def _whole_puzzle(arguments: list[Any], line: int, order: tuple[int, int, int] | None) -> Located:
    """`puzzle(Id, Rows)`, or `puzzle(Id, Size, [(Row, Column, N), …])`."""
    record = Located(line)
    rows = [value for value in arguments if isinstance(value, list)][-1]
    plain = [value for value in arguments if not isinstance(value, list)]
    if plain:
        record["id"] = plain[0]
    are_triples = all(isinstance(row, list) and len(row) == 3 for row in rows)
    if are_triples and plain[1:] and all(row[2] for row in rows):
        record["size"] = plain[1:3]
        record["islands"] = [_island(row, order or (0, 1, 2)) for row in rows]
    else:
        record["rows"] = [row for row in rows if row != []]
    return record

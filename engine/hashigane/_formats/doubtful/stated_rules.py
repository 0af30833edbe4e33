"""Finds the rules that a text or a record states, and that the puzzle as read does not follow."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from ..._puzzle.puzzle import Puzzle
from ..limits import quoted

_COUNTS = {"one": 1, "single": 1, "two": 2, "three": 3, "triple": 3, "four": 4, "quadruple": 4}
_COUNT = rf"\b(\d|{'|'.join(_COUNTS)})\b"
# Each limit of a puzzle, and what people call the things that it counts.
_NOUNS = {"max_bridges": "bridge|plank", "max_numbers": "number|clue"}
_MOST = r"(?:max(?:imum)?|up to|at most|no more than|limit(?:ed to)?)"
_PLACE = r"(?:allowed|max|(?:per|a|in a|in each|on a|between) (?:lane|block|pair|two|islands))"
_OTHER_RULE = (
    r"\b(?:no|without|forbids?) (?:loops|cycles)|\b(?:loops|cycles)\W+(?:are )?(?:no|forb|false)"
    r"|\bdiagonals? (?:bridges|allowed)|\b(?:may|can) cross|\btoroidal|\bwrap-?around"
    r"|\b(?:variant|rules?) ?[:=] ?+(?!standard|classic|normal|default|usual|none)\w"
)
# Nearly every title is spared the patterns above by this one.
_CUES = "bridge|plank|number|clue|loop|cycle|diagonal|cross|toroidal|wrap|variant|rule"

_LIMIT_KEY = r"max(?:imum)?(?:{0})s?(?:(?:per|between)\w+)?|(?:{0})s?(?:limit|max|perlane|perblock)"
_RULES_KEY = r"rules?|ruleset|variants?|variation"
_USUAL = ("", "standard", "classic", "classical", "normal", "default", "usual", "none", "false")
# Switches, and the setting that is ours.
_SWITCHES = {
    r"(?:allow)?(?:loops?|cycles?)(?:allowed)?|(?:require|mustbe)?connect(?:ed|ivity)": True,
    r"(?:no|forbid)(?:loops?|cycles?)|(?:allow)?(?:diagonals?|crossings?)(?:bridges|allowed)?"
    r"|wrap(?:around|ping)?|toroidal": False,
}
_LONGEST_RULE = 2000
_DEEPEST = 2


def key_of(name: object) -> str:
    """`maxBridges`, `Max bridges` and `max_bridges` are one key."""
    return _key(str(name)[:100])


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def states_rule(text: str) -> bool:
    words = _words(text)
    return bool(re.search(_CUES, words) and (any(_limits(words)) or re.search(_OTHER_RULE, words)))


def rule_in_words(puzzle: Puzzle, text: str) -> Iterator[str]:
    """The warnings for a title, a comment or a note."""
    if not states_rule(text):
        return
    words, shown = _words(text), quoted(text.strip())
    for limit, count in _limits(words):
        if getattr(puzzle, limit) not in (None, count):
            yield _other_limit(puzzle, limit, shown, count)
    if re.search(_OTHER_RULE, words):
        yield f"{shown} seems to state a rule, which was ignored"


def rules_in_fields(puzzle: Puzzle, fields: Mapping[str, Any], depth: int = 0) -> Iterator[str]:
    """The warnings for the fields that no reader used."""
    for name, value in fields.items():
        key = key_of(name)
        for limit, nouns in _NOUNS.items():
            pattern = _LIMIT_KEY.format(f"{nouns}|edge|link" if "bridge" in nouns else nouns)
            if re.fullmatch(pattern, key) and type(value) in (int, float, str) and value != "":
                own = getattr(puzzle, limit)
                if own is not None and value not in (own, str(own)):
                    yield _other_limit(puzzle, limit, f"the field {quoted(name)}", "N")
        if _is_other_rule(puzzle, key, value):
            yield f"the field {quoted(name)} seems to state a rule, which was ignored"
        elif isinstance(value, Mapping) and depth < _DEEPEST:
            yield from rules_in_fields(puzzle, value, depth + 1)
        elif isinstance(value, str) and re.fullmatch(_RULES_KEY, key):
            yield from rule_in_words(puzzle, value)


def _is_other_rule(puzzle: Puzzle, key: str, value: object) -> bool:
    if re.fullmatch(_RULES_KEY, key):
        if isinstance(value, str):
            # A whole paragraph is likely to be the usual rules, written out.
            return len(value) < 80 and value.strip().lower() not in (*_USUAL, puzzle.genre)
        return isinstance(value, (bool, int, list)) and bool(value)
    setting = {"true": True, "yes": True, "false": False, "no": False}.get(str(value)[:5].lower())
    return any(
        re.fullmatch(keys, key) and setting is (not ours) for keys, ours in _SWITCHES.items()
    )


def _words(text: str) -> str:
    return text[:_LONGEST_RULE].lower().replace("_", " ")


def _limits(words: str) -> Iterator[tuple[str, int]]:
    for limit, nouns in _NOUNS.items():
        noun = f"(?:{nouns})s?"
        patterns = [
            rf"\b(?:{_MOST}\W?{noun}|{noun} (?:limit|{_PLACE}))\D{{0,16}}?{_COUNT}",
            rf"\b{_MOST}\W+(?:of )?{_COUNT} (?:\w+ )?{noun}",
            rf"{_COUNT}[ -]{noun} {_PLACE}",
            r"\b(3|4|three|four|triple|quadruple)[ -](?:bridge|plank)" * ("bridge" in nouns),
        ]
        if found := re.search("|".join(filter(None, patterns)), words):
            count = next(filter(None, found.groups()))
            yield limit, _COUNTS.get(count) or int(count)


def _other_limit(puzzle: Puzzle, limit: str, place: str, count: object) -> str:
    return (
        f"{place} seems to state a limit, but the puzzle was read with {limit} "
        f"{getattr(puzzle, limit)}; give --{limit.replace('_', '-')} {count} if it does"
    )

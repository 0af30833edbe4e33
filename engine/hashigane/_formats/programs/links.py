"""The one-line formats of other programs: puzz.link URLs and the game IDs of Tatham's Bridges."""

import re
from collections.abc import Callable
from itertools import groupby

from ..._core.types import BRIDGE_LIMITS, EMPTY, MAX_SIDE, UNKNOWN, clues_touch
from ..._errors import InvalidPuzzleError, UnsupportedError
from ..._puzzle.puzzle import Puzzle, genre_of
from ..builder import PuzzleBuilder
from ..limits import quoted, stated_side
from ..naming import genre_called, owner_of
from ..pieces import Piece
from ..sources.encoding import plain

# How the two begin. They are loose on purpose: a damaged one must not pass for a title.
_OPTIONS = r"(?:\w+=[^\s&]*&){0,9}"
_GENRE = r"[a-z][\w.-]*"
_URL = rf"[^\s?#]*\?{_OPTIONS}{_GENRE}(?:/|%2f)|/?{_OPTIONS}{_GENRE}/\d+/\d+(?:/|[ \t]*$)"
_GAME_ID = r"(?:https?://[^\s#]*#)?\d+(?:x\d[a-z0-9]*|(?:[a-z]\d+){1,9}l?)(?::|#|%3a|%23)(?! )"
# Mail puts brackets around a link, and a spreadsheet quotes.
LINK = rf'(?im:[<"]?(?:{_URL}|{_GAME_ID}))'

# Among other words, a link has to be surer of itself.
_BODY = r"""[^\s,;"'<>()\[\]|*`]*"""
EMBEDDED_LINK = (
    r"""(?i)(?:(?:https?://|(?<![\w/.])(?:www\.|puzz\.link|pzv\.jp))[^\s?#,;"<>()|]{0,200}"""
    rf"(?:\?{_OPTIONS}{_GENRE}(?:/|%2f)|#\d+(?:x\d+|m\d)\w*(?::|%3a))"
    r"|(?<![\w/.?:#%-])(?:(?:hashi|sashi|bridges)\w*/\d+/\d+/"
    r"|\d+(?:x\d+|(?=[a-z]\d))(?:[a-z]\d*){0,9}:(?=[a-z]*\d+[a-z]+\d)))"
    rf"{_BODY}+(?<!:\d)(?<!:\d\d)(?<!:\d\d\d)"
)

_URL_RUNS = "ghijklmnopqrstuvwxyz"
_GAME_ID_RUNS = "abcdefghijklmnopqrstuvwxyz"
_GAME_ID_CLUES = "123456789ABCDEFG"
_GAME_ID_CELLS = {code: [EMPTY] * count for count, code in enumerate(_GAME_ID_RUNS, 1)}
_GAME_ID_CELLS |= {code: [clue] for clue, code in enumerate(_GAME_ID_CLUES, 1)}
_URL_CELLS = {code: [EMPTY] * count for count, code in enumerate(_URL_RUNS, 1)}
_URL_CELLS |= {f"{clue:x}": [clue] for clue in range(1, 16)} | {".": [UNKNOWN]}
_HIGHEST_IN_URL = 0xFFF
# Escapes are slow to undo. A cell takes at most four, as a clue or as the spaces of a pzprv3 file.
_MOST_ESCAPES = 5 * MAX_SIDE**2


def is_link(text: str) -> bool:
    """Whether a text is a link and nothing else, be it damaged or not."""
    text = plain(text).strip()
    # The pattern takes a millisecond to compile, which most inputs can be spared.
    if not any(mark in text for mark in ":/#%") or not re.match(LINK, text):
        return False
    return not re.search(r"[\s,;|(]", text)


def read_listed_link(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    """In a sentence, a full stop that is a cell too many is no ? clue."""
    try:
        return read_link(piece, builder)
    except InvalidPuzzleError:
        if not (piece.remarks and piece.data.endswith(b".")):
            raise
    return read_link(piece._replace(data=piece.data[:-1]), builder)


def read_link(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    text, *comment = re.split(r"\s#", plain(piece.data.decode()), maxsplit=1)
    text = text.strip().strip("<\">,;`*[]'")
    builder.remarks += comment
    if text.count("%") > _MOST_ESCAPES:
        raise InvalidPuzzleError(f"the link has more cells than a {MAX_SIDE}×{MAX_SIDE} grid")
    if "%" in text:
        from urllib.parse import unquote

        text = unquote(text)
    if re.match(_GAME_ID, text, re.IGNORECASE):
        return read_game_id(re.sub(r"^(?i:http)[^#]*#", "", text), builder)
    query = text.partition("#")[0].split("?", 1)[-1]
    path = next((part for part in query.split("&") if "/" in part and "=" not in part), query)
    if path.startswith("pzprv3"):  # puzz.link shares a board with its answer as a whole file
        from .pzprv3 import read_pzprv3

        return read_pzprv3(piece._replace(data=path.encode()), builder)
    return _read_url_path(path, builder)


def _read_url_path(path: str, builder: PuzzleBuilder) -> Puzzle:
    name, *parts = path.strip("/").split("/", 4)
    builder.genre = genre_called(re.sub(r"(?i)_(edit|play)$", "", name))
    if parts and parts[0].startswith("v:"):
        raise UnsupportedError("the URL is marked as a variant, with rules of its own")
    if len(parts) < 2:
        raise InvalidPuzzleError("the URL has no size; it must end in genre/columns/rows/cells")
    width, height = stated_side(parts[0], "columns"), stated_side(parts[1], "rows")
    size = width * height
    cells: list[int] = []
    body = "/".join(parts[2:])[: 4 * size + 4]  # enough to show that it is too long
    has_long_codes = "-" in body or "+" in body
    for code in re.findall(r"(?s)-[0-9a-f]{2}|\+[0-9a-f]{3}|.", body) if has_long_codes else body:
        if code in _URL_CELLS:
            run = _URL_CELLS[code]
        elif len(code) > 1 or code == "0":
            run = [int(code.lstrip("-+"), 16)]
            if run == [0]:
                raise InvalidPuzzleError("the URL has a clue of 0; a clue is 1 or more")
        else:
            raise InvalidPuzzleError(f"the URL has a stray {quoted(code)} among its cells")
        if len(cells) >= size:
            raise InvalidPuzzleError(f"the URL has more cells than a {width}×{height} grid")
        cells += run
    grid = _folded(cells + [EMPTY] * (size - len(cells)), width, height)
    if 0 < len(cells) < size and not builder.is_proper(grid):
        builder.warnings.append(
            f"the URL ends after {len(cells)} of its {size} cells, and the rest were read as "
            "empty; it may have been cut short"
        )
    return builder.finish(grid)


def read_game_id(game_id: str, builder: PuzzleBuilder) -> Puzzle:
    builder.genre = owner_of("tatham")
    parameters, mark, body = re.split("([:#])", game_id, maxsplit=1)
    if mark == "#":
        raise InvalidPuzzleError(
            "this ID has a random seed and no grid; copy the descriptive game ID instead "
            "(Game > Specific, with a colon in place of the #)"
        )
    sides = re.split("[xX]", re.split(r"[^\dxX]", parameters, maxsplit=1)[0], maxsplit=1)
    width, height = stated_side(sides[0], "columns"), stated_side(sides[-1], "rows")
    most = re.search(r"[mM](\d*)", parameters)
    if most:
        if most[1] not in map(str, BRIDGE_LIMITS):
            raise UnsupportedError(
                f"the ID's limit on bridges in a lane is {quoted(most[0])}, "
                f"not m1 to m{BRIDGE_LIMITS[-1]}"
            )
        builder.max_bridges = int(most[1])
    if "L" in parameters.upper():
        raise UnsupportedError("the ID forbids loops (L), which is another rule set")
    size = width * height
    cells: list[int] = []
    for code in body:
        if code not in _GAME_ID_CELLS:
            raise InvalidPuzzleError(f"the ID has a stray {quoted(code)} among its cells")
        cells += _GAME_ID_CELLS[code]
        if len(cells) > size:
            raise InvalidPuzzleError(f"the ID has more cells than a {width}×{height} grid")
    if len(cells) < size:
        raise InvalidPuzzleError(
            f"the ID has {len(cells)} cells, but a {width}×{height} grid has {size}"
        )
    return builder.finish(_folded(cells, width, height))


def write_url(puzzle: Puzzle) -> str:
    name = genre_of(puzzle).codecs.url_name
    body = _run_coded(puzzle, _URL_RUNS, _url_clue)
    # A program that finds links in a text would leave a last full stop out.
    end = "/" if body.endswith(".") else ""
    return f"https://puzz.link/p?{name}/{puzzle.width}/{puzzle.height}/{body}{end}"


def write_game_id(puzzle: Puzzle) -> str:
    if clues_touch(puzzle.grid):
        raise UnsupportedError("the format tatham cannot hold touching islands")
    # Bridges refuses to open these.
    if min(puzzle.width, puzzle.height) < 3:
        raise UnsupportedError("the format tatham cannot hold a grid with a side under 3")
    if sum(clue != EMPTY for row in puzzle.grid for clue in row) < 2:
        raise UnsupportedError("the format tatham cannot hold fewer than two islands")
    body = _run_coded(puzzle, _GAME_ID_RUNS, lambda clue: _GAME_ID_CLUES[clue - 1])
    return f"{puzzle.width}x{puzzle.height}m{puzzle.max_bridges}:{body}"


def _url_clue(clue: int) -> str:
    if clue > _HIGHEST_IN_URL:
        raise UnsupportedError(f"the format url cannot hold a clue above {_HIGHEST_IN_URL}")
    if clue == UNKNOWN:
        return "."
    return f"{clue:x}" if clue <= 0xF else f"-{clue:x}" if clue <= 0xFF else f"+{clue:x}"


def _run_coded(puzzle: Puzzle, runs: str, clue_code: Callable[[int], str]) -> str:
    """The cells in reading order, where `runs[n - 1]` stands for n empty ones."""
    codes = []
    for clue, group in groupby(cell for row in puzzle.grid for cell in row):
        length = len(list(group))
        if clue == EMPTY:
            full, rest = divmod(length, len(runs))
            codes.append(runs[-1] * full + (runs[rest - 1] if rest else ""))
        else:
            codes.append(clue_code(clue) * length)
    return "".join(codes)


def _folded(cells: list[int], width: int, height: int) -> list[list[int]]:
    return [cells[row * width : (row + 1) * width] for row in range(height)]

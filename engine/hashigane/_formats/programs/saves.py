"""The files that Tatham's Bridges saves: a game ID, and the moves made in it."""

import re

from ..._errors import InvalidPuzzleError, UnsupportedError
from ..._puzzle.puzzle import Puzzle, genre_of, replace
from ..builder import PuzzleBuilder
from ..limits import quoted
from ..pieces import Piece
from ..sources.encoding import plain
from .links import read_game_id

# A key, the length of its value, and the value.
SAVE_LINE = r"\s*([A-Z]{2,8}) *:(\d{1,9}):(.*)"
_MOVES = ("MOVE", "SOLVE", "RESTART")
_BRIDGE = r"L(\d{1,3}),(\d{1,3}),(\d{1,3}),(\d{1,3}),(\d)"
# The mark of a solved game, a lane ruled out, and an island ticked off.
_NO_BRIDGE = r"S?|N\d+(?:,\d+){3}|M\d+,\d+"


def read_save(piece: Piece, builder: PuzzleBuilder) -> Puzzle:
    builder.take_titles(piece)
    values: dict[str, str] = {}
    moves = []
    for line, text in enumerate(plain(piece.data.decode()).split("\n"), piece.line):
        if found := re.fullmatch(SAVE_LINE, text.rstrip()):
            key, length, value = found.groups()
            if key in _MOVES:
                moves.append((line, key, value))
            values[key] = value
            if len(value) < int(length) and key in ("PARAMS", "CPARAMS", "DESC", *_MOVES):
                raise InvalidPuzzleError(f"line {line}: the saved game is cut short")
    if values.get("GAME", "Bridges") != "Bridges":
        builder.genre = None
        raise UnsupportedError(f"this is a saved game of {quoted(values['GAME'])}, not of Bridges")
    # PARAMS is for the next new game, which may have another size.
    parameters = values.get("CPARAMS") or values.get("PARAMS") or ""
    if not re.fullmatch(r"\d\w*", parameters, re.A) or "DESC" not in values:
        raise InvalidPuzzleError("the saved game has no parameters or no DESC line")
    puzzle = read_game_id(f"{parameters}:{values['DESC']}", builder)
    state = values.get("STATEPOS", "")
    if not re.fullmatch(r"[0-9]{1,9}", state) or not 1 <= int(state) <= len(moves) + 1:
        raise InvalidPuzzleError("the saved game is cut short: its STATEPOS names no move")
    bridges = _bridges(moves[: int(state) - 1])
    return replace(puzzle, position={genre_of(puzzle).position_key: bridges}) if bridges else puzzle


def _bridges(moves: list[tuple[int, str, str]]) -> list[tuple[int, ...]]:
    drawn: dict[tuple[int, ...], int] = {}
    for line, key, move in moves:
        if key == "RESTART":
            drawn.clear()
            continue
        for part in move.split(";"):
            if found := re.fullmatch(_BRIDGE, part):
                x1, y1, x2, y2, count = map(int, found.groups())
                drawn[(*min((y1, x1), (y2, x2)), *max((y1, x1), (y2, x2)))] = count
            elif not re.fullmatch(_NO_BRIDGE, part):
                raise InvalidPuzzleError(f"line {line}: {quoted(part)} is not a move of Bridges")
    return sorted((*lane, count) for lane, count in drawn.items() if count)

"""Locking an island, and auto-completing one. Both need the solution."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane._core.board import slot
from hashigane._terms import UNKNOWN

from . import events
from .score import LOWEST_MULTIPLIER
from .view import Cue, Effect
from .wording import counted

if TYPE_CHECKING:
    from hashigane._terms import Marks

    from .game import Game
    from .gestures import Island


def why_not_lock(game: Game, island: Island) -> str | None:
    number = game.puzzle.grid[island.cell[0]][island.cell[1]]
    bridges = sum(map(game.position.drawn, island.lanes))
    if number == UNKNOWN:
        return None if bridges else "A ? can be locked once it has a bridge."
    if bridges == number:
        return None
    return f"To be locked, this island needs {counted(number, 'bridge')}; it has {bridges}."


def why_not_auto_complete(game: Game) -> str | None:
    if game.attempt.score.multiplier > LOWEST_MULTIPLIER:
        return None
    return "Auto-complete costs a step of the multiplier, which is already down to ×1."


def lock(game: Game, island: Island, solution: Marks) -> None:
    drawn = tuple((lane, game.position.drawn(lane)) for lane in island.lanes)
    score = game.attempt.score
    if drawn == _solved_lanes(game, island, solution):
        _freeze(game, events.Lock, Cue.LOCK, island, drawn)
        if island.cell in score.charged:
            game.say("Locked. After a wrong lock, an island pays nothing.")
        return
    game.announce(Effect(Cue.WRONG_LOCK, (island.cell,), island.lanes))
    if score.was_charged(island.cell, drawn):
        game.say("These bridges are still wrong. You have already paid for them.", island.lanes)
    else:
        game.commit(events.WrongLock(island.cell, drawn), origin=island.cell)
        game.say("The count is right, but this island's bridges are wrong.", island.lanes)


def auto_complete(game: Game, island: Island, solution: Marks) -> None:
    lanes = _solved_lanes(game, island, solution)
    _freeze(game, events.AutoComplete, Cue.AUTO_COMPLETE, island, lanes)


def _freeze(
    game: Game,
    kind: type[events.Lock | events.AutoComplete],
    cue: Cue,
    island: Island,
    lanes: events.Values,
) -> None:
    game.say(None)
    game.announce(Effect(cue, (island.cell,), island.lanes, origin=island.cell))
    game.changes.cells.add(island.cell)
    game.changes.edges.update(island.lanes)
    # A cross on a lane that stays empty is kept.
    values = tuple((lane, bridges or min(game.position[lane], 0)) for lane, bridges in lanes)
    game.commit(kind(island.cell, values), origin=island.cell)


def _solved_lanes(game: Game, island: Island, solution: Marks) -> events.Values:
    return tuple((lane, solution[slot(game.puzzle, lane)]) for lane in island.lanes)

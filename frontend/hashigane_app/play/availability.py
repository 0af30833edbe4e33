"""Which commands would do something just now."""

from functools import cache

from .aids import Aids
from .game import Game
from .gestures import Gestures
from .intents import Command

_WHEN_FINISHED = frozenset(
    {Command.BACK, Command.RULES, Command.REPLAY}
    | {Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_FIT, Command.ZOOM_CYCLE}
)


def available_commands(game: Game, aids: Aids | None, gestures: Gestures) -> frozenset[Command]:
    if game.attempt.finished:
        return _WHEN_FINISHED
    target = gestures.lock_target
    return _in_play(
        selected=gestures.selection is not None,
        undo=game.history.can_undo,
        redo=game.history.can_redo,
        aids=aids is not None,
        mistakes=bool(aids and aids.mistakes),
        lockable=target is not None and target.cell not in game.attempt.score.locked,
        has_locks=target is not None,
        in_trial=game.history.in_trial,
    )


@cache  # every reading of the view asks
def _in_play(
    *,
    selected: bool,
    undo: bool,
    redo: bool,
    aids: bool,
    mistakes: bool,
    lockable: bool,
    has_locks: bool,
    in_trial: bool,
) -> frozenset[Command]:
    conditions = {
        Command.REPLAY: False,
        Command.CLEAR_SELECTION: selected,
        Command.UNDO: undo,
        Command.REDO: redo,
        Command.HINT: aids,
        Command.SHOW_MISTAKES: aids,
        Command.REWIND: mistakes,
        Command.LOCK: aids and lockable,
        Command.LOCK_GROUP: aids and has_locks,
        Command.AUTO_COMPLETE: aids and lockable,
        Command.KEEP_TRIAL: in_trial,
        Command.DROP_TRIAL: in_trial,
    }
    return frozenset(command for command in Command if conditions.get(command, True))

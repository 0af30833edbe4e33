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
        scored=game.solution is not None,
        explaining=bool(aids and aids.hint and aids.hint.number),
        playable=bool(aids and aids.can_play_hint),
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
    scored: bool,
    explaining: bool,
    playable: bool,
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
        Command.HINT_BACK: explaining,
        Command.PLAY_HINT: playable,
        Command.SHOW_MISTAKES: aids,
        Command.REWIND: mistakes,
        Command.LOCK: scored and lockable,
        Command.LOCK_GROUP: scored and has_locks,
        Command.AUTO_COMPLETE: scored and lockable,
        Command.KEEP_TRIAL: in_trial,
        Command.DROP_TRIAL: in_trial,
    }
    return frozenset(command for command in Command if conditions.get(command, True))

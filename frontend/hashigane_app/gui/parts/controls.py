"""From the devices to a session's intents, and from its effects to sound and rumble."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane_app.play import intents
from hashigane_app.play.intents import Command, Direction
from hashigane_app.play.view import Cue

from ..input.actions import EDGES, MOVES, Action, Phase, Signal
from ..input.pointer import Gesture

if TYPE_CHECKING:
    from collections.abc import Iterable

    from hashigane_app.play.intents import Intent
    from hashigane_app.play.view import Effect

    from ..input.actions import ActionEvent
    from ..input.pointer import Pointer

COMMANDS = {
    Action.SELECT: Command.SELECT_DOWN,
    Action.BACK: Command.BACK,
    Action.CLEAR: Command.CLEAR_SELECTION,
    Action.UNDO: Command.UNDO,
    Action.REDO: Command.REDO,
    Action.RESTART: Command.RESTART,
    Action.LOCK: Command.LOCK,
    Action.LOCK_GROUP: Command.LOCK_GROUP,
    Action.NEXT: Command.NEXT_UNFINISHED,
    Action.PREVIOUS: Command.PREVIOUS_UNFINISHED,
    Action.HINT: Command.HINT,
    Action.NOTES: Command.NOTE_MODE,
    Action.TRIAL: Command.TRIAL,
    Action.RULES: Command.RULES,
    Action.PAUSE: Command.PAUSE,
    Action.ZOOM_IN: Command.ZOOM_IN,
    Action.ZOOM_OUT: Command.ZOOM_OUT,
    Action.ZOOM_FIT: Command.ZOOM_FIT,
    Action.ZOOM_CYCLE: Command.ZOOM_CYCLE,
}
ACTIONS = {command: action for action, command in COMMANDS.items()}

# A move gives one signal: that of the first of these that it caused.
_SIGNALS = {
    Cue.FINISH: Signal.FINISH,
    Cue.REFUSAL: Signal.REFUSE,
    Cue.WRONG_LOCK: Signal.REFUSE,
    Cue.LOCK: Signal.LOCK,
    Cue.AUTO_COMPLETE: Signal.LOCK,
    Cue.HINT: Signal.HINT,
    Cue.DRAW: Signal.DRAW,
    Cue.ERASE: Signal.ERASE,
    Cue.NOTE: Signal.SELECT,
    Cue.SELECT: Signal.SELECT,
}


def action_intent(event: ActionEvent) -> Intent | None:
    action, phase = event.action, event.phase
    if phase is Phase.RELEASE:
        return Command.SELECT_UP if action is Action.SELECT else None
    if action in MOVES:
        slant = Direction(MOVES[event.slant]) if event.slant in MOVES else None
        return intents.Arrow(Direction(MOVES[action]), phase is Phase.REPEAT, slant)
    if phase is Phase.REPEAT and action not in (Action.UNDO, Action.REDO):
        return None
    if action in EDGES:
        return intents.EditSide(Direction(EDGES[action]))
    return COMMANDS.get(action)


def pointer_intent(pointer: Pointer) -> Intent:
    x, y = pointer.x, pointer.y
    button = pointer.button or intents.MouseButton.LEFT
    match pointer.gesture:
        case Gesture.PRESS:
            return intents.PointerDown(x, y, button, pointer.ctrl)
        case Gesture.RELEASE:
            return intents.PointerUp(x, y, button)
        case Gesture.WHEEL if any(pointer.pan):
            return intents.Pan(*pointer.pan)
        case Gesture.WHEEL:
            return intents.Wheel(x, y, pointer.wheel)
        case Gesture.LEAVE:
            return intents.PointerLeave()
        case _:
            return intents.PointerMove(x, y, pointer.ctrl)


def signal_of(effects: Iterable[Effect], intent: Intent | None = None) -> Signal | None:
    cues = {effect.cue for effect in effects}
    signal = next((signal for cue, signal in _SIGNALS.items() if cue in cues), None)
    return Signal.UNDO if signal and intent is Command.UNDO else signal

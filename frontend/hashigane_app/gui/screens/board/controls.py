"""From the devices to a session's intents, and from its effects to sound and rumble."""

from __future__ import annotations

from typing import TYPE_CHECKING

from hashigane_app.play import intents
from hashigane_app.play.intents import Command, Direction
from hashigane_app.play.view import Cue

from ...input.actions import EDGES, MOVES, Action, Phase
from ...input.actions import Cue as Sound
from ...pointer import Gesture

if TYPE_CHECKING:
    from collections.abc import Iterable

    from hashigane_app.play.intents import Intent
    from hashigane_app.play.view import Effect

    from ...input.actions import ActionEvent
    from ...pointer import Pointer

COMMANDS = {
    Action.SELECT: Command.SELECT_DOWN,
    Action.BACK: Command.BACK,
    Action.CLEAR: Command.CLEAR_SELECTION,
    Action.UNDO: Command.UNDO,
    Action.REDO: Command.REDO,
    Action.RESTART: Command.RESTART,
    Action.LOCK: Command.LOCK,
    Action.HINT: Command.HINT,
    Action.NOTES: Command.NOTE_MODE,
    Action.TRIAL: Command.TRIAL,
    Action.RULES: Command.RULES,
    Action.PAUSE: Command.PAUSE,
    Action.ZOOM_IN: Command.ZOOM_IN,
    Action.ZOOM_OUT: Command.ZOOM_OUT,
    Action.ZOOM_FIT: Command.ZOOM_FIT,
}
ACTIONS = {command: action for action, command in COMMANDS.items()}

# A move makes one sound: that of the first of these that it caused.
_SOUNDS = {
    Cue.FINISH: Sound.FINISH,
    Cue.REFUSAL: Sound.REFUSE,
    Cue.WRONG_LOCK: Sound.REFUSE,
    Cue.LOCK: Sound.LOCK,
    Cue.AUTO_COMPLETE: Sound.LOCK,
    Cue.HINT: Sound.HINT,
    Cue.DRAW: Sound.DRAW,
    Cue.ERASE: Sound.ERASE,
    Cue.NOTE: Sound.SELECT,
    Cue.SELECT: Sound.SELECT,
}


def action_intent(event: ActionEvent) -> Intent | None:
    action, phase = event.action, event.phase
    if phase is Phase.RELEASE:
        return Command.SELECT_UP if action is Action.SELECT else None
    if action in MOVES:
        return intents.Arrow(Direction(MOVES[action]), repeat=phase is Phase.REPEAT)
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
        case Gesture.WHEEL:
            return intents.Wheel(x, y, pointer.wheel)
        case Gesture.LEAVE:
            return intents.PointerLeave()
        case _:
            return intents.PointerMove(x, y, pointer.ctrl)


def sound_of(effects: Iterable[Effect], intent: Intent | None = None) -> Sound | None:
    cues = {effect.cue for effect in effects}
    sound = next((sound for cue, sound in _SOUNDS.items() if cue in cues), None)
    return Sound.UNDO if sound and intent is Command.UNDO else sound

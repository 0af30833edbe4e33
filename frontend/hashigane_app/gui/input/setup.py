"""Learns a joystick's layout by asking for each control in turn."""

from collections.abc import Mapping

from .bindings import DIRECTIONS

_PRESSED = 0.7
_RELEASED = 0.3

# A joystick that lacks any of the first seven cannot be used, so they cannot be skipped.
_REQUIRED = 7
_STEPS = (
    ("a", "Press the button for Select", "The bottom one of four, on most pads."),
    ("b", "Press the button for Back", "The right one of four, on most pads."),
    *((f"dpad-{d}", f"Press {d}", "On the D-pad, or the hat or stick.") for d in DIRECTIONS),
    ("start", "Press Start", "It opens the menu, which has every action."),
    ("x", "Press the button for Clear", "The left one of four, on most pads."),
    ("y", "Press the button for Undo", "The top one of four, on most pads."),
    ("back", "Press the button for Rules", "Often marked Select or Back."),
    ("leftshoulder", "Press the left shoulder button", "It undoes."),
    ("rightshoulder", "Press the right shoulder button", "It redoes."),
    ("lefttrigger", "Pull the left trigger", "It asks for a hint."),
    ("righttrigger", "Pull the right trigger", "It locks, for points."),
    *((f"leftstick-{d}", f"Push the left stick {d}", "It moves, too.") for d in DIRECTIONS),
    *((f"rightstick-{d}", f"Push the right stick {d}", "It draws.") for d in DIRECTIONS),
    ("leftstick", "Press the left stick in", "It zooms."),
    ("rightstick", "Press the right stick in", "It switches note mode."),
)


class Setup:
    """A control counts when it is let go, so that one push never answers two questions."""

    step_count = len(_STEPS)

    def __init__(self) -> None:
        self.layout: dict[str, str] = {}
        self.step = 0
        self.is_cancelled = False
        self._held: str | None = None

    @property
    def is_done(self) -> bool:
        return self.step == self.step_count

    @property
    def is_usable(self) -> bool:
        return self.step >= _REQUIRED

    @property
    def request(self) -> str:
        return _STEPS[self.step][1]

    @property
    def remark(self) -> str:
        return _STEPS[self.step][2]

    def skip(self) -> None:
        if self.is_usable and not self.is_done:
            self.step += 1

    def finish(self) -> None:
        """Skips the rest, or gives up if a needed control is still missing."""
        if self.is_usable:
            self.step = self.step_count
        else:
            self.is_cancelled = True

    def set_levels(self, levels: Mapping[str, float]) -> None:
        """Takes the joystick's own controls. Select skips a step, and Back finishes."""
        for own, level in levels.items():
            if self._held is None and level >= _PRESSED:
                self._held = own
            elif own == self._held and level <= _RELEASED:
                self._held = None
                self._answer(own)

    def _answer(self, own: str) -> None:
        if own == self.layout.get("a"):
            self.skip()
        elif own == self.layout.get("b"):
            self.finish()
        elif own not in self.layout.values() and not self.is_done:
            self.layout[_STEPS[self.step][0]] = own
            self.step += 1

"""Turns how far a pad's controls are pushed into presses and releases."""

from collections.abc import Callable, Mapping
from math import hypot

from .actions import Phase
from .bindings import DIRECTIONS

# A trigger is pressed early, because pyglet reports only half the travel of some.
_PRESSED = 0.4
_RELEASED = 0.2
# A stick presses this share of the way from its dead zone to its rim, so it cannot chatter.
_STICK_TRAVEL = 0.25
# A stick held near a diagonal keeps its direction until another leads by this factor.
_LEAD = 1.4
# It is pushed diagonally once the weaker direction has this share of the stronger: from 29°.
_SLANT = 0.55
# A stick that is let go springs past its centre. For so long, the far side takes a full push.
_REBOUND_SECONDS = 0.12
_FULL_PUSH = 0.9
_OPPOSITES = dict(zip(DIRECTIONS, ("down", "up", "right", "left"), strict=True))


class Gates:
    """Levels run from 0 to 1. A stick or the D-pad is four controls, one pressed at a time."""

    def __init__(self, report: Callable[[str, Phase], None], dead_zone: float) -> None:
        self.dead_zone = dead_zone
        self._report = report
        self._levels: dict[str, float] = {}
        self._levels_at = 0.0
        self._unsettled: set[str] = set()
        self._pressed: dict[str, str] = {}  # by group; a button is a group of its own
        # By group: the control that its rebound would press, and until when.
        self._rebounds: dict[str, tuple[str, float]] = {}

    def set_levels(self, levels: Mapping[str, float], at: float) -> None:
        """A stick's axes arrive one by one, so its direction waits for `settle`."""
        changed = {name: to for name, to in levels.items() if to != self._levels.get(name, 0)}
        if any(name in self._unsettled or "stick-" not in name for name in changed):
            self.settle()
        self._levels.update(changed)
        self._levels_at = at
        for name in changed:
            group, _, direction = name.partition("-")
            if not direction:
                self._judge_button(name)
            elif group == "dpad":
                self._judge_directions(group, 0.5, Phase.PRESS)
            else:
                self._unsettled.update(f"{group}-{side}" for side in _axis_of(direction))

    def settle(self) -> None:
        sticks = sorted({name.partition("-")[0] for name in self._unsettled})
        self._unsettled.clear()
        for stick in sticks:
            self._judge_directions(stick, self.dead_zone, Phase.REPEAT)

    def slant(self, control: str) -> str | None:
        """The weaker direction of a stick that is pushed diagonally, given the stronger."""
        group, _, direction = control.partition("-")
        if group == "dpad" or not direction:
            return None
        sides = (f"{group}-{side}" for side in DIRECTIONS if side not in _axis_of(direction))
        least = self._levels.get(control, 0) * _SLANT
        return next((side for side in sides if self._levels.get(side, 0) > least), None)

    def _is_rebound(self, group: str, leader: str, push: float) -> bool:
        now = self._levels_at
        if held := self._pressed.get(group):
            opposite = _OPPOSITES[held.partition("-")[2]]
            self._rebounds[group] = f"{group}-{opposite}", now + _REBOUND_SECONDS
        control, until = self._rebounds.get(group, ("", 0.0))
        return leader == control and now < until and push < _FULL_PUSH

    def _judge_button(self, name: str) -> None:
        threshold = _RELEASED if name in self._pressed else _PRESSED
        self._press(name, name if self._levels[name] >= threshold else None, Phase.PRESS)

    def _judge_directions(self, group: str, dead_zone: float, on_turning: Phase) -> None:
        levels = {f"{group}-{d}": self._levels.get(f"{group}-{d}", 0.0) for d in DIRECTIONS}
        push = hypot(*levels.values())
        leader = max(levels, key=levels.__getitem__)
        held = self._pressed.get(group)
        if self._is_rebound(group, leader, push) or push <= dead_zone:
            self._press(group, None, Phase.PRESS)
        elif push >= dead_zone + (1 - dead_zone) * _STICK_TRAVEL:
            if held is None:
                self._press(group, leader, Phase.PRESS)
            elif levels[leader] > levels[held] * _LEAD:
                self._press(group, leader, on_turning)

    def _press(self, group: str, control: str | None, phase: Phase) -> None:
        held = self._pressed.pop(group, None)
        if control is not None:
            self._pressed[group] = control
        if control == held:
            return
        if held is not None:
            self._report(held, Phase.RELEASE)
        if control is not None:
            self._report(control, phase)


def direction_levels(group: str, right: float, up: float) -> dict[str, float]:
    pushes = (up, -up, -right, right)
    return {f"{group}-{d}": max(0.0, push) for d, push in zip(DIRECTIONS, pushes, strict=True)}


def _axis_of(direction: str) -> tuple[str, ...]:
    return DIRECTIONS[:2] if direction in DIRECTIONS[:2] else DIRECTIONS[2:]

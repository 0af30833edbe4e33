"""A pad's standard controls: what they are called, and where they lie on a plain joystick.

A joystick's own controls are named "button3", and "x+" or "hat_y-" for one half of an axis.
"""

from collections.abc import Collection, Mapping
from typing import TypeAlias

from .bindings import DIRECTIONS

# From each standard control to the joystick's own.
Layout: TypeAlias = Mapping[str, str]

# In the order in which plain pads usually number them.
_BUTTONS = {
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "back": "Back",
    "start": "Start",
    "leftstick": "LS click",
    "rightstick": "RS click",
}
_BY_NEED = (
    *("a", "b", "start", "y", "back", "x", "rightshoulder", "leftshoulder"),
    *("lefttrigger", "righttrigger", "rightstick", "leftstick"),
)
GROUP_LABELS = {"dpad": "D-pad", "leftstick": "Left stick", "rightstick": "Right stick"}
_ARROWS = dict(zip(DIRECTIONS, "↑↓←→", strict=True))

_SONY = "054c"
_NINTENDO = "057e"
_VENDOR_LABELS = {
    _SONY: {
        "a": "Cross",
        "b": "Circle",
        "x": "Square",
        "y": "Triangle",
        "leftshoulder": "L1",
        "rightshoulder": "R1",
        "back": "Share",
        "start": "Options",
        "leftstick": "L3",
        "rightstick": "R3",
        "lefttrigger": "L2",
        "righttrigger": "R2",
    },
    _NINTENDO: {
        "leftshoulder": "L",
        "rightshoulder": "R",
        "back": "−",
        "start": "+",
        "lefttrigger": "ZL",
        "righttrigger": "ZR",
    },
}


def _directions(group: str, x_axis: str, y_axis: str) -> Layout:
    halves = (f"{y_axis}-", f"{y_axis}+", f"{x_axis}-", f"{x_axis}+")
    return {f"{group}-{d}": half for d, half in zip(DIRECTIONS, halves, strict=True)}


def guessed_layout(own_controls: Collection[str]) -> Layout:
    """Enough to play with, and to reach the set-up. With few buttons, the most needed get one."""
    kept = _BY_NEED[: sum(own.startswith("button") for own in own_controls)]
    buttons = (control for control in _BUTTONS if control in kept)
    guess = {
        **{control: f"button{number}" for number, control in enumerate(buttons, 1)},
        **_directions("leftstick", "x", "y"),
        **_directions("dpad", "hat_x", "hat_y"),
    }
    return {control: own for control, own in guess.items() if own in own_controls}


def control_label(control: str, guid: str = "", layout: Layout | None = None) -> str:
    """The name on the pad with this SDL identifier; empty if its layout lacks the control."""
    if layout is not None:
        if control not in layout:
            return ""
        if layout[control].startswith("button"):
            return layout[control].replace("button", "Button ")
    group, _, direction = control.partition("-")
    if group in GROUP_LABELS and direction in _ARROWS:
        return f"{GROUP_LABELS[group]} {_ARROWS[direction]}"
    vendor = guid[10:12] + guid[8:10]
    return (_BUTTONS | _VENDOR_LABELS.get(vendor, {})).get(control, control.title())

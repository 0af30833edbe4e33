"""The player's settings, and their form in the store."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, TypeAlias

# For each remapped action, the names of its keys or buttons. Other actions keep their defaults.
Bindings: TypeAlias = dict[str, tuple[str, ...]]

TEXT_SCALES = (1.0, 1.25, 1.5, 1.75, 2.0)
DEAD_ZONE_RANGE = (0.05, 0.9)


class ThemeName(StrEnum):
    LIGHT = "light"
    DARK = "dark"
    HIGH_CONTRAST = "high-contrast"


@dataclass(frozen=True)
class Settings:
    theme: ThemeName = ThemeName.LIGHT
    text_scale: float = 1.0
    reduced_motion: bool = False
    show_clock: bool = True
    show_broken_rules: bool = True
    show_remaining: bool = False
    fill_on_click: bool = False
    sound: bool = True
    full_screen: bool = False
    # In points, once the player has changed it.
    window_size: tuple[int, int] | None = None
    dead_zone: float = 0.35
    keys: Bindings = field(default_factory=dict)
    buttons: Bindings = field(default_factory=dict)
    # For each joystick with no known mapping: which of its controls stands for each of a pad's.
    joysticks: dict[str, dict[str, str]] = field(default_factory=dict)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: Mapping[str, object]) -> Settings:
        """Reads stored values. One that is missing or makes no sense keeps its default."""
        values = {}
        for name, read in _READERS.items():
            try:
                values[name] = read(data[name])
            except (KeyError, TypeError, ValueError):
                continue
        return cls(**values)


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(value)
    return value


def _between(low: float, high: float) -> Callable[[Any], float]:
    def read(value: Any) -> float:
        if not low <= value <= high:
            raise ValueError(value)
        return float(value)

    return read


def _size(value: Any) -> tuple[int, int]:
    width, height = map(_between(1, 100_000), value)
    return round(width), round(height)


def _name(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value


def _names(value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise TypeError(value)
    return tuple(map(_name, value))


def _each(read: Callable[[Any], object]) -> Callable[[Any], object]:
    return lambda table: {name: read(value) for name, value in dict(table).items()}


_READERS: dict[str, Callable[[Any], Any]] = {
    "theme": ThemeName,
    "text_scale": _between(TEXT_SCALES[0], TEXT_SCALES[-1]),
    "reduced_motion": _switch,
    "show_clock": _switch,
    "show_broken_rules": _switch,
    "show_remaining": _switch,
    "fill_on_click": _switch,
    "sound": _switch,
    "full_screen": _switch,
    "window_size": _size,
    "dead_zone": _between(*DEAD_ZONE_RANGE),
    "keys": _each(_names),
    "buttons": _each(_names),
    "joysticks": _each(_each(_name)),
}

"""Easing: each function maps progress from 0 to 1 onto distance from 0 to 1."""


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)

"""What to ask the generator for."""

from __future__ import annotations

from dataclasses import dataclass

from hashigane import Grade


@dataclass(frozen=True)
class Recipe:
    genre: str
    width: int
    height: int
    grade: Grade | None = None
    # None makes a different puzzle each time.
    seed: int | None = None
    id: str | None = None

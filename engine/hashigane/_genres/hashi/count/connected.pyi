from collections.abc import Iterator

from ...._core.budget import Budget
from .diagram import Diagram
from .layout import Join

class Paths:
    def __init__(self, diagram: Diagram, joins: list[Join]) -> None: ...
    def follow(self, budget: Budget) -> Iterator[int | None]: ...

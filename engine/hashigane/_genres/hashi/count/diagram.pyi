from collections.abc import Iterable, Iterator

from ...._core.budget import Budget
from .layout import Layer

class Diagram:
    depth: int
    def build(self, layers: Iterable[Layer], budget: Budget) -> Iterator[None]: ...
    def reduce(self) -> Iterator[None]: ...

from .._core.budget import Budget
from .._core.types import Grade
from .._search.solver import Solver

class Generator:
    def __init__(self, solver: Solver) -> None: ...
    def make(
        self,
        width: int,
        height: int,
        max_numbers: int,
        max_bridges: int,
        grade: Grade,
        or_easier: bool,
        seed: int,
        budget: Budget,
    ) -> tuple[list[list[int]], Grade] | None: ...

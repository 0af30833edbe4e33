"""Hashi for general solvers. It shares no code with the engine's own."""

from ...._genre import Constraints
from .asp import program
from .sat import HashiModel

CONSTRAINTS = Constraints(
    sat_model=HashiModel,
    asp_program=program,
    solution_of=lambda _, marks: [[*lane, count] for lane, count in sorted(marks.items())],
)

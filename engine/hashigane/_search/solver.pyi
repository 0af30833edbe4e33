from .._core.checker import Checker
from .search import Search

class Solver(Search):
    @property
    def checker(self) -> Checker: ...

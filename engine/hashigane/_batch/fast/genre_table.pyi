from collections.abc import Sequence

from ..request import Request

class GenreTable:
    def take_flags(self, request: Request) -> None: ...
    def take_file(self, names: Sequence[str]) -> None: ...

from .board import Board

# The board also has to name its `genre`, as a puzzle does.
def fingerprint(puzzle: Board) -> bytes: ...

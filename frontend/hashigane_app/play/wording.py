"""Small helps for the sentences that a player reads."""

from hashigane._core import Cell
from hashigane._solve import PLACE


def counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def place(cell: Cell) -> str:
    """The window counts from 1, as the rulers do. The engine counts from 0."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def counted_from_one(message: str) -> str:
    """One of the engine's messages, with its cells as the window names them."""
    return PLACE.sub(lambda match: place((int(match[1]), int(match[2]))), message)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(message: str) -> str:
    """One of the engine's messages as the window says it, with a capital and a full stop."""
    return capitalised(counted_from_one(message)).removesuffix(".") + "."

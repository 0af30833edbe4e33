"""How each genre looks on paper: one module each."""

from hashigane import Puzzle

from ..figure import GenreArt
from . import hashi, sashikazune

_ARTS = {art.example.genre: art for art in (hashi.ART, sashikazune.ART)}


def art_of(puzzle: Puzzle) -> GenreArt:
    return _ARTS[puzzle.genre]

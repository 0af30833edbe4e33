"""The genres, one folder each."""

from .._errors import UnsupportedError
from .._genre import Genre
from .hashi import HASHI
from .sashikazune import SASHIKAZUNE

__all__ = ["GENRES", "genre_named"]

GENRES = {genre.name: genre for genre in (HASHI, SASHIKAZUNE)}


def genre_named(name: str) -> Genre:
    """The genre with this name, in any letter case."""
    genre = GENRES.get(name.lower()) if isinstance(name, str) else None
    if genre is None:
        raise UnsupportedError(f"the genre {name!r} is not one of {', '.join(GENRES)}")
    return genre

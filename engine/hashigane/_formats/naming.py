"""Finds the genre that a name, a title or a format stands for."""

import re
from collections.abc import Iterable

from .._errors import InvalidPuzzleError, UnsupportedError
from .._genre import Genre
from .._genres import GENRES
from .limits import quoted
from .sources.encoding import plain


class NoGenreError(InvalidPuzzleError):
    """A bare grid names no genre, or several. A caller may ask for one and read it again."""


def genre_called(name: str) -> Genre:
    """The genre that has this among its names, in any letter case."""
    wanted = plain(name).strip().lower()
    for genre in GENRES.values():
        if wanted == genre.name or wanted in genre.codecs.names:
            return genre
    raise UnsupportedError(f"the genre {quoted(name)} is not one of {', '.join(GENRES)}")


def owner_of(format_name: str) -> Genre:
    """The one genre that a format is made for."""
    return next(genre for genre in GENRES.values() if format_name in genre.codecs.own_formats)


def genres_mentioned(texts: Iterable[str]) -> list[Genre]:
    """The genres named, as whole words, by the first of the texts that names any.

    An everyday word counts only where no text has a proper name: "Seven bridges" may be the
    title of any puzzle.
    """
    by_the_way: list[Genre] = []
    for text in texts:
        words = set(re.findall(r"[a-zß-öø-ÿ]+", plain(text).lower()))
        named = [genre for genre in GENRES.values() if words.intersection(genre.codecs.names)]
        if found := [genre for genre in named if words & _proper_names(genre)]:
            return found
        by_the_way = by_the_way or named
    return by_the_way


def _proper_names(genre: Genre) -> set[str]:
    return set(genre.codecs.names).difference(genre.codecs.everyday_names)


def only_genre(genres: list[Genre]) -> Genre:
    if len(genres) == 1:
        return genres[0]
    cause = (
        f"both {' and '.join(genre.title for genre in genres)} are named"
        if genres
        else "the puzzle does not show its genre"
    )
    raise NoGenreError(f"{cause}: give {' or '.join(f'--genre {name}' for name in GENRES)}")

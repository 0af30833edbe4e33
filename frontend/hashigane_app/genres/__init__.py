"""All that the front end knows of each genre, one folder each."""

from .parts import GenreParts

# In the order in which the screens list them.
GENRE_PARTS = {name: GenreParts(name) for name in ("sashikazune", "hashi")}

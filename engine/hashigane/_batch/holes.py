"""Places in a row that are filled in later.

A style renders a row with holes for values once; compiled code then fills that template for each
puzzle. A hole is a control character, which no style lets through from a user's text.
"""


class Hole(str):
    """A style writes a hole as it is."""

    __slots__ = ()

    @property
    def is_bare_text(self) -> bool:
        """Whether its filling is a string that needs no escaping, but lacks JSON's quotes."""
        return self in (ID, MESSAGE)


HOLES = "\1\2\3\4\5\6\7\10"
INDEX, SOURCE, LINE, DUPLICATE, ID, MESSAGE, SOLUTION, OTHER = map(Hole, HOLES)

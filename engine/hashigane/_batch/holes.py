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
        return self == TEXT


INDEX = Hole("\x01")
SOURCE = Hole("\x02")
LINE = Hole("\x03")
DUPLICATE = Hole("\x04")
# These two take the next of the fillings that the row brings along.
TEXT = Hole("\x05")
LIST = Hole("\x06")

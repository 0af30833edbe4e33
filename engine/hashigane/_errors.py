"""Everything that the library raises."""


class HashiganeError(Exception):
    """The base of every error of this library."""


class InvalidPuzzleError(HashiganeError, ValueError):
    """A text or an array is not a puzzle, or a position does not have the form of one."""


class UnsupportedError(HashiganeError, ValueError):
    """A puzzle is of another genre or rule set, or a format cannot hold it."""


class InputError(HashiganeError, OSError):
    """A file, folder or archive could not be opened or read."""


class UsageError(HashiganeError, ValueError):
    """An argument is out of its range."""


class OutOfTimeError(HashiganeError, TimeoutError):
    """Time ran out in a call whose result has no way to say so."""


class GenerationError(HashiganeError):
    """No puzzle of the size and grade asked for was found."""

"""Apart from the package's `__init__`, so that its own modules can read it."""

__version__ = "0.2.0"

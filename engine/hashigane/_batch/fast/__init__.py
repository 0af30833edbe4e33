"""The path of `validate` that runs without the GIL."""

"""Measurements of speed and memory. Run the suites with `pytest bench`."""

"""Finds pads, in one file for each system. Each has `watch(report)` and `connected()`."""

"""Grids and lists of clues, as text."""

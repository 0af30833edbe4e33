"""Grids with an answer drawn in them."""

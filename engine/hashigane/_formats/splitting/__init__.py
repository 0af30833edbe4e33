"""Cuts a text into pieces, one for each puzzle, without parsing them."""

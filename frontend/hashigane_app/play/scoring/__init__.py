"""Locks, auto-complete and the score: a part of the game that a genre may bring."""

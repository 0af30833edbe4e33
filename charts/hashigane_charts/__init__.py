"""The puzzles that ship with the game."""

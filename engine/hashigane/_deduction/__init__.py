"""Reasoning as a person does it, and making puzzles that need no more. No genre is named here."""

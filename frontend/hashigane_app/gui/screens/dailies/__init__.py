"""The daily puzzles of one genre, and their calendar."""

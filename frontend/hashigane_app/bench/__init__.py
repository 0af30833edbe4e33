"""Solvers side by side on the same puzzles, with every answer checked."""

"""Counts the solutions of a Hashi without listing them, by frontier-based search."""

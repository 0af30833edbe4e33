"""Sashikazune: a grid cut into Ls, drawn as a carpenter's plan."""

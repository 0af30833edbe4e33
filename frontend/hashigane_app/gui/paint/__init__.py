"""Paints frames of shapes with OpenGL."""

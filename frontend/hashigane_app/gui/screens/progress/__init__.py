"""Times by size and grade, as plots."""

"""Work on many puzzles at once: in input order, in bounded memory, on threads or a cluster."""

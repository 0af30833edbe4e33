"""How to play, and the demonstration."""

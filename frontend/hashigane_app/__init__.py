"""The command line and the game."""

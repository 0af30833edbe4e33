"""The page that an editor sends to the authors."""

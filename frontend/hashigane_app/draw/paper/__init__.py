"""What a page is drawn on, and a board's place on it."""

"""What a text may mean besides its reading, and what an unreadable one looks like."""

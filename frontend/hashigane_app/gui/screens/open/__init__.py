"""Opening files and pasted text."""

"""Settings, and the remapping of keys and buttons."""

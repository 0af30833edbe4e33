"""The editor without its window: a `session.Editor` turns intents into changes of a `draft`."""

"""The game without its window: plain Python, no I/O, and the clock passed in.

Devices produce `intents`; a `session.Session` turns them into the events of an `attempt`; the
window draws the session's `view`.
"""

"""Programs that bench/test_window.py runs on a display of its own. Each prints what it measured."""

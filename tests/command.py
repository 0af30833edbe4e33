"""Runs the real command line in a process of its own."""

import json
import subprocess
import sys

HASHIGANE = [sys.executable, "-m", "hashigane_app"]


def hashigane(*arguments, stdin="", **options):
    command = [*HASHIGANE, *map(str, arguments)]
    # On Windows, text for people comes in the system's code page.
    decoding = {"encoding": "utf-8", "errors": "surrogateescape"}
    return subprocess.run(command, input=stdin, capture_output=True, **decoding | options)


def json_rows(finished):
    return [json.loads(line) for line in finished.stdout.splitlines()]
